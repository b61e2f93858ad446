import { type Size, sizesOf } from '../../compare/sizes.ts';
import type { Data } from '../../model/data.ts';
import { sumOf } from '../../shared/lists.ts';
import { figure, listed, quoted } from '../../shared/wording.ts';
import { defineRule, type Judgement, type Subject } from '../rule.ts';
import { judgeLostColumns } from './lost-columns.ts';
import { type TableSubject, tableSubjects } from './table-subjects.ts';
import { LARGE_LOSS } from './thresholds.ts';

interface SizesSubject extends Subject {
  sizes: Size[];
}

function judgeSizes({ set, sizes }: SizesSubject, data: Data): Judgement {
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
}

export const noLargeLoss = defineRule<SizesSubject | TableSubject>({
  id: 'provenance/no-large-loss',
  severity: 'warning',
  topic: 'change',
  needsBase: true,
  concern: () => 'some of the data is gone',
  docs: {
    what: 'A file set keeps at least nine tenths as many users, items, entities, relations, interactions, triples, links, vectors and rows as it had on the base. Repeats and rows that only changed their split are no loss. A table of 20 rows or more keeps each column whose values differed, and more than one value in it. It is an error where the last column of labels is gone, where labels have one value left or texts one of their own, and where that value is a new mark such as `NA`.',
    counts: 'of each thing that shrank by over a tenth, how many are gone; columns that lost their values',
    why: 'A download that broke off, a filter or a join can drop much of the data and leave every other check green.',
    fix: 'If the loss is meant, say so in the release notes. Otherwise export the files again.',
    waive: 'Rarely. The warning ends once the change is merged.',
  },
  subjects: ({ provenance }) => [
    ...provenance.base.flatMap((pair) => {
      const sizes = sizesOf(pair).filter(({ isSplit }) => !isSplit);
      return sizes.length > 0
        ? { set: pair.set, name: 'sizes', needs: sizes.flatMap(({ needs }) => needs), sizes }
        : [];
    }),
    ...tableSubjects(provenance).map((subject) => ({ ...subject, name: `columns of ${subject.name}` })),
  ],
  check: (subject, data) =>
    'sizes' in subject ? judgeSizes(subject, data) : judgeLostColumns(subject.table.linedUp(data), data),
});
