import { getInput } from '@actions/core';
import { readContext } from '../github/event.ts';
import { folderOf } from '../reporters/places.ts';
import { gate } from './gate.ts';
import { readInputs } from './inputs.ts';
import { publish } from './publish.ts';
import { refuseWrongCheckout } from './refusals.ts';
import type { Run } from './run.ts';
import { publishSaved } from './saved.ts';
import { stoppedReport } from './unaudited.ts';

async function start(run: Run): Promise<void> {
  refuseWrongCheckout(run);
  const isNight = ['schedule', 'workflow_dispatch'].includes(run.context.eventName);
  if (isNight && (await (await import('./nightly.ts')).nightly(run))) return;
  if (run.inputs.savedReports.length > 0) return publishSaved(run);
  return gate(run);
}

try {
  await start({ inputs: readInputs(), context: readContext() });
} catch (error) {
  publish(stoppedReport(folderOf(getInput('path')) ?? '.', error), 'error');
}
