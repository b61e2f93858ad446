import { readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Budget, Outcome, Run } from '../../formats/logs/judge.ts';
import { readRuns } from '../../formats/logs/read-log.ts';
import type { Obstacle, Verdict } from '../../report/report.ts';
import { isFolder } from '../../shared/disk.ts';
import { groupBy } from '../../shared/lists.ts';
import { attempt, Problem } from '../../shared/problem.ts';
import { compareText, counted, figure, someOf } from '../../shared/wording.ts';
import { openLocalFile } from '../local-file.ts';

const LOG_NAME = /\.(log|out|txt|csv|tsv|jsonl|ndjson)(\.(gz|zip))?$/i;

export interface RunsReport {
  schemaVersion: 1;
  verdict: Verdict;
  summary: RunsSummary;
  runs: Run[];
  warnings: RunsWarning[];
  /** The logs that could not be read. */
  obstacles: Obstacle[];
}

interface RunsSummary {
  runs: number;
  outcomes: Record<Outcome, number>;
  /** Of the runs that ended by patience or by the cap, the share that the cap ended. */
  cutOffShare: number | null;
}

interface RunsWarning {
  kind: 'single-seed' | 'selected-on-test';
  message: string;
  /** Positions in `runs`. */
  runs: number[];
}

function summaryOf(runs: readonly Run[]): RunsSummary {
  const outcomes = { converged: 0, 'cut-off': 0, interrupted: 0, unknown: 0 };
  for (const { outcome } of runs) outcomes[outcome]++;
  const ended = outcomes.converged + outcomes['cut-off'];
  return { runs: runs.length, outcomes, cutOffShare: ended === 0 ? null : outcomes['cut-off'] / ended };
}

function namesOf(runs: readonly Run[]): string {
  return someOf([...new Set(runs.map(({ name }) => name))]);
}

/** A run whose log gives no seed counts as a seed of its own. */
function singleSeedWarning(runs: readonly Run[]): RunsWarning | undefined {
  const settings = groupBy([...runs.keys()], (at) => runs[at]!.setting);
  const ofOneSeed = settings.filter((own) => new Set(own.map((at) => runs[at]!.seed ?? at)).size === 1);
  if (ofOneSeed.length === 0) return undefined;
  const lone = ofOneSeed.flat().sort((left, right) => left - right);
  const share = `${figure(ofOneSeed.length)} of ${counted(settings.length, 'setting')}`;
  const names = namesOf(lone.map((at) => runs[at]!));
  const message = `${share} ran with a single seed: ${names}. Add seeds, to tell a gain from noise.`;
  return { kind: 'single-seed', message, runs: lone };
}

function selectedOnTestWarning(runs: readonly Run[]): RunsWarning | undefined {
  const onTest = [...runs.keys()].filter((at) => runs[at]!.selectedOn === 'test');
  if (onTest.length === 0) return undefined;
  const share = `${figure(onTest.length)} of ${counted(runs.length, 'run')}`;
  const names = namesOf(onTest.map((at) => runs[at]!));
  const message = `${share} chose the best epoch on the test split, which inflates the score: ${names}. Select on a validation split.`;
  return { kind: 'selected-on-test', message, runs: onTest };
}

export function warningsOf(runs: readonly Run[]): RunsWarning[] {
  return [singleSeedWarning(runs), selectedOnTestWarning(runs)].filter((warning) => warning !== undefined);
}

/** A folder stands for the logs below it. */
function logsAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const logs = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .map((name) => join(path, name).replaceAll(sep, '/'))
    .filter((log) => LOG_NAME.test(log) && !isFolder(log));
  if (logs.length > 0) return logs.sort(compareText);
  throw new Problem('This folder holds no .log, .out, .txt, .csv, .tsv or .jsonl file.', 'Name the logs.', { path });
}

function verdictOf(runs: readonly Run[], { outcomes }: RunsSummary, obstacles: readonly Obstacle[]): Verdict {
  if (outcomes['cut-off'] + outcomes.interrupted > 0) return 'fail';
  const open = obstacles.length > 0 || outcomes.converged === 0 || runs.some(({ lacks }) => lacks.length > 0);
  return open ? 'incomplete' : 'pass';
}

/** A log that can't be read is an obstacle, and the rest are still judged. */
export async function auditRuns(paths: readonly string[], budget: Budget): Promise<RunsReport> {
  const byLog: Run[][] = [];
  const obstacles: Obstacle[] = [];
  for (const path of new Map(paths.flatMap(logsAt).map((log) => [resolve(log), log])).values()) {
    const read = await attempt(async () => readRuns(await openLocalFile(path), budget));
    if (read instanceof Problem)
      obstacles.push({ message: read.message, remedy: read.remedy, path, line: read.place?.line });
    else byLog.push(read);
  }
  const runs = byLog.flat();
  const summary = summaryOf(runs);
  const verdict = verdictOf(runs, summary, obstacles);
  return { schemaVersion: 1, verdict, summary, runs, warnings: warningsOf(runs), obstacles };
}
