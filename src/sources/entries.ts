import type { Source, SourceFile } from '../model/source.ts';
import { LIMITS } from '../shared/limits.ts';
import { Problem } from '../shared/problem.ts';
import { compareText, figure, printable } from '../shared/wording.ts';
import { SourceFailure } from './failure.ts';

/** A listed file, and the way to its bytes. */
export interface Entry {
  file: SourceFile;
  read: () => AsyncIterable<Uint8Array>;
}

export interface Refusal {
  /** Follows the path in a sentence. */
  reason: string;
  remedy: string;
}

type SourceDetails = Omit<Source, 'files' | 'read' | 'close'> & Partial<Pick<Source, 'close'>>;

const PUT_THE_FILE = 'Put the file itself in its place.';

export const REFUSALS = {
  leavingLink: { reason: 'is a link that leaves the audited folder', remedy: PUT_THE_FILE },
  loopingLink: { reason: 'is a link that loops', remedy: 'Remove the link.' },
  danglingLink: { reason: 'is a link to nothing', remedy: PUT_THE_FILE },
  leftOut: {
    reason: 'is left out of this sparse checkout',
    remedy: 'Audit only the folder that is checked out, or add this one with `git sparse-checkout add`.',
  },
  special: { reason: 'is not a regular file', remedy: 'Put a regular file in its place.' },
} as const satisfies Record<string, Refusal>;

export function refusedEntry(path: string, { reason, remedy }: Refusal): Entry {
  return {
    file: { path, bytes: 0, refused: reason },
    read: () => failingRead(new Problem(`${reason}.`, remedy, { path })),
  };
}

export function movedEntry({ file, read }: Entry, path: string): Entry {
  return { file: { ...file, path }, read };
}

/** A few dozen links to folders can multiply into billions of paths without any loop. */
export function limitLinkedEntries(count: number, path: string): void {
  if (count <= LIMITS.archiveEntries) return;
  const cause = `links to folders repeat more than ${figure(LIMITS.archiveEntries)} entries, which is the limit.`;
  throw new Problem(cause, 'Remove the links.', { path });
}

function failingRead(problem: Problem): AsyncIterable<Uint8Array> {
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(problem) }) };
}

export function sourceOf(entries: Entry[], details: SourceDetails): Source {
  const byPath = new Map(entries.map((entry) => [entry.file.path, entry]));
  const unlisted = (path: string): Problem =>
    new SourceFailure('missing', `is not in ${printable(details.label)}.`, 'Check the path.', { path });
  return {
    close: () => Promise.resolve(),
    ...details,
    files: entries.map(({ file }) => file).sort((left, right) => compareText(left.path, right.path)),
    read: (path) => byPath.get(path)?.read() ?? failingRead(unlisted(path)),
  };
}

export function entriesOf(source: Source): Entry[] {
  return source.files.map((file) => ({ file, read: () => source.read(file.path) }));
}

/** The source, telling `onFailure` of bytes that can't be had, even where its reader goes on without them. */
export function watched(source: Source, onFailure: (failure: SourceFailure) => void): Source {
  async function* read(path: string): AsyncGenerator<Uint8Array> {
    try {
      yield* source.read(path);
    } catch (error) {
      if (error instanceof SourceFailure) onFailure(error);
      throw error;
    }
  }
  return { ...source, read };
}
