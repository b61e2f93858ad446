import { audit } from '../engine/audit.ts';
import { unreadableBase } from '../engine/base/open-base.ts';
import type { Proposal } from '../github/event.ts';
import type { EngineOptions } from '../release/options.ts';
import type { Report } from '../report/report.ts';
import { baseWarning } from '../reporters/phrases.ts';
import { explanationOf } from '../shared/problem.ts';
import { findBaseCommit } from '../sources/git/base.ts';
import { LONGEST_MESSAGE } from './annotations.ts';
import { auditOptionsOf, type Checkout, checkoutOf, givenBaseOf } from './checkout.ts';
import { commentOnPullRequest } from './commenting.ts';
import { info, warn } from './log.ts';
import { publish, violationsOutput } from './publish.ts';
import { type Run, viewOf } from './run.ts';
import { reasonToAudit } from './touched.ts';
import { stoppedReport, untouchedReport } from './unaudited.ts';

type Base = { commit: string } | { commit?: undefined; reason: string };

async function findBase({ top, isArchive }: Checkout, proposal: Proposal): Promise<Base> {
  if (isArchive) return { reason: 'An archive has no base in git. Give the earlier one as the input `base`.' };
  try {
    return { commit: await findBaseCommit(top, proposal) };
  } catch (error) {
    return { reason: explanationOf(error) };
  }
}

async function auditProposal(
  run: Run,
  checkout: Checkout,
  proposal: Proposal,
  options: EngineOptions,
): Promise<Report> {
  const base = await findBase(checkout, proposal);
  const reason = await reasonToAudit(run, proposal, checkout, base.commit);
  if (reason === undefined) return untouchedReport(checkout.path);
  info(`Auditing the release. ${reason}`);
  const given = givenBaseOf(run, checkout);
  if (given !== undefined) return audit(checkout.path, { ...options, base: given });
  if (base.commit === undefined)
    return {
      ...(await audit(checkout.path, options)),
      base: unreadableBase(`git:${proposal.baseSha ?? proposal.baseBranch ?? ''}`, base.reason),
    };
  return audit(checkout.path, { ...options, base: `git:${base.commit}:${checkout.path}`, baseOptional: true });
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
  const report = await auditing.catch((error) => stoppedReport(address, error));
  const view = viewOf(context, checkout?.isArchive ? undefined : checkout?.path);
  const warning = baseWarning(report.base);
  if (warning) warn(warning);
  // A pass may get no comment: with `comment: on-failure`, or from a fork.
  if (report.base?.state === 'compared' && report.reductions.length > 0)
    warn(`This change makes the audit look at less. ${report.reductions.join(' ').slice(0, LONGEST_MESSAGE)}`);
  await publish(report, inputs.failOn, view);
  await commentOnPullRequest(run, report, view, address);
}
