import { sizeOf, usedBounds } from '../../analysis/counts.ts';
import type { Data } from '../../model/data.ts';
import { type Domain, fileNameOf, type Part, partsOfDomain, pathOf } from '../../model/declarations.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { judged, promised } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';

function shapeText(sizes: readonly number[]): string {
  return sizes.length === 1 ? counted(sizes[0]!, 'row') : `shape ${sizes.map(figure).join(' by ')}`;
}

/** IDs in use may count from 1, with no row for 0. And the last items may have no interactions. */
function isFitting(rows: number | undefined, size: number, domain: Domain, data: Data): boolean {
  if (!('usedIn' in domain) || rows === undefined) return rows === size;
  return rows >= size - Math.min(1, usedBounds(domain, data)[0]);
}

/** Where each file is a row, those past the last image or recording are the ones that have none. */
function strayAnnotations({ paths }: Part, media: number, data: Data): Judgement {
  const found = data.tally();
  for (const path of paths.slice(media))
    if (found.addText(path)) found.show({ path }, 'No image or recording has its name.');
  const judgement = judged(found, paths.length, 'annotation', {
    fault: (some, verb) => `${some} ${verb('has', 'have')} no image or recording.`,
    sound: (all, verb) => `${all} ${verb('has', 'have')} an image or a recording.`,
  });
  return { ...judgement, nextStep: 'Add what they annotate, or remove them.' };
}

export const matrixShape = defineRule({
  id: 'keys/matrix-shape',
  severity: 'error',
  docs: {
    title: 'matrix shape',
    what: 'Held-out matrices have the shape of the training matrix, a trust matrix is users by users, and a category or embedding matrix has one row for each item. Parallel files have equally many rows, and each file of annotations has its image.',
    counts: "matrices whose shape doesn't fit the training matrix, or the table whose IDs they share",
    why: 'Another shape means that the matrix was built from other users or items, so its rows may mean other things.',
    fix: 'Export the matrices from one run, and pass `shape=` explicitly.',
    waive: 'If the only difference is empty rows or columns at the end.',
  },
  subjects: (release) =>
    promised(release, 'shape').map((shape) => ({ ...shape, joins: shape.promise, name: shape.promise.label })),
  check({ promise: { matrices, fits } }, data) {
    const wanted = fits.map((domain) => sizeOf(domain, data));
    if (matrices[0]?.reading.format === 'file') return strayAnnotations(matrices[0], wanted[0]!, data);
    const where = quoted(fileNameOf({ part: partsOfDomain(fits[0]!)[0]! }));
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
