// How tables and file sets that lie near each other are joined: by key, and then by position.

import type { FileSet } from '../../model/file-set.ts';
import { countEach, sumOf } from '../../shared/lists.ts';
import type { SetReference } from '../tables/set-spec.ts';
import { isSplit, type TableSpec } from '../tables/spec.ts';
import { inferAlignedRows, isBare, isMatrix } from './aligned-rows.ts';
import { type Candidate, isCandidate, type Looking, placed } from './candidate.ts';
import { mayHoldIds } from './columns.ts';
import { keyOfIds, keysIn, referrersIn } from './ends.ts';
import { examine } from './examine.ts';
import { shelvesNear, shelvesOf } from './key-index.ts';
import { mapReferences } from './map-references.ts';
import type { Column } from './profile.ts';
import { inferReferences } from './references.ts';
import { inferBrokenJoins } from './rows/broken-joins.ts';
import { inferItemTexts } from './rows/by-name.ts';
import { inferParallelTexts } from './rows/parallel-text.ts';
import { type Ids, idsOf, idsUsedIn } from './set-ids.ts';
import { withWholeColumns } from './whole-columns.ts';

/** Tells how many of these folders are a given one, or the one above or below it. */
function neighbourCounter(folders: readonly string[]): (folder: string) => number {
  const counts = countEach(folders.flatMap((folder) => shelvesOf({ folder })));
  return (folder) => sumOf(shelvesNear({ folder }), (shelf) => counts.get(shelf) ?? 0);
}

/** A table that is larger than its sample is read to its end, if its IDs or its length may join it to a neighbour. */
async function readToTheEnd(
  looking: Looking,
  all: readonly Candidate[],
  sets: readonly FileSet[],
): Promise<Candidate[]> {
  const near = neighbourCounter([...all, ...sets].map(({ folder }) => folder));
  const bareNear = neighbourCounter(all.filter(isBare).map(({ folder }) => folder));
  const read: Candidate[] = [];
  for (const table of all) {
    const { spec, folder, profiles } = table;
    const isList = !isSplit(spec) && (spec.id !== undefined || profiles[0]!.columns.length === 1);
    const mayJoin = near(folder) > 1 && (isList || bareNear(folder) > 0);
    const ids = spec.key ?? [spec.id];
    const isWanted = (column: Column): boolean => ids.includes(column.name) || (isList && mayHoldIds(column));
    read.push(mayJoin ? await withWholeColumns(looking, table, isWanted) : table);
  }
  return read;
}

/** Adds the joins to the tables, and returns those that start in a file set. Those of `declared` stay as they are. */
export async function inferJoins(
  looking: Looking,
  sampled: readonly Candidate[],
  sets: readonly FileSet[],
  declared: readonly TableSpec[],
): Promise<SetReference[]> {
  const { files, codebook } = looking;
  const tablesNear = neighbourCounter(sampled.map(({ folder }) => folder));
  const fixed: Candidate[] = [];
  for (const table of structuredClone(declared).map(placed))
    if (tablesNear(table.folder) > 0) fixed.push(...[await examine(looking, table)].filter(isCandidate));
  const all = await readToTheEnd(looking, [...fixed, ...sampled], sets);
  const tables = all.slice(fixed.length);
  const ofSets: Ids[] = [];
  const ofMaps: SetReference[] = [];
  for (const set of sets.filter(({ folder }) => tablesNear(folder) > 0)) {
    ofSets.push(...(await idsOf(set, files, codebook)));
    ofMaps.push(...(await mapReferences(set, tables, files, codebook)));
  }
  const ids = [...ofSets, ...all.flatMap(idsUsedIn)];
  const unlisted = ofSets.filter(({ isListed }) => !isListed).map((one) => ({ ...one, ids: one }));
  const parallel = await inferParallelTexts(looking, tables);
  const mayRefer = (table: Candidate): boolean =>
    !parallel.has(table) && (table.spec.id !== undefined || !isMatrix(table));
  const [referrers, keys] = [tables.filter(mayRefer).flatMap(referrersIn), all.filter(mayRefer).flatMap(keysIn)];
  const references = inferReferences([...unlisted, ...referrers], [...keys, ...ids.flatMap(keyOfIds)]);
  inferBrokenJoins(referrers, keys, codebook);
  await inferItemTexts(looking, tables, sets);
  inferAlignedRows(all, ids);
  return [...ofMaps, ...references];
}
