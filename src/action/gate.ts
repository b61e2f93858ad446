import { audit } from '../engine/audit.ts';
import { unreadableBase } from '../engine/base/open-base.ts';
import { reportInAnyCase, reportOf } from '../engine/report-of.ts';
import type { Proposal } from '../github/event.ts';
import type { EngineOptions } from '../release/options.ts';
import type { Report } from '../report/report.ts';
import { verdictOf } from '../report/verdict.ts';
import { baseWarning } from '../reporters/phrases.ts';
import { attempt, explanationOf, Problem } from '../shared/problem.ts';
import { findBaseCommit } from '../sources/git/base.ts';
import { LONGEST_MESSAGE } from './annotations.ts';
import { auditOptionsOf, type Checkout, checkoutOf, givenBaseOf } from './checkout.ts';
import { commentOnPullRequest } from './commenting.ts';
import { info, warn } from './log.ts';
import { publish, violationsOutput } from './publish.ts';
import { type Run, viewOf } from './run.ts';
import { reasonToAudit } from './touched.ts';

function untouchedReport(label: string): Report {
  return { ...reportOf({ label }, { problems: [] }), verdict: 'pass', untouched: true };
}

/** Without its base, a change could renumber everything unnoticed. The other checks still run. */
function uncompared(report: Report, { baseSha, baseBranch }: Proposal, problem: Problem): Report {
  const source = `git:${baseSha ?? baseBranch ?? ''}`;
  const obstacles = [
    ...report.obstacles,
    { message: `The base can't be fetched. ${problem.message}`, remedy: problem.remedy },
  ];
  const base = unreadableBase(source, explanationOf(problem));
  return { ...report, verdict: verdictOf(report.summary, obstacles), obstacles, base };
}

async function auditProposal(
  run: Run,
  checkout: Checkout,
  proposal: Proposal,
  options: EngineOptions,
): Promise<Report> {
  const commit = await attempt(() => findBaseCommit(checkout.top, proposal));
  const reason = await reasonToAudit(run, proposal, checkout, commit instanceof Problem ? undefined : commit);
  if (reason === undefined) return untouchedReport(checkout.path);
  info(`Auditing the release. ${reason}`);
  const given = givenBaseOf(run, checkout);
  if (given !== undefined) return audit(checkout.path, { ...options, base: given });
  if (commit instanceof Problem) return uncompared(await audit(checkout.path, options), proposal, commit);
  return audit(checkout.path, { ...options, base: `git:${commit}:${checkout.path}` });
}

/** Audits what is checked out, and publishes the result. */
export async function gate(run: Run): Promise<void> {
  const { inputs, context } = run;
  const checkout = checkoutOf(run);
  const address = checkout?.path ?? inputs.path;
  const options = { ...auditOptionsOf(run, checkout), onViolations: violationsOutput() };
  const auditing =
    checkout && context.proposal
      ? auditProposal(run, checkout, context.proposal, options)
      : audit(address, { ...options, base: givenBaseOf(run, checkout) });
  // Even a crash must replace the comment, which may be green.
  const report = await reportInAnyCase(address, auditing);
  const view = viewOf(run, checkout?.isArchive ? undefined : checkout?.path);
  const warning = baseWarning(report.base);
  if (warning && report.verdict !== 'incomplete') warn(warning);
  // A pass may get no comment: with `comment: on-failure`, or from a fork.
  if (report.base?.state === 'compared' && report.reductions.length > 0)
    warn(`This change makes the audit look at less. ${report.reductions.join(' ').slice(0, LONGEST_MESSAGE)}`);
  await publish(report, view);
  await commentOnPullRequest(run, report, view, address);
}
