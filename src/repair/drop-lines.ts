// Takes rows out of a text file, and leaves every other byte.

import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { formOf, hasItemLists, isJson } from '../analysis/rewritable.ts';
import { countOf, marksOf } from '../columns/int-column.ts';
import { rowsInFile } from '../compare/tables/rows.ts';
import type { Input } from '../formats/input.ts';
import { JsonScanner } from '../formats/tables/json-scanner.ts';
import type { Content } from '../model/content.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { Problem } from '../shared/problem.ts';
import { bytesOf, type Rewriter } from './change.ts';
import { editLines, type LineEdit } from './edit-lines.ts';
import type { Range } from './rewrite.ts';
import { withCell } from './rewrite.ts';
import { onRows } from './rewrite-text.ts';

const ITEM = /[^ \t,;|:"]+/g;

/** Says of each row of one file whether it stays. */
interface Rows {
  first: number;
  end: number;
  stays: Uint8Array;
  locate: Content['locate'];
}

/** An entry that goes takes the separator after it along, or at the end of the list the one before it. */
function withoutEntries(list: Buffer, entries: readonly Range[], stays: Uint8Array): Buffer {
  const last = stays.lastIndexOf(1);
  const kept = entries.flatMap(([start, end], at) =>
    stays[at] ? list.subarray(start, at === last ? end : entries[at + 1]![0]) : [],
  );
  return Buffer.concat([list.subarray(0, entries[0]![0]), ...kept, list.subarray(entries.at(-1)![1])]);
}

/** `stays` is for the items that end the line. */
function withoutItems(line: Buffer, stays: Uint8Array): Buffer {
  const items = [...line.toString('latin1').matchAll(ITEM)].slice(-stays.length);
  return withoutEntries(
    line,
    items.map(({ index, 0: item }) => [index, index + item.length]),
    stays,
  );
}

async function withoutRecords({ chunks, path }: Input, stays: Uint8Array): Promise<Buffer> {
  const bytes = await bytesOf(chunks);
  if (!stays.includes(0)) return bytes;
  const records: Range[] = [];
  const take = (record: Buffer): void => {
    const start = bytes.indexOf(record, records.at(-1)?.[1] ?? 0);
    records.push([start, start + record.findLastIndex((byte) => byte > 0x20) + 1]);
  };
  const scanner = new JsonScanner(path, () => ({ take, bytes: 0 }), { takeObject: take });
  scanner.scan(bytes.subarray(getBOMEncoding(bytes) === 'utf-8' ? 3 : 0));
  if (records.length === stays.length) return withoutEntries(bytes, records, stays);
  const cause = 'Nothing was written, because its rows are not one JSON value each.';
  throw new Problem(cause, 'Save it as a list of records, and run it again.', { path });
}

/** A line that has no item left goes too, since a lone user crashes some loaders. */
function onItemLists({ first, end, stays, locate }: Rows): LineEdit {
  let row = first;
  return (line, number) => {
    const start = row;
    while (row < end && locate(row).line === number) row++;
    const own = stays.subarray(start, row);
    if (!own.includes(0)) return undefined;
    return own.includes(1) ? withoutItems(line, own) : null;
  };
}

/** A sentence goes with the comments above it and the blank line below it. */
async function sentenceLines(path: string, rows: Rows, { files }: OpenRelease): Promise<Set<number>> {
  const gone = new Set<number>();
  let [row, start, isGone] = [rows.first, 1, false];
  const visit: LineEdit = (line, number) => {
    if (row < rows.end && rows.locate(row).line === number) isGone = rows.stays[row++] === 0;
    while (isGone && start <= number) gone.add(start++);
    if (line.toString().trim() === '') [start, isGone] = [number + 1, false];
    return undefined;
  };
  await files.open(path, async (input) => {
    for await (const _ of editLines(input, visit));
  });
  return gone;
}

async function editFor(path: string, part: Part, rows: Rows, release: OpenRelease): Promise<LineEdit> {
  if (hasItemLists(part)) return onItemLists(rows);
  if (formOf(part) === 'sentences') {
    const gone = await sentenceLines(path, rows, release);
    return (_, number) => (gone.has(number) ? null : undefined);
  }
  const edit = onRows(path, { part }, release.data.content(part), (_, row) => (rows.stays[row] ? undefined : null));
  // OpenKE starts a file with its number of rows.
  const count = (await release.files.dialect(path))?.top.count;
  if (count?.rows !== rows.end - rows.first || count.line >= rows.locate(rows.first).line!) return edit;
  const left = countOf(rows.stays.subarray(rows.first, rows.end), 1);
  const endOfCount = (line: Buffer): number => /^\D*\d+/.exec(line.toString('latin1'))![0].length;
  return (line, number, end) =>
    number === count.line ? withCell(line, [0, endOfCount(line)], String(left)) : edit(line, number, end);
}

export function lineDropper(part: Part, kept: Int32Array, release: OpenRelease): Rewriter {
  const content = release.data.content(part);
  const stays = marksOf(content.rows, kept);
  return async function* (input) {
    const [first, end] = rowsInFile(input.path, part, content);
    if (isJson(part)) yield await withoutRecords(input, stays.subarray(first, end));
    else
      yield* editLines(input, await editFor(input.path, part, { first, end, stays, locate: content.locate }, release));
  };
}
