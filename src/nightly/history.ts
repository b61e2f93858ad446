import type { Config } from '../config/config-schema.ts';
import { applyWaivers } from '../engine/waivers.ts';
import type { CheckResult, Report, SourceSummary } from '../report/report.ts';
import { brokenBy } from '../rules/history.ts';
import { type Sighting, VANISHED } from './memory.ts';
import type { Plan } from './plan.ts';

/** Hashes are shortened to fit more versions into the issue. 128 bits are still too many to forge. */
export const CONTENT_DIGITS = 32;
const COMMIT_DIGITS = 12;

const ACCEPT = 'If that was meant, tick its box in the tracking issue.';

function sightingOf({ source, content, revision }: SourceSummary, since: string): Sighting | undefined {
  if (content === undefined) return undefined;
  return { source, since, content: content.slice(0, CONTENT_DIGITS), commit: revision?.slice(0, COMMIT_DIGITS) };
}

function compared(first: Sighting, tonight: Sighting | undefined, plan: Plan): Sighting {
  const standing = plan.standingOf(first.source);
  if (standing === 'unplanned') return { ...first, now: undefined };
  if (standing === 'vanished') return { ...first, now: VANISHED };
  if (tonight === undefined) return first;
  const same = tonight.content === first.content || (first.commit !== undefined && tonight.commit === first.commit);
  return { ...first, now: same ? undefined : tonight.content };
}

/** What is known of each version after tonight. A first sighting stands until a maintainer accepts another. */
export function seenAfter(seen: readonly Sighting[], report: Report, plan: Plan, today: string): Sighting[] {
  const tonight = new Map((report.sources ?? []).map((summary) => [summary.source, sightingOf(summary, today)]));
  const known = new Set(seen.map(({ source }) => source));
  const fresh = plan.versions.filter(({ kind, source }) => kind !== 'branch' && !known.has(source));
  return [
    ...seen.map((first) => compared(first, tonight.get(first.source), plan)),
    ...fresh.flatMap(({ source }) => tonight.get(source) ?? []),
  ];
}

/** Makes the change that was reported, and no later one, the new first sighting. */
export function accepted({ source, now }: Sighting, today: string): Sighting[] {
  return now === undefined || now === VANISHED ? [] : [{ source, since: today, content: now }];
}

/** With the config's severities and waivers. */
export function findingsOf(seen: readonly Sighting[], { rules, waivers = [] }: Config = {}): CheckResult[] {
  return seen.flatMap(findingsOfOne).flatMap((check) => {
    const severity = rules?.[check.rule] ?? check.severity;
    if (severity === 'off') return [];
    // A waiver has no field for a version, so its `set` holds the address.
    const [judged] = applyWaivers([{ ...check, severity, set: check.source! }], waivers).checks;
    return { ...judged!, set: check.set };
  });
}

function findingsOfOne({ source, since, commit, now }: Sighting): CheckResult[] {
  if (now === undefined) return [];
  const firstSeen = `first seen on ${since}${commit ? `, at commit ${commit.slice(0, 7)}` : ''}`;
  return brokenBy({ vanished: now === VANISHED, firstSeen }).map(({ rule, message }) => ({
    rule: rule.id,
    set: '.',
    subject: 'version',
    severity: rule.severity,
    status: 'failed',
    examined: 1,
    violations: 1,
    message,
    examples: [],
    nextStep: `${rule.docs.fix} ${ACCEPT}`,
    fingerprint: now,
    source,
  }));
}
