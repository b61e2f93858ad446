import { CodeIndex, firstFilledRows } from '../../columns/code-index.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import { counted, forCount, quoted } from '../../shared/wording.ts';
import { judged, promised } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const groupsApart = defineRule({
  id: 'splits/groups-apart',
  severity: 'error',
  topic: 'leaks',
  concern: (groups) => `${counted(groups, 'group')} ${forCount(groups, 'is', 'are')} in two splits`,
  docs: {
    what: 'Each group, such as a patient or a speaker, keeps to splits of one use. It only warns where the column is inferred.',
    counts: 'distinct groups that the earlier split has too',
    why: 'A model can recognise the person in place of the class, and then fails on new people.',
    fix: 'Split by group, as `GroupShuffleSplit` does.',
    waive: 'If the task is to recognise the groups, or to adapt to known ones.',
  },
  subjects: (release) =>
    promised(release, 'group').flatMap(({ set, witness, promise: { views, column } }) =>
      views.flatMap((later, at) =>
        views
          .slice(0, at)
          .filter(({ use }) => use !== later.use)
          .map((earlier) => ({
            set,
            witness: earlier.witness ?? later.witness ?? witness,
            name: `${earlier.label} and ${later.label} ${column}`,
            needs: [earlier.part, later.part],
            ...{ earlier, later, column },
          })),
      ),
    ),
  check({ earlier, later, column }, data) {
    const [first, second] = [data.edges(earlier), data.edges(later)];
    const [known, groups] = [new CodeIndex(first.columns[0]!), second.columns[0]!];
    const distinct = firstFilledRows(groups);
    const found = data.tally();
    for (const row of distinct) {
      const other = known.rowOf(groups[row]!);
      if (other >= 0 && found.add(groups[row]!))
        found.show(second.locate(row), `${data.quote(groups[row]!)} is also in ${shortPlace(first.locate(other))}.`);
    }
    return judged(found, distinct.length, `${later.label} group`, {
      fault: (some, verb) => `${some} by ${quoted(column)} ${verb('is', 'are')} also in ${earlier.label}.`,
      sound: (all, verb) => `${all} by ${quoted(column)} ${verb('is', 'are')} absent from ${earlier.label}.`,
    });
  },
});
