// Finds the stretches in which each row has the value that its neighbour had.
import { CodeIndex } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { gather, positionsOf } from '../../columns/int-column.ts';
import { once } from '../../shared/memo.ts';
import {
  FEWEST_ALIKE,
  FEWEST_SURELY_SLIPPED,
  LEAST_ODDS,
  LEAST_SHARE_SLIPPED,
  LONGEST_BLIND_SLIP,
  NEARLY_ALL,
} from '../thresholds.ts';
import { type Cells, changedAmong, countValues } from './cells.ts';

/** Within a slip, a row that lacks its neighbour's value is as unlikely as this logarithm says. */
const MISS = Math.log(0.02);

export const NEAR_OFFSETS = Array.from({ length: LONGEST_BLIND_SLIP }, (_, at) => [at + 1, -at - 1]).flat();

export interface Slip {
  offset: number;
  /** The changed positions, ascending. */
  rows: Int32Array;
}

/** The last row's neighbour is the first, as after a rotation. */
export function neighbourOf(at: number, offset: number, length: number): number {
  return (at + offset + length) % length;
}

/** The distance from which most of the changed values came, as far as rare values show it. */
function usualOffset({ now, base }: Cells, changed: Int32Array): number[] {
  const lost = new CodeIndex(gather(base, changed));
  if (lost.distinct * 2 <= changed.length) return [];
  const offsets = changed.map((at) => (changed[lost.rowOf(now[at]!)] ?? at) - at).filter(Boolean);
  return [...offsets.sort().subarray(offsets.length >> 1, (offsets.length >> 1) + 1)];
}

/** For a changed row with its neighbour's value, the logarithm of the odds against an edit doing that. */
function oddsFor({ base }: Cells, offset: number, shareAt: (at: number) => number): (at: number) => number {
  // In a file that is sorted by the column, edits seldom hit just the few rows that a slip would change.
  const borders = once(() => {
    let [count, known] = [0, 0];
    for (let at = 0; at < base.length; at++) {
      const theirs = base[neighbourOf(at, offset, base.length)];
      if (base[at] === NONE || theirs === NONE) continue;
      known++;
      if (base[at] !== theirs) count++;
    }
    return count / known;
  });
  return (at) => -Math.log((borders() * shareAt(neighbourOf(at, offset, base.length))) / (1 - shareAt(at)));
}

interface Stretch {
  start: number;
  end: number;
  odds: number;
  hits: number;
  misses: number;
}

/** The best stretch that starts at `start`, and the position at which the search for it gave up. */
function stretchFrom(
  { now, base }: Cells,
  start: number,
  offset: number,
  oddsAt: (at: number) => number,
): [Stretch, number] {
  let best: Stretch = { start, end: start, odds: 0, hits: 0, misses: 0 };
  let [odds, hits, misses, at] = [0, 0, 0, start];
  for (; at < now.length && (at === start || odds > Math.max(0, best.odds + 4 * MISS)); at++) {
    const theirs = base[neighbourOf(at, offset, base.length)];
    if (now[at] === NONE || base[at] === NONE || theirs === NONE) continue;
    if (now[at] !== theirs) {
      odds += MISS;
      misses++;
    } else if (theirs !== base[at]) {
      odds += oddsAt(at);
      hits++;
      if (odds > best.odds) best = { start, end: at + 1, odds, hits, misses };
    }
  }
  return [best, at];
}

/** The rows past a stretch's end, whose neighbours lie outside it, got their values from elsewhere. */
function edgeOf({ now, base }: Cells, { start, end }: Stretch, offset: number): number {
  const step = Math.sign(offset);
  let edge = step > 0 ? end - 1 : start;
  for (let at = edge + step, left = Math.abs(offset); left > 0 && at >= 0 && at < now.length; at += step) {
    if (now[at] === base[at] && base[at] === base[neighbourOf(at, offset, base.length)]) continue;
    left--;
    edge = at;
  }
  return edge;
}

function slipBy(cells: Cells, changed: Int32Array, offset: number, shareAt: (at: number) => number): Slip {
  const { now, base } = cells;
  const oddsAt = oddsFor(cells, offset, shareAt);
  // A stretch could have started at any changed row, and a long slip is rarer than a short one.
  const leastOdds = Math.log(LEAST_ODDS * changed.length * 2 * offset ** 2);
  const isSlipped = new Uint8Array(now.length);
  let searched = 0;
  for (const at of changed) {
    if (at < searched || now[at] !== base[neighbourOf(at, offset, base.length)]) continue;
    const [stretch, next] = stretchFrom(cells, at, offset, oddsAt);
    const { start, end, odds, hits, misses } = stretch;
    searched = next;
    if (
      odds < leastOdds ||
      hits <= Math.min(2 * Math.abs(offset) - 1, FEWEST_ALIKE) ||
      hits < NEARLY_ALL * (hits + misses)
    )
      continue;
    const edge = edgeOf(cells, stretch, offset);
    isSlipped.fill(1, Math.min(start, edge), Math.max(end, edge + 1));
  }
  return { offset, rows: changed.filter((at) => isSlipped[at] === 1) };
}

/** The slips of a column in the order of its cells, the largest first. */
export function slipsOf(cells: Cells): Slip[] {
  const changed = changedAmong(cells);
  if (changed.length < 2) return [];
  const shares = once(() => ({
    ...countValues([cells.base]),
    known: cells.base.length - positionsOf(cells.base, NONE).length,
  }));
  const shareAt = (at: number): number => shares().counts[0]![shares().numbers[0]![at]!]! / shares().known;
  return [...new Set([...NEAR_OFFSETS, ...usualOffset(cells, changed)])]
    .filter((offset) => Math.abs(offset) < cells.base.length)
    .map((offset) => slipBy(cells, changed, offset, shareAt))
    .filter(({ rows }) => rows.length >= Math.min(FEWEST_SURELY_SLIPPED, LEAST_SHARE_SLIPPED * changed.length))
    .sort((left, right) => right.rows.length - left.rows.length);
}
