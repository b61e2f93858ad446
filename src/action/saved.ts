import type { WorkflowRun } from '../github/event.ts';
import { pullRequestsOf } from '../github/pull-requests.ts';
import type { Report } from '../report/report.ts';
import { readSavedReports } from '../report/saved-report.ts';
import { rootOf } from '../reporters/places.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { comment, commentOnPullRequest, warnOfNoComment } from './commenting.ts';
import { info } from './log.ts';
import { publish, record } from './publish.ts';
import { connect, type Run, viewOf } from './run.ts';

const ORIGIN =
  "\n<sub>This report was made by the pull request's own run, whose workflow its author can change.</sub>\n";

function keyOf(report: Report): string {
  return report.sources ? 'merged reports' : (rootOf(report) ?? report.source);
}

async function findPullRequests(run: Run, finished: WorkflowRun): Promise<number[]> {
  try {
    const numbers = await pullRequestsOf(await connect(run), finished);
    if (numbers.length === 0) info('No open pull request has the audited commit as its head, so there is no comment.');
    return numbers;
  } catch (error) {
    warnOfNoComment(error);
    return [];
  }
}

/**
 * This job can write, and the report comes from one that a stranger controls. So the pull request, the commit and the
 * links come from the event alone. The verdict doesn't fail this step: the pull request's own run is the gate.
 */
async function relay(run: Run, report: Report, finished: WorkflowRun): Promise<void> {
  if (finished.event !== 'pull_request') {
    const cause = `The finished run was started by ${quoted(finished.event)}, so it has no pull request.`;
    throw new Problem(cause, "Add `if: github.event.workflow_run.event == 'pull_request'` to this job.");
  }
  const { id: runId, head_sha: head } = finished;
  const view = viewOf({ ...run, context: { ...run.context, runId, commit: head } }, rootOf(report));
  await record(report, view);
  if (run.inputs.comment === 'never') return;
  for (const pullRequest of await findPullRequests(run, finished)) {
    await comment(run, report, view, { pullRequest, head, runId, key: keyOf(report), postscript: ORIGIN });
  }
}

/** Publishes the reports that other jobs saved, in place of an audit. */
export async function publishSaved(run: Run): Promise<void> {
  const { inputs, context } = run;
  const report = readSavedReports(inputs.savedReports, context.workspace);
  if (context.workflowRun) return relay(run, report, context.workflowRun);
  const view = viewOf(run, rootOf(report));
  await publish(report, view);
  await commentOnPullRequest(run, report, view, keyOf(report));
}
