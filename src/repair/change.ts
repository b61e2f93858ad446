import type { Code } from '../columns/codebook.ts';
import { gather, rowNumbers } from '../columns/int-column.ts';
import { lastAtMost } from '../columns/row-origins.ts';
import type { Origin } from '../compare/tables/load.ts';
import { rowsInFile } from '../compare/tables/rows.ts';
import { headingOf } from '../compare/tables/table.ts';
import type { Input } from '../formats/input.ts';
import type { Content } from '../model/content.ts';
import type { Part } from '../model/declarations.ts';
import { withEveryColumn } from '../model/reading.ts';
import type { OpenRelease } from '../release/open-release.ts';

export type NewId = (id: Code) => Code;

/** A cell of this version or of the base. */
export interface Donor extends Origin {
  release: OpenRelease;
  row: number;
}

/** A column of which some rows get a copy of another cell. */
export interface RestoredCells {
  heading: string;
  donors: Map<number, Donor>;
  /** What every row must then hold. */
  values: Int32Array;
}

/** All that a repair does to a file: it gives some columns other IDs or other cells, and moves whole rows. Or else it removes rows. */
export interface PartChange {
  part: Part;
  /** By the column's name in the part's content. */
  newIds: Map<string, NewId>;
  /** For each place, the row that comes to stand there. */
  order?: Int32Array;
  restored?: RestoredCells[];
  /** The rows that stay, ascending. */
  kept?: Int32Array;
}

/** Takes one of a changed part's files, unpacked, and gives its new bytes. */
export type Rewriter = (input: Input) => AsyncIterable<Uint8Array>;

export function inNewOrder(column: Int32Array, { kept, order = kept }: PartChange): Int32Array {
  return order ? gather(column, order) : column;
}

/** The rows of the input that one of the part's files will hold. */
export function rowsWrittenTo(path: string, { part, order, kept }: PartChange, content: Content): Int32Array {
  const [first, end] = rowsInFile(path, part, content);
  return kept?.filter((row) => row >= first && row < end) ?? (order ?? rowNumbers(end)).subarray(first, end);
}

/** What a column of the part must hold once it is rewritten. */
export function changedColumn(name: string, { columns }: Content, change: PartChange): Int32Array {
  const column = inNewOrder(columns.get(name)!, change);
  // One cell of a table may be read twice, as its ID and as a reference.
  const [, newId] =
    [...change.newIds].find(([one]) => headingOf(one, change.part) === headingOf(name, change.part)) ?? [];
  return newId ? column.map((id) => newId(id)) : column;
}

/** The same part, read with all its columns. */
export function wholeOf(part: Part): Part {
  const reading = withEveryColumn(part.reading);
  return reading === part.reading ? part : { ...part, reading };
}

/** For a row, the shard that holds it and its place there. */
export function shardFinder(part: Part, content: Content): (row: number) => [shard: number, row: number] {
  const starts = part.paths.map((path) => rowsInFile(path, part, content)[0]);
  return (row) => {
    const shard = lastAtMost(starts, row);
    return [shard, row - starts[shard]!];
  };
}

export async function bytesOf(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for await (const chunk of chunks) pieces.push(Buffer.from(chunk));
  return Buffer.concat(pieces);
}
