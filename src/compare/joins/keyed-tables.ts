// Tables keyed by an ID: by their own, whose value is its row, or by a referring column, whose values are the rows that refer to it.

import { isExtensionOf } from '../../analysis/join.ts';
import { BLANK } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type EdgeColumn, listOf, pathOf } from '../../model/declarations.ts';
import { promiseOf, promisesOf, vectorsOf } from '../../model/file-set.ts';
import { saysSomething } from '../columns/row-numbers.ts';
import { addressOf, domainNames, nounName, spaceName } from '../id-names.ts';
import { hasMoved } from '../lined-up.ts';
import type { ComparedTable, TableChange } from '../tables/compared-table.ts';
import type { TableColumn } from '../tables/load.ts';
import { writtenIn } from '../tables/rows.ts';
import { hasContent, headingOf, type Piece } from '../tables/table.ts';
import { hashRows } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';
import { type JoinedColumn, type JoinedTable, singleValued } from './joined-table.ts';

/** Each row as one code. A row that was lined up has the code of its earlier self, unless most of its filled cells were replaced. */
function rowCodesOf(change: TableChange): Versions<Int32Array> | undefined {
  const content = change.columns.filter(saysSomething);
  if (content.length === 0) return undefined;
  const [now, base] = [
    hashRows(content.map((one) => one.now!.values)),
    hashRows(content.map((one) => one.base!.values)),
  ];
  const edits = new Int32Array(now.length);
  for (const one of content.filter((column) => !hasMoved(column) && column.kind !== 'recoded'))
    for (const row of one.rows) edits[row]!++;
  const isReplaced = (row: number): boolean =>
    edits[row]! > 0 && edits[row]! * 2 > content.filter((one) => one.now!.values[row] !== BLANK).length;
  return [now.map((code, row) => (isReplaced(row) ? code : (base[change.baseRow[row]!] ?? code))), base];
}

function idsIn({ tables }: TableChange, isWanted: (column: TableColumn) => unknown): Versions<Int32Array> {
  return bothOf(tables, ({ columns, rows }) => {
    const column = columns.find(isWanted);
    return column ? writtenIn(column) : rowNumbers(rows);
  });
}

function valuesOf(
  what: string,
  change: TableChange,
  ids: Versions<Int32Array>,
  codes: Versions<Int32Array>,
): JoinedColumn {
  return singleValued(
    what,
    bothOf(change.tables, ({ locate }, at) => ({ ids: ids[at]!, values: codes[at]!, locate })),
  );
}

function byOwnId(compared: ComparedTable): JoinedTable[] {
  const [{ label, space, key, owner, pieces }, before] = compared.versions;
  const { set, needs } = compared;
  const [piece] = pieces as [Piece];
  const hasIds = compared.versions.every((one) => one.key.length > 0 || one.owner);
  if (!hasIds || key.length > 1 || promiseOf(set, 'link')?.edges.part === piece.part) return [];
  const vectors = vectorsOf(set).find(({ part }) => part === piece.part);
  const isList = !vectors && !hasContent(piece.part);
  const spaces: JoinedTable['spaces'] = !vectors && space && before.space ? [space, before.space] : undefined;
  const ids = (data: Data): Versions<Int32Array> => idsIn(compared.linedUp(data), ({ isKey }) => isKey);
  const columns = (data: Data): JoinedColumn[] => {
    const change = compared.linedUp(data);
    const codes = isList ? idsIn(change, ({ isName }) => isName) : rowCodesOf(change);
    return codes ? [valuesOf(isList ? 'name' : vectors ? 'vector' : 'row', change, ids(data), codes)] : [];
  };
  if (isList && !space?.nameColumn) return [];
  const noun = space && space.role !== 'rows' ? space.noun : undefined;
  return [
    {
      set,
      name: isList ? undefined : `${vectors ? 'rows' : 'columns'} of ${label}`,
      noun: noun ?? vectors?.of,
      path: pathOf(piece),
      idNames: [
        space ? spaceName(space) : `keys ${addressOf(piece)}`,
        ...domainNames(key[0]?.domain ?? owner),
        ...(noun && isList ? [nounName(set, noun)] : []),
      ],
      needs,
      promise:
        vectors ??
        (space?.role === 'rows' ? promiseOf(set, owner ? 'position' : 'aligned') : undefined) ??
        promisesOf(set, 'reference').find(
          ({ edges, columns: [column] }) =>
            edges.part === piece.part &&
            key[0] &&
            headingOf(column!.name, piece.part) === headingOf(key[0].name, piece.part),
        ),
      spaces,
      source: compared,
      ids,
      columns,
      suspects: (data) =>
        isList && spaces && isExtensionOf(...bothOf(spaces, (one) => data.space(one))) ? [] : undefined,
    },
  ];
}

/** A table's lone reference, seen from its target. Two references in its key are rows of IDs. */
function byReferences(compared: ComparedTable): JoinedTable[] {
  const [{ references, pieces }, before] = compared.versions;
  const { set, needs } = compared;
  const [piece] = pieces as [Piece];
  const isShared = ({ name }: EdgeColumn): boolean => before.references.some((other) => other.name === name);
  return (
    hasContent(piece.part) ? references.filter((column) => listOf(column) && !column.role && isShared(column)) : []
  ).map((column) => {
    const ids = (data: Data): Versions<Int32Array> =>
      idsIn(compared.linedUp(data), (one) => one.ids?.name === column.name);
    const columns = (data: Data): JoinedColumn[] => {
      const change = compared.linedUp(data);
      const codes = rowCodesOf({ ...change, columns: change.columns.filter(({ now }) => !now?.ids) });
      return codes ? [valuesOf('rows', change, ids(data), codes)] : [];
    };
    return {
      set,
      name: `rows by ${column.label ?? column.name}`,
      path: pathOf(piece),
      idNames: domainNames(column.domain),
      needs,
      promise: promisesOf(set, 'reference').find((promise) => promise.columns.includes(column)),
      isAside: true,
      ids,
      columns,
    };
  });
}

export function keyedTables(compared: ComparedTable): JoinedTable[] {
  return [...byOwnId(compared), ...byReferences(compared)];
}
