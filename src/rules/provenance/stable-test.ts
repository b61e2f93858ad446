import { NamedEdges } from '../../analysis/named-edges.ts';
import { gather, marksOf, rowNumbers, rowsWhere } from '../../columns/int-column.ts';
import { saysSomething } from '../../compare/columns/row-numbers.ts';
import { kindOfTable } from '../../compare/comparison.ts';
import { hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable } from '../../compare/tables/load.ts';
import { captionsOf, editOf, isSurelyLabels, writtenIn } from '../../compare/tables/rows.ts';
import { bothOf, pairUp, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { partsWithNames, pathOf } from '../../model/declarations.ts';
import { heldOutOf, trainingOf } from '../../model/file-set.ts';
import { LoadedEdges, rowsOfEdges } from '../../model/loaded-edges.ts';
import type { Split } from '../../model/promises.ts';
import { counted, figure, listed, quoted } from '../../shared/wording.ts';
import { tallyNamedRows } from '../judgement.ts';
import { defineRule, type Release } from '../rule.ts';
import { type TableSubject, tableSubjects } from './table-subjects.ts';

/** One version of what is held out: its rows in the table, and the codes by which a waiver knows each. */
interface HeldOut {
  rows: Int32Array;
  named: NamedEdges;
}

function splitIn(split: Split, { table, splits }: LoadedTable, data: Data): HeldOut {
  const { start } = splits[table.pieces.findIndex(({ part }) => part === split.part)]!;
  const content = data.content(split.part);
  const own = rowsOfEdges(split, content, data.codebook) ?? rowNumbers(content.rows);
  return { rows: own.map((row) => row + start), named: NamedEdges.of(data, split) };
}

function wholeOf(table: LoadedTable): HeldOut {
  return {
    rows: rowNumbers(table.rows),
    named: new NamedEdges(new LoadedEdges(captionsOf(table).map(writtenIn), table.locate), []),
  };
}

/** By their places in the split: the rows that came into it, those that left it, and those with another value. */
function changesOf(
  [now, base]: Versions<HeldOut>,
  { tables, baseRow, columns }: TableChange,
): Record<'added' | 'removed' | 'edited', Int32Array> & { editAt: Int32Array } {
  const [pairs, editAt] = [baseRow.slice(), new Int32Array(baseRow.length).fill(-1)];
  for (const [at, column] of columns.entries()) {
    if (column.rows.length === 0) continue;
    if (saysSomething(column)) for (const row of column.rows) editAt[row] = at;
    // A triple with another tail is another triple.
    else if (column.now!.role && hasMoved(column)) for (const row of column.rows) pairs[row] = -1;
  }
  const [wasIn, isKept] = [marksOf(tables[1].rows, base.rows), marksOf(tables[1].rows, gather(pairs, now.rows))];
  const stayed = (at: number): boolean => wasIn[pairs[now.rows[at]!]!] === 1;
  return {
    added: rowsWhere(now.rows.length, (at) => !stayed(at)),
    removed: rowsWhere(base.rows.length, (at) => isKept[base.rows[at]!] === 0),
    edited: rowsWhere(now.rows.length, (at) => stayed(at) && editAt[now.rows[at]!]! >= 0),
    editAt,
  };
}

type TestSubject = TableSubject & { splits?: Versions<Split> };

function subjectsOf({ sets, provenance }: Release): TestSubject[] {
  const hasTraining = sets.some((set) => trainingOf(set).length > 0);
  return tableSubjects(provenance).flatMap((subject): TestSubject[] => {
    const { table } = subject;
    const [now, base] = bothOf(table.versions, ({ set, pieces }) =>
      heldOutOf(set!).filter((split) => pieces.some(({ part }) => part === split.part)),
    );
    if (now.length === 0) return !hasTraining && kindOfTable(table.versions[0]) === 'rows' ? [subject] : [];
    return pairUp([now, base], [({ label }) => label, ({ use }) => use]).pairs.map((splits) => ({
      ...subject,
      name: splits[0].label,
      needs: [...table.needs, ...splits.flatMap(partsWithNames)],
      splits,
    }));
  });
}

export const stableTest = defineRule({
  id: 'provenance/stable-test',
  severity: 'warning',
  topic: 'change',
  needsBase: true,
  concern: () => 'a held-out split changed',
  docs: {
    what: 'Each held-out split has the rows that it had on the base, in any order, format or numbering. In a release with no training split, so has each table with labels or answers.',
    counts: 'rows that were added, removed or edited',
    why: "Scores on the earlier split can't be compared with new ones.",
    fix: "If the change is meant, release it as a new version, and say that its scores can't be compared with earlier ones.",
    waive: 'Rarely. The warning ends once the change is merged.',
  },
  subjects: subjectsOf,
  check({ name, table: compared, splits }, data) {
    const table = compared.linedUp(data);
    const { tables, columns } = table;
    if (!splits && !tables[0].columns.some((column) => isSurelyLabels(column, tables[0].columns)))
      return { inconclusive: 'It has no labels and no answers, so it is not taken for a benchmark.' };
    const versions = bothOf(tables, (one, at) => (splits ? splitIn(splits[at]!, one, data) : wholeOf(one)));
    const [{ rows, named: after }, { named: before }] = versions;
    const { added, removed, edited, editAt } = changesOf(versions, table);
    const found = tallyNamedRows(data, after, added, 'is new');
    const ids = splits ? data.edges(splits[0]) : after.edges;
    for (const at of edited) {
      if (!found.addRow(ids.columns, at)) continue;
      const change = columns[editAt[rows[at]!]!]!;
      found.show(
        tables[0].locate(rows[at]!, change.now),
        `${data.quoteRow(ids, at)} was edited.`,
        undefined,
        editOf(change, rows[at]!, table, data),
      );
    }
    const path = pathOf(splits?.[0] ?? compared.versions[0].pieces[0]!);
    for (const row of removed)
      if (found.addRow(before.edges.columns, row))
        found.show({ path }, `${data.quoteEach(before.namesOf(row))} is gone.`);
    const amounts = Object.entries({ added, removed, edited }).flatMap(([how, { length }]) =>
      length > 0 ? `${figure(length)} ${how}` : [],
    );
    const had = counted(before.edges.rows, splits?.[0].noun ?? 'row');
    return {
      examined: before.edges.rows + added.length,
      found,
      message:
        found.count > 0
          ? `${splits ? 'The split' : 'The benchmark'} ${quoted(name)} changed. It had ${had}: ${listed(amounts)}. Scores on its earlier version can't be compared with new ones.`
          : `It has the same ${had} as on the base.`,
    };
  },
});
