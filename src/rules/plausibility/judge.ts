// The one decision behind every plausibility rule. A probe measures, and decides nothing.
import { type Bar, type Bars, FEWEST_TRIALS, MARGIN_IN_ERRORS } from './thresholds.ts';

/** How far some data lies above chance. */
export interface Measure {
  /** In standard deviations. */
  z: number;
  /** In the probe's own unit. Chance gives 0. */
  effect: number;
  /** The standard deviation of `effect` by chance. */
  error: number;
  trials: number;
}

/** Another order than the files', such as off by one. Both measures are of the rows that it would move. */
export interface Rival<Measured, Order> {
  order: Order;
  asStored: Measured;
  reordered: Measured;
}

/** Each list is worked out only as far as it is read, so what is cheap or likely comes first. */
export interface Probe<Measured extends Measure, Order = never> {
  bars: Bars;
  /** Of small samples, which settle most sound data. */
  samples(): Iterable<Measured>;
  rivals?(): Iterable<Rival<Measured, Order>>;
  /** The full pass: one or more ways to look at the data. Any can show a fit, and a finding rests on the first. */
  views(): Iterable<Measured>;
  /** What even weak data reaches if it is sound. 0 where that isn't known. */
  leastEffect(measure: Measured): number;
}

export interface Ruling<Measured, Order = never> {
  verdict: 'fits' | 'wrong' | 'unclear';
  /** The one that decided it. */
  measure: Measured;
  /** An order that fits clearly better. */
  rival?: Rival<Measured, Order>;
  /** Whether some view is surely above chance, though too little to pass. Right but plain data can be. */
  isAboveChance?: boolean;
}

export function reaches({ z, effect, trials }: Measure, bar: Bar): boolean {
  return trials >= FEWEST_TRIALS.toShow && z >= bar.z && effect >= bar.effect;
}

/** Whether it reaches the bar, and lies as many standard deviations above `other`. */
export function beats(measure: Measure, other: Measure, bar: Bar): boolean {
  return reaches(measure, bar) && measure.effect - other.effect > bar.z * Math.hypot(measure.error, other.error);
}

export function judge<Measured extends Measure, Order>(probe: Probe<Measured, Order>): Ruling<Measured, Order> {
  const { sample, fit, hint } = probe.bars;
  for (const measure of probe.samples()) if (reaches(measure, sample)) return { verdict: 'fits', measure };
  // Close IDs are often alike, so data that is off by one can pass for a fit.
  for (const rival of probe.rivals?.() ?? [])
    if (beats(rival.reordered, rival.asStored, fit)) return { verdict: 'wrong', measure: rival.asStored, rival };
  const views: Measured[] = [];
  for (const measure of probe.views()) {
    if (reaches(measure, fit)) return { verdict: 'fits', measure };
    views.push(measure);
  }
  const hinting = views.find((view) => reaches(view, hint));
  if (hinting) return { verdict: 'unclear', measure: hinting };
  const measure = views[0]!;
  const { z, effect, error, trials } = measure;
  // Far below chance is no accident either.
  const isWrong =
    z > -hint.z &&
    trials >= FEWEST_TRIALS.toRuleOut &&
    probe.leastEffect(measure) > Math.max(0, effect + MARGIN_IN_ERRORS * error);
  const isAboveChance = views.some((view) => reaches(view, { ...fit, effect: 0 }));
  return { verdict: isWrong ? 'wrong' : 'unclear', measure, isAboveChance };
}
