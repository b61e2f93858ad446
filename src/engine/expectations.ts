import type { Config } from '../config/config-schema.ts';
import { counterOf } from '../model/counts.ts';
import { type CountedThing, type Expectation, type FileSet, splitsOf } from '../model/release.ts';
import type { ExpectSettings, ProblemAt } from '../model/settings.ts';
import { quoted } from '../model/wording.ts';

type Stated = keyof ExpectSettings;

function canTell(set: FileSet, key: Stated): boolean {
  return key === 'split' ? splitsOf(set).length > 1 : counterOf(set, key as CountedThing) !== undefined;
}

/** The top-level `expect` holds for every set that has the thing. A set's own `expect` overrules it. */
export function expectationsOf(sets: readonly FileSet[], config: Config, problemAt: ProblemAt): Expectation[] {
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
  return whole.map((set) => {
    const section = set.layout === 'tables' ? 'tables' : 'sets';
    const own = config[section]?.[set.name]?.expect ?? {};
    const unknown = (Object.keys(own) as Stated[]).find((key) => !canTell(set, key));
    if (unknown)
      throw problemAt(
        [section, set.name, 'expect', unknown],
        `${quoted(set.name)} has no ${quoted(unknown)} to count.`,
        'Remove it.',
      );
    // A table of ratings uses only some of the users that a table called `users` lists.
    const listedElsewhere = (key: string): boolean =>
      set.layout === 'tables' && set.name !== key && sets.some(({ name }) => name === key);
    const inherited = Object.entries(general).filter(([key]) => canTell(set, key as Stated) && !listedElsewhere(key));
    const { split, ...counts }: ExpectSettings = { ...Object.fromEntries(inherited), ...own };
    return { set, counts, split };
  });
}
