import { getInput, setFailed } from '@actions/core';
import { stoppedReport } from '../engine/report-of.ts';
import { readContext } from '../github/event.ts';
import { localFolderOf } from '../reporters/places.ts';
import { inert } from '../reporters/terminal.ts';
import { messageOf, Problem } from '../shared/problem.ts';
import { runCommand } from './command.ts';
import { gate } from './gate.ts';
import { grantGitAccess } from './git-access.ts';
import { readInputs } from './inputs.ts';
import { publish } from './publish.ts';
import type { Run } from './run.ts';
import { publishSaved } from './saved.ts';

const SEE_FORKS =
  "To comment on pull requests from forks, see 'Pull requests from forks' in benchlint's docs/action.md.";

/** These events check out the default branch, so an audit would pass on data that the pull request never changed. */
function refuseWrongCheckout({ inputs, context }: Run): void {
  if (context.eventName === 'pull_request_target') {
    throw new Problem(
      "benchlint doesn't run on `pull_request_target`, which checks out the default branch and not the pull request's data.",
      `Use \`on: pull_request\`. ${SEE_FORKS}`,
    );
  }
  if (context.workflowRun?.event.startsWith('pull_request') && inputs.savedReports.length === 0) {
    throw new Problem(
      "A `workflow_run` job checks out the default branch and not the pull request's data.",
      `Audit \`on: pull_request\`, and give this step that run's report as \`saved-report\`. ${SEE_FORKS}`,
    );
  }
}

async function start(run: Run): Promise<void> {
  refuseWrongCheckout(run);
  grantGitAccess(run);
  if (run.inputs.command) return runCommand(run, run.inputs.command);
  const isNight = ['schedule', 'workflow_dispatch'].includes(run.context.eventName);
  if (isNight && (await (await import('./nightly.ts')).nightly(run))) return;
  if (run.inputs.savedReports.length > 0) return publishSaved(run);
  return gate(run);
}

/** A run that stops before it has a report still writes its outputs and its summary. */
export async function publishStop(error: unknown): Promise<void> {
  try {
    await publish(stoppedReport(localFolderOf(getInput('path')) ?? '.', error));
  } catch (unwritten) {
    setFailed(inert(`The report can't be written: ${messageOf(unwritten)}. Check the runner's free space.`));
  }
}

export async function runAction(): Promise<void> {
  try {
    const context = readContext();
    await start({ inputs: readInputs(context.workspace), context });
  } catch (error) {
    await publishStop(error);
  }
}
