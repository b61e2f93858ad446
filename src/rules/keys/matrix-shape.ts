import { sizeOf, usedBounds } from '../../analysis/counts.ts';
import type { Data } from '../../model/data.ts';
import { type Domain, fileNameOf, partsOfDomain, pathOf } from '../../model/declarations.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { judged, promised } from '../judgement.ts';
import { defineRule } from '../rule.ts';

function shapeText(sizes: readonly number[]): string {
  return sizes.length === 1 ? counted(sizes[0]!, 'row') : `shape ${sizes.map(figure).join(' by ')}`;
}

/** IDs in use may count from 1, with no row for 0. And the last items may have no interactions. */
function isFitting(rows: number | undefined, size: number, domain: Domain, data: Data): boolean {
  if (!('usedIn' in domain) || rows === undefined) return rows === size;
  return rows >= size - Math.min(1, usedBounds(domain, data)[0]);
}

export const matrixShape = defineRule({
  id: 'keys/matrix-shape',
  severity: 'error',
  docs: {
    what: 'Held-out matrices have the shape of the training matrix, a trust matrix is users by users, and a category or embedding matrix has one row for each item. Parallel files have equally many rows.',
    counts: "matrices whose shape doesn't fit the training matrix, or the table whose IDs they share",
    why: 'Another shape means that the matrix was built from other users or items, so its rows may mean other things.',
    fix: 'Export the matrices from one run, and pass `shape=` explicitly.',
    waive: 'If the only difference is empty rows or columns at the end.',
  },
  subjects: (release) =>
    promised(release, 'position')
      .filter(({ promise }) => !promise.inOwnRow && !promise.keyed)
      .map((shape) => ({ ...shape, joins: shape.promise, name: shape.promise.label })),
  check({ promise: { part: first, further = [], owner, columns = [] } }, data) {
    const [matrices, fits] = [[first, ...further], [owner, columns].flat()];
    const wanted = fits.map((domain) => sizeOf(domain, data));
    const where = quoted(fileNameOf({ part: partsOfDomain(owner)[0]! }));
    const found = data.tally();
    for (const part of matrices) {
      const { shape, records } = data.content(part);
      const actual = (shape ?? [records]).slice(0, wanted.length);
      if (
        fits.every((domain, axis) => isFitting(actual[axis], wanted[axis]!, domain, data)) ||
        !found.addText(`${fileNameOf({ part })} ${actual} ${wanted}`)
      )
        continue;
      found.show(
        { path: pathOf({ part }) },
        `It has ${shapeText(actual)}, and ${where} calls for ${shapeText(wanted)}.`,
      );
    }
    const isMatrix = matrices.every(({ reading }) => reading.format === 'matrix' || reading.format === 'vectors');
    return judged(found, matrices.length, isMatrix ? 'matrix' : 'file', {
      fault: (some, verb) => `${some} ${verb("doesn't", "don't")} fit ${where}.`,
      sound: (all, verb) => `${all} ${verb('fits', 'fit')} ${where}.`,
    });
  },
});
