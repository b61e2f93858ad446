import { type Part, partName } from '../../model/declarations.ts';
import { Problem } from '../../shared/problem.ts';
import { compareText, figure, listed, quoted } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

const MOST_CAUSES_SHOWN = 10;

function hasTypedHeader({ reading }: Part): boolean {
  return reading.format === 'table' && reading.typedHeader === true;
}

function hasSchema(part: Part): boolean {
  return hasTypedHeader(part) || (part.reading.format === 'table' && part.reading.schema !== undefined);
}

function causesText(causes: ReadonlyMap<string, number>): string {
  const commonest = [...causes].sort((left, right) => right[1] - left[1] || compareText(left[0], right[0]));
  const shown = commonest.slice(0, MOST_CAUSES_SHOWN).map(([cause, rows]) => `${cause} (${figure(rows)})`);
  return [...shown, ...(causes.size > shown.length ? [`${figure(causes.size - shown.length)} more causes`] : [])].join(
    '; ',
  );
}

export const rows = defineRule({
  id: 'schema/rows',
  severity: 'error',
  judgesValues: true,
  docs: {
    title: 'rows',
    what: "Each row of a table, or a JSON document, fits the table's JSON Schema. The values of a RecBole file fit the types in its header, which is only a warning.",
    counts: "rows that don't fit, grouped by column and cause",
    why: 'A wrong type or a value out of range is coerced or dropped by loaders without a word.',
    fix: 'Correct those rows, or the schema if it is too strict.',
    waive: 'If the rows are wrong at the source and must stay as they are.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      set.parts.filter(hasSchema).map((part) => ({ set, name: partName(part), needs: [part], part })),
    ),
  check({ part }, data) {
    const misfits = data.content(part).misfits!;
    if (misfits instanceof Problem) throw misfits;
    const { found, examined, causes, ignored } = misfits;
    const judgement = judged(found, examined, 'row', {
      fault: (some, verb) => `${some} ${verb("doesn't", "don't")} fit the schema: ${causesText(causes)}.`,
      sound: (all, verb) => `${all} ${verb('fits', 'fit')} the schema.`,
    });
    const unknown =
      ignored.length > 0
        ? ` Unknown, and so not checked: ${listed(ignored.slice(0, MOST_CAUSES_SHOWN).map(quoted))}.`
        : '';
    return { ...judgement, message: judgement.message + unknown, onlyWarning: hasTypedHeader(part) };
  },
});
