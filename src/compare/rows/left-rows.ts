import { gather } from '../../columns/int-column.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { lastAtMost } from '../../columns/row-origins.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { type SharedColumns, sharedSplits } from '../columns/pair-columns.ts';
import type { Column } from '../lined-up.ts';
import { hashRows } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';

type Columns = readonly Versions<Column>[];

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

  /** A column to pair by, which is made of others, and only for the rows that are left. */
  derived(columns: Columns, make: (values: Int32Array[], first: Column) => Int32Array): Versions<Column> {
    const derived = bothOf(columns[0]!, (column) => ({ ...column }));
    const madeOf = (first: Column, at: number): Int32Array =>
      make(
        columns.map((column) => this.#valuesOf(column)[at]!),
        first,
      );
    this.#values.set(derived, bothOf(columns[0]!, madeOf));
    return derived;
  }

  /** One code for each row that is left, of its values in some columns. */
  hashesOf(columns: Columns): Versions<Int32Array> {
    return bothOf(this.rows, (_, at) => hashRows(columns.map((column) => this.#valuesOf(column)[at]!)));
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
