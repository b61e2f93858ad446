import { rowsInFile } from '../compare/tables/rows.ts';
import type { Content } from '../model/content.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { groupsByKey } from '../shared/lists.ts';
import type { Donor, PartChange, Rewriter } from './change.ts';
import { editLines, type LineEdit } from './edit-lines.ts';
import { type CellFinder, cellFinderFor, withCell } from './rewrite.ts';

const QUOTE = 0x22;

/** Gets a row's bytes, without its last line end. Returns those to write in its place, if any; null drops it. */
type RowEdit = (bytes: Buffer, row: number) => Buffer | null | undefined;

/** Whether a cell opens with a quote that has not closed. An inch mark inside a cell opens nothing. */
function isCutInCell(bytes: Buffer): boolean {
  if (!bytes.includes(QUOTE)) return false;
  const quotedCells = bytes.toString('latin1').matchAll(/(?<=^|[\t,;|:] *| )"(?:[^"]|"")*("?)/g);
  return [...quotedCells].at(-1)?.[1] === '';
}

/** Edits the rows where the reader found them, and leaves titles, comments and blank lines alone. */
export function onRows(path: string, { part }: { part: Part }, content: Content, edit: RowEdit): LineEdit {
  let [row, end] = rowsInFile(path, part, content);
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
    const edited = edit(bytes, row++);
    return edited === undefined && bytes !== line ? bytes : edited;
  };
}

type RowVisit<Result> = (bytes: Buffer, row: number, finder: CellFinder) => Result;

async function forEachRow(
  part: Part,
  { files, data }: OpenRelease,
  finderFor: (path: string) => Promise<CellFinder>,
  visit: RowVisit<void>,
): Promise<void> {
  for (const path of part.paths) {
    const finder = await finderFor(path);
    const edit = onRows(path, { part }, data.content(part), (bytes, row) => void visit(bytes, row, finder));
    await files.open(path, async (input) => {
      for await (const _ of editLines(input, edit));
    });
  }
}

/** The bytes of the cells that are copied. */
async function donatedCells({ restored = [] }: PartChange): Promise<Map<Donor, Buffer>> {
  const cells = new Map<Donor, Buffer>();
  const donors = restored.flatMap((column) => [...column.donors.values()]);
  for (const [part, own] of groupsByKey(donors, (donor) => donor.part)) {
    const [{ release }] = own;
    const byRow = groupsByKey(own, ({ row }) => row);
    const collect: RowVisit<void> = (bytes, row, finder) => {
      for (const donor of byRow.get(row) ?? []) {
        const range = finder.cellsIn(bytes)(donor.heading);
        if (range) cells.set(donor, Buffer.from(bytes.subarray(...range)));
      }
    };
    await forEachRow(part, release, (path) => cellFinderFor(path, part, release.files), collect);
  }
  return cells;
}

/** The row with its new IDs and cells, or undefined if it has none. */
function withNewCells(
  { part, newIds, restored = [] }: PartChange,
  donated: ReadonlyMap<Donor, Buffer>,
  { data }: OpenRelease,
): RowVisit<Buffer | undefined> {
  const columns = [...newIds].map(([name, newId]) => ({ name, newId, ids: data.content(part).columns.get(name)! }));
  return (bytes, row, finder) => {
    const rangeOf = finder.cellsIn(bytes);
    const edits = new Map<number, (row: Buffer) => Buffer>();
    for (const { name, ids, newId } of columns) {
      const [id, range] = [newId(ids[row]!), rangeOf(name)];
      if (range && id !== ids[row]) edits.set(range[0], (edited) => withCell(edited, range, data.codebook.text(id)));
    }
    for (const { heading, donors } of restored) {
      const [cell, range] = [donated.get(donors.get(row)!), rangeOf(heading)];
      if (range && cell)
        edits.set(range[0], (edited) => Buffer.concat([edited.subarray(0, range[0]), cell, edited.subarray(range[1])]));
    }
    if (edits.size === 0) return undefined;
    // From the right, so that an edit doesn't shift a cell that is still to come.
    return [...edits].sort(([left], [right]) => right - left).reduce((edited, [, edit]) => edit(edited), bytes);
  };
}

/** Rewrites text. Every byte but those of the new cells stays, and only what moves is held in memory. */
export async function textRewriter(change: PartChange, release: OpenRelease): Promise<Rewriter> {
  const { part, order, newIds, restored } = change;
  const finderFor = async (path: string): Promise<CellFinder> =>
    newIds.size > 0 || restored ? cellFinderFor(path, part, release.files) : { cellsIn: () => () => undefined };
  const editCells = withNewCells(change, await donatedCells(change), release);
  const movers = new Map<number, Buffer>();
  if (order)
    await forEachRow(part, release, finderFor, (bytes, row, finder) => {
      if (order[row] !== row)
        movers.set(row, Buffer.from((editCells(bytes, row, finder) ?? bytes).subarray(finder.startOf?.(bytes))));
    });
  return async function* (input) {
    const finder = await finderFor(input.path);
    const edit: RowEdit = (bytes, row) => {
      const [edited, arrival] = [editCells(bytes, row, finder), movers.get(order?.[row] ?? -1)];
      return arrival ? Buffer.concat([bytes.subarray(0, finder.startOf?.(bytes) ?? 0), arrival]) : edited;
    };
    yield* editLines(input, onRows(input.path, change, release.data.content(part), edit));
  };
}
