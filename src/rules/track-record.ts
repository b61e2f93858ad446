import { EXCEPTIONS_PER_BASE, MOST_GROWTH, RARE_EXCEPTIONS } from './thresholds.ts';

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
