import { matchedRows } from '../../columns/row-index.ts';
import { lastAtMost, type RowPlace } from '../../columns/row-origins.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import { bothOf } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { once } from '../../shared/memo.ts';
import { filesOf } from './file-changes.ts';

export type PlaceOnBase = (place: RowPlace) => RowPlace;

const numberOf = ({ line, row }: RowPlace): number => line ?? row ?? 0;

/**
 * For each file of a table, where a place was on the base. One that has no paired row, such as a line that can't be
 * read, keeps its distance from the paired row before it.
 */
export function placesOnBase(compared: ComparedTable, data: Data): [path: string, PlaceOnBase][] {
  const { tables, baseRow } = compared.linedUp(data);
  const [now, base] = bothOf(tables, ({ locate }) => locate);
  return filesOf(tables[0], data)
    .filter(({ part, split }) => part === tables[0].table.pieces[split]!.part)
    .map(({ path, range: [start, end] }) => {
      const paired = once(() => matchedRows(baseRow.subarray(start, end)).map((row) => row + start));
      const numbers = once(() => paired().map((row) => numberOf(now(row))));
      const placeOnBase: PlaceOnBase = (place) => {
        const at = lastAtMost(numbers(), numberOf(place));
        if (!(numbers()[at]! <= numberOf(place))) return place;
        const before = base(baseRow[paired()[at]!]!);
        const number = numberOf(before) + numberOf(place) - numbers()[at]!;
        return before.line === undefined ? { path: before.path, row: number } : { path: before.path, line: number };
      };
      return [path, placeOnBase];
    });
}
