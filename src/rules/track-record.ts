import { EXCEPTIONS_PER_BASE, RARE_EXCEPTIONS } from './thresholds.ts';

/** How well the base kept a promise. */
export interface TrackRecord {
  rows: number;
  exceptions: number;
}

/**
 * Whether the base promised something that the change breaks. Its few exceptions may double, and `fresh` values may
 * have as many as a base of its size can't rule out.
 */
export function isBroken({ rows, exceptions }: TrackRecord, fresh: number, broken: number): boolean {
  const allowed = exceptions + ((exceptions + EXCEPTIONS_PER_BASE) * fresh) / rows;
  return exceptions <= RARE_EXCEPTIONS * rows && broken > allowed;
}
