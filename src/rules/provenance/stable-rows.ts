import { CodeIndex } from '../../columns/code-index.ts';
import { areEqual, differing, gather, positionsOf } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { pairColumns, sharedSplits } from '../../compare/columns/pair-columns.ts';
import { countsRows, saysSomething } from '../../compare/columns/row-numbers.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import type { SplitRows } from '../../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable } from '../../compare/tables/load.ts';
import { holdsLabels, holdsTexts } from '../../compare/tables/rows.ts';
import { ownPartsOf } from '../../compare/tables/table.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { ID_NAME } from '../../compare/words.ts';
import { pathOf } from '../../model/declarations.ts';
import { baseNameOf } from '../../shared/paths.ts';
import type { Place } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { defineRule } from '../rule.ts';
import { tableSubjects } from './table-subjects.ts';
import { FEWEST_FOR_PROMISE, LARGE_LOSS } from './thresholds.ts';

interface Loss {
  place: Place;
  count: number;
  message: string;
}

/** Of some rows of the base, how many say what no row says any more. Repeats and leaks are removed at no loss. */
function countLost(rows: Int32Array, { columns }: TableChange): number {
  const shared = columns.filter(({ now, base, kind }) => now && base && kind !== 'renumbered');
  const text = shared.find((change) => saysSomething(change) && holdsTexts(change.base!));
  const telling = text ? [text] : shared.filter((change) => change.now!.role || saysSomething(change));
  if (telling.length === 0) return rows.length;
  const index = new RowIndex(telling.map(({ now }) => now!.values));
  return positionsOf(index.match(telling.map(({ base }) => gather(base!.values, rows))), -1).length;
}

/** A split that is now only the first of its rows. The last of them may have been cut in two. */
function cutsOf(table: TableChange): Loss[] {
  const { tables, baseRow, removed } = table;
  return sharedSplits(tables).flatMap(([now, base], at) => {
    const [size, had] = [now.end - now.start, base.end - base.start];
    const isStart = baseRow
      .subarray(now.start, Math.max(now.start, now.end - 1))
      .every((other, row) => other === base.start + row);
    if (size >= had || had < FEWEST_FOR_PROMISE || !isStart) return [];
    const count = countLost(rowsIn(base, removed), table);
    const path = pathOf(tables[0].table.pieces[tables[0].splits.indexOf(now)] ?? tables[0].table.pieces[at]!);
    const left = size === 0 ? 'has none' : `has only the first ${figure(size)}`;
    return count > LARGE_LOSS * had
      ? { place: { path }, count, message: `${quoted(path)} ${left} of its ${counted(had, 'row')} left.` }
      : [];
  });
}

/** The column by which two splits show that they hold the same examples: their IDs, or their labels in a like order. */
function sharedExamples(tables: Versions<LoadedTable>, splits: Versions<SplitRows>): string | undefined {
  const shared = { tables, columns: pairColumns(tables).pairs };
  return shared.columns.find((columns) => {
    const [own, theirs] = bothOf(columns, ({ values }, at) => values.subarray(splits[at]!.start, splits[at]!.end));
    if (own.length < FEWEST_FOR_PROMISE || !areEqual(own, theirs) || countsRows(columns)) return false;
    const { distinct } = new CodeIndex(own);
    if (distinct === own.length) return ID_NAME.test(columns[0].name);
    // Labels that are sorted, or take turns, are alike by design.
    const [steps, turns] = [1, distinct].map((period) => differing(own.subarray(period), own).length);
    return holdsLabels(columns[0]) && Math.min(steps!, turns!) >= FEWEST_FOR_PROMISE / 2;
  })?.[0].name;
}

/** The splits that had the same examples as a sibling's, and gained or lost some without it. */
function driftsOf(own: TableChange, sibling: TableChange): Loss[] {
  const earlier = new Map(sharedSplits([own.tables[1], sibling.tables[1]]));
  const [wasOwn, isTheirs] = [
    new Map(sharedSplits(own.tables)),
    new Map(sharedSplits([sibling.tables[1], sibling.tables[0]])),
  ];
  return own.tables[0].splits.flatMap((split, at) => {
    const [before, theirsBefore] = [wasOwn.get(split), earlier.get(wasOwn.get(split)!)];
    const theirs = theirsBefore && isTheirs.get(theirsBefore);
    const count = theirs ? Math.abs(split.end - split.start - (theirs.end - theirs.start)) : 0;
    if (count === 0 || split.end - split.start === before!.end - before!.start) return [];
    const column = sharedExamples([own.tables[1], sibling.tables[1]], [before!, theirsBefore!]);
    const [path, other] = [
      pathOf(own.tables[0].table.pieces[at]!),
      pathOf(sibling.tables[0].table.pieces[sibling.tables[0].splits.indexOf(theirs!)]!),
    ];
    const sizes = `${quoted(path)} has ${counted(split.end - split.start, 'row')}, and ${quoted(other)} ${figure(theirs!.end - theirs!.start)}.`;
    return column === undefined
      ? []
      : { place: { path }, count, message: `${sizes} On the base they had the same rows, by ${quoted(column)}.` };
  });
}

export const stableRows = defineRule({
  id: 'provenance/stable-rows',
  severity: 'error',
  needsBase: true,
  docs: {
    title: 'stable rows',
    what: 'No table or split of 20 rows or more is cut down to its first rows, or to none, at a loss of over a tenth. Files that had the same examples on the base, such as translations of one test set, still have equally many.',
    counts: 'rows that are gone, or that only one of two such files has',
    why: 'An export with a row limit and a download that broke off leave a sound file. Scores on translations are compared example by example.',
    fix: 'Export the file again in full, or make the same change to the files that go with it.',
    waive: 'If the rows are meant to go.',
  },
  subjects: ({ provenance }) =>
    tableSubjects(provenance).map((subject) => {
      const siblings = comparisonOf(provenance).siblings.get(subject.table) ?? [];
      return { ...subject, siblings, needs: [subject, ...siblings].flatMap(({ needs }) => needs) };
    }),
  check({ table, siblings }, data) {
    const change = table.linedUp(data);
    // A row that the base couldn't read was there all the same.
    const isWhole = (one: ComparedTable): boolean =>
      one.versions.flatMap(ownPartsOf).every((part) => data.content(part).badRows.count === 0);
    const drifts = siblings
      .filter((other) => isWhole(table) && isWhole(other))
      .map((other) => driftsOf(change, other.linedUp(data)));
    const losses = [cutsOf(change), ...drifts].find(({ length }) => length > 0) ?? [];
    const found = data.tally();
    for (const { place, count, message } of losses) {
      found.addMany(count, baseNameOf(place.path));
      found.show(place, message);
    }
    const examined = Math.max(...change.tables.map(({ rows }) => rows));
    return {
      examined,
      found,
      message: losses[0]?.message ?? 'It was not cut short, and keeps up with the files that have its rows.',
    };
  },
});
