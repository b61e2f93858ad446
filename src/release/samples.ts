import { Codebook } from '../columns/codebook.ts';
import { getOrCreate } from '../shared/memo.ts';
import type { ReleaseFiles } from './release-files.ts';
import { areSameFiles } from './same-files.ts';

/** What discovery has seen in the files of some versions. It looks once at bytes that they have in common. */
class Samples {
  /** A codebook of its own, so that what is only looked at takes no memory from the audit. */
  readonly codebook = new Codebook();
  readonly #seen = new Map<string, { files: ReleaseFiles; answer: unknown }>();

  /** `question` stands for all that the answer depends on, besides the files. */
  async of<Answer>(
    files: ReleaseFiles,
    paths: readonly string[],
    question: unknown,
    look: () => Promise<Answer>,
  ): Promise<Answer> {
    const encodings: (string | undefined)[] = [];
    for (const path of paths) encodings.push(await files.encodingOf(path));
    const key = JSON.stringify([paths, encodings, question]);
    const seen = this.#seen.get(key);
    if (seen && (seen.files === files || (await areSameFiles(paths, seen.files, files)))) return seen.answer as Answer;
    const answer = await look();
    if (!seen) this.#seen.set(key, { files, answer });
    return answer;
  }
}

/** By the codebook of the audit, which its versions share. */
const samples = new WeakMap<Codebook, Samples>();

export function samplesOf({ codebook }: ReleaseFiles): Samples {
  return getOrCreate(samples, codebook, () => new Samples());
}

/** Frees them, once discovery is over. */
export function forgetSamples({ codebook }: ReleaseFiles): void {
  samples.delete(codebook);
}
