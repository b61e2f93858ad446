// How well the cells of a column go with the rest of their rows, by their words.
import { LONGEST_BLIND_SLIP } from '../../compare/thresholds.ts';
import type { Versions } from '../../compare/versions.ts';
import { sumOf } from '../../shared/lists.ts';
import { getOrCreate } from '../../shared/memo.ts';

/** Past the reach of a usual slip, on either side. */
const CONTROL_OFFSETS = Array.from({ length: 12 }, (_, at) => LONGEST_BLIND_SLIP + 1 + at).flatMap((far) => [
  far,
  -far,
]);
/** Where nothing fits by chance, a few shared words are no proof. */
const LEAST_DEVIATION = 0.1;

/** Distinct words, each by a number that counts from 0. */
export type Words = readonly number[];

/** Some rows: their cells in one column, and the rest of each. */
export interface Sample {
  cells: Words[];
  rests: Words[];
}

function rowsByWord(texts: readonly Words[]): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const [row, words] of texts.entries()) for (const word of words) getOrCreate(rows, word, () => []).push(row);
  return rows;
}

/** For each word, the share of its uses in a column that some of the cells have. */
class Shares {
  readonly #shares: Float64Array;
  readonly #ofOneUse: Float64Array;

  constructor(cells: readonly Words[]) {
    const uses = rowsByWord(cells);
    const size = [...uses.keys()].reduce((largest, word) => Math.max(largest, word + 1), 0);
    this.#shares = new Float64Array(size);
    this.#ofOneUse = new Float64Array(size);
    for (const [word, { length }] of uses) this.#ofOneUse[word] = 1 / length;
  }

  /** How typical the cell is of those that were added. */
  of(cell: Words): number {
    let sum = 0;
    for (const word of cell) sum += this.#shares[word] ?? 0;
    return sum / (cell.length || 1);
  }

  add(cell: Words): void {
    for (const word of cell) this.#shares[word]! += this.#ofOneUse[word]!;
  }

  forget(cell: Words): void {
    for (const word of cell) this.#shares[word] = 0;
  }
}

/** By how many standard deviations a measure is higher for the rows' own cells than for those of rows nearby. */
function againstRowsNearby(cells: readonly Words[], measure: (cells: readonly Words[]) => number): number {
  // Mirrored at the ends, since wrapping round would give a sorted column a border that it lacks.
  const last = cells.length - 1;
  const controls = CONTROL_OFFSETS.map((offset) =>
    measure(cells.map((_, row) => cells[last - Math.abs(last - Math.abs(row + offset))]!)),
  );
  const mean = sumOf(controls, Number) / controls.length;
  const deviation = Math.sqrt(sumOf(controls, (fit) => (fit - mean) ** 2) / (controls.length - 1));
  return (measure(cells) - mean) / Math.max(deviation, LEAST_DEVIATION);
}

/**
 * How clearly the cells fit their rows, in standard deviations. They may share words with them, as an answer does, or
 * be alike in rows that share a word, as labels are. Rows nearby are the control, since a sorted column fits those too.
 */
export function ownFitOf({ cells, rests }: Sample): number {
  const known = rests.map((rest) => new Set(rest));
  const overlap = (own: readonly Words[]): number =>
    sumOf([...own.entries()], ([row, cell]) => {
      const shared = cell.filter((word) => known[row]!.has(word)).length;
      return shared && shared / (cell.length + known[row]!.size - shared);
    });
  const groups = [...rowsByWord(rests).values()].filter(({ length }) => length > 1);
  const likeness = (own: readonly Words[]): number => {
    const shares = new Shares(own);
    let sum = 0;
    for (const rows of groups) {
      for (const row of rows) {
        sum += shares.of(own[row]!) / rows.length;
        shares.add(own[row]!);
      }
      for (const row of rows) shares.forget(own[row]!);
    }
    return sum * own.length;
  };
  return Math.max(againstRowsNearby(cells, overlap), againstRowsNearby(cells, likeness));
}

/** By how many standard deviations the cells are more like those of rows elsewhere with their words than the base's were. */
export function gainOf([now, base]: Versions<Words[]>, rests: readonly Words[], elsewhere: Sample): number {
  const [gains, shares, theirs] = [rests.map(() => 0), new Shares(elsewhere.cells), rowsByWord(elsewhere.rests)];
  for (const [word, rows] of rowsByWord(rests)) {
    const cells = (theirs.get(word) ?? []).map((row) => elsewhere.cells[row]!);
    for (const cell of cells) shares.add(cell);
    for (const row of rows) gains[row]! += (shares.of(now[row]!) - shares.of(base[row]!)) / (cells.length || 1);
    for (const cell of cells) shares.forget(cell);
  }
  return sumOf(gains, Number) / (Math.hypot(...gains) || 1);
}
