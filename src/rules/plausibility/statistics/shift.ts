import { spreadOver } from '../../../columns/int-column.ts';
import { SHIFTS } from '../thresholds.ts';

/** Each position from `from` to `to` takes what is at its own plus `by`. An open end is infinite. */
export interface Shift {
  by: number;
  from: number;
  to: number;
}

/** Evidence on each position, such as a row or an ID, of whether it would be better off with what is beside it. */
export interface Shiftable {
  /** Ascending. */
  positions(): Int32Array;
  /** Positive if it would. What it is compared with is taken under each of `others`. */
  gainAt(position: number, by: number, others: readonly Shift[]): number;
}

export const OFF_BY_ONE = [-1, 1] as const;
export const STAYING = wholeShift(0);

type Stretch = { shift: Shift; z: number };

const MOST_POSITIONS = 4000;
/** How many positions on either side of a rough start are all tried, to find the exact one. */
const ZOOM = 1000;

export function wholeShift(by: number): Shift {
  return { by, from: -Infinity, to: Infinity };
}

export function covers({ from, to }: Shift, position: number): boolean {
  return position >= from && position <= to;
}

export function shifted(position: number, shift: Shift): number {
  return covers(shift, position) ? position + shift.by : position;
}

/** Under a shift such positions stand in for each other, so neither is evidence on the other. */
export function isNear(position: number, other: number): boolean {
  return Math.abs(position - other) <= 2;
}

/** A row that is dropped or added moves all that follow, so a sample of the last ones sees it. */
export function lastTenthOf(positions: Int32Array): Shift {
  return { ...STAYING, from: positions[Math.floor(0.9 * positions.length)] ?? -Infinity };
}

function zOf(gains: Float64Array): number {
  const squares = gains.reduce((sum, gain) => sum + gain * gain, 0);
  return squares > 0 ? gains.reduce((sum, gain) => sum + gain, 0) / Math.sqrt(squares) : 0;
}

/** The run of gains with the largest sum, by Kadane's method. */
function bestRun(gains: Float64Array): [start: number, end: number] {
  let best = { sum: 0, start: 0, end: 0 };
  for (let at = 0, start = 0, sum = 0; at < gains.length; at++) {
    if (sum <= 0) [start, sum] = [at, 0];
    sum += gains[at]!;
    if (sum > best.sum) best = { sum, start, end: at + 1 };
  }
  return [best.start, best.end];
}

function bestStretch(rows: Shiftable, positions: Int32Array, by: number, others: readonly Shift[]): Stretch {
  const gains = Float64Array.from(positions, (position) => rows.gainAt(position, by, others));
  const [start, end] = bestRun(gains);
  const from = zOf(gains.subarray(0, start)) < -SHIFTS.edgeZ ? positions[start]! : -Infinity;
  const to = zOf(gains.subarray(end)) < -SHIFTS.edgeZ ? positions[end - 1]! : Infinity;
  return { shift: { by, from, to }, z: zOf(gains.subarray(start, end)) };
}

/** For each direction, the stretch that gains by a shift, if one stands out, the clearer first. Its fit is yet to be tested. */
export function proposeShifts(rows: Shiftable): Shift[] {
  const all = rows.positions();
  const sample = spreadOver(all, MOST_POSITIONS);
  const stretches = OFF_BY_ONE.flatMap((by) => {
    // It isn't known yet which of the other positions are shifted, so each counts both ways.
    const rough = bestStretch(rows, sample, by, [STAYING, wholeShift(by)]);
    if (rough.z < SHIFTS.stretchZ.toRefine) return [];
    const start = Math.max(0, all.indexOf(rough.shift.from));
    const around = all.subarray(Math.max(0, start - ZOOM), start + ZOOM);
    const exact = bestStretch(rows, Int32Array.from(new Set([...sample, ...around])).sort(), by, [rough.shift]);
    return exact.z < SHIFTS.stretchZ.toPropose ? [] : [exact];
  });
  return stretches.sort((left, right) => right.z - left.z).map(({ shift }) => shift);
}
