import { BLANK } from '../../model/codebook.ts';
import { sizeOf } from '../../model/counts.ts';
import type { Data } from '../../model/data.ts';
import { outside } from '../../model/int-column.ts';
import { type Domain, fileNameOf, partOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { counted, quoted } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

function strayRows(values: Int32Array, domain: Domain, data: Data): Int32Array {
  if ('matrix' in domain) return outside(values, 0, sizeOf(domain, data) - 1);
  // A blank reference points at nothing. Whether it may be blank is for a schema to say.
  return data
    .space(domain.space)
    .byId.lacking(values)
    .filter((row) => values[row] !== BLANK);
}

function describe(domain: Domain, data: Data): string {
  if ('space' in domain) return quoted(fileNameOf(domain.space));
  return `the ${counted(sizeOf(domain, data), domain.axis === 0 ? 'row' : 'column')} of ${quoted(fileNameOf(domain.matrix))}`;
}

export const inRange = defineRule({
  id: 'keys/in-range',
  severity: 'error',
  docs: {
    title: 'in range',
    what: 'Every ID in a split, a graph or a referring column is in its list. In a matrix, it lies inside the training matrix.',
    counts: 'values that their list lacks; for a matrix, that lie outside the training matrix',
    why: "An unlisted ID crashes an embedding lookup, or reads another table's row.",
    fix: 'Add the missing rows to the list, or export both files from the same run.',
    waive: 'If a list is known to cover only some IDs, as a table of optional features does.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      set.edges.flatMap((edges) =>
        edges.columns.flatMap(({ name, label = name, domain }, at) =>
          domain
            ? { set, name: `${edges.label} ${label}`, needs: [edges.part, partOf(domain)], edges, at, label, domain }
            : [],
        ),
      ),
    ),
  check({ edges, at, label, domain }, data) {
    const rows = data.edges(edges);
    const values = rows.columns[at]!;
    const where = describe(domain, data);
    const found = data.tally();
    for (const row of strayRows(values, domain, data)) {
      if (found.addRow(rows.columns, row))
        found.show(rows.locate(row), `The ${label} ${data.quote(values[row]!)} is not in ${where}.`);
    }
    return judged(found, rows.rows, 'value', { fault: `are not in ${where}`, sound: `are in ${where}` });
  },
});
