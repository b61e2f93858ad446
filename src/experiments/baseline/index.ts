import { readResults } from '../tables/results.ts';
import { refuseOtherScales } from './against.ts';
import { chooseSet } from './choose-set.ts';
import { datasetOfSet } from './dataset-of-set.ts';
import type { OpenedRelease } from './opened.ts';
import { type Baseline, type BaselineOptions, runBaseline } from './run.ts';

export interface BaselineRequest extends Omit<BaselineOptions, 'against'> {
  set?: string;
  /** The path of a table of reported results. */
  against?: string;
  /** The path of a table of each item's type. */
  types?: string;
}

/** Reads every input before the first solve, so that a mistake in one doesn't cost an hour. */
export async function baselineOf(release: OpenedRelease, request: BaselineRequest): Promise<Baseline> {
  const { against: resultsPath, metric } = request;
  const against = resultsPath === undefined ? undefined : await readResults(resultsPath, metric);
  if (against) refuseOtherScales(against, metric, resultsPath!);
  const { set, notes } = chooseSet(release.sets, request.set);
  const baseline = await runBaseline(await datasetOfSet(release, set, request.types), { ...request, against });
  return { ...baseline, notes: [...baseline.notes, ...notes] };
}
