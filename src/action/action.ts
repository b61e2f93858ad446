import { getInput, setFailed } from '@actions/core';
import { stoppedReport } from '../engine/stopped.ts';
import { readContext } from '../github/event.ts';
import { localFolderOf } from '../reporters/places.ts';
import { inert } from '../reporters/terminal.ts';
import { messageOf } from '../shared/problem.ts';
import { runCommand } from './command.ts';
import { gate } from './gate.ts';
import { grantGitAccess } from './git-access.ts';
import { readInputs } from './inputs.ts';
import { publish } from './publish.ts';
import { refuseWrongCheckout } from './refusals.ts';
import type { Run } from './run.ts';
import { publishSaved } from './saved.ts';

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
