// Finds, from the base, whom the rows of a feature matrix or a table belong to.
// `lineUp` won't do for that: it knows a vector by 32 bits and pairs edited rows by likeness, and a repair must be sure.

import { ownersOfRows } from '../analysis/positions.ts';
import { isRewritable } from '../analysis/rewritable.ts';
import { CodeIndex } from '../columns/code-index.ts';
import { NONE } from '../columns/codebook.ts';
import { differing, gatherOr, positionsOf, rowNumbers } from '../columns/int-column.ts';
import { RowPairing } from '../columns/row-pairing.ts';
import type { Tally } from '../columns/tally.ts';
import { counterpartsOf, partsToTellApart } from '../compare/counterparts.ts';
import { type NumberingPair, numberingPairsOf } from '../compare/sets.ts';
import { contentColumnsOf } from '../compare/tables/load.ts';
import { bothOf } from '../compare/versions.ts';
import type { Data } from '../model/data.ts';
import { type Part, partsOfDomain, type Space } from '../model/declarations.ts';
import { type FileSet, followersIn } from '../model/file-set.ts';
import type { Position } from '../model/promises.ts';
import type { SetPair } from '../model/provenance.ts';

export interface FollowerPair {
  set: FileSet;
  now: Position;
  earlier: Position;
  /** The owner's list in both versions, where it has names. Otherwise an ID is taken to mean what it meant. */
  lists?: NumberingPair;
}

export function followerPairsOf(pairs: readonly SetPair[]): FollowerPair[] {
  const named = pairs.flatMap(numberingPairsOf).filter(({ now }) => now.space.nameColumn);
  return pairs.flatMap(({ set, earlier: setBefore }) =>
    followersIn(set).flatMap((now) => {
      const all = followersIn(setBefore);
      const earlier = all.length === 1 ? all[0] : all.find(({ label }) => label === now.label);
      const lists = named.find((one) => 'space' in now.owner && one.now.space === now.owner.space);
      return earlier && isRewritable(now.part) ? { set, now, earlier, lists } : [];
    }),
  );
}

export function partsToRestore({ now, earlier, lists }: FollowerPair): Part[] {
  return [
    ...[now, earlier].flatMap(({ part, owner }) => [part, ...partsOfDomain(owner)]),
    ...(lists ? [lists.now, lists.earlier] : []).flatMap((list) => [list.space.part, ...partsToTellApart(list)]),
  ];
}

/** The columns by which a row is known in both versions: its vector, or its cells but the ID. */
function keysOf({ now, earlier }: FollowerPair, data: Data): [now: Int32Array, base: Int32Array][] {
  const [words, wordsBefore] = [now, earlier].map(({ part }) => data.content(part).vectors?.fingerprints);
  const word = (all: Int32Array, at: number): Int32Array => rowNumbers(all.length / 2).map((row) => all[2 * row + at]!);
  if (words && wordsBefore) return [0, 1].map((at) => [word(words, at), word(wordsBefore, at)]);
  const lists = bothOf(
    [now, earlier],
    ({ keyed, label, part }): Space => keyed ?? { role: 'rows', noun: 'row', label, part },
  );
  return contentColumnsOf(lists, data);
}

/** For each of the owners, its row on the base, or -1. */
function rowsOnBase(owners: Int32Array, { earlier, lists }: FollowerPair, data: Data): Int32Array {
  let ids = owners;
  if (lists) {
    const { partnersThere } = counterpartsOf(lists.earlier, lists.now, data);
    const listed = gatherOr(partnersThere, data.space(lists.now.space).byId.rowsOf(owners), -1);
    ids = gatherOr(data.space(lists.earlier.space).ids, listed, NONE);
  }
  const byOwner = new CodeIndex(ownersOfRows(earlier, data));
  return ids.map((id) => (id === NONE ? -1 : byOwner.rowOf(id)));
}

/**
 * For each row, the owner that had the same values on the base. A row that the base lacks stays where it is if it can,
 * or takes the one place that is left. Undefined if no row moves, or if `doubts` has counted why that would be a guess.
 */
export function trueOwnersOf(
  pair: FollowerPair,
  data: Data,
  doubts: Tally,
): { owners: Int32Array; moved: number } | undefined {
  const { rows, locate } = data.content(pair.now.part);
  const [owners, columns] = [ownersOfRows(pair.now, data), keysOf(pair, data)];
  const rowsBefore = rowsOnBase(owners, pair, data);
  const keys = columns.map(([column]) => column);
  const wanted = columns.map(([, column]) => gatherOr(column, rowsBefore, NONE));
  const places = rowNumbers(rows);
  const anyRow = [new Int32Array(rows)];
  const pairing = new RowPairing(rows, rows);
  for (let row = 0; row < rows; row++)
    if (owners[row] === NONE || keys.every((key, at) => key[row] === wanted[at]![row])) pairing.pair(row, row);
  // A place takes the row with its owner's values, else the row that stands there, else the last one left.
  const { partnersThere } = pairing.inOrder(wanted, keys).inOrder([places], [places]).ifSole(anyRow, anyRow);
  const ownerless = positionsOf(partnersThere, -1);
  for (const row of ownerless)
    if (doubts.add(row)) doubts.show(locate(row), 'The base lacks this row, and another row belongs in its place.');
  const moved = differing(partnersThere, places).length;
  return ownerless.length > 0 || moved === 0 ? undefined : { owners: gatherOr(owners, partnersThere, NONE), moved };
}
