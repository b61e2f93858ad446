import type { Input } from '../formats/input.ts';
import type { Content } from '../model/content.ts';
import type { Reading } from '../model/reading.ts';
import type { ReleaseFiles } from './release-files.ts';
import { areReadAlike, areSameFiles } from './same-files.ts';

export interface FileRead {
  content: Content;
  /** The paths of the schemas that it was held to. */
  schemas: readonly string[];
}

export type Parse = (twin?: Input['twin']) => Promise<FileRead>;

const keyOf = (path: string, reading: Reading): string => JSON.stringify([path, reading]);

/**
 * Spares the base the parsing of what it has in common with the head: whole files, and lines of tables.
 * The head is always parsed in full, so its own findings rest on no shortcut.
 */
export class SharedReads {
  readonly #head: ReleaseFiles;
  /** What the base has yet to read, with what the head made of it. */
  readonly #awaited: Map<string, FileRead | undefined>;

  constructor(head: ReleaseFiles, awaited: readonly { paths: readonly string[]; reading: Reading }[]) {
    this.#head = head;
    this.#awaited = new Map(
      awaited.flatMap(({ paths, reading }) => paths.map((path) => [keyOf(path, reading), undefined])),
    );
  }

  async read(files: ReleaseFiles, path: string, reading: Reading, parse: Parse): Promise<FileRead> {
    const [head, key] = [this.#head, keyOf(path, reading)];
    if (files === head) {
      const read = await parse();
      if (this.#awaited.has(key)) this.#awaited.set(key, read);
      return read;
    }
    const known = this.#awaited.get(key);
    this.#awaited.delete(key);
    if (!known || !(await areSameFiles(known.schemas, head, files))) return parse();
    const { content } = known;
    if (await areReadAlike([path], head, files)) return known;
    return content.lineRows ? head.open(path, (file) => parse({ file, content })) : parse();
  }
}
