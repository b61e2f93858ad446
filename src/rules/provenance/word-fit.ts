// How well the cells of a column go with the rest of their rows, by their words.
import { LONGEST_BLIND_SLIP } from '../../compare/thresholds.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { sumOf } from '../../shared/lists.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { Random } from '../../shared/random.ts';
import { MOST_FIT_BEFORE_REPAIR, REPAIR_Z } from './thresholds.ts';

/** Past the reach of a usual slip, on either side. */
const CONTROL_OFFSETS = Array.from({ length: 12 }, (_, at) => LONGEST_BLIND_SLIP + 1 + at).flatMap((far) => [
  far,
  -far,
]);
/** Where nothing fits by chance, a few shared words are no proof. */
const LEAST_DEVIATION = 0.1;

/** One or more distinct words, each by a number that counts from 0. */
export type Words = readonly number[];

/** Some rows: their cells in one column, and the rest of each. */
export interface Sample {
  cells: readonly Words[];
  rests: readonly Words[];
}

function rowsByWord(texts: readonly Words[]): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const [row, words] of texts.entries()) for (const word of words) getOrCreate(rows, word, () => []).push(row);
  return rows;
}

/** For each word of a column, how many of its cells were added. The rarer a word, the more it weighs. */
class WordCounts {
  readonly #counts: Float64Array;
  readonly #weights: Float64Array;

  constructor(cells: readonly Words[]) {
    const uses = rowsByWord(cells);
    const size = [...uses.keys()].reduce((largest, word) => Math.max(largest, word + 1), 0);
    this.#counts = new Float64Array(size);
    this.#weights = new Float64Array(size);
    for (const [word, rows] of uses) this.#weights[word] = cells.length / rows.length;
  }

  /** How typical the cell is of those that were added. */
  of(cell: Words): number {
    let sum = 0;
    for (const word of cell) sum += this.#counts[word] ?? 0;
    return sum / cell.length;
  }

  add(cell: Words): void {
    for (const word of cell) this.#counts[word]! += this.#weights[word]!;
  }

  forget(cell: Words): void {
    for (const word of cell) this.#counts[word] = 0;
  }
}

/** How well some cells go with the rows that it was made for. */
type Measure = (cells: readonly Words[]) => number;

/** Cells may share words with their rows, as an answer does. */
function overlapWith(rests: readonly Words[]): Measure {
  const known = rests.map((rest) => new Set(rest));
  return (cells) =>
    sumOf([...cells.entries()], ([row, cell]) => {
      const shared = cell.filter((word) => known[row]!.has(word)).length;
      return shared && shared / (cell.length + known[row]!.size - shared);
    });
}

/** They may be alike in rows that share a word, as labels are. */
function likenessAmong(rests: readonly Words[]): Measure {
  const groups = [...rowsByWord(rests).values()].filter(({ length }) => length > 1);
  return (cells) => {
    const counts = new WordCounts(cells);
    let sum = 0;
    for (const rows of groups) {
      for (const row of rows) {
        sum += counts.of(cells[row]!) / rows.length;
        counts.add(cells[row]!);
      }
      for (const row of rows) counts.forget(cells[row]!);
    }
    return sum;
  };
}

/** They may be like those of rows elsewhere that share a word. */
function likenessTo(elsewhere: Sample, rests: readonly Words[]): Measure {
  const [counts, theirs] = [new WordCounts(elsewhere.cells), rowsByWord(elsewhere.rests)];
  const groups = [...rowsByWord(rests)].filter(([word]) => theirs.has(word));
  return (cells) => {
    let sum = 0;
    for (const [word, rows] of groups) {
      const others = theirs.get(word)!;
      for (const row of others) counts.add(elsewhere.cells[row]!);
      for (const row of rows) sum += counts.of(cells[row]!) / others.length;
      for (const row of others) counts.forget(elsewhere.cells[row]!);
    }
    return sum;
  };
}

/** Gives the cells other rows, once for each of the offsets. */
type Control = (cells: readonly Words[], offset: number) => Words[];

/** A sorted column fits rows nearby too. Mirrored at the ends, since wrapping round would give it a border that it lacks. */
const nearby: Control = (cells, offset) => {
  const last = cells.length - 1;
  return cells.map((_, row) => cells[last - Math.abs(last - Math.abs(row + offset))]!);
};

const anywhere: Control = (cells, seed) => new Random(seed).shuffle([...cells]);

/** By how many standard deviations the measure is higher for the rows' own cells than for those of the control. */
function fitOf(cells: readonly Words[], measure: Measure, control: Control): number {
  const controls = CONTROL_OFFSETS.map((offset) => measure(control(cells, offset)));
  const mean = sumOf(controls, Number) / controls.length;
  const deviation = Math.sqrt(sumOf(controls, (fit) => (fit - mean) ** 2) / (controls.length - 1));
  return (measure(cells) - mean) / Math.max(deviation, LEAST_DEVIATION);
}

/** A column in both versions, and the rest of its rows. */
export interface Moved {
  cells: Versions<Words[]>;
  /** For an answer of multiple choice, its option. Else the cells again. */
  meanings: Versions<Words[]>;
  rests: readonly Words[];
}

/** Undefined where neither version is clearly the better. */
export type Better = 'now' | 'base' | undefined;

function betterOf([now, base]: Versions<number>, least: number): Better {
  const beats = (one: number, other: number): boolean => one > least && other < one * MOST_FIT_BEFORE_REPAIR;
  return beats(now, base) ? 'now' : beats(base, now) ? 'base' : undefined;
}

/** The version whose cells clearly fit their rows by some measure, where the other's hardly do. */
export function betterFitOf({ cells, meanings, rests }: Moved, elsewhere: Sample): Better {
  const trials: [Versions<Words[]>, Measure, Control][] = [
    [meanings, overlapWith(rests), nearby],
    [cells, likenessAmong(rests), nearby],
    [cells, likenessTo(elsewhere, rests), anywhere],
  ];
  const verdicts = trials.map(([versions, measure, control]) =>
    betterOf(
      bothOf(versions, (own) => fitOf(own, measure, control)),
      REPAIR_Z,
    ),
  );
  return verdicts.includes('now') ? 'now' : verdicts.find(Boolean);
}

/** The version whose cells mostly have the words of their column elsewhere, where the other's hardly do. */
export function moreUsualOf(versions: Versions<Words[]>, elsewhere: Sample): Better {
  const usual = new Set(elsewhere.cells.flat());
  const shareOf = (cell: Words): number => cell.filter((word) => usual.has(word)).length / cell.length;
  return betterOf(
    bothOf(versions, (cells) => sumOf(cells, shareOf) / cells.length),
    1 / 2,
  );
}
