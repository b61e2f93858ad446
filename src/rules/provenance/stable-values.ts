import { BLANK } from '../../columns/codebook.ts';
import type { Tally } from '../../columns/tally.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import { splitAt, type TableColumn } from '../../compare/tables/load.ts';
import { captionOf, editOf, shownAt } from '../../compare/tables/rows.ts';
import { hasCells, hasNames, ownPartsOf, POSITION } from '../../compare/tables/table.ts';
import type { Data } from '../../model/data.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { looseName } from '../../shared/names.ts';
import { counted, forCount, quoted, someOf } from '../../shared/wording.ts';
import { defineRule } from '../rule.ts';
import { type Breach, breachesOf } from './breaches.ts';
import { damageTo } from './damaged-cells.ts';
import { hasOneValueLeft } from './lost-columns.ts';
import { tableSubjects } from './table-subjects.ts';
import { SOUND_TEXT } from './value-promises.ts';

function messageOf({ change, rows, broken, held }: Breach, { tables: [now] }: TableChange, data: Data): string {
  const column = change.now!;
  const { path } = now.locate(rows[0]!, column);
  if (!column.origins[splitAt(now, rows[0]!)])
    return `${quoted(path)} has lost the column ${quoted(column.name)}, which its other splits keep.`;
  const where = column.isFile ? quoted(path) : `${quoted(column.name)} of ${quoted(path)}`;
  const value = shownAt(column, rows[0]!, data);
  const example = value === BLANK ? '' : ` ${forCount(rows.length, 'It', 'The first')} is ${data.quote(value)}.`;
  return `In ${where}, ${counted(rows.length, 'cell')} ${forCount(rows.length, ...broken)}.${example}${held ? ` ${held}` : ''}`;
}

/** A cell counts once, however many promises it breaks. */
function tallyOf(breaches: readonly Breach[], table: TableChange, data: Data): Tally {
  const [[now], found] = [table.tables, data.tally()];
  const counts = new Map<TableColumn, Uint8Array>();
  for (const { change, rows, broken } of breaches) {
    const column = change.now!;
    const isCounted = getOrCreate(counts, column, () => new Uint8Array(now.rows));
    for (const row of rows.filter((own) => isCounted[own]!++ === 0)) {
      const value = shownAt(column, row, data);
      if (!found.add(data.codebook.ofText(column.name), value, captionOf(now, row, data, column)[0])) continue;
      const message = `${quoted(column.name)} ${broken[0]}${value === BLANK ? '' : `: ${data.quote(value)}`}.`;
      const edit = table.baseRow[row]! < 0 ? undefined : editOf(change, row, table, data);
      found.show(now.locate(row, column), message, undefined, edit);
    }
  }
  return found;
}

/** Under a new name and with no value left, it only stands where one was removed. */
function isAnotherColumn({ now, base, rows }: ColumnChange, { baseRow, added }: TableChange): boolean {
  return looseName(now!.name) !== looseName(base!.name) && rows.length === baseRow.length - added.length;
}

export const stableValues = defineRule({
  id: 'provenance/stable-values',
  severity: 'error',
  needsBase: true,
  docs: {
    what: 'What held for every row of a column on the base still holds: it is filled, its values are numbers, dates, lists or single values, its text is not garbled, and its labels are among its classes, with no typo and no blank at an end. Its codes keep their marks. In JSON its values keep their types, within lists too. No cell was changed in a way that only a program does: cut at a fixed length, filled down, turned into a date, escaped, wrapped as in `tensor(0.5)`, or stripped of its leading zeros, its last digits or its accents. It takes 20 rows to make a promise. The names in lists and triples only stay ungarbled. A class may be added to the declared names or to every split, and a column may change its type as a whole.',
    counts: 'cells that break what the base kept',
    why: 'A spreadsheet, an export or a hand leaves such cells without an error, and a loader then drops the rows, reads numbers as text or learns another class.',
    fix: 'Mend those cells.',
    waive: 'If the new values are meant. Once they are merged, they are the base.',
  },
  subjects: ({ provenance }) =>
    tableSubjects(provenance)
      .filter(({ table }) => ownPartsOf(table.versions[0]).some((part) => hasCells(part) || hasNames(part)))
      .map((subject) => {
        // The values of a tagged sentence are those of its tokens.
        const table = comparisonOf(provenance).tokens.get(subject.table) ?? subject.table;
        return { ...subject, table, needs: table.needs };
      }),
  check({ table: compared }, data) {
    const table = compared.linedUp(data);
    const [now] = table.tables;
    // What moved, was recoded or has the same in every cell is for other checks to judge.
    const columns = table.columns.filter(
      (change) =>
        change.now &&
        change.base &&
        !change.now.isHidden &&
        !change.now.isDerived &&
        !hasMoved(change) &&
        !(hasOneValueLeft(change) && !change.now.values.includes(BLANK)) &&
        !change.leftBehind?.length &&
        !isAnotherColumn(change, table) &&
        change.now.name !== POSITION,
    );
    // Names may be of any form, and come and go.
    const areNames = !ownPartsOf(now.table).some(hasCells);
    const breaches = columns
      .flatMap((change) =>
        areNames
          ? breachesOf(change, table, data, [SOUND_TEXT])
          : [...breachesOf(change, table, data), ...damageTo(change, table, data)],
      )
      .sort((left, right) => right.rows.length - left.rows.length);
    const found = tallyOf(breaches, table, data);
    const [first] = breaches;
    const others = [...new Set(breaches.map(({ change }) => change.now!.name))].slice(1);
    return {
      examined: now.rows * columns.length,
      found,
      message: first
        ? messageOf(first, table, data) + (others.length > 0 ? ` There is more in ${someOf(others, 3)}.` : '')
        : `What held for ${counted(columns.length, 'column')} on the base still holds.`,
    };
  },
});
