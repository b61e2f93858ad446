// Which of a check's violations the base has too.

import type { RowPlace } from '../../columns/row-origins.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { MOST_EXAMPLES } from '../../columns/tally.ts';
import type { ViolationList } from '../../columns/violation-list.ts';
import type { CheckResult, Example, VersusBase } from '../../report/report.ts';
import { isSameFinding } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import { MOST_GROWTH } from '../../rules/thresholds.ts';
import { sumOf } from '../../shared/lists.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { baseNameOf } from '../../shared/paths.ts';
import type { Check } from '../checks.ts';

/** What is known of the base's rows. */
export interface BaseRows {
  /** Where a row of this version was. */
  placeOf(place: RowPlace): RowPlace;
  /** By `rowKey`, those that could not be read, so that no other check saw them. */
  unread: ReadonlySet<string>;
  /** By path, how many of those can be read now. */
  mended: ReadonlyMap<string, number>;
}

export interface Versus {
  counts: VersusBase;
  /** The positions of the new ones in the check's list. Absent where all are new, or none. */
  newOnes?: Int32Array;
}

function rowKey({ path, line, row }: RowPlace): string {
  return `${path}:${line ?? row}`;
}

function placesOf(list: ViolationList, positions: Iterable<number>): [at: number, place: RowPlace][] {
  return [...positions].flatMap((at) => {
    const place = list.wordsOf(at);
    return place && (place.line ?? place.row) !== undefined ? [[at, place]] : [];
  });
}

export function unreadRowsOf(checks: readonly Check[]): Set<string> {
  const lists = checks.flatMap(({ unreadRows }) => unreadRows ?? []);
  return new Set(lists.flatMap((list) => placesOf(list, list.identities[0]!.keys()).map(([, place]) => rowKey(place))));
}

export function mendedRowsOf(twins: ReadonlyMap<Check, Check>): Map<string, number> {
  return new Map(
    [...twins].flatMap(([check, { unreadRows, needs }]): [string, number][] =>
      unreadRows ? [[needs[0]!.paths[0]!, Math.max(0, unreadRows.length - (check.unreadRows?.length ?? 0))]] : [],
    ),
  );
}

/** A leak is placed at its held-out row, and so doesn't show that its row of training was one that the base couldn't read. */
function mayBeUncovered({ result, needs }: Check, now: ViolationList, fresh: Int32Array, rows: BaseRows): boolean {
  if (traitsOf(result.rule).topic !== 'leaks' || fresh.length === 0) return false;
  const others = new Set(needs.map(({ paths }) => paths[0]!));
  others.delete(now.wordsOf(fresh[0]!)?.path ?? '');
  return fresh.length <= sumOf([...others], (path) => rows.mended.get(path) ?? 0);
}

/** Pairs what is left where the row is the same, and only its bad value differs. */
function pairByRow(pairing: RowPairing, now: ViolationList, earlier: ViolationList, rows: BaseRows): void {
  const [fresh, gone] = pairing.free;
  if (fresh.length === 0 || gone.length === 0) return;
  // Within one check, a file is known by its name, which outlasts a move of its folder.
  const keyOf = (place: RowPlace): string => rowKey({ ...place, path: baseNameOf(place.path) });
  const goneAt = new Map<string, number[]>();
  for (const [at, place] of placesOf(earlier, gone)) getOrCreate(goneAt, keyOf(place), () => []).push(at);
  for (const [at, place] of placesOf(now, fresh)) pairing.pair(at, goneAt.get(keyOf(rows.placeOf(place)))?.pop() ?? -1);
}

function oneByOne(check: Check, twin: Check, now: ViolationList, rows: BaseRows): Versus {
  const earlier = twin.violations;
  const pairing = new RowPairing(now.length, earlier?.length ?? 0);
  // Names go first, since after a renumbering an ID may match by chance.
  if (check.byName && twin.byName) pairing.inOrder(check.byName.identities, twin.byName.identities);
  if (earlier) pairing.inOrder(now.identities, earlier.identities);
  if (earlier && traitsOf(check.result.rule).judgesValues) pairByRow(pairing, now, earlier, rows);

  const [fresh, gone] = pairing.free;
  const placed = rows.unread.size > 0 && !check.unreadRows ? placesOf(now, fresh) : [];
  const uncovered = new Set(placed.flatMap(([at, place]) => (rows.unread.has(rowKey(rows.placeOf(place))) ? at : [])));
  const left = fresh.filter((at) => !uncovered.has(at));
  const newOnes = mayBeUncovered(check, now, left, rows) ? new Int32Array(0) : left;
  // A difference in size has no violations to list, so it can only grow or shrink.
  const growth = check.result.violations - now.length - (twin.result.violations - (earlier?.length ?? 0));
  const added = newOnes.length + Math.max(growth, 0);
  const counts = { new: added, mended: gone.length + Math.max(-growth, 0), old: check.result.violations - added };
  return { counts, newOnes };
}

/** A statistic judges a join as a whole, so an edit of some rows doesn't make its finding a new one. */
function isOldStatistic(now: CheckResult, earlier: CheckResult): boolean {
  return earlier.status === 'failed' && (earlier.severity === 'error' || now.severity === 'warning');
}

/** A value that is bad in every row, as when a column is missing, is one fault of the file. So is a stale checksum. Edits leave it old. */
function isOfWholeFile(now: CheckResult, earlier: CheckResult): boolean {
  const areAllBad = [now, earlier].every(({ violations, examined }) => violations === examined);
  return traitsOf(now.rule).judgesValues === true && areAllBad && now.examined <= MOST_GROWTH * earlier.examined;
}

export function allOld({ violations }: CheckResult): Versus {
  return { counts: { new: 0, mended: 0, old: violations } };
}

/** Holds a check against its twin on the base. A violation is old if the twin has it, or if the base couldn't read its row. */
export function versusBase(check: Check, twin: Check | undefined, rows: BaseRows): Versus {
  const { result, violations } = check;
  const isStatistic = traitsOf(result.rule).topic === 'plausibility';
  if (twin && (isStatistic ? isOldStatistic(result, twin.result) : isSameFinding(result, twin.result)))
    return allOld(result);
  if (twin && isOfWholeFile(result, twin.result)) return allOld(result);
  if (twin && violations && !isStatistic) return oneByOne(check, twin, violations, rows);
  const mended = result.status === 'passed' ? (twin?.result.violations ?? 0) : 0;
  return { counts: { new: result.violations, mended, old: 0 } };
}

/** Where some violations are new, the examples are of those. */
export function examplesOf({ result, violations }: Check, { newOnes }: Versus): Example[] {
  const fresh = [...(newOnes?.subarray(0, MOST_EXAMPLES) ?? [])].flatMap((at) => violations!.wordsOf(at) ?? []);
  return fresh.length > 0 ? fresh.map(({ row, ...example }) => example) : result.examples;
}
