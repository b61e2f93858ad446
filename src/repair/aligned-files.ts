// The files that must lose a row when another does.
import { ownersOfRows } from '../analysis/positions.ts';
import { formOf, hasItemLists } from '../analysis/rewritable.ts';
import { areEqual, isWithin } from '../columns/int-column.ts';
import { tablesOf } from '../compare/tables/tables-of.ts';
import { isNamedAsTable, mayBeData } from '../discovery/data-files.ts';
import { splitPathOf } from '../discovery/split-names.ts';
import { unwrappedName } from '../formats/unwrap.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import { edgesOf, type FileSet, followersIn, spacesOf, splitsOf } from '../model/file-set.ts';
import type { Position } from '../model/promises.ts';
import type { Reading } from '../model/reading.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { folderOf } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';

export function refusal(part: Part, reason: string, remedy = 'Remove the rows where the data is made.'): Problem {
  const listing = '`benchlint check --violations FILE` lists them.';
  return new Problem(`Nothing was written, because ${reason}.`, `${remedy} ${listing}`, { path: pathOf({ part }) });
}

/** Whether row i is for the table's i-th row, and not for the ID i, so that it can go when that row does. */
function followsRows({ part, owner }: Position, owners: Int32Array, { data }: OpenRelease): boolean {
  if (!('space' in owner) || data.content(part).rows !== owners.length) return false;
  const { ids, rows } = data.space(owner.space);
  return areEqual(owners, ids) && !isWithin(ids, 0, rows - 1);
}

/** Whether two files are named as parts of one split, such as `train.csv` and `train_weights.txt`. */
function areOfOneSplit(path: string, other: string): boolean {
  const use = splitPathOf(path)?.use;
  return use !== undefined && folderOf(path) === folderOf(other) && splitPathOf(other)?.use === use;
}

function readingByName(path: string): Reading {
  if (/\.npy$/i.test(unwrappedName(path))) return { format: 'vectors' };
  return { format: 'table', columns: [], form: isNamedAsTable(path) ? undefined : 'lines' };
}

const withoutExtension = (path: string): string => unwrappedName(path).replace(/\.[^./]*$/, '');

/** Whether the rows of a part go by IDs, or are a split in their own right, unless as `train.de` beside `train.en`. */
function standsAlone(part: Part, beside: string, sets: readonly FileSet[]): boolean {
  if (sets.flatMap(splitsOf).some((split) => split.part === part))
    return formOf(part) !== 'lines' || withoutExtension(pathOf({ part })) !== withoutExtension(beside);
  const keyed = [...sets.flatMap(edgesOf), ...sets.flatMap(spacesOf).filter(({ idColumn }) => idColumn)];
  return formOf(part) !== 'lines' && keyed.some((view) => view.part === part);
}

/** Files of the same split with as many rows, which the audit had too little evidence to join. Left behind, they would slip. */
async function unjoinedBeside(part: Part, taken: readonly Part[], release: OpenRelease): Promise<Part[]> {
  const [own, { sets, data }] = [pathOf({ part }), release];
  const read = sets.flatMap(({ parts }) => parts);
  const found: Part[] = [];
  for (const path of part.paths.length > 1 || hasItemLists(part) ? [] : release.paths) {
    if (!areOfOneSplit(own, path) || !mayBeData(path) || taken.some(({ paths }) => paths.includes(path))) continue;
    const known = read.find(({ paths }) => paths.includes(path));
    if (known && standsAlone(known, own, sets)) continue;
    const other = known ?? { paths: [path], reading: readingByName(path) };
    const isRead = !((await attempt(() => release.loadWhole([other]))) instanceof Problem);
    if (isRead && data.content(other).rows === data.content(part).rows) found.push(other);
  }
  return found;
}

/** The part, and those that go with it row by row. Throws where a row's place is an ID that others rely on. */
export async function alignedWith(part: Part, release: OpenRelease): Promise<Part[]> {
  const { sets, data } = release;
  const [family = { table: undefined, parts: [part] }] = tablesOf(sets)
    .flatMap((table) =>
      table.pieces.map((piece) => ({ table, parts: [piece, ...piece.beside].map((one) => one.part) })),
    )
    .filter(({ parts }) => parts.includes(part));
  const { table, parts } = family;
  if (table?.owner) throw refusal(part, 'other files know its rows by their places, which would shift');
  await release.loadWhole(parts);
  for (const follower of sets.flatMap(followersIn)) {
    const { owner, keyed } = follower;
    if (keyed || parts.includes(follower.part) || !('space' in owner && parts.includes(owner.space.part))) continue;
    await release.loadWhole([follower.part]);
    if (!followsRows(follower, ownersOfRows(follower, data), release))
      throw refusal(part, `${quoted(pathOf(follower))} has a row for each of its IDs`);
    parts.push(follower.part);
  }
  const uneven = parts.find((other) => data.content(other).rows !== data.content(part).rows);
  if (uneven)
    throw refusal(part, `${quoted(pathOf({ part: uneven }))} goes with it by line, and has another number of rows`);
  return [...parts, ...(await unjoinedBeside(part, parts, release))];
}
