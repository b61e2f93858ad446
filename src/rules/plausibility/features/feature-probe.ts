import { CodeIndex } from '../../../columns/code-index.ts';
import { lastAtMost } from '../../../columns/row-origins.ts';
import type { VectorRows } from '../../../model/content.ts';
import { once } from '../../../shared/memo.ts';
import { beats, type Probe } from '../judge.ts';
import { sampleRows, sampleScale } from '../statistics/sampling.ts';
import { lastTenthOf, OFF_BY_ONE, proposeShifts, type Shift, STAYING, shifted } from '../statistics/shift.ts';
import { FEATURES } from '../thresholds.ts';
import { Companions } from './companions.ts';
import { Directions } from './directions.ts';
import { type RowOf, type RowScore, RowTrials } from './row-trials.ts';

export interface Features {
  vectors: Pick<VectorRows, 'sketch' | 'sketchWidth'>;
  /** The ID of each row. */
  owners: Int32Array;
  /** The column of the owners' IDs, and then the other of user and item. */
  interactions: readonly Int32Array[];
  /** Shifts of all rows that would be a convention and no fault: 1 past a padding row, -1 for IDs that count from 1. */
  offsets: readonly number[];
}

/** A shift, or else the IDs sorted as text. */
interface RowOrder {
  rowOf: RowOf;
  shift?: Shift;
}

const SAMPLE = { interactions: 2 ** 17, rows: 300 };
const FULL_PASS = { interactions: 2 ** 23, rows: 4000 };

/** Orders numbers as their digits are ordered: 1, 10, 100, 11, 2. */
function textKey(id: number): number {
  const digits = String(id).length;
  return id * 10 ** (10 - digits) * 16 + digits;
}

/** Where the rows would be if their IDs had been sorted as text. It takes IDs that are numbers, in their own order. */
function textOrderOf(owners: Int32Array): RowOf | undefined {
  if (!owners.every((id, row) => id > (owners[row - 1] ?? -1))) return undefined;
  const keys = Float64Array.from(owners, textKey).sort();
  return (row) => lastAtMost(keys, textKey(owners[row]!));
}

/** Whether items that have the same users have like vectors. */
export function featureProbe({ vectors, owners, interactions, offsets }: Features): Probe<RowScore, RowOrder> {
  const { bars, leastEffect } = FEATURES;
  const directions = new Directions(vectors);
  const companionsIn = (most: number): Companions => {
    const [ids, partners] = sampleRows(interactions, most);
    return new Companions(new CodeIndex(owners).rowsOf(ids!), partners!, owners.length);
  };
  const underBestOffset = once(() => {
    const companions = companionsIn(FULL_PASS.interactions);
    return [0, ...offsets]
      .map((offset) => new RowTrials(companions, directions, offset))
      .map((trials) => ({ trials, score: trials.run(FULL_PASS.rows) }))
      .reduce((best, other) => (other.score.z > Math.max(best.score.z, bars.hint.z) ? other : best));
  });
  return {
    bars,
    *samples() {
      const rows = interactions[0]!.length;
      if (rows <= SAMPLE.interactions) return;
      const trials = new RowTrials(companionsIn(sampleScale(rows) * SAMPLE.interactions), directions);
      const stretches = [STAYING, lastTenthOf(trials.positions())];
      const scores = stretches.map((stretch) => trials.run(SAMPLE.rows, stretch));
      const beatsShifts = (stretch: Shift, at: number): boolean =>
        OFF_BY_ONE.every((by) => beats(scores[at]!, trials.run(SAMPLE.rows, { ...stretch, by }), bars.sample));
      if (stretches.every(beatsShifts)) yield scores[0]!;
    },
    *rivals() {
      const { trials, score } = underBestOffset();
      const rowOf = score.offset === 0 && textOrderOf(owners);
      if (rowOf) yield { order: { rowOf }, asStored: score, reordered: trials.run(FULL_PASS.rows, STAYING, rowOf) };
      for (const shift of proposeShifts(trials)) {
        yield {
          order: { shift, rowOf: (row) => shifted(row, shift) },
          asStored: trials.run(FULL_PASS.rows, { ...shift, by: 0 }),
          reordered: trials.run(FULL_PASS.rows, shift),
        };
      }
    },
    views: () => [underBestOffset().score],
    leastEffect: () => leastEffect,
  };
}
