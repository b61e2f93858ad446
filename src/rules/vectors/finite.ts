import { judged, promised } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const finite = defineRule({
  id: 'vectors/finite',
  severity: 'error',
  docs: {
    title: 'finite vectors',
    what: 'No row of an embedding, a feature matrix or a column of vectors holds NaN or an infinity.',
    counts: 'rows with such a value',
    why: 'One such value spreads through a similarity or a gradient, and the scores that follow mean nothing.',
    fix: 'Compute those rows again. Fill the rows of items that have no features with zeros or with the mean.',
    waive: 'If NaN marks a missing value by design, and the loader fills it in.',
  },
  subjects: (release) =>
    promised(release, 'position')
      .filter(({ promise }) => promise.holdsVectors)
      .map((one) => ({ ...one, name: one.promise.label, needs: [one.promise.part] })),
  check({ promise }, data) {
    const { vectors, rows, locate } = data.content(promise.part);
    if (!vectors) return { inconclusive: 'Not tried, because its values are not numbers, or are too many to keep.' };
    const found = data.tally();
    for (const row of vectors.notFinite) if (found.add(row)) found.show(locate(row), 'It holds NaN or an infinity.');
    return judged(found, rows, 'row', {
      fault: (some, verb) => `${some} ${verb('holds', 'hold')} NaN or an infinity.`,
      sound: (all, verb) => `${all} ${verb('holds', 'hold')} only finite numbers.`,
    });
  },
});
