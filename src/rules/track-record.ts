import { EXCEPTIONS_PER_BASE, MOST_GROWTH, RARE_EXCEPTIONS, TIMES_THE_OLD_FAULTS } from './thresholds.ts';

/** How well the base kept a promise. */
export interface TrackRecord {
  rows: number;
  exceptions: number;
}

/** A few rows may be a special case of the many that come. */
export function speaksFor(rows: number, fresh: number): boolean {
  return fresh <= MOST_GROWTH * Math.max(1, rows);
}

/**
 * Whether the base promised something that the change breaks. Its few exceptions may double, and `fresh` values may
 * have as many as a base of its size can't rule out.
 */
export function isBroken({ rows, exceptions }: TrackRecord, fresh: number, broken: number): boolean {
  const allowed = exceptions + ((exceptions + EXCEPTIONS_PER_BASE) * fresh) / rows;
  return speaksFor(rows, fresh) && exceptions <= RARE_EXCEPTIONS * rows && broken > allowed;
}

/** Whether so many more break it than the base's rate would give that its exceptions excuse nothing, however common. */
export function isFarWorse({ rows, exceptions }: TrackRecord, fresh: number, broken: number): boolean {
  return speaksFor(rows, fresh) && broken > TIMES_THE_OLD_FAULTS * exceptions * (1 + fresh / rows);
}
