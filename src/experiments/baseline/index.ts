import type { OpenRelease } from '../../release/open-release.ts';
import type { OpenOptions } from '../../release/options.ts';
import { Problem } from '../../shared/problem.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { readResults } from '../tables/results.ts';
import { refuseOtherScales } from './against.ts';
import { chooseSet } from './choose-set.ts';
import { datasetOfSet } from './dataset-of-set.ts';
import { METRICS, type Metric } from './metrics.ts';
import { type Baseline, type BaselineOptions, runBaseline } from './run.ts';
import { type Written, writeControls } from './write-controls.ts';

export interface BaselineRequest extends Omit<BaselineOptions, 'against' | 'metric'> {
  metric: string;
  set?: string;
  /** The path of a table of reported results. */
  against?: string;
  /** The path of a table of each item's type. */
  types?: string;
  /** The folder for the releases that a trainer is to be run on. */
  writeControls?: string;
}

export type BaselineResult = (Baseline | Pick<Baseline, 'schemaVersion' | 'verdict' | 'set' | 'notes'>) & {
  written?: Written[];
};

function metricNamed(name: string): Metric {
  const metric = METRICS.find((known) => known === name.toLowerCase());
  if (metric) return metric;
  throw new Problem(`The baseline has no metric ${quoted(name)}.`, `Use ${listed(METRICS, 'or')}.`);
}

/** Writing takes seconds and fitting may take an hour, so a request to write fits only if it says how. */
function asksForFit({ writeControls, controls, against, lambdas, weights }: BaselineRequest): boolean {
  return writeControls === undefined || [controls, against, lambdas, weights].some((option) => option !== undefined);
}

/**
 * Reads every input before the first solve, so that a mistake in one doesn't cost an hour.
 * `options` are those that the release was opened with.
 */
export async function baselineOf(
  release: OpenRelease,
  request: BaselineRequest,
  options: OpenOptions = {},
): Promise<BaselineResult> {
  const { against: resultsPath, writeControls: out, types } = request;
  const metric = metricNamed(request.metric);
  const against = resultsPath === undefined ? undefined : (await readResults([resultsPath], metric))[0];
  if (against) refuseOtherScales(against, metric, resultsPath!);
  const { set, notes } = chooseSet(release, request.set);
  const written = out === undefined ? undefined : await writeControls(release, set, out, { ...options, types });
  if (!asksForFit(request)) return { schemaVersion: 1, verdict: 'pass', set: set.name, written, notes };

  const dataset = await datasetOfSet(release, set, types);
  const controls = request.controls || types !== undefined;
  const baseline = await runBaseline(dataset, { ...request, metric, against, controls });
  return { ...baseline, written, notes: [...baseline.notes, ...notes] };
}
