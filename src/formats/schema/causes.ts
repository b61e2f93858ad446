const MOST_CAUSES = 1000;

/** Counts rows by cause. Causes hold column names from the data, so their number must have a bound. */
export function countCause(causes: Map<string, number>, cause: string, rows = 1): void {
  const key = causes.has(cause) || causes.size < MOST_CAUSES ? cause : 'other causes';
  causes.set(key, (causes.get(key) ?? 0) + rows);
}
