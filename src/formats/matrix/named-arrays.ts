// What the files that hold several arrays have in common.
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, quoted, sizeText, someOf } from '../../shared/wording.ts';
import type { NdArray } from './nd-array.ts';
import type { Sparse } from './sparse.ts';

export type Matrix = NdArray | Sparse;

/** A nested array is named by its path, as in `split.train`. One that can't be read doesn't keep the others from it. */
export type NamedArrays = Map<string, Matrix | Problem>;

/** Whether a file's name is that of a format that may hold several arrays. */
export function isArrayArchive(name: string): boolean {
  return /\.(npz|pth?|mat|safetensors)$/i.test(name);
}

export function nameWithin(outer: string, inner: string | number): string {
  return outer === '' ? String(inner) : `${outer}.${inner}`;
}

/** The name of the array that is meant: `member`, or else the only one. */
export function chosenName(names: readonly string[], member: string | undefined, path: string): string {
  if (member === undefined ? names.length === 1 : names.includes(member)) return member ?? names[0]!;
  if (names.length === 0)
    throw new Problem('It holds no array of numbers, and its text and objects are not read.', 'Save it again.', {
      path,
    });
  const held = `${counted(names.length, 'array')}: ${someOf(names)}`;
  const cause = member === undefined ? `It holds ${held}.` : `It has no array ${quoted(member)}. It holds ${held}.`;
  throw new Problem(cause, "Name one as the table's `member`.", { path });
}

export function matrixIn(arrays: NamedArrays, member: string | undefined, path: string): Matrix {
  const matrix = arrays.get(chosenName([...arrays.keys()], member, path))!;
  if (matrix instanceof Problem) throw matrix;
  return matrix;
}

/** Counts what the arrays of one file take, since they are in memory together. */
export class ArrayAllowance {
  readonly #path: string;
  #bytes = 0;
  #arrays = 0;

  constructor(path: string) {
    this.#path = path;
  }

  take(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > LIMITS.pickleBytes) throw this.#refusal(sizeText(LIMITS.pickleBytes));
    if (++this.#arrays > LIMITS.archiveEntries) throw this.#refusal(counted(LIMITS.archiveEntries, 'array'));
  }

  #refusal(limit: string): Problem {
    const remedy = 'Save each array as a `.npy` file of its own.';
    return new Problem(`Its arrays are past the limit of ${limit} for one file.`, remedy, { path: this.#path });
  }
}
