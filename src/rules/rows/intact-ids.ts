import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { rowsWhere } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type Edges, fileNameOf } from '../../model/declarations.ts';
import { damagedAmong } from '../../shared/damaged-ids.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { columnSubjects, judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

const withoutFraction = (id: string): string => id.replace(/(?<=^\d+)\.0+$/, '');

/** Finds how a list writes an ID that it has only with or without `.0`. */
function otherSpellingIn(list: Edges, data: Data): (id: string) => string | undefined {
  const written = new Set(Array.from(data.edges(list).columns[0]!, (code) => data.codebook.text(code)));
  const spellings = new Map([...written].map((id) => [withoutFraction(id), id]));
  return (id) => (written.has(id) ? undefined : spellings.get(withoutFraction(id)));
}

export const intactIds = defineRule({
  id: 'rows/intact-ids',
  severity: 'error',
  concern: (ids) => `${counted(ids, 'ID')} may be damaged`,
  docs: {
    title: 'intact IDs',
    what: 'No ID lost digits in a spreadsheet or a float, as `1.23E+17` has, and the rows do not all have one ID. Among IDs that are text, none is `12.0` where its list has `12`.',
    counts: 'rows whose ID is damaged',
    why: 'Such an ID finds nothing, or something else, and several things may now share it.',
    fix: 'Take the IDs from their source again, and keep the column as text, as with `dtype=str`.',
    waive: 'If nothing is looked up by these IDs.',
  },
  subjects: (release) => columnSubjects(release, 'id'),
  check({ promise: { views, column, witness } }, data) {
    const { columns, rows, locate } = data.edges(views[0]);
    const ids = columns[0]!;
    const found = data.tally();
    if (rows > 1 && ids[0] !== BLANK && new CodeIndex(ids).repeats.length === rows - 1) {
      found.addMany(rows, data.codebook.text(ids[0]!));
      found.show(locate(1), `${data.quote(ids[0]!)} is the ${quoted(column)} of every row.`);
      const message = `All ${figure(rows)} rows have one and the same ID.`;
      return { examined: rows, found, message, nextStep: 'Give each row an ID of its own.' };
    }
    const isDamaged = damagedAmong(ids.length, (row) => data.codebook.text(ids[row]!));
    for (const row of rowsWhere(rows, isDamaged))
      if (found.add(ids[row]!)) found.show(locate(row), `${data.quote(ids[row]!)} has lost its last digits.`);
    const list = views[1];
    // A convention knows IDs by their many digits, and a loader reads those as numbers. Any others are said to be text.
    const isText = witness.by !== 'convention' || ids.some((id) => Number.isNaN(Number(data.codebook.text(id))));
    if (list && found.count === 0 && isText) {
      const otherSpellingOf = otherSpellingIn(list, data);
      const where = quoted(fileNameOf(list));
      for (const [row, id] of ids.entries()) {
        const other = otherSpellingOf(data.codebook.text(id));
        if (other && found.add(id)) found.show(locate(row), `${data.quote(id)} is ${quoted(other)} in ${where}.`);
      }
      const message = `${figure(found.count)} of ${counted(rows, 'ID')} would match ${where} only as numbers, and the column is text.`;
      if (found.count > 0)
        return {
          examined: rows,
          found,
          message,
          nextStep: 'Take off the `.0` that a float left, and keep the IDs as text.',
        };
    }
    return judged(found, rows, 'ID', {
      fault: (some, verb) => `${some} ${verb('was', 'were')} rounded, as by a spreadsheet or a float.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} all ${verb('its', 'their')} digits.`,
    });
  },
});
