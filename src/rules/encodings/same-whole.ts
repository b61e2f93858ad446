import { compareByName, NamedEdges } from '../../analysis/named-edges.ts';
import { fileNameOf } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, promised, tallyNamedRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const sameWhole = defineRule({
  id: 'encodings/same-whole',
  severity: 'error',
  docs: {
    what: 'A file such as `full_graph.txt`, from which the splits were cut, holds their rows and no others.',
    counts: 'distinct rows on one side only',
    why: 'Filtered metrics take the whole for all that is true, so a stale one counts right answers as wrong.',
    fix: 'Write the whole and its splits in one run.',
    waive: 'If some rows were left out of every split on purpose.',
  },
  subjects: (release) => promised(release, 'whole').map((one) => ({ ...one, name: fileNameOf(one.promise.whole) })),
  check({ promise: { whole, splits } }, data) {
    const [here, there] = [new NamedEdges(data.edges(whole), []), new NamedEdges(data.union(splits), [])];
    const { shared, onlyHere, onlyThere } = compareByName(here, there);
    const file = quoted(fileNameOf(whole));
    const found = tallyNamedRows(data, here, onlyHere, 'is in no split');
    tallyNamedRows(data, there, onlyThere(), `is not in ${file}`, found);
    return judged(found, shared + found.count, 'distinct row', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} only in ${file} or only in the splits.`,
      sound: (all, verb) => `${all} of ${file} ${verb('is', 'are')} the same in the splits.`,
    });
  },
});
