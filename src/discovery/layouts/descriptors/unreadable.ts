import { Problem } from '../../../shared/problem.ts';
import { SourceFailure } from '../../../sources/failure.ts';

/** Undefined where the file itself is at fault. A source that fails stops the audit. */
export function unlessUnreadable<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error) => {
    if (error instanceof Problem && !(error instanceof SourceFailure)) return undefined;
    throw error;
  });
}
