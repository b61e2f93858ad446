import { Command, CommanderError } from 'commander';
import { problemOf } from '../engine/report-of.ts';
import { Problem } from '../shared/problem.ts';
import { TOOL } from '../shared/tool.ts';
import * as baseline from './baseline.ts';
import * as check from './check.ts';
import * as diff from './diff.ts';
import * as explain from './explain.ts';
import * as fix from './fix.ts';
import * as init from './init.ts';
import * as lock from './lock.ts';
import * as nightly from './nightly.ts';
import { clearProgress, outputLost, print, warn } from './output.ts';
import * as pulls from './pulls.ts';
import * as rankings from './rankings.ts';
import * as report from './report.ts';
import * as runs from './runs.ts';
import * as versions from './versions.ts';
import * as waive from './waive.ts';

const COMMANDS = [
  check,
  init,
  explain,
  lock,
  fix,
  waive,
  diff,
  versions,
  nightly,
  pulls,
  report,
  runs,
  rankings,
  baseline,
];

const EXIT_CODES = `
A SOURCE is a folder, a .zip or .tar.gz, git:REF[:PATH], hf://datasets/OWNER/NAME[@REV][/PATH] or gh-release://OWNER/REPO[@TAG].
Exit codes: 0 is a pass, 1 is findings, 2 is an incomplete audit or wrong usage.`;

export function explainFailure(error: unknown): void {
  const { message, details, remedy } = problemOf(error);
  warn(error instanceof Problem ? `benchlint: ${message}` : message, ...details.map((line) => `  ${line}`), remedy);
}

export async function runProgram(argv: readonly string[]): Promise<void> {
  process.stdout.on('error', outputLost);
  // There is nowhere left to tell of this, and the exit code still holds.
  process.stderr.on('error', () => undefined);
  const program = new Command('benchlint')
    .description('Audits benchmark data releases.')
    .version(TOOL.version)
    .configureOutput({ writeOut: print })
    .exitOverride()
    .addHelpText('after', EXIT_CODES);
  for (const command of COMMANDS) command.register(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) explainFailure(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  } finally {
    clearProgress();
  }
}
