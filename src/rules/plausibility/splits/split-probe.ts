import { densify } from '../../../columns/code-index.ts';
import { Groups } from '../../../columns/groups.ts';
import { gatherAll, marksOf, rowNumbers, rowsWhere, spreadRows } from '../../../columns/int-column.ts';
import { once } from '../../../shared/memo.ts';
import { Random } from '../../../shared/random.ts';
import { judge, type Probe, type Ruling, reaches } from '../judge.ts';
import { SEED, sampleRows, sampleScale } from '../statistics/sampling.ts';
import { Score } from '../statistics/score.ts';
import { FEWEST_TRIALS, MARGIN_IN_ERRORS, SPLITS } from '../thresholds.ts';
import { followsPopularity, isNumberedAsMet, isPacked, isSampled } from './id-counts.ts';
import { type Rows, type Traces, tracesOf } from './traces.ts';

export type Trace = 'closeness' | 'relation';

interface Measured extends Pick<Ruling<Score>, 'verdict' | 'measure'> {
  trace: Trace;
  /** What rows of training score when they are held out. */
  control(): Score;
  isPacked?: boolean;
}

/** Most rows of a cold split have an ID that training lacks. The items of a sampled one look drawn at random. */
export type SplitRuling = Measured | { verdict: 'cold' | 'sampled' };

/** Most sound splits show it in a small sample, and nearly all the others in one a few times as large. */
const SAMPLE = { training: 2 ** 14, heldOut: 2 ** 12, trials: 100, sizes: [1, 4] };
const FULL_PASS = { heldOut: 2 ** 15, trials: 3000 };
/** More of training would thin out what its drawn rows are judged by. */
const MOST_FOR_CONTROL = 0.1;

function drawn(columns: Rows, most: number): Rows {
  return gatherAll(columns, new Random(SEED).shuffle(spreadRows(columns[0]!.length, most)));
}

/** What a sound split would score: that of some of training's own rows, with the same users or the same relations. */
function controlOf(training: Rows, heldOut: Rows): Traces {
  const rows = training[0]!.length;
  const { columns, size } = densify([training, heldOut].map(([users, , relations]) => relations ?? users!));
  const alike = new Groups(columns[0]!, rowNumbers(rows), size);
  const random = new Random(SEED);
  const wanted = columns[1]!.filter((key) => alike.sizeOf(key) > 1);
  const draws = new Int32Array(Math.min(2 * wanted.length, Math.floor(MOST_FOR_CONTROL * rows))).map((_, at) => {
    const key = wanted[at % wanted.length]!;
    return alike.of(key)[random.below(alike.sizeOf(key))]!;
  });
  const taken = Int32Array.from(new Set(draws));
  const isTaken = marksOf(rows, taken);
  const rest = rowsWhere(rows, (row) => !isTaken[row]);
  return tracesOf(gatherAll(training, rest), gatherAll(training, taken), FULL_PASS.trials);
}

/** What a sound split reaches, given what the control does. */
export function leastEffectBeside(control: Score, samePopularity: boolean): number {
  const kept = samePopularity ? SPLITS.kept.samePopularity : SPLITS.kept.usual;
  return reaches(control, SPLITS.control) ? kept * control.effect : 0;
}

/**
 * Whether packed IDs cost the split some of the control's lead. Ties count here, since packing brings more of them.
 * Next to nothing but a numbering of its own packs IDs in another order than they are met, so that needs no margin.
 */
export function lostByPacking(own: Score, control: Score, isAsMet: boolean): boolean {
  if (!reaches(control, SPLITS.control) || (isAsMet && own.trials < FEWEST_TRIALS.toShow)) return false;
  const most = own.trials > 0 ? own.effect + (isAsMet ? MARGIN_IN_ERRORS * own.error : 0) : 0;
  return most * (1 - own.tieShare) < SPLITS.kept.packed * control.effect * (1 - control.tieShare);
}

/** Whether held-out rows go with training as its own rows do. */
export function judgeSplit(training: Rows, heldOut: Rows): SplitRuling {
  // Tails that suit their relations settle it, since a split may be made of heads and tails that lie far apart.
  const traces: Trace[] = training.length === 2 ? ['closeness'] : ['relation', 'closeness'];
  const tried = once(() => drawn(heldOut, FULL_PASS.heldOut));
  const own = once(() => tracesOf(training, tried(), FULL_PASS.trials));
  const control = once(() => controlOf(training, tried()));
  const isCold = (): boolean => own().seen < SPLITS.leastSeen;
  const on = (trace: Trace) => ({ trace, control: () => control()[trace] });

  if (isPacked(training, heldOut)) {
    if (isCold()) return { verdict: 'cold' };
    const lost = traces.find((trace) => lostByPacking(own()[trace], control()[trace], isNumberedAsMet(heldOut)));
    if (lost) return { ...on(lost), verdict: 'wrong', measure: own()[lost], isPacked: true };
  }
  const splitProbe = (trace: Trace): Probe<Score> => ({
    bars: SPLITS.bars,
    *samples() {
      for (const size of trace === traces[0] ? SAMPLE.sizes : []) {
        const scale = size * sampleScale(training[0]!.length);
        const some = sampleRows(training, scale * SAMPLE.training);
        yield tracesOf(some, drawn(heldOut, scale * SAMPLE.heldOut), scale * SAMPLE.trials)[trace];
      }
    },
    views: () => [isCold() ? new Score() : own()[trace]],
    leastEffect: () => leastEffectBeside(control()[trace], followsPopularity(training, heldOut)),
  });
  for (const trace of traces) {
    const { verdict, measure } = judge(splitProbe(trace));
    if (verdict === 'wrong' && isSampled(training, heldOut)) return { verdict: 'sampled' };
    if (verdict !== 'unclear') return { ...on(trace), verdict, measure };
  }
  const trace = traces.find((one) => own()[one].trials > 0) ?? 'closeness';
  return isCold() ? { verdict: 'cold' } : { ...on(trace), verdict: 'unclear', measure: own()[trace] };
}
