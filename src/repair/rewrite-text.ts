import type { Code } from '../columns/codebook.ts';
import type { Content } from '../model/content.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { type PartChange, type Rewriter, rowsIn } from './change.ts';
import { editLines, type LineEdit } from './edit-lines.ts';
import { type CellFinder, cellFinderFor, type Range, withCell } from './rewrite.ts';

const QUOTE = 0x22;

/** Gets a row's bytes, without its last line end. Returns those to write in its place, if any. */
type RowEdit = (bytes: Buffer, row: number) => Buffer | undefined;

/** Whether a cell opens with a quote that has not closed. An inch mark inside a cell opens nothing. */
function isCutInCell(bytes: Buffer): boolean {
  if (!bytes.includes(QUOTE)) return false;
  const quotedCells = bytes.toString('latin1').matchAll(/(?<=^|[\t,;|:] *| )"(?:[^"]|"")*("?)/g);
  return [...quotedCells].at(-1)?.[1] === '';
}

/** Edits the rows where the reader found them, and leaves titles, comments and blank lines alone. */
function onRows(path: string, { part }: PartChange, content: Content, edit: RowEdit): LineEdit {
  let [row, end] = rowsIn(path, part, content);
  const lineOf = (at: number): number | undefined => (at < end ? content.locate(at).line : undefined);
  const maySpanLines = part.reading.format === 'table' && !part.reading.form;
  let nextLine = lineOf(row);
  /** The lines so far of a row whose quoted cell holds a line break. */
  let held: Buffer | undefined;
  return (line, number, lineEnd) => {
    if (!held && number !== nextLine) return undefined;
    if (!held) nextLine = lineOf(row + 1);
    const bytes = held ? Buffer.concat([held, line]) : line;
    const goesOn = maySpanLines && lineEnd !== '' && number + 1 !== nextLine && isCutInCell(bytes);
    held = goesOn ? Buffer.concat([bytes, Buffer.from(lineEnd)]) : undefined;
    if (goesOn) return null;
    return edit(bytes, row++) ?? (bytes === line ? undefined : bytes);
  };
}

/** The row with its new IDs, or undefined if it has none. */
function recoded({ newIds }: PartChange, finder: CellFinder, content: Content, { data }: OpenRelease): RowEdit {
  const columns = [...newIds].map(([name, newId]) => ({ name, newId, ids: content.columns.get(name)! }));
  return (bytes, row) => {
    const rangeOf = finder.cellsIn(bytes);
    const edits: [Range, Code][] = [];
    for (const { name, ids, newId } of columns) {
      const [id, range] = [newId(ids[row]!), rangeOf(name)];
      if (range && id !== ids[row] && !edits.some(([[start]]) => start === range[0])) edits.push([range, id]);
    }
    if (edits.length === 0) return undefined;
    // From the right, so that an edit doesn't shift a cell that is still to come.
    edits.sort(([left], [right]) => right[0] - left[0]);
    return edits.reduce((edited, [range, id]) => withCell(edited, range, data.codebook.text(id)), bytes);
  };
}

/** Rewrites text. Every byte but those of the new IDs stays, and only the rows that move are held in memory. */
export async function textRewriter(change: PartChange, release: OpenRelease): Promise<Rewriter> {
  const { part, order } = change;
  const { files, data } = release;
  const content = data.content(part);
  const finderFor = async (path: string): Promise<CellFinder> =>
    change.newIds.size > 0 ? cellFinderFor(path, part, files) : { cellsIn: () => () => undefined };
  const movers = new Map<number, Buffer>();
  for (const path of order ? part.paths : []) {
    const finder = await finderFor(path);
    const recode = recoded(change, finder, content, release);
    const collect = onRows(path, change, content, (bytes, row) => {
      const edited = recode(bytes, row) ?? bytes;
      if (order![row] !== row) movers.set(row, Buffer.from(edited.subarray(finder.startOf?.(bytes))));
      return undefined;
    });
    await files.open(path, async (file) => {
      for await (const _ of editLines(file, collect));
    });
  }
  return async function* (file) {
    const { path } = file;
    const finder = await finderFor(path);
    const recode = recoded(change, finder, content, release);
    const edit: RowEdit = (bytes, row) => {
      const [edited, arrival] = [recode(bytes, row), movers.get(order?.[row] ?? -1)];
      return arrival ? Buffer.concat([bytes.subarray(0, finder.startOf?.(bytes) ?? 0), arrival]) : edited;
    };
    yield* editLines(file, onRows(path, change, content, edit));
  };
}
