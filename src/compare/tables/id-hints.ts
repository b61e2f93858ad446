import { type EdgeColumn, listOf, namedSpaceOf, nounOf, type Part } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import { guessByContent, guessByRows, type Hint, listHintOf } from '../graphs/hints.ts';
import { type IdRows, roleOf } from '../graphs/id-rows.ts';
import { columnNames, nounName } from '../id-names.ts';
import { bothOf, pairUp, type Versions } from '../versions.ts';
import { type CanRead, POSITION, type Table } from './table.ts';

/** Ways in which the IDs of a column may have been renumbered: by their list, and by rows of IDs that use them. */
export interface ColumnHints {
  name: string;
  list?: Hint;
  rows?: Hint;
}

export function hintsFor(
  tables: Versions<Table>,
  graphs: readonly { set: FileSet; rows: IdRows }[],
  canRead: CanRead,
): ColumnHints[] {
  const [now, base] = bothOf(tables, ({ key, references, owner }) => [
    ...(owner ? [{ name: POSITION, domain: owner }] : []),
    ...key,
    ...references,
  ]);
  const [{ set, space, pieces }] = tables;
  const isOwn = ({ rows }: { rows: IdRows }): number =>
    Number(rows.edges[0].some(({ part }) => part === pieces[0]!.part));
  const namesOf = (within: FileSet, edges: { part: Part }, column: EdgeColumn): string[] => [
    ...columnNames(edges, column),
    ...[nounOf(column) ?? (listOf(column)?.role === 'rows' ? [] : (listOf(column)?.noun ?? []))]
      .flat()
      .map((noun) => nounName(within, noun)),
  ];
  return pairUp<EdgeColumn>([now, base], [({ name }) => name, ({ role }) => role]).pairs.flatMap((columns) => {
    const isOwnId = space !== undefined && listOf(columns[0]) === space;
    // Names outrank every hint.
    if (isOwnId && space.nameColumn) return [];
    const names = namesOf(set!, pieces[0]!, columns[0]);
    const users = graphs
      .toSorted((left, right) => isOwn(right) - isOwn(left))
      .flatMap(({ set: other, rows }) => {
        const exact = isOwn({ rows }) ? rows.columns.findIndex((column) => roleOf(column) === roleOf(columns[0])) : -1;
        const at =
          exact >= 0
            ? exact
            : rows.columns.findIndex((column) =>
                namesOf(other, rows.edges[0][0]!, column).some((name) => names.includes(name)),
              );
        // Rows that are other data altogether can't say that the IDs stayed, so the table's own content decides.
        const guess: Hint['guess'] = (data) =>
          rows.compared(data).isEdited || rows.compared(data).isRecognisable || !isOwnId || !tables[1].space
            ? guessByRows(rows.compared(data), rows.sides[at]!)
            : guessByContent([space, tables[1].space], data);
        return at < 0 ? [] : { needs: rows.needs, guess };
      });
    const isNamed = columns.every(namedSpaceOf);
    return {
      name: columns[0].name,
      list: isOwnId ? undefined : listHintOf(columns),
      rows: isNamed ? undefined : users.find(canRead),
    };
  });
}
