import { defineRule } from '../../model/rule.ts';
import { judged, tallyEdgeRows } from '../judgement.ts';

export const uniqueRows = defineRule({
  id: 'keys/unique-rows',
  severity: 'warning',
  docs: {
    title: 'unique rows',
    what: 'No pair, triple or key occurs twice in one split, graph or table.',
    counts: 'pairs or triples that repeat an earlier one',
    why: 'A repeat is sampled twice in training, inflates the stated counts, and changes recall when it is held out.',
    fix: 'Remove the repeats.',
    waive: 'If a repeat is meant, as when a user buys the same item twice.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      set.edges
        .filter(({ mayRepeat }) => !mayRepeat)
        .map((edges) => ({ set, name: edges.label, needs: [edges.part], edges })),
    ),
  check({ edges }, data) {
    const rows = data.edges(edges);
    const found = tallyEdgeRows(data, rows, rows.repeats, (row) => `${data.quoteRow(rows, row)} is a repeat.`);
    return judged(found, rows.rows, edges.noun, { fault: 'repeat an earlier one', sound: 'are distinct' });
  },
});
