import { compareByName, NamedEdges } from '../../analysis/named-edges.ts';
import { fileNameOf } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, promised, tallyNamedRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const sameCopy = defineRule({
  id: 'encodings/same-copy',
  severity: 'error',
  docs: {
    what: 'A `.npy`, `.gz` or `.zip` copy of a text file, or an `.npz` copy of a pickle, holds the same rows.',
    counts: 'distinct rows on one side only',
    why: 'Loaders prefer the copy, so a stale one silently undoes every correction of the original.',
    fix: 'Delete the copy, or write it again from the original.',
    waive: 'If no loader reads the copy.',
  },
  subjects: (release) =>
    promised(release, 'copy').map((one) => ({ ...one, joins: one.promise, name: fileNameOf(one.promise.copy) })),
  check({ promise: { original, copy } }, data) {
    const [here, there] = [new NamedEdges(data.edges(copy), []), new NamedEdges(data.edges(original), [])];
    const { shared, onlyHere, onlyThere } = compareByName(here, there);
    const other = quoted(fileNameOf(original));
    const found = tallyNamedRows(data, here, onlyHere, `is not in ${other}`);
    tallyNamedRows(data, there, onlyThere(), `is not in ${quoted(fileNameOf(copy))}`, found);
    const judgement = judged(found, shared + found.count, 'distinct row', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} only in the copy or only in ${other}.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} the same in ${other}.`,
    });
    return { ...judgement, joined: { ids: shared + found.count, verified: 0 } };
  },
});
