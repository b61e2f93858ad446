import { counterOf } from '../analysis/counts.ts';
import type { Config, ExpectSettings } from '../config/config-schema.ts';
import { type FileSet, splitsOf } from '../model/file-set.ts';
import type { ProblemAt } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { Draft } from './tables/draft.ts';

type Stated = keyof ExpectSettings;

function canTell(set: FileSet, key: Stated): boolean {
  return key === 'split' ? splitsOf(set).length > 1 : counterOf(set, key) !== undefined;
}

/** The set's name in the config. Where an entry gives only folds or several datasets, it is the entry of each. */
function entryOf({ name, variant }: FileSet, sets: readonly FileSet[]): string {
  const entry = variant ? name.slice(0, -variant.length - 1) : name;
  return sets.some((set) => set.name === entry) ? name : entry;
}

/** Whether another table answers for the count: one that is called after it, or the split one beside a table of tags. */
function isCountedElsewhere(set: FileSet, key: string, sets: readonly FileSet[]): boolean {
  if (set.layout !== 'tables' || set.name === key) return false;
  const isSplitTable = (one: FileSet): boolean => one.layout === 'tables' && splitsOf(one).length > 0;
  const splitTableTells = sets.some((one) => isSplitTable(one) && canTell(one, key as Stated));
  return sets.some(({ name }) => name === key) || (key !== 'rows' && !isSplitTable(set) && splitTableTells);
}

/** The top-level `expect` holds for every set that has the thing. A set's own `expect` overrules it. */
export function withExpectations(sets: readonly FileSet[], config: Config, problemAt: ProblemAt): FileSet[] {
  const general = config.expect ?? {};
  const whole = sets.filter(({ fold }) => !fold);
  for (const key of Object.keys(general) as Stated[]) {
    if (!whole.some((set) => canTell(set, key)))
      throw problemAt(
        ['expect', key],
        `No file set has ${quoted(key)} to count.`,
        'Remove it, or declare the files that hold it.',
      );
  }
  return sets.map((set) => {
    const section = set.layout === 'tables' ? 'tables' : 'sets';
    const entry = entryOf(set, sets);
    const own = config[section]?.[entry]?.expect ?? {};
    const unknown = (Object.keys(own) as Stated[]).find((key) => !canTell(set, key));
    if (unknown)
      throw problemAt(
        [section, entry, 'expect', unknown],
        `${quoted(set.name)} has no ${quoted(unknown)} to count.`,
        'Remove it.',
      );
    const inherited = Object.entries(set.fold ? {} : general).filter(
      ([key]) => canTell(set, key as Stated) && !isCountedElsewhere(set, key, sets),
    );
    const { split, ...counts }: ExpectSettings = { ...Object.fromEntries(inherited), ...own };
    const stated = new Draft({ by: 'config' });
    for (const [thing, expected] of Object.entries(counts)) stated.promise({ kind: 'count', thing, expected });
    stated.promise(split && { kind: 'shares', shares: split });
    return { ...set, promises: [...set.promises, ...stated.set.promises] };
  });
}
