// Columns that said something of their rows, and are gone or now say the same of all.
import { BLANK, type Code } from '../../columns/codebook.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import { isCounter } from '../../compare/columns/row-numbers.ts';
import type { Column, ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import { holdsLabels, holdsTexts, isSurelyLabels, shownAt } from '../../compare/tables/rows.ts';
import { hasCells, ownPartsOf } from '../../compare/tables/table.ts';
import { FEWEST_ALIKE } from '../../compare/thresholds.ts';
import type { Versions } from '../../compare/versions.ts';
import { ROW_NUMBER } from '../../compare/words.ts';
import type { Data } from '../../model/data.ts';
import type { Place } from '../../shared/problem.ts';
import { figure, quoted, someOf } from '../../shared/wording.ts';
import type { Judgement } from '../rule.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';
import { standsForNoValue } from './value-promises.ts';

interface Loss {
  name: string;
  place: Place;
  message: string;
  /** Whether the table is no benchmark without it. */
  isGrave: boolean;
}

function countFilledValues(column: Column): number {
  return indexOf(column).distinct - Number(indexOf(column).has(BLANK));
}

export function hasOneValueLeft({ now, base, rows }: ColumnChange): boolean {
  if (!now || !base || base.values.length < FEWEST_FOR_PROMISE || rows.length < FEWEST_ALIKE) return false;
  return countFilledValues(now) === 1 && countFilledValues(base) > 1;
}

function isTelling(column: Column): boolean {
  return indexOf(column).distinct > 1 && !column.isDerived && !isCounter(column) && !ROW_NUMBER.test(column.name);
}

function goneColumnsOf({ tables: [now, base], columns }: TableChange): Loss[] {
  if (now.rows === 0 || base.rows < FEWEST_FOR_PROMISE || !ownPartsOf(now.table).some(hasCells)) return [];
  const mayHaveLabels =
    now.columns.some((column) => isSurelyLabels(column, now.columns)) || columns.some((change) => !change.base);
  const { path } = now.locate(0);
  return columns
    .flatMap((change) => (change.now ? [] : change.base!))
    .filter((column) => isTelling(column) && !now.columns.some(({ name }) => name === column.name))
    .map((column) => ({
      name: column.name,
      place: { path },
      message: `${quoted(path)} has lost the column ${quoted(column.name)}.`,
      isGrave: !mayHaveLabels && isSurelyLabels(column, base.columns),
    }));
}

function isGraveLoss(value: Code, [now, base]: Versions<TableColumn>, table: LoadedTable, { codebook }: Data): boolean {
  // One of its own values was filled down.
  if (indexOf(base).has(value)) return holdsLabels(now) || holdsTexts(base);
  const text = codebook.text(value);
  // A column without a name may hold a version or a date, which is replaced as a whole.
  return standsForNoValue(text) || isSurelyLabels(now, table.columns) || (holdsLabels(now) && !/\d/.test(text));
}

function levelledColumnsOf({ tables: [table], columns }: TableChange, data: Data): Loss[] {
  return columns.filter(hasOneValueLeft).map(({ now, base }) => {
    const row = now!.values.findIndex((code) => code !== BLANK);
    const [value, place] = [now!.values[row]!, table.locate(row, now)];
    const subject = now!.isFile ? quoted(place.path) : `${quoted(now!.name)} of ${quoted(place.path)}`;
    return {
      name: now!.name,
      place,
      message: `${subject} has one value left: ${data.quote(shownAt(now!, row, data))}. It had ${figure(countFilledValues(base!))} on the base.`,
      isGrave: isGraveLoss(value, [now!, base!], table, data),
    };
  });
}

export function judgeLostColumns(table: TableChange, data: Data): Judgement {
  const losses = [...goneColumnsOf(table), ...levelledColumnsOf(table, data)];
  const [first, ...others] = losses.toSorted((left, right) => Number(right.isGrave) - Number(left.isGrave));
  const [found, examined] = [data.tally(), table.tables[1].columns.length];
  if (!first) return { examined, found, message: 'No column is gone, or has one value left.' };
  for (const { name, place, message } of losses) if (found.addText(name)) found.show(place, message);
  const names = others.map(({ name }) => name);
  return {
    examined,
    found,
    message: first.message + (names.length > 0 ? ` Values are gone from ${someOf(names, 3)} too.` : ''),
    isCertain: first.isGrave,
    nextStep: 'Export it again with all its values, unless the loss is meant.',
  };
}
