import { sizesOf } from '../../compare/sizes.ts';
import { sumOf } from '../../shared/lists.ts';
import { figure, listed, quoted } from '../../shared/wording.ts';
import { defineRule } from '../rule.ts';
import { LARGE_LOSS } from './thresholds.ts';

export const noLargeLoss = defineRule({
  id: 'provenance/no-large-loss',
  severity: 'warning',
  topic: 'change',
  needsBase: true,
  concern: () => 'over a tenth of the data is gone',
  docs: {
    what: 'A file set keeps at least nine tenths as many users, items, entities, relations, interactions, triples, links, vectors and rows as it had on the base. Repeats and rows that only changed their split are no loss.',
    counts: 'of each thing that shrank by over a tenth, how many are gone',
    why: 'A download that broke off, a filter or a join can drop much of the data and leave every other check green.',
    fix: 'If the loss is meant, say so in the release notes. Otherwise export the files again.',
    waive: 'Rarely. The warning ends once the change is merged.',
  },
  subjects: ({ provenance }) =>
    provenance.base.flatMap((pair) => {
      const sizes = sizesOf(pair).filter(({ isSplit }) => !isSplit);
      return sizes.length > 0
        ? { set: pair.set, name: 'sizes', needs: sizes.flatMap(({ needs }) => needs), sizes }
        : [];
    }),
  check({ set, sizes }, data) {
    const ofSet = set.name === '.' ? '' : ` of ${quoted(set.name)}`;
    const counts = sizes.map(({ plural, path, count }) => {
      const { now, base } = count(data);
      return { plural, path, had: base.distinct, lost: Math.min(base.distinct - now.distinct, base.rows - now.rows) };
    });
    const losses = counts.filter(({ had, lost }) => lost > LARGE_LOSS * had);
    const found = data.tally();
    for (const { plural, path, had, lost } of losses) {
      found.addMany(lost, plural);
      found.show({ path }, `The ${plural}${ofSet} went from ${figure(had)} to ${figure(had - lost)}.`);
    }
    const shares = losses.map(({ plural, had, lost }) => `${Math.floor((100 * lost) / had)}% of the ${plural}`);
    return {
      examined: sumOf(losses.length > 0 ? losses : counts, ({ had }) => had),
      found,
      message: losses.length > 0 ? `${listed(shares)}${ofSet} are gone.` : 'Nothing shrank by over a tenth.',
    };
  },
});
