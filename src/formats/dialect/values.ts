import { countEach } from '../../shared/lists.ts';

export type Rows = readonly (readonly string[])[];

const NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;

/** Whether a cell is one number. */
export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

export function numberOf(cell: string): number {
  return Number(cell.replace(',', '.'));
}

const NUMERIC = /^[-+]?[.,]?\p{Nd}[\p{Nd}\s.,:/+e-]*$|^(nan|null|none|#N\/A|#[A-Z/0]+[!?])$/iu;

/** Whether a cell is a number, a date or a list of numbers, or what a tool writes for a lost one. */
export function isNumeric(cell: string): boolean {
  return NUMERIC.test(cell);
}

/** The share of the values of which something holds; 0 of none. */
export function shareOf<Value>(values: readonly Value[], holds: (value: Value) => boolean): number {
  return values.filter(holds).length / Math.max(1, values.length);
}

export function most<Value>(
  values: readonly Value[],
  holds: (value: Value, at: number) => boolean,
  share = 0.5,
): boolean {
  return values.filter(holds).length > values.length * share;
}

export function cellsAt(rows: Rows, at: number): string[] {
  return rows.map((cells) => cells[at] ?? '');
}

export function distinctAt(rows: Rows, at: number): Set<string> {
  return new Set(cellsAt(rows, at));
}

/** Whether the cells count up by one from 0 or from 1. */
export function countsUp(cells: readonly (string | undefined)[]): boolean {
  const first = Number(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, row) => cell === String(first + row));
}

/** The commonest number of cells in a row; 0 if there is no row. */
export function usualWidth(rows: readonly ArrayLike<unknown>[]): number {
  const counts = countEach(rows.map(({ length }) => length));
  return [...counts].sort((left, right) => right[1] - left[1])[0]?.[0] ?? 0;
}

/** The share of the rows that have the usual width. */
export function evenShareOf(rows: Rows): number {
  const width = usualWidth(rows);
  return shareOf(rows, ({ length }) => length === width);
}

/** Whether nearly all rows have one width. One or two that don't may be titles. */
export function isEven(rows: readonly ArrayLike<unknown>[]): boolean {
  const width = usualWidth(rows);
  return rows.filter(({ length }) => length !== width).length <= Math.max(rows.length < 8 ? 1 : 3, rows.length / 10);
}

export function withoutBlankEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}
