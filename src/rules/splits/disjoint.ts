import { splitsOf } from '../../model/release.ts';
import { matchedRows } from '../../model/row-index.ts';
import { shortPlace } from '../../model/row-origins.ts';
import { defineRule } from '../../model/rule.ts';
import { judged, tallyEdgeRows } from '../judgement.ts';

export const disjoint = defineRule({
  id: 'splits/disjoint',
  severity: 'error',
  docs: {
    title: 'disjoint',
    what: 'No pair, triple or key is in two splits.',
    counts: 'distinct pairs that are in both',
    why: 'A model is scored on what it was trained or tuned on, or the pair is masked and can never be hit.',
    fix: 'Remove repeats before splitting, and split again.',
    waive: 'If the task is to predict repeats, such as repeat purchases.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      splitsOf(set).flatMap((earlier, at, splits) =>
        splits.slice(at + 1).map((later) => ({
          set,
          name: `${earlier.label} and ${later.label}`,
          needs: [earlier.part, later.part],
          earlier,
          later,
        })),
      ),
    ),
  check({ earlier, later }, data) {
    const [first, second] = [data.edges(earlier), data.edges(later).distinct];
    const matches = first.index.match(second.columns);
    const found = tallyEdgeRows(data, second, matchedRows(matches), (row) => {
      return `${data.quoteRow(second, row)} is also in ${shortPlace(first.locate(matches[row]!))}.`;
    });
    const words = { fault: `are also in ${earlier.label}`, sound: `are absent from ${earlier.label}` };
    return judged(found, second.rows, `distinct ${later.label} ${later.noun}`, words);
  },
});
