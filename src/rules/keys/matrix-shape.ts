import { sizeOf } from '../../model/counts.ts';
import { fileNameOf, partOf, pathOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { counted, figure, quoted } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

function shapeText(sizes: readonly number[]): string {
  return sizes.length === 1 ? counted(sizes[0]!, 'row') : `shape ${sizes.map(figure).join(' by ')}`;
}

export const matrixShape = defineRule({
  id: 'keys/matrix-shape',
  severity: 'error',
  docs: {
    title: 'matrix shape',
    what: 'Held-out matrices have the shape of the training matrix, a trust matrix is users by users, and a category or embedding matrix has one row for each item.',
    counts: "matrices whose shape doesn't fit the training matrix, or the table whose IDs they share",
    why: 'Another shape means that the matrix was built from other users or items, so its rows may mean other things.',
    fix: 'Export the matrices from one run, and pass `shape=` explicitly.',
    waive: 'If the only difference is empty rows or columns at the end.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      (set.shapes ?? []).map((promise) => ({
        set,
        name: promise.label,
        needs: [...promise.matrices, ...promise.fits.map(partOf)],
        promise,
      })),
    ),
  check({ promise: { matrices, fits } }, data) {
    const wanted = fits.map((domain) => sizeOf(domain, data));
    const where = quoted(fileNameOf({ part: partOf(fits[0]!) }));
    const found = data.tally();
    for (const part of matrices) {
      const { shape, records } = data.content(part);
      const actual = (shape ?? [records]).slice(0, wanted.length);
      if (actual.join() === wanted.join() || !found.addText(`${fileNameOf({ part })} ${actual} ${wanted}`)) continue;
      found.show(
        { path: pathOf({ part }) },
        `It has ${shapeText(actual)}, and ${where} calls for ${shapeText(wanted)}.`,
      );
    }
    return judged(found, matrices.length, 'matrix', { fault: `don't fit ${where}`, sound: `fit ${where}` });
  },
});
