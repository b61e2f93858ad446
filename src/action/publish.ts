import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Report, Violation } from '../report/report.ts';
import { exitCodeOf } from '../report/verdict.ts';
import { type RenderOptions, render, renderHtml } from '../reporters/render.ts';
import { headline } from '../reporters/review/headline.ts';
import { violationsFile } from '../reporters/violations.ts';
import { explanationOf } from '../shared/problem.ts';
import { counted } from '../shared/wording.ts';
import { annotate } from './annotations.ts';
import { warn } from './log.ts';
import { scratchFolder } from './run.ts';

/** GitHub drops a larger summary whole. */
export const LONGEST_SUMMARY = 2 ** 20 - 1024;

async function writeOutputs(report: Report, view: RenderOptions): Promise<void> {
  const { checks, failed, violations } = report.summary;
  // Workflows paste outputs into scripts, and a saved report's digest could hold anything.
  const digest = report.files.length > 0 && /^[0-9a-f]{64}$/.test(report.digest) ? report.digest : '';
  const outputs = { verdict: report.verdict, checks, failed, violations, digest };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  const folder = scratchFolder();
  const writeFile = (output: string, name: string, text: string): void => {
    writeFileSync(join(folder, name), text);
    core.setOutput(output, join(folder, name));
  };
  writeFile('report', 'benchlint-report.json', render(report, 'json'));
  writeFile('html', 'benchlint.html', await renderHtml(report, view));
  writeFile('sarif', 'benchlint.sarif', render(report, 'sarif', view));
  writeFile('junit', 'benchlint-junit.xml', render(report, 'junit', view));
}

/** Starts the CSV that the output `violations-csv` names, and returns what appends to it. */
export function violationsOutput(): (violations: Iterable<Violation>) => void {
  const path = join(scratchFolder(), 'benchlint-violations.csv');

  core.setOutput('violations-csv', path);
  return violationsFile(path);
}

export function addToSummary(text: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (path) appendFileSync(path, text);
  } catch (error) {
    warn(`The job summary could not be written: ${explanationOf(error)}`);
  }
}

/** The log, the report's files, the outputs and the job summary, none of which needs a token. */
export async function record(report: Report, view: RenderOptions = {}): Promise<void> {
  core.info(render(report, 'text', { root: view.root, failOn: view.failOn, colour: true }));
  await writeOutputs(report, view);
  addToSummary(render(report, 'markdown', { ...view, openMap: true, maxBytes: LONGEST_SUMMARY }));
}

/** Records the report, annotates its findings, and fails the step if `failOn` says so. */
export async function publish(report: Report, view: RenderOptions = {}): Promise<void> {
  const { failOn = 'error' } = view;
  await record(report, view);
  annotate(report, failOn, view.root);
  const exitCode = exitCodeOf(report, failOn);
  if (exitCode === 0) return;
  if (exitCode === 2) core.setFailed(`${headline({ ...report, verdict: 'incomplete' }, failOn)}.`);
  else if (report.verdict === 'fail') core.setFailed(`${headline(report, failOn)}.`);
  else core.setFailed(`The audit gives ${counted(report.summary.warnings, 'warning')}, and fail-on is set to warning.`);
}
