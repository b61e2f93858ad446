// What a reviewer must see, and in which order.
import { SPLIT_NAMES } from '../../model/promises.ts';
import type { CheckResult, Report } from '../../report/report.ts';
import { exitCodeOf, type FailOn, failsOn, isError, isOld, isWarning } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import type { RuleTraits } from '../../rules/rule.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, forCount } from '../../shared/wording.ts';
import { breaksInferredPromise, byRule, obstaclesOf } from '../findings.ts';
import { baseWarning } from '../phrases.ts';

type Topic = RuleTraits['topic'];

/** The topics whose warnings are never routine. */
const GRAVE_TOPICS: Topic[] = ['identity', 'plausibility', 'agreement', 'change', 'coverage'];

/** Up to this share of a held-out split, an edit is a correction, which is shown and asks for no look. */
const SLIGHT_SHARE = 0.05;

export const MARKS = { fail: '❌', look: '⚠️', pass: '✅' } as const;

export interface Findings {
  errors: CheckResult[];
  /** Warnings that a person should look at. */
  concerns: CheckResult[];
  folded: CheckResult[];
}

/** Of a change, `errors` and `concerns` are the new ones. */
export interface Review extends Findings {
  /** Whether it is about a change since the base, and not about the release. */
  isChange: boolean;
  /** Old findings that fail the build. */
  standing: CheckResult[];
  /** Warnings that only say how much changed, and take a line each. */
  asides: CheckResult[];
  /** Why a person should look where nothing fails. Each completes "No errors, but …". */
  reasons: string[];
  mark: keyof typeof MARKS;
}

export function topicOf({ rule }: CheckResult): Topic {
  return traitsOf(rule).topic;
}

export function isAboutAlignment(check: CheckResult): boolean {
  return topicOf(check) === 'identity' || topicOf(check) === 'plausibility';
}

/** Such a warning counts rows that changed, and no faults. */
export function describesChange(check: CheckResult): boolean {
  return isWarning(check) && topicOf(check) === 'change' && traitsOf(check.rule).concern !== undefined;
}

/** A misalignment comes first, and a gap in coverage or the size of a change last. Within each kind, what is new leads. */
function inOrder(checks: readonly CheckResult[]): CheckResult[] {
  const kindOf = (check: CheckResult): number =>
    isAboutAlignment(check) ? 0 : topicOf(check) === 'coverage' || describesChange(check) ? 2 : 1;
  return checks.toSorted((left, right) => kindOf(left) - kindOf(right) || Number(isOld(left)) - Number(isOld(right)));
}

export function findingsOf({ checks }: Pick<Report, 'checks'>): Findings {
  const warnings = inOrder(checks.filter(isWarning));
  const isConcern = (check: CheckResult): boolean =>
    GRAVE_TOPICS.includes(topicOf(check)) || breaksInferredPromise(check);
  return {
    errors: inOrder(checks.filter(isError)),
    concerns: warnings.filter(isConcern),
    folded: warnings.filter((check) => !isConcern(check)),
  };
}

function clausesOf(concerns: readonly CheckResult[]): string[] {
  const own = concerns.filter(({ rule }) => traitsOf(rule).concern);
  const rest = concerns.filter(({ rule }) => !traitsOf(rule).concern);
  const suspect = rest.filter(isAboutAlignment).length;
  const inferred = rest.filter((check) => !isAboutAlignment(check) && breaksInferredPromise(check)).length;
  const others = rest.length - suspect - inferred;
  const violationsOf = (checks: CheckResult[]): number => sumOf(checks, ({ violations }) => violations);
  return [
    suspect > 0 && 'IDs may be misaligned',
    inferred > 0 && `${counted(inferred, 'inferred promise')} ${forCount(inferred, 'is', 'are')} broken`,
    ...byRule(own).map((checks) => traitsOf(checks[0].rule).concern!(violationsOf(checks))),
    others > 0 && `${counted(others, 'warning')} ${forCount(others, 'needs', 'need')} a look`,
  ].filter((clause) => clause !== false);
}

