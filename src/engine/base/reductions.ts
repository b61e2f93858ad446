import type { Config } from '../../config/config-schema.ts';
import { pathOf } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import { pathsIn } from '../../model/file-set.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { checkKey } from '../../report/verdict.ts';
import { RULES, traitsOf } from '../../rules/registry.ts';
import { groupsByKey } from '../../shared/lists.ts';
import { LOCK_NAME } from '../../shared/own-files.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { counted, forCount, quoted, someOf } from '../../shared/wording.ts';
import { withoutUrl } from '../../sources/address.ts';
import type { Check } from '../checks.ts';
import { waiverName } from '../waivers.ts';

const LEVELS = ['off', 'warning', 'error'] as const;

/** What `config` does to look at less than `earlier` did. Without a base, `earlier` is the empty config. */
export function configReductions(config: Config, earlier: Config): string[] {
  const lowered = RULES.flatMap(({ id, severity }) => {
    const [now, before] = [config.rules?.[id] ?? severity, earlier.rules?.[id] ?? severity];
    if (LEVELS.indexOf(now) >= LEVELS.indexOf(before)) return [];
    return now === 'off' ? `The rule ${id} is switched off.` : `The rule ${id} is only a warning.`;
  });
  const ignored = (config.ignore ?? []).filter((pattern) => !earlier.ignore?.includes(pattern));
  const unchecked = (config['checksum-only'] ?? []).filter((glob) => !earlier['checksum-only']?.includes(glob));
  const unnamed = Object.entries(config.sets ?? {}).filter(
    ([name, set]) => set['item-name-column'] === 'none' && earlier.sets?.[name]?.['item-name-column'] !== 'none',
  );
  return [
    ...lowered,
    ...(ignored.length > 0 ? [`The config ignores ${someOf(ignored)}.`] : []),
    ...unchecked.map((glob) => `${quoted(glob)} is only checksummed.`),
    ...unnamed.map(([name]) => `The items of ${quoted(name)} are not joined to entities by name.`),
  ];
}

/** Waivers that are new, that accept other violations, or that last longer. */
function waiverReductions({ waivers = [] }: Config, earlier: Config): string[] {
  const identity = (waiver: (typeof waivers)[number]): string =>
    `${checkKey(waiver)} ${waiver.digest} ${waiver.expires}`;
  const known = new Set(earlier.waivers?.map(identity));
  return waivers
    .filter((waiver) => !known.has(identity(waiver)))
    .map((waiver) => `A new waiver accepts ${waiverName(waiver)}: ${quoted(waiver.reason)}.`);
}

/** An entry that is gone, and one that newly leaves a version out. */
function nightlyReductions({ published: now = [] }: Config, { published: earlier = [] }: Config): string[] {
  const dropped = earlier.filter((entry) => !entry.startsWith('!') && !now.includes(entry));
  const leftOut = now.filter((entry) => entry.startsWith('!') && !earlier.includes(entry));
  const sources = [...dropped, ...leftOut.map((entry) => entry.slice(1))];
  const shown = sources.map(withoutUrl);
  return shown.length > 0 ? [`The nightly audit no longer covers ${someOf(shown)}.`] : [];
}

/** What the release's files and config do to audit less than the base's did. `removed` are the sets that are gone. */
export function reductionsSince(head: OpenRelease, base: OpenRelease, removed: readonly FileSet[]): string[] {
  const read = new Set(pathsIn(head.sets));
  const kept = base.sets.filter((set) => !removed.includes(set));
  const unread = [...new Set(pathsIn(kept))].filter((path) => head.files.get(path) && !read.has(path));
  const unlocked = base.paths.filter((path) => baseNameOf(path) === LOCK_NAME && !head.files.get(path));
  const unmapped =
    head.mappings.length < base.mappings.length
      ? base.mappings.map(pathOf).filter((path) => !head.files.get(path))
      : [];
  return [
    ...removed.map(({ name }) => `The file set ${quoted(name)} is gone.`),
    ...configReductions(head.config, base.config),
    ...waiverReductions(head.config, base.config),
    ...nightlyReductions(head.config, base.config),
    ...unlocked.map((path) => (path === LOCK_NAME ? 'The lockfile is gone.' : `The lockfile ${quoted(path)} is gone.`)),
    ...(unmapped.length > 0
      ? [
          forCount(
            unmapped.length,
            `The mapping ${someOf(unmapped)} is gone.`,
            `The mappings ${someOf(unmapped, 2)} are gone.`,
          ),
        ]
      : []),
    ...(unread.length > 0 ? [`No check reads ${someOf(unread)} any more.`] : []),
  ];
}

/** Checks that ran on the base and are no longer planned, whatever the cause: a file gone, a declaration dropped. */
export function vanishedChecks(
  checks: readonly Check[],
  earlier: readonly Check[],
  twins: ReadonlyMap<Check, Check>,
  nameNow: ReadonlyMap<string, string>,
): string[] {
  // Which set is the reference may change, so those checks count by their number alone.
  const isComparison = ({ result }: Check): boolean => traitsOf(result.rule).topic === 'agreement';
  const continued = new Set(twins.values());
  const gone = earlier.filter(
    (check) => !check.isOff && !isComparison(check) && nameNow.has(check.set) && !continued.has(check),
  );
  const bySet = [...groupsByKey(gone, ({ set }) => set)].map(([set, own]) => {
    const rules = own.map(({ result }) => result.rule);
    return `${quoted(nameNow.get(set)!)} no longer gets ${counted(rules.length, 'check')}, of ${someOf([...new Set(rules)])}.`;
  });
  const fewer =
    earlier.filter((check) => isComparison(check) && nameNow.has(check.set)).length -
    checks.filter(isComparison).length;
  return [...bySet, ...(fewer > 0 ? [`The file sets get ${counted(fewer, 'check')} fewer against each other.`] : [])];
}
