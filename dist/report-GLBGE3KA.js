import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  keyOf,
  meanScore,
  readResults
} from "./chunk-WG4IF45H.js";
import "./chunk-VACM46Y2.js";
import {
  pathText
} from "./chunk-OESO3OVD.js";
import "./chunk-CZCEG2OL.js";
import "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  compareText
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/rankings/compare.ts
var tidy = (value) => Number(value.toFixed(12));
var sideOf = ({ method, graph }) => ({ method, graph });
var isChanged = ({ before, after, seeds }) => seeds.some((seed) => before.get(seed) !== after.get(seed));
function changeOf(paired) {
  const before = tidy(meanScore(paired.before, paired.seeds));
  const after = tidy(meanScore(paired.after, paired.seeds));
  return {
    ...sideOf(paired),
    before,
    after,
    change: tidy(after - before),
    relative: before === 0 ? null : tidy((after - before) / Math.abs(before)),
    seeds: paired.seeds.length,
    changed: isChanged(paired)
  };
}
function orderingOf(one, other, seeds) {
  const [first, second] = meanScore(one.before, seeds) >= meanScore(other.before, seeds) ? [one, other] : [other, one];
  const lead = (when, among) => meanScore(first[when], among) - meanScore(second[when], among);
  const reversedSeeds = seeds.filter((seed) => Math.sign(lead("before", [seed])) * lead("after", [seed]) < 0);
  const always = reversedSeeds.length === seeds.length && seeds.every((seed) => lead("before", [seed]) > 0);
  return {
    kind: one.method === other.method ? "method-on-two-graphs" : "methods-on-one-graph",
    first: sideOf(first),
    second: sideOf(second),
    leadBefore: tidy(lead("before", seeds)),
    leadAfter: tidy(lead("after", seeds)),
    seeds: seeds.length,
    reversedSeeds,
    reverses: always ? "every-seed" : reversedSeeds.length > 0 ? "some-seeds" : "no-seed"
  };
}
function compareRankings(before, after) {
  const inOrder = (a, b) => compareText(a.method, b.method) || compareText(a.graph, b.graph);
  const earlier = new Set(before.map(keyOf));
  const later = new Map(after.map((configuration) => [keyOf(configuration), configuration.scores]));
  const all = before.toSorted(inOrder).map((configuration) => {
    const scores = later.get(keyOf(configuration)) ?? configuration.scores;
    const seeds = [...configuration.scores.keys()].filter((seed) => scores.has(seed)).sort(compareText);
    return { ...sideOf(configuration), before: configuration.scores, after: scores, seeds };
  });
  const paired = all.filter(({ seeds }) => seeds.length > 0);
  const withoutSharedSeed = all.filter(({ seeds }) => seeds.length === 0).map((side) => [sideOf(side)]);
  const orderings = [];
  for (const [at, one] of paired.entries()) {
    for (const other of paired.slice(at + 1)) {
      if (one.method !== other.method && one.graph !== other.graph) continue;
      if (!isChanged(one) && !isChanged(other)) continue;
      const seeds = one.seeds.filter((seed) => other.seeds.includes(seed));
      if (seeds.length > 0) orderings.push(orderingOf(one, other, seeds));
      else withoutSharedSeed.push([sideOf(one), sideOf(other)]);
    }
  }
  return {
    changes: paired.map(changeOf),
    orderings,
    carriedOver: all.filter((side) => !later.has(keyOf(side))).map(sideOf),
    added: after.filter((side) => !earlier.has(keyOf(side))).sort(inOrder).map(sideOf),
    withoutSharedSeed
  };
}

// src/experiments/rankings/report.ts
async function auditRankings(before, after, metric) {
  const rankings = compareRankings(await readResults(before, metric), await readResults(after, metric));
  const { changes, orderings, carriedOver, withoutSharedSeed } = rankings;
  if (changes.length === carriedOver.length) {
    const cause = `${pathText(before)} and ${pathText(after)} have no method, graph and seed in common.`;
    throw new Problem(cause, "Spell them the same way in both tables.");
  }
  const reversing = (how) => orderings.filter(({ reverses }) => reverses === how).length;
  const summary = {
    changed: changes.filter(({ changed }) => changed).length,
    orderings: orderings.length,
    reversedInEverySeed: reversing("every-seed"),
    reversedInSomeSeeds: reversing("some-seeds")
  };
  const verdict = summary.reversedInEverySeed > 0 ? "fail" : withoutSharedSeed.length > 0 ? "incomplete" : "pass";
  return { schemaVersion: 1, verdict, summary, ...rankings };
}
export {
  auditRankings
};
