import type { Folder } from './layout.ts';

/** What the rows of a split hold. The file's name doesn't say. */
export type RowForm =
  | { kind: 'adjacency' }
  /** A user, an item and more numbers: a rating, a time, or a label of 0 or 1. */
  | { kind: 'pairs'; labelled: boolean }
  | { kind: 'triples'; numbered: boolean; relationLast: boolean; fourth?: 'time' | 'label' }
  /** Text of some other kind, such as sentences. */
  | { kind: 'other' };

const NUMBER = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i;
/** Fewer rows have the same width by chance. */
const FEWEST_TELLING_ROWS = 8;
const LARGEST_RATING = 10;
const EARLIEST_TIMESTAMP = 1e8;

function most<Value>(values: readonly Value[], holds: (value: Value) => boolean, share = 0.5): boolean {
  return values.filter(holds).length > values.length * share;
}

function numbersOf(line: string): string[] {
  const decimalCommas = /^\s*\d+(,\d+)?([\s;]+\d+(,\d+)?)+[\s;]*$/.test(line);
  return (decimalCommas ? line.replaceAll(',', '.') : line).split(/[\s,;|"]+/).filter(Boolean);
}

/** The rows of the commonest width, if nearly all have it. One or two that don't may be a title. */
function evenRows(rows: readonly string[][]): string[][] | undefined {
  const widths = rows.map((cells) => cells.length).sort((left, right) => left - right);
  const even = rows.filter((cells) => cells.length === widths[widths.length >> 1]);
  return rows.length - even.length <= Math.max(rows.length < FEWEST_TELLING_ROWS ? 1 : 3, rows.length / 10)
    ? even
    : undefined;
}

function withoutIndex(rows: string[][], width: number): string[][] {
  const indexed =
    rows.length > 1 &&
    rows[0]!.length === width + 1 &&
    rows
      .slice(-FEWEST_TELLING_ROWS)
      .every((cells, at, last) => at === 0 || Number(cells[0]) === Number(last[at - 1]![0]) + 1);
  return indexed ? rows.map((cells) => cells.slice(1)) : rows;
}

function triplesForm(rows: readonly string[][], numbered: boolean): RowForm {
  const distinct = (at: number): Set<string> => new Set(rows.map((cells) => cells[at]!));
  const [heads, second, third] = [distinct(0), distinct(1), distinct(2)];
  const inHeads = (values: Set<string>): number => [...values].filter((value) => heads.has(value)).length;
  const relationLast = numbered
    ? third.size * 2 < second.size
    : inHeads(second) > inHeads(third) && third.size < second.size;
  if (rows[0]!.length === 3) return { kind: 'triples', numbered, relationLast };
  const isLabel = most(rows, (cells) => /^(-?1|0)$/.test(cells[3]!), 0.9) && rows.some((cells) => cells[3] === '1');
  return { kind: 'triples', numbered, relationLast, fourth: isLabel ? 'label' : 'time' };
}

function numbersForm(all: string[][], hasIndex: boolean): RowForm {
  const even = all.length >= FEWEST_TELLING_ROWS ? evenRows(all) : undefined;
  const rows = hasIndex ? even?.map((cells) => cells.slice(1)) : even;
  if (!rows || rows[0]!.length < 3 || rows[0]!.length > 5) return { kind: 'adjacency' };
  const thirds = rows.map((cells) => Number(cells[2]));
  const firstsRepeat = new Set(rows.map((cells) => cells[0])).size < rows.length;
  if (thirds.every((value) => Math.abs(value) === 1 || value === 0) && (firstsRepeat || thirds.length > 20)) {
    return { kind: 'pairs', labelled: true };
  }
  const isRating = thirds.every((value) => value > 0 && value <= LARGEST_RATING) && firstsRepeat;
  if (
    isRating ||
    thirds.some((value) => !Number.isInteger(value)) ||
    thirds.every((value) => value > EARLIEST_TIMESTAMP)
  ) {
    return { kind: 'pairs', labelled: false };
  }
  return firstsRepeat ? triplesForm(rows, true) : { kind: 'adjacency' };
}

function namesForm(lines: readonly string[]): RowForm {
  for (const delimiter of [/\t/, /;/, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/, /\|/, / +/]) {
    const split = lines.map((line) =>
      line
        .replace(/[\s,;]+$/, '')
        .replace(/^"([^"]*)"$/, '$1')
        .split(delimiter),
    );
    const even = evenRows(split);
    if (!even || even[0]!.length < 3) continue;
    const rows = withoutIndex(even, 3);
    const width = rows[0]!.length;
    if (width > 5 || (width > 3 && !most(rows, (cells) => /^-?\d/.test(cells[3]!)))) continue;
    // A column of numbers beside names is a rating or a class. A relation has a name, and recurs.
    const recurs = (at: number): boolean =>
      rows.length < 50 || new Set(rows.map((cells) => cells[at])).size < rows.length * 0.9;
    const mayBeRelation = (at: number): boolean => recurs(at) && most(rows, (cells) => !NUMBER.test(cells[at]!.trim()));
    const form = triplesForm(rows, false);
    if (form.kind === 'triples' && mayBeRelation(form.relationLast ? 2 : 1) && !isRated(rows)) return form;
  }
  return { kind: 'other' };
}

function isRated(rows: readonly string[][]): boolean {
  return most(rows, (cells) => NUMBER.test(cells[2]!.trim()) && !NUMBER.test(cells[0]!.trim()), 0.9);
}

export function rowFormOf(sample: readonly string[]): RowForm | undefined {
  const lines = sample.filter((line) => !/^[\s,;|"]*$|^\s*(#|\/\/) /.test(line)).map((line) => line.slice(0, 2000));
  if (lines.length === 0) return undefined;
  const numeric = lines
    .map(numbersOf)
    .filter((cells) => NUMBER.test(cells[0] ?? '') && most(cells, (cell) => NUMBER.test(cell), 0.7));
  if (numeric.length * 2 < lines.length) return namesForm(lines);
  return numbersForm(
    numeric,
    lines.slice(0, 5).some((line) => /^(""|Unnamed: 0)?[\t,;]"?[a-z]/i.test(line)),
  );
}

/** The form of the first of these files that can be read; undefined if none can. */
export async function rowFormIn(folder: Folder, paths: readonly string[]): Promise<RowForm | undefined> {
  for (const path of paths) {
    const form = rowFormOf(await folder.peek(path));
    if (form) return form;
  }
  return undefined;
}
