import { CodeIndex } from '../../columns/code-index.ts';
import { fileNameOf } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, promised, tallyListRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const allUsed = defineRule({
  id: 'keys/all-used',
  severity: 'error',
  docs: {
    what: 'Where rows consist of other rows, none is empty: every labelled graph has a node.',
    counts: 'rows that nothing refers to',
    why: 'Loaders build the graphs from their nodes and take the labels in order, so each graph after an empty one gets the label of another.',
    fix: 'Remove the rows that have nothing and renumber the rest, or add what they lack.',
    waive: 'If the loader looks each label up by its ID.',
  },
  subjects: (release) =>
    promised(release, 'reference').flatMap((one) => {
      const { usesAll, target } = one.promise;
      return usesAll && 'space' in target ? { ...one, ...usesAll, name: target.space.label, space: target.space } : [];
    }),
  check({ promise: { edges, columns }, space, every, has }, data) {
    const list = data.space(space);
    const used = new CodeIndex(data.edges(edges).columns[edges.columns.indexOf(columns[0]!)]!);
    const found = tallyListRows(
      data,
      list,
      used.lacking(list.ids),
      (row) => `The ${every} ${data.idText(list.ids[row]!)} has no ${has}.`,
    );
    const where = quoted(fileNameOf(edges));
    return judged(found, list.rows, every, {
      fault: (some, verb) => `${some} ${verb('has', 'have')} no ${has} in ${where}.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} a ${has} in ${where}.`,
    });
  },
});
