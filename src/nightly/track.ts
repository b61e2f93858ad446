import type { Config } from '../config/config-schema.ts';
import { today } from '../engine/waivers.ts';
import type { TrackingIssue } from '../github/tracking-issue.ts';
import type { CheckResult, Report } from '../report/report.ts';
import { checkKey, exitCodeOf, type FailOn, failsOn, sha256Of } from '../report/verdict.ts';
import type { RenderOptions } from '../reporters/render.ts';
import { groupBy } from '../shared/lists.ts';
import { amended } from './amend.ts';
import { accepted, findingsOf, seenAfter } from './history.ts';
import { issueText, tickedAmong } from './issue-text.ts';
import { type Memory, memoryText, NO_MEMORY, readMemory } from './memory.ts';
import type { Plan } from './plan.ts';

export interface Night {
  plan: Plan;
  report: Report;
  failOn: FailOn;
  view: RenderOptions;
  /** The checkout's, whose rules and waivers apply to what only the memory shows. */
  config?: Config;
}

export interface Tracked {
  /** With the findings that need a memory. */
  report: Report;
  /** Brings the issue up to date, and gives its number if there is one. */
  save(): Promise<{ number: number; open: boolean; written: boolean } | undefined>;
}

/** Holds the night's audit against what the issue remembers. It writes nothing until `save` is called. */
export async function track(tracker: TrackingIssue, night: Night): Promise<Tracked> {
  const issue = await tracker.find();
  const body = issue?.body ?? '';
  const before = issue ? readMemory(body) : NO_MEMORY;
  const date = today();
  const ticked = tickedAmong(before.seen, body);
  const settled = before.seen.flatMap((sighting) => (ticked.has(sighting) ? accepted(sighting, date) : sighting));
  const seen = seenAfter(settled, night.report, night.plan, date);
  const report = amended(night.report, { checks: findingsOf(seen, night.config) });

  const isInterrupted = interruptionsOf(night);
  const found = hashedFindings(report, night.failOn);
  // An outage hides findings, and must not pass for a change in them.
  const kept = before.findings.filter(({ source }) => isInterrupted(source));
  const fresh = found.filter(({ source }) => !kept.some((earlier) => earlier.source === source));
  const interrupted = [...night.plan.versions, ...seen].some(({ source }) => isInterrupted(source));
  const memory: Memory = { seen, findings: [...kept, ...fresh], interrupted };

  const wasOpen = issue?.state === 'open';
  const open = fresh.length > 0 || (wasOpen && (found.length > 0 || exitCodeOf(report, 'error') !== 0));
  const written = open !== wasOpen || differs(before, memory);
  const unconfirmed = kept.map(({ source }) => source);
  return {
    report,
    async save() {
      if (!written) return issue && { number: issue.number, open, written };
      const number = await tracker.save(issue, issueText(report, memory, unconfirmed, night.view), open);
      return { number, open, written };
    },
  };
}

/** An outage alone is no reason to write, but its end is, where the text still tells of it. */
function differs(before: Memory, after: Memory): boolean {
  return memoryText(before) !== memoryText({ ...after, interrupted: before.interrupted && after.interrupted });
}

/** Whether a service, or a job that left no report, kept a version from being audited in full. */
function interruptionsOf({ plan, report }: Night): (source: string) => boolean {
  const whole = new Set(report.sources?.filter(({ interrupted }) => !interrupted).map(({ source }) => source));
  return (source) => {
    const standing = plan.standingOf(source);
    return standing === 'unknown' || (standing === 'listed' && !whole.has(source));
  };
}

function hashedFindings({ checks }: Report, failOn: FailOn): Memory['findings'] {
  const findings = checks.filter((check) => failsOn(check, failOn === 'warning' ? failOn : 'error'));
  const identityOf = (check: CheckResult): string => `${checkKey(check)} ${check.violations} ${check.fingerprint}`;
  return groupBy(findings, ({ source = '' }) => source).map((group) => ({
    source: group[0].source ?? '',
    hash: sha256Of(group.map(identityOf).sort().join('\n')).slice(0, 12),
  }));
}
