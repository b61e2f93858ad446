import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cooccurrence,
  distinctPairs,
  emptyTopItems,
  rowLength,
  rowOf,
  similarity
} from "./chunk-MFAMRQCZ.js";
import {
  IntColumn,
  Random
} from "./chunk-JPHKBJNO.js";
import {
  figure
} from "./chunk-OLVTG7TK.js";

// src/experiments/baseline/metrics.ts
var CUTOFFS = [5, 10, 20, 40];
var DEPTH = Math.max(...CUTOFFS);
var METRICS = [
  ...CUTOFFS.map((cutoff) => `recall@${cutoff}`),
  ...CUTOFFS.map((cutoff) => `ndcg@${cutoff}`)
];
var BANDS = [
  { likes: "0", least: 0 },
  { likes: "1-4", least: 1 },
  { likes: "5-9", least: 5 },
  { likes: "10-99", least: 10 },
  { likes: "100+", least: 100 }
];
var rounded = (value) => Number(value.toFixed(6));
var gainAt = (place) => 1 / Math.log2(place + 2);
function placesOf({ depth, items }, wanted, user) {
  const list = items.subarray(user * depth, (user + 1) * depth);
  return Array.from(rowOf(wanted, user), (item) => list.indexOf(item)).map((place) => place < 0 ? Infinity : place);
}
function metricsOf(top, wanted) {
  const sums = Object.fromEntries(METRICS.map((metric) => [metric, 0]));
  let users = 0;
  for (let user = 0; user < wanted.rows; user++) {
    if (rowLength(wanted, user) === 0) continue;
    users++;
    const places = placesOf(top, wanted, user);
    for (const cutoff of CUTOFFS) {
      const hits = places.filter((place) => place < cutoff);
      let ideal = 0;
      for (let place = 0; place < Math.min(cutoff, places.length); place++) ideal += gainAt(place);
      sums[`recall@${cutoff}`] += hits.length / places.length;
      sums[`ndcg@${cutoff}`] += hits.reduce((gain, place) => gain + gainAt(place), 0) / ideal;
    }
  }
  return Object.fromEntries(METRICS.map((metric) => [metric, rounded(sums[metric] / users)]));
}
function bandsOf(top, wanted, likesOfItem) {
  const placesByBand = BANDS.map(() => []);
  for (let user = 0; user < wanted.rows; user++) {
    const items = rowOf(wanted, user);
    for (const [at, place] of placesOf(top, wanted, user).entries()) {
      placesByBand[BANDS.findLastIndex(({ least }) => likesOfItem[items[at]] >= least)].push(place);
    }
  }
  return placesByBand.map((places, band) => {
    const rate = (cutoff) => places.length === 0 ? null : rounded(places.filter((place) => place < cutoff).length / places.length);
    const rates = Object.fromEntries(CUTOFFS.map((cutoff) => [`hit@${cutoff}`, rate(cutoff)]));
    return { likes: BANDS[band].likes, pairs: places.length, ...rates };
  });
}
function meanOf(all) {
  const mean = (metric) => all.reduce((sum, metrics) => sum + metrics[metric], 0) / all.length;
  return Object.fromEntries(METRICS.map((metric) => [metric, rounded(mean(metric))]));
}

// src/experiments/baseline/hold-out.ts
var HELD_SHARE = 0.1;
function holdOut(likes) {
  const random = new Random(1);
  const [kept, held] = [0, 1].map(() => ({ users: new IntColumn(), items: new IntColumn() }));
  let seen = 0;
  for (let user = 0; user < likes.rows; user++) {
    for (const [at, item] of random.shuffle(Array.from(rowOf(likes, user))).entries()) {
      const side = at > 0 && held.items.length <= HELD_SHARE * seen ? held : kept;
      side.users.push(user);
      side.items.push(item);
      seen++;
    }
  }
  const matrixOf = ({ users, items }) => distinctPairs(users.finish(), items.finish(), likes.rows, likes.columns);
  return { kept: matrixOf(kept), held: matrixOf(held) };
}

