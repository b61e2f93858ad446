import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from './problem.ts';

const PAGE_ITEMS = 4096;

/** A list of any length in little memory: each full page goes to a temporary file. It is quickest to read in order. */
export class PagedList<Item> {
  #last: Item[] = [];
  /** Where each page starts in the file, and where the last one ends. */
  readonly #offsets = [0];
  #file: number | undefined;
  #read: { page: number; items: Item[] } | undefined;

  /** Returns the item's position. */
  push(item: Item): number {
    if (this.#last.length === PAGE_ITEMS) this.#writePage();
    return (this.#offsets.length - 1) * PAGE_ITEMS + this.#last.push(item) - 1;
  }

  at(position: number): Item {
    const page = Math.floor(position / PAGE_ITEMS);
    return (page === this.#offsets.length - 1 ? this.#last : this.#readPage(page))[position % PAGE_ITEMS]!;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #writePage(): void {
    const bytes = Buffer.from(JSON.stringify(this.#last));
    try {
      if (this.#file === undefined) {
        const path = join(tmpdir(), `benchlint-${randomUUID()}`);
        this.#file = openSync(path, 'ax+', 0o600);
        // The open file outlives its name, so no way of ending leaves it behind.
        unlinkSync(path);
      }
      writeFileSync(this.#file, bytes);
    } catch {
      throw new Problem("The temporary folder can't be written.", 'Check its free space, or set TMPDIR.');
    }
    this.#offsets.push(this.#offsets.at(-1)! + bytes.length);
    this.#last = [];
  }

  #readPage(page: number): Item[] {
    if (this.#read?.page !== page) {
      const bytes = Buffer.allocUnsafe(this.#offsets[page + 1]! - this.#offsets[page]!);
      readSync(this.#file!, bytes, 0, bytes.length, this.#offsets[page]!);
      this.#read = { page, items: JSON.parse(bytes.toString()) };
    }
    return this.#read.items;
  }
}
