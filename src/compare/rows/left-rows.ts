import { CodeIndex } from '../../columns/code-index.ts';
import { gather } from '../../columns/int-column.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { lastAtMost } from '../../columns/row-origins.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { type SharedColumns, sharedSplits } from '../columns/pair-columns.ts';
import type { Column } from '../lined-up.ts';
import { bothOf, type Versions } from '../versions.ts';

type Columns = readonly Versions<Column>[];

const SAMPLED_ROWS = 100;

/** For each row, a number for its split that is the same in both versions. */
function splitNumbers({ tables }: SharedColumns, rows: Versions<Int32Array>): Versions<Int32Array> {
  const shared = sharedSplits(tables);
  return bothOf(tables, ({ splits }, version) => {
    const starts = splits.map(({ start }) => start);
    const numbers = splits.map((split) => shared.findIndex((pair) => pair[version] === split));
    return rows[version]!.map((row) => numbers[lastAtMost(starts, row)]!);
  });
}

/** The rows that have no partner yet. Most changes leave few, so the later steps work on copies of just these. */
export class LeftRows {
  readonly rows: Versions<Int32Array>;
  readonly #pairing: RowPairing;
  readonly #splits: Versions<Int32Array> | undefined;
  readonly #values = new Map<Versions<Column>, Versions<Int32Array>>();

  constructor(shared: SharedColumns, pairing: RowPairing) {
    this.rows = pairing.free;
    this.#pairing = pairing;
    const isSplit = shared.tables.some(({ splits }) => splits.length > 1);
    this.#splits = isSplit && !this.isEmpty ? splitNumbers(shared, this.rows) : undefined;
  }

  /** Whether one version has no row left. */
  get isEmpty(): boolean {
    return this.rows.some(({ length }) => length === 0);
  }

  /** The pairs of rows that are equal in some columns: first within each split, since IDs may start over in each. */
  matchBy(
    columns: Columns,
    how: 'inOrder' | 'ifSole',
    accept?: (row: number, other: number) => boolean,
  ): Versions<Int32Array> {
    if (this.isEmpty) return [new Int32Array(0), new Int32Array(0)];
    const [ours, theirs] = this.rows;
    const [here, there] = bothOf(this.rows, (_, at) => columns.map((column) => this.#valuesOf(column)[at]!));
    const trial = new RowPairing(ours.length, theirs.length);
    const isWanted = accept && ((row: number, other: number): boolean => accept(ours[row]!, theirs[other]!));
    if (this.#splits) trial[how]([...here, this.#splits[0]], [...there, this.#splits[1]], isWanted);
    const matched = matchedRows(trial[how](here, there, isWanted).partners);
    return [gather(ours, matched), gather(theirs, gather(trial.partners, matched))];
  }

  /** Pairs them, and returns the rows that got a partner. */
  pairBy(...match: Parameters<LeftRows['matchBy']>): Int32Array {
    const [rows, others] = this.matchBy(...match);
    for (let at = 0; at < rows.length; at++) this.#pairing.pair(rows[at]!, others[at]!);
    return rows;
  }

  /** Pairs rows whose texts in a column differ only in case, spacing or punctuation. */
  pairByBare(column: Versions<Column>): void {
    if (this.isEmpty) return;
    const bare = bothOf(column, (one) => ({ ...one }));
    this.#values.set(
      bare,
      bothOf(this.#valuesOf(column), (values, at) => values.map((cell) => column[at]!.bareOf!(cell))),
    );
    this.pairBy([bare], 'ifSole');
  }

  /** Pairs rows that are equal once two of the columns change places, where no third one tells them apart. */
  pairCrosswise(columns: Columns): void {
    if (this.isEmpty) return;
    const earlier = columns.map((column) => new CodeIndex(this.#valuesOf(column)[1]));
    const takesFrom = (own: number, other: number): boolean => {
      const values = this.#valuesOf(columns[own]!)[0].subarray(0, SAMPLED_ROWS);
      return earlier[other]!.lacking(values).length < earlier[own]!.lacking(values).length / 2;
    };
    const sources = columns.map((_, own) => columns.findIndex((_, other) => takesFrom(own, other)));
    const crossed = columns.map(([now], own): Versions<Column> => {
      const other = sources[own]!;
      return [now, columns[sources[other] === own ? other : own]![1]];
    });
    if (crossed.some(([, base], at) => base !== columns[at]![1])) this.pairBy(crossed, 'inOrder');
  }

  #valuesOf(column: Versions<Column>): Versions<Int32Array> {
    if (!this.#values.has(column)) {
      const valuesOf = ({ values }: Column, at: number): Int32Array =>
        this.rows[at]!.length === values.length ? values : gather(values, this.rows[at]!);
      this.#values.set(column, bothOf(column, valuesOf));
    }
    return this.#values.get(column)!;
  }
}
