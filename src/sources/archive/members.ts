import { systemCodeOf } from '../../shared/disk.ts';
import { LIMITS, mayUnpack } from '../../shared/limits.ts';
import { messageOf, Problem } from '../../shared/problem.ts';
import { figure, printable, quoted, sizeText } from '../../shared/wording.ts';
import type { Entry } from '../entries.ts';
import { SourceFailure } from '../failure.ts';
import { type Link, LONGEST_PATH } from '../link-tree.ts';
import { escapesFolder, stepsOf } from '../paths.ts';

export interface Archive {
  location: string;
  /** What messages call it. */
  name: string;
  allowance: UnpackAllowance;
}

export interface Unpacked {
  members: (Entry | Link)[];
  /** What the allowance has been charged so far. */
  spentBytes: number;
  close: () => Promise<void>;
}

/** An entry's path. One that escapes condemns the archive, since it harms whoever unpacks it. */
export function memberPath({ name }: Archive, rawPath: string): string {
  const refuse = (why: string): Problem =>
    new SourceFailure(
      'corrupt',
      `${quoted(name)} holds ${quoted(rawPath)}, ${why}.`,
      'Pack it again without that path.',
    );
  if (rawPath.length > LONGEST_PATH) throw refuse(`which passes the limit of ${figure(LONGEST_PATH)} characters`);
  if (escapesFolder(rawPath)) throw refuse('which leaves the archive');
  return stepsOf(rawPath).join('/');
}

export function unpackingProblem(name: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  if ((error as NodeJS.ErrnoException).syscall !== undefined) {
    return new Problem(
      `${quoted(name)} can't be unpacked (${systemCodeOf(error)}).`,
      'Check that you may read it, and that the temporary folder has room.',
    );
  }
  const reason = printable(messageOf(error).replace(/\.$/, ''));
  return new SourceFailure('corrupt', `${quoted(name)} is damaged: ${reason}.`, 'Get or pack the archive again.');
}

const REMEDY = 'Unpack it yourself and audit the folder, or give an address that leaves it out.';

/** What one source may unpack. Its archives share it, so that many small bombs count as one. */
export class UnpackAllowance {
  #packedBytes = 0;
  #unpackedBytes = 0;
  #entries = 0;

  addArchive(name: string, bytes: number): void {
    this.#packedBytes += bytes;
    if (this.#packedBytes > LIMITS.unpackedBytes) throw tooLarge(name);
  }

  /** Packed bytes that are still `unread` earn nothing yet, so that a large bomb is refused as soon as a small one. */
  spendBytes(name: string, bytes: number, unread = 0): void {
    this.#unpackedBytes += bytes;
    if (!mayUnpack(this.#unpackedBytes, this.#packedBytes - unread)) throw tooLarge(name);
  }

  spendEntries(name: string, count: number): void {
    this.#entries += count;
    if (this.#entries <= LIMITS.archiveEntries) return;
    throw new Problem(`${quoted(name)} passes the limit of ${figure(LIMITS.archiveEntries)} archive entries.`, REMEDY);
  }
}

function tooLarge(name: string): Problem {
  const ratio = `${LIMITS.unpackRatio} times the packed size once past ${sizeText(LIMITS.unpackRatioFromBytes)}`;
  const limit = `${sizeText(LIMITS.unpackedBytes)} in all, and ${ratio}`;
  return new Problem(`${quoted(name)} passes the limit on unpacking, which is ${limit}.`, REMEDY);
}