/** Where the audit saw less than it might have. */
function gapsOf({ base, reductions }: Report): string[] {
  return [
    ...(baseWarning(base)
      ? [`${base?.state === 'unreadable' ? 'the base' : 'part of the base'} could not be read`]
      : []),
    ...(reductions.length > 0 ? ['the audit looks at less'] : []),
  ];
}

export function hasUncomparedSplits({ checks, sets }: Report): boolean {
  const all = checks.filter((check) => topicOf(check) === 'leaks');
  const hasSplits = all.length > 0 || sets.some(({ counts }) => SPLIT_NAMES.filter((use) => use in counts).length > 1);
  return hasSplits && all.every(({ status }) => status === 'skipped' || status === 'blocked');
}

function reviewOfRelease(report: Report): Review {
  const findings = findingsOf(report);
  const clauses = clausesOf(findings.concerns);
  const suspect = clauses.length === 0 && report.joins?.filter(({ state }) => state === 'suspect').length;
  if (suspect) clauses.push(`${counted(suspect, 'join')} ${forCount(suspect, 'is', 'are')} suspect`);
  if (hasUncomparedSplits(report)) clauses.push('the splits were not compared');
  const reasons = [...clauses, ...gapsOf(report)];
  const mark = report.verdict !== 'pass' ? 'fail' : reasons.length > 0 ? 'look' : 'pass';
  return { ...findings, isChange: false, standing: [], asides: [], reasons, mark };
}

/** The changed files that no check reads. Unless coverage warns, the config says that none is meant to. */
function unreadChanges({ base, files, checks }: Report, fresh: readonly CheckResult[]): number {
  const warnsOfUnread = (check: CheckResult): boolean => isWarning(check) && topicOf(check) === 'coverage';
  if (fresh.some(warnsOfUnread) || !checks.some(warnsOfUnread)) return 0;
  const changed = new Set(base?.files?.flatMap(({ path, sha256, baseSha256 }) => (sha256 === baseSha256 ? [] : path)));
  return files.filter(({ path, checked }) => !checked && changed.has(path)).length;
}

function reviewOfChange(report: Report, failOn: FailOn): Review {
  const sizeOf = ({ versusBase, violations }: CheckResult): number => versusBase?.new ?? violations;
  const largestFirst = report.checks.toSorted((left, right) => sizeOf(right) - sizeOf(left));
  const failed = [isError, isWarning].flatMap((test) => inOrder(largestFirst.filter(test)));
  const [old, fresh] = [failed.filter(isOld), failed.filter((check) => !isOld(check))];
  // Beside a fault, the size of the change is no second finding.
  const hasFault = !fresh.every(describesChange);
  const isAside = (check: CheckResult): boolean =>
    describesChange(check) &&
    (hasFault || (check.violations <= SLIGHT_SHARE * check.examined && !failsOn(check, failOn)));
  const [errors, concerns] = [fresh.filter(isError), fresh.filter((check) => isWarning(check) && !isAside(check))];
  const standing = old.filter((check) => failsOn(check, failOn));
  const unread = unreadChanges(report, fresh);
  const reasons = [
    ...clausesOf(concerns),
    ...(unread > 0 ? [`${counted(unread, 'changed file')} ${forCount(unread, 'was', 'were')} not read`] : []),
    ...(obstaclesOf(report).length > 0 ? ['part of the audit could not run, as on the base'] : []),
    ...gapsOf(report),
  ];
  const fails = errors.length + standing.length > 0 || exitCodeOf(report, failOn) === 2;
  return {
    isChange: true,
    errors,
    concerns,
    standing,
    asides: fresh.filter(isAside),
    folded: old.filter((check) => !failsOn(check, failOn)),
    reasons,
    mark: fails ? 'fail' : reasons.length > 0 ? 'look' : 'pass',
  };
}

export function reviewOf(report: Report, failOn: FailOn = 'error'): Review {
  return report.base?.state === 'compared' ? reviewOfChange(report, failOn) : reviewOfRelease(report);
}
