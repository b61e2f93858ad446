import { Codebook } from '../../columns/codebook.ts';
import type { FileSet } from '../../model/file-set.ts';
import { baseNameOf, folderOf } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { nameGiver } from '../../shared/unique-names.ts';
import type { SetReference } from '../tables/set-spec.ts';
import { isSplit, type TableSpec } from '../tables/spec.ts';
import type { Tree } from '../tree.ts';
import { inferAlignedRows } from './aligned-rows.ts';
import { areNeighbours } from './best-key.ts';
import type { Candidate, Looking, Unexamined } from './candidate.ts';
import { keyOfIds, keysIn, referrersIn } from './ends.ts';
import { asLines, examine } from './examine.ts';
import { type Inferred, inheritFields, inheritReferences, stillJoinable } from './inherit.ts';
import { inferKeys } from './keys.ts';
import { candidatesIn } from './loose-tables.ts';
import { mapReferences } from './map-references.ts';
import { inferMeanings } from './meanings.ts';
import { inferReferences } from './references.ts';
import { type Ids, idsOf, idsUsedIn } from './set-ids.ts';
import { inferSplitColumn } from './split-column.ts';
import { inferSplitRows } from './split-rows.ts';
import { isWorthComparing, lastResorts, worthDeclaring } from './worth.ts';

export interface Known {
  /** What conventions and the config found. */
  sets: readonly FileSet[];
  /** The config's and the conventions' tables, whose keys and joins stay as they are. */
  declared: readonly TableSpec[];
  /** A descriptor's tables, which get the keys and references that it doesn't state. */
  described: readonly TableSpec[];
  /** Every data file, whoever reads it. */
  dataPaths: readonly string[];
  /** What was inferred on the base. */
  earlier?: Inferred;
}

/** Enough of a declared table to see its columns and its classes. */
const ROWS_GLANCED_AT = 5000;

function placed(spec: TableSpec): Unexamined {
  return { spec, folder: folderOf(spec.files[0]!.paths[0]!), stem: baseNameOf(spec.name) };
}

function isCandidate(look: Candidate | Problem): look is Candidate {
  return !(look instanceof Problem);
}

async function withRowsInferred(looking: Looking, table: Candidate): Promise<Candidate> {
  if (!isSplit(table.spec)) {
    if (!inferSplitColumn(table, looking.codebook)) inferKeys(table);
    return table;
  }
  if (inferSplitRows(table)) return table;
  const lines = await asLines(looking, table);
  return lines && inferSplitRows(lines) ? lines : table;
}

/** Adds the joins to the tables, and returns those that start in a file set. */
async function inferJoins(
  looking: Looking,
  tables: readonly Candidate[],
  { sets, declared }: Known,
): Promise<SetReference[]> {
  const { files, codebook } = looking;
  const isNear = (folder: string): boolean => tables.some((table) => areNeighbours(table.folder, folder));
  const all: Candidate[] = [];
  for (const table of structuredClone(declared).map(placed))
    if (isNear(table.folder)) all.push(...[await examine(looking, table)].filter(isCandidate));
  all.push(...tables);
  const ofSets: Ids[] = [];
  const ofMaps: SetReference[] = [];
  for (const set of sets.filter(({ folder }) => isNear(folder))) {
    ofSets.push(...(await idsOf(set, files, codebook)));
    ofMaps.push(...(await mapReferences(set, tables, files, codebook)));
  }
  const ids = [...ofSets, ...all.flatMap(idsUsedIn)];
  const unlisted = ofSets.filter(({ isListed }) => !isListed).map((one) => ({ ...one, ids: one }));
  const references = inferReferences(
    [...unlisted, ...tables.flatMap(referrersIn)],
    [...all.flatMap(keysIn), ...ids.flatMap(keyOfIds)],
  );
  inferAlignedRows(all, ids);
  return [...ofMaps, ...references];
}

export interface Found extends Inferred {
  /** Tables that can be read, and promise nothing. */
  spare: TableSpec[];
  /** Why some files are no tables. */
  problems: Problem[];
}

/** Finds tables among the files that nothing else reads, and what they promise. */
export async function infer({ paths, files }: Tree, known: Known): Promise<Found> {
  const { sets, declared, described } = known;
  // A codebook of its own, so that what is only looked at takes no memory from the audit.
  const looking = { files, codebook: new Codebook() };
  const nameFor = nameGiver([...sets, ...declared, ...described].map(({ name }) => name));
  const looks = await candidatesIn(looking, paths, nameFor);
  for (const spec of described)
    looks.push(await examine(looking, { spec, folder: folderOf(spec.name), stem: baseNameOf(spec.name) }));
  const tables: Candidate[] = [];
  for (const table of looks.filter(isCandidate)) tables.push(await withRowsInferred(looking, table));
  const names = [...sets, ...declared, ...tables.map(({ spec }) => spec)].map(({ name }) => name);
  const earlier = known.earlier && stillJoinable(known.earlier, names);
  const references = inheritReferences(await inferJoins(looking, tables, known), earlier?.references ?? []);
  for (const table of tables) {
    const before = earlier?.tables.find(({ name }) => name === table.spec.name);
    if (before) inheritFields(table, before, earlier!.tables);
  }
  const found = worthDeclaring(
    tables,
    references,
    sets.map(({ folder }) => folder),
  );
  if (found.length + sets.length + declared.length + described.length === 0) found.push(...lastResorts(tables));
  const glanced: (Candidate | Problem)[] = [];
  for (const spec of declared) glanced.push(await examine({ ...looking, mostRows: ROWS_GLANCED_AT }, placed(spec)));
  const meanings = await inferMeanings(
    looking,
    [...tables, ...glanced.filter(isCandidate)],
    known.dataPaths,
    earlier?.meanings,
  );
  const loose = (some: readonly Candidate[]): TableSpec[] =>
    some.map(({ spec }) => spec).filter((spec) => !described.includes(spec));
  return {
    tables: loose(found),
    spare: loose(tables.filter((table) => !found.includes(table) && isWorthComparing(table))),
    references,
    meanings,
    problems: looks.filter((look) => look instanceof Problem),
  };
}
