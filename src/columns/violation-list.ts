import { PagedList } from '../shared/paged-list.ts';
import type { Place } from '../shared/problem.ts';
import type { Codebook } from './codebook.ts';
import { IntColumn } from './int-column.ts';

/** A violation in words, as the report's examples are. */
export interface Shown extends Place {
  message: string;
  pairing?: { id: string; item: string; entity: string };
  change?: { column: string; row: string; base: string; now: string };
}

/** With its row, in a file that has no lines. */
type Worded = Shown & { row?: number };

const UNWORDED = -1;

interface Wording {
  words: PagedList<Worded>;
  isWanted: boolean;
}

/** By codebook, which is the one thing that all the readers and rules of an audit share. */
const wordings = new WeakMap<Codebook, Wording>();

/** Makes every tally of an audit list its violations, for the time of `work`. */
export async function listingViolations<Result>(codebook: Codebook, work: () => Promise<Result>): Promise<Result> {
  const words = new PagedList<Worded>();
  wordings.set(codebook, { words, isWanted: true });
  try {
    return await work();
  } finally {
    wordings.delete(codebook);
    words.close();
  }
}

/** Words take most of a list's time. The tallies that `work` starts word only their examples. */
export function withoutWords<Result>(codebook: Codebook, work: () => Result): Result {
  const wording = wordings.get(codebook);
  if (wording) wording.isWanted = false;
  try {
    return work();
  } finally {
    if (wording) wording.isWanted = true;
  }
}

/** A tally's violations one by one. Each takes 12 bytes, since its words are on disk. */
export class ViolationList {
  readonly wantsWords: boolean;
  readonly #high = new IntColumn();
  readonly #low = new IntColumn();
  readonly #worded = new IntColumn();
  readonly #wording: PagedList<Worded>;

  private constructor({ words, isWanted }: Wording) {
    this.#wording = words;
    this.wantsWords = isWanted;
  }

  /** Undefined outside `listingViolations`. */
  static ifWanted(codebook: Codebook): ViolationList | undefined {
    const wording = wordings.get(codebook);
    return wording && new ViolationList(wording);
  }

  get length(): number {
    return this.#high.length;
  }

  /** What each violation is, whatever its line, as the two halves of a 64-bit hash. */
  get identities(): Int32Array[] {
    return [this.#high.finish(), this.#low.finish()];
  }

  add(high: number, low: number): void {
    this.#high.push(high);
    this.#low.push(low);
    this.#worded.push(UNWORDED);
  }

  /** Gives the last violation its words, unless it has some. */
  word(worded: Worded): void {
    const last = this.length - 1;
    if (this.#worded.values[last] === UNWORDED) this.#worded.values[last] = this.#wording.push(worded);
  }

  wordsOf(at: number): Worded | undefined {
    const position = this.#worded.values[at]!;
    return position === UNWORDED ? undefined : this.#wording.at(position);
  }

  append(other: ViolationList): void {
    this.#high.append(other.#high.finish());
    this.#low.append(other.#low.finish());
    this.#worded.append(other.#worded.finish());
  }
}
