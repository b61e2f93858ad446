// Except for the tails, an effect is the share of comparisons won, less the half that chance wins.

export interface Bar {
  z: number;
  effect: number;
}

export interface Bars {
  /** A sample that reaches it spares the full pass. */
  sample: Bar;
  /** Four standard deviations are no accident. A smaller effect is no fit however sure, since close IDs can give it. */
  fit: Bar;
  /** Too little to pass, and enough to rule out a finding. */
  hint: Bar;
}

/** With fewer, a few lucky overlaps give a large z. */
export const FEWEST_TRIALS = { toShow: 20, toRuleOut: 50 };
/** Leaves a chance of 1 in 100 that the true effect is ruled out. */
export const MARGIN_IN_ERRORS = 2.33;

export const GRAPH = {
  /** A join that is off by one can score well, though not as well as `sample`. `hint` allows for ten views. */
  bars: { sample: { z: 6, effect: 0.3 }, fit: { z: 4, effect: 0.05 }, hint: { z: 3.3, effect: 0.05 } },
  /** Release years alone reach the first in dense interactions. In sparse ones the few overlaps favour relatives more. */
  leastEffect: { noTies: 0.1, allTies: 0.18 },
  /** Fewer items misaligned by name can't explain a finding, so it would have a cause of its own. */
  explainingShare: 0.1,
};

export const FEATURES = {
  /** Features say less about taste than a graph does: the sound of a short video wins about 56%. */
  bars: { sample: { z: 4, effect: 0.05 }, fit: { z: 4, effect: 0.02 }, hint: { z: 2.5, effect: 0 } },
  leastEffect: 0.1,
};

/** The effect is a share of the way from chance to full agreement. */
export const TAILS = {
  /** A scrambled graph can keep a little order, which a large sample finds. */
  bars: { sample: { z: 10, effect: 0.01 }, fit: { z: 4, effect: 0.01 }, hint: { z: 4, effect: 0.01 } },
  /** Among many relations chance is near 0, and a gap below it can't be wide. So the way counts as this many times chance at most. */
  longestWay: 10,
  leastEffect: 0.025,
  /** Among a few entities, each may well take part in every relation. */
  fewestTails: 100,
  /** Beside a dominant relation, a handful of other triples may share no tail with each other by luck. */
  fewestDisagreeing: 500,
};

export const SPLITS = {
  bars: { sample: { z: 5, effect: 0.2 }, fit: { z: 4, effect: 0.05 }, hint: { z: 3, effect: 0 } },
  /** Rows held out from training itself must reach it before a split is blamed. */
  control: { z: 6, effect: 0.1 },
  /**
   * Of the control's effect, what a sound split keeps. One from a later time keeps little, though its items are still
   * the popular ones. Packed IDs are evidence by themselves, and keep much, because IDs that were close stay close.
   */
  kept: { usual: 1 / 3, samePopularity: 1 / 6, packed: 0.8 },
  /** With fewer of its rows about IDs that training has, a split is a cold start. */
  leastSeen: 0.5,
  /** Packed IDs end below this share of training's largest, and leave this many times fewer gaps than a sample would. */
  packed: { range: 0.9, fewerGaps: 2, leastGapsExpected: 20 },
  /** A split whose items' counts vary this many times less than training's was not chosen by users. */
  flatter: 3,
  /** So many rows for each user, and about as many for all, are a list of candidates. */
  fewestCandidates: 20,
  /** How many times as popular as the average item those of a split are, if it follows popularity. */
  morePopular: 1.5,
};

export const SHIFTS = {
  /** The best of many stretches is taken, so it has to stand out further than a single test would. */
  stretchZ: { toRefine: 3, toPropose: 4.5 },
  /** A stretch runs on to the start or the end, unless what lies between is this clearly against it. */
  edgeZ: 2.5,
};
