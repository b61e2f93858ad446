import { type Place, Unavailable } from '../shared/problem.ts';

export type FailureKind = 'missing' | 'private' | 'gated' | 'unreachable' | 'corrupt';

/** A source that can't be had. The kind tells a version that has vanished from a service that is down. */
export class SourceFailure extends Unavailable {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, cause: string, remedy: string, place?: Place) {
    super(cause, remedy, place);
    this.name = 'SourceFailure';
    this.kind = kind;
  }
}

export function isMissing(error: unknown): boolean {
  return error instanceof SourceFailure && error.kind === 'missing';
}
