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

/** The system's code for an error, such as ENOENT. Its message would name paths of this machine. */
export function systemCodeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
