import { compareByName, NamedEdges } from '../../model/named-edges.ts';
import { fileNameOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { quoted } from '../../model/wording.ts';
import { judged, tallyNamedRows } from '../judgement.ts';

export const sameCopy = defineRule({
  id: 'encodings/same-copy',
  severity: 'error',
  docs: {
    title: 'same copy',
    what: 'A `.npy` copy of a text file, or an `.npz` copy of a pickle, holds the same rows.',
    counts: 'distinct rows on one side only',
    why: 'Loaders prefer the copy, so a stale one silently undoes every correction of the original.',
    fix: 'Delete the copy, or write it again from the original.',
    waive: 'If no loader reads the copy.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      (set.copies ?? []).map((pair) => ({
        set,
        name: fileNameOf(pair.copy),
        needs: [pair.original.part, pair.copy.part],
        ...pair,
      })),
    ),
  check({ original, copy }, data) {
    const [here, there] = [new NamedEdges(data.edges(copy), []), new NamedEdges(data.edges(original), [])];
    const { shared, onlyHere, onlyThere } = compareByName(here, there);
    const other = quoted(fileNameOf(original));
    const found = tallyNamedRows(data, here, onlyHere, `is not in ${other}`);
    tallyNamedRows(data, there, onlyThere(), `is not in ${quoted(fileNameOf(copy))}`, found);
    return judged(found, shared + found.count, 'distinct row', {
      fault: `are only in the copy or only in ${other}`,
      sound: `are the same in ${other}`,
    });
  },
});
