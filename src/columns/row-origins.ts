import { baseNameOf } from '../shared/paths.ts';
import { type Place, placeText } from '../shared/problem.ts';
import { printable } from '../shared/wording.ts';
import { IntColumn } from './int-column.ts';

/** A place in a file. Binary tables have no lines, so they give the row, counted from 0. */
export interface RowPlace extends Place {
  row?: number;
}

export type Locate = (row: number) => RowPlace;

/** Remembers each row's line in little memory, by storing only where the pattern breaks. */
export class RowLines {
  readonly #rows = new IntColumn();
  readonly #lines = new IntColumn();
  readonly #linesPerRow: 0 | 1;
  #offset = Number.NaN;

  /** With `linesPerRow` 0, rows share the line that was last marked, as the items of an adjacency line do. */
  constructor(linesPerRow: 0 | 1) {
    this.#linesPerRow = linesPerRow;
  }

  mark(row: number, line: number): void {
    const offset = line - row * this.#linesPerRow;
    if (offset === this.#offset) return;
    this.#offset = offset;
    this.#rows.push(row);
    this.#lines.push(line);
  }

  /** The row that starts on a line, and how many of all `rows` follow each other line by line from there. */
  runAt(line: number, rows: number): { row: number; count: number } {
    const [firstRows, firstLines] = [this.#rows.finish(), this.#lines.finish()];
    const mark = lastAtMost(firstLines, line);
    const row = firstRows[mark]! + line - firstLines[mark]!;
    return { row, count: line >= firstLines[0]! ? Math.max(0, (firstRows[mark + 1] ?? rows) - row) : 0 };
  }

  locator(path: string): Locate {
    return (row) => {
      const mark = lastAtMost(this.#rows.finish(), row);
      return { path, line: this.#lines.values[mark]! + (row - this.#rows.values[mark]!) * this.#linesPerRow };
    };
  }
}

/** The last position in an ascending list whose value is at most `value`. */
export function lastAtMost(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (ascending[middle]! <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A place in a few characters, for a message that stands beside the full path: `item_list.txt:2`. */
export function shortPlace({ path, line }: RowPlace): string {
  return placeText({ path: printable(baseNameOf(path)).replaceAll('`', 'ˋ'), line });
}
