import type { CheckResult, Report } from '../report/report.ts';
import { checkKey, isError, judgedBy } from '../report/verdict.ts';
import { traitsOf } from '../rules/registry.ts';
import { quoted } from '../shared/wording.ts';
import type { Version } from '../sources/version.ts';
import type { PlannedVersion } from './plan.ts';

/** Each costs one or two more audits of a version that is blamed. */
const MOST_LOOKED_BACK = 5;

/** Audits a version against a base. Undefined where either can't be read. */
type Compare = (version: Version, base: Version) => Promise<Report | undefined>;

function isBlame(check: CheckResult): boolean {
  return isError(check) && traitsOf(check.rule).needsBase === true;
}

function twinIn(report: Report | undefined, check: CheckResult): CheckResult | undefined {
  return report?.checks.find((other) => checkKey(other) === checkKey(check));
}

/** A file set whose files are those of the base gets no checks against it. */
function isSameAsBase({ base, sets, checks }: Report, set: string): boolean {
  const isInBoth = base?.state === 'compared' && sets.some(({ name }) => name === set) && !base.addedSets.includes(set);
  return isInBoth && !checks.some((check) => check.set === set && traitsOf(check.rule).needsBase);
}

/** Passing against an earlier version may only mean that it is too small to show the change, so more is asked. */
async function isRestored(
  blame: CheckResult,
  againstEarlier: Report,
  previousAgainstEarlier: () => Promise<Report | undefined>,
): Promise<boolean> {
  if (isSameAsBase(againstEarlier, blame.set)) return true;
  const twin = twinIn(againstEarlier, blame);
  if (twin?.status !== 'passed' || twin.examined === 0) return false;
  return twin.examined >= blame.examined || twinIn(await previousAgainstEarlier(), blame)?.status === 'failed';
}

/** Clears each error against the version before that only undoes a change since an earlier version. */
export async function excuseRestored(report: Report, version: PlannedVersion, compare: Compare): Promise<Report> {
  const { previous } = version;
  let { checks, joins = [] } = report;
  const notes = new Set<string>();
  for (const earlier of versionsBefore(previous, MOST_LOOKED_BACK)) {
    const blames = checks.filter(isBlame);
    const againstEarlier = blames.length > 0 && (await compare(version, earlier));
    if (!againstEarlier) continue;
    let departure: Promise<Report | undefined> | undefined;
    for (const blame of blames) {
      if (!(await isRestored(blame, againstEarlier, () => (departure ??= compare(previous!, earlier))))) continue;
      checks = checks.flatMap((check) => (check === blame ? (twinIn(againstEarlier, blame) ?? []) : check));
      if (!checks.some((check) => check.set === blame.set && isBlame(check))) {
        const restored = againstEarlier.joins?.filter(({ set }) => set === blame.set) ?? [];
        joins = [...joins.filter(({ set }) => set !== blame.set), ...restored];
      }
      notes.add(`It restores what ${quoted(earlier.name)} had, so it may differ from ${quoted(previous!.name)}.`);
    }
  }
  return { ...report, checks, joins, ...judgedBy(checks, report.obstacles), notes: [...report.notes, ...notes] };
}

function versionsBefore(version: PlannedVersion | undefined, most: number): PlannedVersion[] {
  return version?.previous && most > 0 ? [version.previous, ...versionsBefore(version.previous, most - 1)] : [];
}
