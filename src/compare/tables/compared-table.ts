import { areEqual } from '../../columns/int-column.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import type { Data } from '../../model/data.ts';
import type { Part } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import { Memo } from '../../shared/memo.ts';
import { pairColumns } from '../columns/pair-columns.ts';
import { type Hint, inBaseIds } from '../graphs/hints.ts';
import { lineUp } from '../line-up.ts';
import type { LinedUp } from '../lined-up.ts';
import { pairEqualRows, pairRows } from '../rows/pair-rows.ts';
import { bothOf, type Versions } from '../versions.ts';
import type { ColumnHints } from './id-hints.ts';
import { type LoadedTable, loadTables, type TableColumn } from './load.ts';
import { mappedRows } from './mapped-rows.ts';
import { isOfGraphs, partsOfTable, type Table } from './table.ts';
import { withTiesSettled } from './tied-ids.ts';

/** Two versions of a table, lined up. */
export interface TableChange extends LinedUp<TableColumn> {
  tables: Versions<LoadedTable>;
}

/** A graph's number says only where it stands in its collection. Its size and its label say which graph it is. */
function pairWithoutKey(tables: Versions<LoadedTable>, pairing: RowPairing): void {
  const columns = pairColumns(tables).pairs.filter(([{ isKey }]) => !isKey);
  for (const [row, other] of pairRows({ tables, columns }).partners.entries()) if (other >= 0) pairing.pair(row, other);
}

/** A table that both versions have. It is lined up once, for the rules, the report, `diff` and `fix` alike. */
export class ComparedTable {
  readonly versions: Versions<Table>;
  readonly needs: Part[];
  readonly #hints: readonly ColumnHints[];
  /** Those that ship for its list, from an earlier version. */
  readonly mappings: readonly Part[];
  /** It is forgotten with the content that it was made from. */
  readonly #changes = new Memo<TableChange>();

  constructor(versions: Versions<Table>, hints: readonly ColumnHints[], mappings: readonly Part[]) {
    this.versions = versions;
    this.#hints = hints;
    this.mappings = mappings;
    const hinting = this.#hints.flatMap(({ list, rows }) => [...(list?.needs ?? []), ...(rows?.needs ?? [])]);
    this.needs = [...new Set([...versions.flatMap(partsOfTable), ...hinting, ...mappings])];
  }

  get set(): FileSet {
    return this.versions[0].set!;
  }

  linedUp(data: Data): TableChange {
    const content = data.content(this.versions[0].pieces[0]!.part);
    return this.#changes.of([content], () => {
      const tables = this.#inBaseTerms(loadTables(this.versions, data), data);
      const known = (pairing: RowPairing): void =>
        isOfGraphs(this.versions[0]) ? pairWithoutKey(tables, pairing) : this.#pairByMappings(pairing, data);
      return { tables, ...lineUp(tables, known) };
    });
  }

  #pairByMappings(pairing: RowPairing, data: Data): void {
    if (this.mappings.length === 0) return;
    const lists = bothOf(this.versions, ({ space }) => data.space(space!));
    for (const [row, other] of mappedRows(lists, this.mappings, data).entries()) pairing.pair(row, other);
  }

  /** The table with its IDs as their lists have them, as they are, or as rows of IDs show: whichever keeps the most rows. */
  #inBaseTerms([now, base]: Versions<LoadedTable>, data: Data): Versions<LoadedTable> {
    const under = (pick: (hints: ColumnHints) => Hint | undefined): LoadedTable => {
      const columns = now.columns.map((column) => {
        const hints = this.#hints.find(({ name }) => name === column.ids?.name);
        const guess = hints && pick(hints)?.guess(data);
        if (!guess || areEqual(guess.ids, guess.origins)) return column;
        return { ...column, values: inBaseIds(column.values, guess), written: column.values };
      });
      return columns.every((column, at) => column === now.columns[at]) ? now : { ...now, columns };
    };
    const byRows = under(({ list, rows }) => rows ?? list);
    const isGuessed = byRows !== now && this.#hints.some(({ rows }) => rows);
    const readings = new Set([under(({ list }) => list), now, isGuessed ? withTiesSettled([byRows, base]) : byRows]);
    const changedRows = (table: LoadedTable): number => {
      const tables: Versions<LoadedTable> = [table, base];
      return pairEqualRows({ tables, columns: pairColumns(tables).pairs }, new RowPairing(now.rows, base.rows)).free[0]
        .length;
    };
    if (readings.size === 1) return [now, base];
    const rated = [...readings].map((table) => ({ table, changed: changedRows(table) }));
    return [rated.sort((left, right) => left.changed - right.changed)[0]!.table, base];
  }
}
