// Takes rows out of a text file, and leaves every other byte.
import { isRewritable } from '../analysis/rewritable.ts';
import { rowsInFile } from '../compare/tables/rows.ts';
import type { Content } from '../model/content.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { Rewriter } from './change.ts';
import { editLines, type LineEdit, withId } from './edit-lines.ts';
import { onRows } from './rewrite-text.ts';

const ITEM = /[^ \t,;|:"]+/g;

/** Says of each row of one file whether it stays. */
interface Rows {
  first: number;
  end: number;
  stays: Uint8Array;
  locate: Content['locate'];
}

const formOf = ({ reading }: Part): string | undefined => (reading.format === 'table' ? reading.form : undefined);
const hasItemLists = (part: Part): boolean => part.reading.format === 'adjacency' || formOf(part) === 'user and items';

export function canDropRows(part: Part): boolean {
  return (
    part.reading.member === undefined && (isRewritable(part) || hasItemLists(part) || formOf(part) === 'sentences')
  );
}

/** `stays` is for the items that end the line. Each takes the separator after it along, and the last one that before it. */
function withoutItems(line: Buffer, stays: Uint8Array): Buffer {
  const text = line.toString('latin1');
  const items = [...text.matchAll(ITEM)].slice(-stays.length);
  const endOf = (at: number): number => items[at]!.index + items[at]![0].length;
  const last = stays.lastIndexOf(1);
  const kept = items.map(({ index }, at) =>
    stays[at] ? text.slice(index, at === last ? endOf(at) : items[at + 1]!.index) : '',
  );
  return Buffer.from(text.slice(0, items[0]!.index) + kept.join('') + text.slice(endOf(items.length - 1)), 'latin1');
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
  const left = rows.stays.subarray(rows.first, rows.end).reduce((sum, stays) => sum + stays, 0);
  const endOfCount = (line: Buffer): number => /^\D*\d+/.exec(line.toString('latin1'))![0].length;
  return (line, number, end) =>
    number === count.line ? withId(line, 0, endOfCount(line), String(left)) : edit(line, number, end);
}

export function lineDropper(part: Part, kept: Int32Array, release: OpenRelease): Rewriter {
  const content = release.data.content(part);
  const stays = new Uint8Array(content.rows);
  for (const row of kept) stays[row] = 1;
  return async function* (input) {
    const [first, end] = rowsInFile(input.path, part, content);
    yield* editLines(input, await editFor(input.path, part, { first, end, stays, locate: content.locate }, release));
  };
}