// src/experiments/baseline/popularity.ts
function likesByItem(likes) {
  const counts = new Int32Array(likes.columns);
  for (const item of likes.indices) counts[item]++;
  return counts;
}
function rankByPopularity(likes, depth) {
  const counts = likesByItem(likes);
  const order = counts.map((_, item) => item).sort((a, b) => counts[b] - counts[a] || a - b);
  const top = emptyTopItems(likes.rows, depth);
  const lastLikedBy = new Int32Array(likes.columns).fill(-1);
  for (let user = 0; user < likes.rows; user++) {
    for (const item of rowOf(likes, user)) lastLikedBy[item] = user;
    for (let at = 0, place = 0; at < order.length && place < depth; at++) {
      if (lastLikedBy[order[at]] !== user) top.items[user * depth + place++] = order[at];
    }
  }
  return top;
}

// src/experiments/baseline/fitter.ts
function settingText({ lambda, weight }) {
  return `\u03BB = ${figure(lambda)}${weight === void 0 ? "" : `, w = ${figure(weight)}`}`;
}
function solvesFor({ valid }, settings) {
  return settings > 1 && !valid ? settings + 1 : settings;
}
function scored(name, top, { train, test }) {
  return { name, test: metricsOf(top, test), byPopularity: bandsOf(top, test, likesByItem(train)) };
}
var Fitter = class {
  skipped = [];
  #dataset;
  #metric;
  #solver;
  #countdown;
  #training;
  #tuning;
  constructor(dataset, metric, solver, countdown) {
    this.#dataset = dataset;
    this.#metric = metric;
    this.#solver = solver;
    this.#countdown = countdown;
    this.#training = cooccurrence(dataset.train);
  }
  /** `vectors` are the sources of S, which share the weight equally. Undefined when no setting could be solved. */
  async fit(name, vectors, settings) {
    const sides = vectors.map(similarity);
    const final = async (setting) => {
      const fit = await this.#solve(name, this.#training, sides, setting);
      return fit && this.#modelOf(name, fit);
    };
    if (settings.length === 1) return final(settings[0]);
    this.#tuning ??= this.#tuningSplit();
    const { likes, held } = this.#tuning;
    const tried = [];
    let best;
    for (const setting of settings) {
      const fit = await this.#solve(name, likes, sides, setting);
      if (!fit) continue;
      const score = metricsOf(fit.top, held)[this.#metric];
      if (tried.every((earlier) => score > earlier.score)) {
        best = { setting, model: likes === this.#training ? this.#modelOf(name, fit) : void 0 };
      }
      tried.push({ ...setting, score });
    }
    const model = best && (best.model ?? await final(best.setting));
    return model && { ...model, tried };
  }
  #tuningSplit() {
    const { train, valid } = this.#dataset;
    if (valid) return { likes: this.#training, held: valid };
    const { kept, held } = holdOut(train);
    return { likes: cooccurrence(kept), held };
  }
  #modelOf(name, { setting, top, residual }) {
    const { test, byPopularity } = scored(name, top, this.#dataset);
    return { name, ...setting, test, byPopularity, residual: Number(residual.toPrecision(2)) };
  }
  async #solve(name, likes, sides, setting) {
    const { lambda, weight = 0 } = setting;
    const terms = [{ weight: 1, gram: likes }, ...sides.map((gram) => ({ weight: weight / sides.length, gram }))];
    this.#countdown.begin(`${name}, ${settingText(setting)}`);
    const system = { size: likes.byItem.rows, lambda, terms };
    const solve = await this.#solver.solve(system, (share) => this.#countdown.reach(share));
    if (solve.usable)
      return { setting, residual: solve.residual, top: await this.#solver.rank(likes.byFeature, DEPTH) };
    this.skipped.push({ name, ...setting, reason: solve.reason });
    return void 0;
  }
};

export {
  DEPTH,
  METRICS,
  rounded,
  meanOf,
  rankByPopularity,
  settingText,
  solvesFor,
  scored,
  Fitter
};
