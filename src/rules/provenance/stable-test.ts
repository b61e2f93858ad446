import { NamedEdges } from '../../analysis/named-edges.ts';
import { gather, markRows, rowsWhere } from '../../columns/int-column.ts';
import { saysSomething } from '../../compare/columns/row-numbers.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import { hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable } from '../../compare/tables/load.ts';
import { bothOf, pairUp, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { partsWithNames, pathOf } from '../../model/declarations.ts';
import { heldOutOf } from '../../model/file-set.ts';
import type { Split } from '../../model/promises.ts';
import { counted, figure, listed, quoted } from '../../shared/wording.ts';
import { tallyEdgeRows, tallyNamedRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

/** For each row of a split, its row in the table. */
function rowsOf(split: Split, { table, splits }: LoadedTable, data: Data): Int32Array {
  const { start } = splits[table.pieces.findIndex(({ part }) => part === split.part)]!;
  const { rows, columns } = data.content(split.part);
  const wanted = split.only?.values.map((value) => data.codebook.ofText(String(value)));
  const marks = split.only && columns.get(split.only.column)!;
  return rowsWhere(rows, (row) => !marks || wanted!.includes(marks[row]!)).map((row) => row + start);
}

/** By their places in the split: the rows that came into it, those that left it, and those with another value. */
function changesOf(
  splits: Versions<Split>,
  change: TableChange,
  data: Data,
): Record<'added' | 'removed' | 'edited', Int32Array> {
  const { tables, baseRow, columns } = change;
  const [now, base] = bothOf(splits, (split, at) => rowsOf(split, tables[at]!, data));
  const [wasIn, isKept, isEdited] = [
    new Uint8Array(tables[1].rows),
    new Uint8Array(tables[1].rows),
    new Uint8Array(tables[0].rows),
  ];
  markRows(base, wasIn);
  const pairs = baseRow.slice();
  for (const column of columns.filter(({ rows }) => rows.length > 0)) {
    if (saysSomething(column)) markRows(column.rows, isEdited);
    // A triple with another tail is another triple.
    else if (column.now!.role && hasMoved(column)) for (const row of column.rows) pairs[row] = -1;
  }
  markRows(gather(pairs, now), isKept);
  const stayed = (row: number): boolean => wasIn[pairs[row]!] === 1;
  return {
    added: rowsWhere(now.length, (at) => !stayed(now[at]!)),
    removed: rowsWhere(base.length, (at) => isKept[base[at]!] === 0),
    edited: rowsWhere(now.length, (at) => stayed(now[at]!) && isEdited[now[at]!] === 1),
  };
}

export const stableTest = defineRule({
  id: 'provenance/stable-test',
  severity: 'warning',
  topic: 'change',
  needsBase: true,
  concern: () => 'a held-out split changed',
  docs: {
    title: 'stable test',
    what: 'Each held-out split has the rows that it had on the base, in any order, format or numbering.',
    counts: 'rows that were added, removed or edited',
    why: "Scores on the earlier split can't be compared with new ones.",
    fix: "If the change is meant, release it as a new version, and say that its scores can't be compared with earlier ones.",
    waive: 'Rarely. The warning ends once the change is merged.',
  },
  subjects: ({ provenance }) =>
    comparisonOf(provenance).tables.flatMap((table) => {
      const [now, base] = bothOf(table.versions, ({ set, pieces }) =>
        heldOutOf(set!).filter((split) => pieces.some(({ part }) => part === split.part)),
      );
      return pairUp([now, base], [({ label }) => label, ({ use }) => use]).pairs.map((splits) => ({
        set: table.set,
        name: splits[0].label,
        needs: [...table.needs, ...splits.flatMap(partsWithNames)],
        table,
        splits,
      }));
    }),
  check({ table, splits }, data) {
    const [[split], [after, before]] = [splits, bothOf(splits, (one) => NamedEdges.of(data, one))];
    const { added, removed, edited } = changesOf(splits, table.linedUp(data), data);
    const found = tallyNamedRows(data, after, added, 'is new');
    tallyEdgeRows(
      data,
      data.edges(split),
      edited,
      (row) => `${data.quoteRow(data.edges(split), row)} was edited.`,
      found,
    );
    for (const row of removed)
      if (found.addRow(before.edges.columns, row))
        found.show({ path: pathOf(split) }, `${data.quoteEach(before.namesOf(row))} is gone.`);
    const amounts = Object.entries({ added, removed, edited }).flatMap(([how, { length }]) =>
      length > 0 ? `${figure(length)} ${how}` : [],
    );
    const had = counted(before.edges.rows, split.noun);
    return {
      examined: before.edges.rows + added.length,
      found,
      message:
        found.count > 0
          ? `The split ${quoted(split.label)} changed. It had ${had}: ${listed(amounts)}. Scores on the earlier split can't be compared with new ones.`
          : `It has the same ${had} as on the base.`,
    };
  },
});
