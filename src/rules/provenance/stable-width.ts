import { vectorPairsOf } from '../../compare/sets.ts';
import { pathOf } from '../../model/declarations.ts';
import { counted, figure } from '../../shared/wording.ts';
import { defineRule } from '../rule.ts';

export const stableWidth = defineRule({
  id: 'provenance/stable-width',
  severity: 'warning',
  topic: 'change',
  needsBase: true,
  concern: () => 'vectors have another width',
  docs: {
    what: 'A feature matrix or a vector column has as many values in a row as it had on the base.',
    counts: 'matrices and columns of another width',
    why: 'Saved models and configs fix the size of their input, and another width mostly means another encoder.',
    fix: 'If the new width is meant, name the encoder in the release notes. Otherwise export the vectors again.',
    waive: 'Rarely. The warning ends once the change is merged.',
  },
  subjects: ({ provenance }) =>
    provenance.base.flatMap((pair) =>
      vectorPairsOf(pair).map(([now, earlier]) => ({
        set: pair.set,
        name: now.label,
        needs: [now.part, earlier.part],
        now,
        earlier,
      })),
    ),
  check({ now, earlier }, data) {
    const [width, before] = [now, earlier].map(({ part }) => data.content(part).vectors?.width);
    if (!width || !before) return { inconclusive: 'One of the two versions has no rows of numbers.' };
    const found = data.tally();
    if (width === before) return { examined: 1, found, message: `Each vector still has ${counted(width, 'value')}.` };
    const message = `Each vector has ${counted(width, 'value')}, and had ${figure(before)} on the base.`;
    found.add(width, before);
    found.show({ path: pathOf(now) }, message);
    return { examined: 1, found, message };
  },
});
