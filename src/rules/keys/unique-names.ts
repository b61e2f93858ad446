import { BLANK } from '../../columns/codebook.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import { judged, listSubjects, tallyListRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const uniqueNames = defineRule({
  id: 'keys/unique-names',
  severity: 'warning',
  docs: {
    what: 'No two rows of a list or a table have the same name, where it stands for an ID. Titles and the like, in a table that no config declares, may repeat. Blank names are left to `keys/non-blank-names`.',
    counts: 'rows whose name an earlier row has',
    why: 'A name that two IDs share can be one thing listed twice, and it makes a join by name ambiguous.',
    fix: 'Merge the rows that are one thing, or ship a name that tells them apart.',
    waive: 'If the names are labels and not identifiers, as titles are.',
  },
  subjects: (release) => listSubjects(release, ({ space, namesAreLabels }) => space.nameColumn && !namesAreLabels),
  check({ space }, data) {
    const list = data.space(space);
    const repeats = list.byName.repeats.filter((row) => list.names[row] !== BLANK);
    const found = tallyListRows(data, list, repeats, (row) => {
      const name = list.names[row]!;
      return `${data.quote(name)} is already in ${shortPlace(list.locate(list.byName.rowOf(name)))}.`;
    });
    return judged(found, list.rows, 'row', {
      fault: (some, verb) => `${some} ${verb('repeats', 'repeat')} an earlier name.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} a distinct name.`,
    });
  },
});
