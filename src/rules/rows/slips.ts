// Finds the stretches of a translation that go with other lines of its source. A long sentence stays long in any language.
import { correlationOf, zOfCorrelation } from '../../columns/correlation.ts';
import { FARTHEST_SLIP, FEWEST_SLIPPED_LINES, LEAST_GAIN_OF_A_SLIP, LEAST_Z_OF_A_SLIP } from './thresholds.ts';

/** The rows from `start` up to `end` go with the source's rows that are `offset` further on. */
export interface Slip {
  start: number;
  end: number;
  offset: number;
}

const OFFSETS = 2 * FARTHEST_SLIP + 1;
/** In standard deviations of a line's length: what one line can cost at most, and what it costs to change the offset. */
const WORST_LINE = 1.5;
const CHANGE = 5;
/** Where all offsets fit alike, the lines stay in step. */
const OUT_OF_STEP = 0.1;

function standardized(values: Float32Array): Float32Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return values.map((value) => (value - mean) / (deviation || 1));
}

/** For each row of the target, its offset on the cheapest path through all rows (Viterbi's algorithm). */
function offsetsOf(target: Float32Array, source: Float32Array): Int8Array {
  const costs = new Float64Array(OFFSETS).fill(CHANGE).fill(0, FARTHEST_SLIP, FARTHEST_SLIP + 1);
  const [changed, cheapestBefore] = [new Int32Array(target.length), new Uint8Array(target.length)];
  let cheapest = FARTHEST_SLIP;
  for (let row = 0; row < target.length; row++) {
    const afterChange = costs[cheapest]! + CHANGE;
    cheapestBefore[row] = cheapest;
    cheapest = 0;
    for (let at = 0; at < OFFSETS; at++) {
      const other = source[row + at - FARTHEST_SLIP];
      const gap = other === undefined ? WORST_LINE : Math.min(WORST_LINE, Math.abs(target[row]! - other));
      if (afterChange < costs[at]!) changed[row]! |= 1 << at;
      costs[at] = Math.min(costs[at]!, afterChange) + gap + (at === FARTHEST_SLIP ? 0 : OUT_OF_STEP);
      if (costs[at]! < costs[cheapest]!) cheapest = at;
    }
  }
  const offsets = new Int8Array(target.length);
  for (let row = target.length - 1, at = cheapest; row >= 0; row--) {
    offsets[row] = at - FARTHEST_SLIP;
    if (changed[row]! & (1 << at)) at = cheapestBefore[row]!;
  }
  return offsets;
}

function isBeyondChance(target: Float32Array, source: Float32Array, { start, end, offset }: Slip): boolean {
  const from = Math.max(start, -offset);
  const own = target.subarray(from, end);
  const [slipped, inStep] = [offset, 0].map((by) => correlationOf(own, source.subarray(from + by)));
  return (
    own.length >= FEWEST_SLIPPED_LINES &&
    slipped! - Math.max(0, inStep!) >= LEAST_GAIN_OF_A_SLIP &&
    zOfCorrelation(slipped!, own.length) >= LEAST_Z_OF_A_SLIP
  );
}

/** Both texts come as the logarithms of their lines' lengths. */
export function slipsOf(target: Float32Array, source: Float32Array): Slip[] {
  const offsets = offsetsOf(standardized(target), standardized(source));
  const stretches: Slip[] = [];
  offsets.forEach((offset, row) => {
    if (stretches.at(-1)?.offset === offset) stretches.at(-1)!.end++;
    else stretches.push({ start: row, end: row + 1, offset });
  });
  return stretches.filter((stretch) => stretch.offset !== 0 && isBeyondChance(target, source, stretch));
}
