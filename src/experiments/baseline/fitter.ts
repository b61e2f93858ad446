import { figure } from '../../model/wording.ts';
import type { Solver } from '../solver/solver.ts';
import type { Sparse } from '../solver/sparse.ts';
import { cooccurrence, type Gram, similarity } from '../solver/system.ts';
import type { TopItems } from '../solver/top-items.ts';
import type { Dataset } from './dataset.ts';
import { holdOut } from './hold-out.ts';
import { type Band, bandsOf, DEPTH, type Metric, type Metrics, metricsOf } from './metrics.ts';
import { likesByItem } from './popularity.ts';
import type { Countdown } from './time-left.ts';

export interface Setting {
  lambda: number;
  /** Absent without side information. */
  weight?: number;
}

export interface Model extends Partial<Setting> {
  name: string;
  test: Metrics;
  byPopularity: Band[];
  residual?: number;
  /** The score on validation of each setting that it chose among. */
  tried?: (Setting & { score: number })[];
}

export interface Skipped extends Setting {
  name: string;
  reason: string;
}

interface Fit {
  setting: Setting;
  top: TopItems;
  residual: number;
}

export function settingText({ lambda, weight }: Setting): string {
  return `λ = ${figure(lambda)}${weight === undefined ? '' : `, w = ${figure(weight)}`}`;
}

/** Choosing on likes that were held out of training takes one more solve, with those likes put back. */
export function solvesFor({ valid }: Dataset, settings: number): number {
  return settings > 1 && !valid ? settings + 1 : settings;
}

export function scored(name: string, top: TopItems, { train, test }: Dataset): Model {
  return { name, test: metricsOf(top, test), byPopularity: bandsOf(top, test, likesByItem(train)) };
}

/** Fits EASE models on one dataset. The test split has no say in any choice. */
export class Fitter {
  readonly skipped: Skipped[] = [];
  readonly #dataset: Dataset;
  readonly #metric: Metric;
  readonly #solver: Solver;
  readonly #countdown: Countdown;

  constructor(dataset: Dataset, metric: Metric, solver: Solver, countdown: Countdown) {
    this.#dataset = dataset;
    this.#metric = metric;
    this.#solver = solver;
    this.#countdown = countdown;
  }

  /** `vectors` are the sources of S, which share the weight equally. Undefined when no setting could be solved. */
  async fit(name: string, vectors: readonly Sparse[], settings: readonly Setting[]): Promise<Model | undefined> {
    const { train, valid } = this.#dataset;
    const sides = vectors.map(similarity);
    if (settings.length === 1) return this.#modelOf(name, await this.#solve(name, train, sides, settings[0]!));

    const { kept, held } = valid ? { kept: train, held: valid } : holdOut(train);
    const tried: NonNullable<Model['tried']> = [];
    let best: Fit | undefined;
    for (const setting of settings) {
      const fit = await this.#solve(name, kept, sides, setting);
      if (!fit) continue;
      const score = metricsOf(fit.top, held)[this.#metric];
      if (tried.every((earlier) => score > earlier.score)) best = fit;
      tried.push({ ...setting, score });
    }
    if (best && !valid) best = await this.#solve(name, train, sides, best.setting);
    const model = this.#modelOf(name, best);
    return model && { ...model, tried };
  }

  #modelOf(name: string, fit: Fit | undefined): Model | undefined {
    if (!fit) return undefined;
    const { test, byPopularity } = scored(name, fit.top, this.#dataset);
    return { name, ...fit.setting, test, byPopularity, residual: Number(fit.residual.toPrecision(2)) };
  }

  async #solve(name: string, likes: Sparse, sides: readonly Gram[], setting: Setting): Promise<Fit | undefined> {
    const { lambda, weight = 0 } = setting;
    const terms = [{ weight: 1, gram: cooccurrence(likes) }];
    for (const gram of sides) terms.push({ weight: weight / sides.length, gram });
    this.#countdown.begin(`${name}, ${settingText(setting)}`);
    const system = { size: likes.columns, lambda, terms };
    const solve = await this.#solver.solve(system, (share) => this.#countdown.reach(share));
    if (solve.usable) return { setting, residual: solve.residual, top: await this.#solver.rank(likes, DEPTH) };
    this.skipped.push({ name, ...setting, reason: solve.reason });
    return undefined;
  }
}
