import type { FileSet } from '../../model/file-set.ts';
import { nameGiver } from '../../shared/names.ts';
import { baseNameOf, folderOf } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { isNamedAsTable } from '../data-files.ts';
import { splitPathOf } from '../split-names.ts';
import { isSplit, pathsOf, type TableSpec } from '../tables/spec.ts';
import type { Tree } from '../tree.ts';
import { type Candidate, isCandidate, type Looking, placed } from './candidate.ts';
import { joinSpelledLabels } from './classes.ts';
import { asLines, examine, isBinaryArray } from './examine.ts';
import { columnsOf, type Inferred, inheritFields, inheritReferences, stillJoinable } from './inherit.ts';
import { inferJoins } from './joins.ts';
import { inferKeys } from './keys.ts';
import { candidatesIn } from './loose-tables.ts';
import { inferMeanings } from './meanings.ts';
import { whyNoTable } from './profile.ts';
import { inferSplitColumn } from './split-column.ts';
import { inferSplitRows } from './split-rows.ts';
import { isHeldToItsForm, isRagged, lastResorts, worthDeclaring } from './worth.ts';

export interface Known {
  /** What conventions and the config found. */
  sets: readonly FileSet[];
  /** The config's and the conventions' tables, whose keys and joins stay as they are. */
  declared: readonly TableSpec[];
  /** A descriptor's tables, which get the keys and references that it doesn't state. */
  described: readonly TableSpec[];
  /** Every data file, whoever reads it. */
  dataPaths: readonly string[];
  /** With the images and recordings that rows may name. */
  allPaths: readonly string[];
  /** What was inferred on the base. */
  earlier?: Inferred;
}

/** Enough of a declared table to see its columns and its classes. */
const ROWS_GLANCED_AT = 5000;

async function withRowsInferred(looking: Looking, table: Candidate): Promise<Candidate> {
  if (!isSplit(table.spec)) {
    if (!(await inferSplitColumn(looking, table))) inferKeys(table);
    return table;
  }
  // Read as lines, a file that is named as a table would lose the columns that are compared with a base.
  if (inferSplitRows(looking, table) || pathsOf([table.spec]).every(isNamedAsTable)) return table;
  const lines = await asLines(looking, table);
  return lines && inferSplitRows(looking, lines) ? lines : table;
}

/** A descriptor may list each split as a table of its own, and then says nothing of leaks. */
async function splitsAmong(
  looking: Looking,
  described: readonly TableSpec[],
  nameFor: (wanted: string) => string,
  onBase: ReadonlyMap<string, TableSpec>,
): Promise<Candidate[]> {
  const apart = pathsOf(described.filter((spec) => !isSplit(spec) && !spec.splitBy)).filter(splitPathOf);
  const { looks } = await candidatesIn(looking, apart, nameFor, onBase);
  const joined = looks.filter(isCandidate).filter(({ spec }) => isSplit(spec));
  for (const { spec } of joined) spec.isOfDescribedFiles = true;
  return joined;
}

export interface Found extends Inferred {
  /** Tables that can be read, and promise nothing. */
  spare: TableSpec[];
  /** Why some files are no tables. */
  problems: Problem[];
  /** By path, why a file is left unread. */
  unreadCauses: Map<string, string>;
}

/** Finds tables among the files that nothing else reads, and what they promise. */
export async function infer({ paths, files }: Tree, known: Known): Promise<Found> {
  const { sets, declared, described } = known;
  const looking = { paths, files, codebook: files.sampleCodebook };
  const nameFor = nameGiver([...sets, ...declared, ...described].map(({ name }) => name));
  const onBase = new Map(known.earlier?.tables.map((spec) => [spec.name, spec]));
  const { looks, damaged, unreadCauses } = await candidatesIn(looking, paths, nameFor, onBase);
  looks.push(...(await splitsAmong(looking, described, nameFor, onBase)));
  for (const spec of described)
    looks.push(await examine(looking, { spec, folder: folderOf(spec.name), stem: baseNameOf(spec.name) }));
  const tables: Candidate[] = [];
  for (const table of looks.filter(isCandidate)) {
    const own = pathsOf([table.spec]);
    if (looks.length > 1 && isRagged(table) && !onBase.has(table.spec.name)) {
      for (const path of own) unreadCauses.set(path, whyNoTable(table.profiles[0]!));
      continue;
    }
    tables.push(await withRowsInferred(looking, table));
    const kept = new Set(pathsOf([table.spec]));
    for (const path of own)
      if (!kept.has(path)) unreadCauses.set(path, 'It lacks the columns by which the other splits are compared.');
  }
  const names = [...sets, ...declared, ...tables.map(({ spec }) => spec)].map(({ name }) => name);
  const columns = columnsOf(tables);
  const earlier = known.earlier && stillJoinable(known.earlier, names, columns);
  const references = inheritReferences(await inferJoins(looking, tables, sets, declared), earlier?.references ?? []);
  await joinSpelledLabels(looking, tables);
  const earlierTables = new Map(earlier?.tables.map((spec) => [spec.name, spec]));
  for (const table of tables) {
    const before = earlierTables.get(table.spec.name);
    if (before) inheritFields(table, before, earlier!);
  }
  const glanced: (Candidate | Problem)[] = [];
  for (const spec of declared) glanced.push(await examine({ ...looking, mostRows: ROWS_GLANCED_AT }, placed(spec)));
  const meanings = await inferMeanings(looking, [...tables, ...glanced.filter(isCandidate)], known, earlier?.meanings);
  const found = worthDeclaring(tables, references);
  const isAlone = (): boolean => found.length + sets.length + declared.length + described.length === 0;
  if (isAlone()) found.push(...lastResorts(tables));
  const promising = new Set(found);
  const idle = tables.filter((table) => !promising.has(table) && !described.includes(table.spec));
  const plain = new Set(idle.filter((table) => isHeldToItsForm(table, isAlone())));
  const spare = idle.filter((table) => !plain.has(table));
  for (const path of pathsOf(spare.map(({ spec }) => spec)))
    unreadCauses.set(path, 'No key was found in it, and no join to another file.');
  const loose = (some: readonly Candidate[]): TableSpec[] =>
    some.map(({ spec }) => spec).filter((spec) => !described.includes(spec));
  return {
    tables: [...loose(tables.filter((table) => promising.has(table) || plain.has(table))), ...damaged],
    spare: loose(spare.filter((table) => !pathsOf([table.spec]).some(isBinaryArray))),
    references,
    meanings,
    columns,
    problems: looks.filter((look) => look instanceof Problem),
    unreadCauses,
  };
}
