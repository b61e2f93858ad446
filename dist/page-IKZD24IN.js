import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  METRICS,
  settingText
} from "./chunk-IZIEX6CG.js";
import {
  nameOf
} from "./chunk-WG4IF45H.js";
import "./chunk-VACM46Y2.js";
import {
  scoreText,
  shareText
} from "./chunk-OESO3OVD.js";
import "./chunk-CZCEG2OL.js";
import "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-MFAMRQCZ.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/baseline/page.ts
var titleOf = (metric) => metric.replace("recall", "Recall").replace("ndcg", "NDCG");
var inWords = (metric) => titleOf(metric).replace("@", " at ");
var allButFirst = (header) => [...header.keys()].slice(1);
function scoresTable(title, models) {
  const header = ["Model", "\u03BB", "w", ...METRICS.map(titleOf)];
  const rows = models.map(({ name, lambda, weight, test }) => [
    name,
    ...[lambda, weight].map((value) => value === void 0 ? "" : figure(value)),
    ...METRICS.map((metric) => scoreText(test[metric]))
  ]);
  return { title, table: { header, rows, figures: allButFirst(header) } };
}
function bandsTable(models, metric) {
  const cutoff = metric.split("@")[1];
  const bands = models[0]?.byPopularity ?? [];
  const header = ["Training likes", ...bands.map(({ likes }) => likes.replace("-", "\u2013"))];
  const rateText = (band) => {
    const rate = band[`hit@${cutoff}`];
    return typeof rate === "number" ? scoreText(rate) : "-";
  };
  const rows = models.map(({ name, byPopularity }) => [name, ...byPopularity.map(rateText)]);
  if (rows.length > 0) rows.unshift(["Test pairs", ...bands.map(({ pairs }) => figure(pairs))]);
  return {
    title: `Hit rate at ${cutoff}, by the item's popularity`,
    table: { header, rows, figures: allButFirst(header) }
  };
}
function controlsVerdict({ misaligned, released, repaired, shuffled, shuffledMean }, metric) {
  const repair = misaligned === null ? "No names join items to entities, so the repaired graph is the released one." : `The repair changes the entity of ${counted(misaligned, "item")}.`;
  if (!repaired) return repair;
  const own = repaired.test[metric];
  const beside = (score, other) => score ? [`${shareText(own / score - 1)} beside ${other}`] : [];
  const gains = [
    ...misaligned ? beside(released?.test[metric], "the released one") : [],
    ...beside(shuffledMean?.[metric], "the shuffled ones")
  ];
  return [
    repair,
    gains.length > 0 && `In ${inWords(metric)}, the repaired graph scores ${listed(gains)}.`,
    shuffled.some(({ test }) => test[metric] >= own) && "A shuffle does as well, so this shows no gain from the graph."
  ].filter(Boolean).join(" ");
}
function controlsBlocks(controls, metric) {
  const { released, repaired, shuffled, shuffledMean } = controls;
  const models = [released, repaired, ...shuffled].filter((model) => model !== null);
  const mean = shuffledMean ? [{ name: "shuffled, mean", test: shuffledMean }] : [];
  return [
    scoresTable("Controls: ease+graph on each graph", [...models, ...mean]),
    { paragraph: controlsVerdict(controls, metric) },
    bandsTable(models, metric)
  ];
}
function againstBlocks({ metric, baseline, reported, notBeating }) {
  const rows = reported.map((entry) => [
    nameOf(entry),
    figure(entry.seeds),
    scoreText(entry.score),
    entry.beatsBaseline ? "yes" : "no"
  ]);
  const bar = `${baseline.name} (${scoreText(baseline.score)} in ${inWords(metric)})`;
  const header = ["Method", "Seeds", titleOf(metric), "Beats the baseline"];
  const verdict = notBeating.length === 0 ? `Every reported method beats ${bar}.` : `${listed(notBeating.map(quoted))} ${notBeating.length === 1 ? "does" : "do"} not beat ${bar}.`;
  return [{ title: "Reported methods", table: { header, rows, figures: [1, 2] } }, { paragraph: verdict }];
}
function skippedText(skip) {
  const cause = (skip.weight ?? 0) >= skip.lambda ? " A w that is not below \u03BB can make the matrix indefinite." : "";
  return `Skipped ${skip.name} at ${settingText(skip)}: ${skip.reason}.${cause}`;
}
function baselinePage(baseline) {
  const { models, metric, pairs, controls, against } = baseline;
  const size = `${counted(baseline.items, "item")} and ${counted(pairs.train, "training pair")}`;
  const tested = `${counted(pairs.test, "test pair")} of ${counted(baseline.testUsers, "user")}`;
  const failures = [
    ...baseline.skipped.map(skippedText),
    ...baseline.unsolved.map((name) => `No result for ${name}. Raise --lambda, or keep --weight below it.`)
  ];
  return [
    { heading: baseline.set === "." ? "Baselines" : `Baselines for ${quoted(baseline.set)}` },
    { paragraph: `Fitted on ${size}. Scored on ${tested}.` },
    scoresTable("Test scores", models),
    { title: "Not solved", points: failures },
    bandsTable(models, metric),
    ...controls ? controlsBlocks(controls, metric) : [],
    ...against ? againstBlocks(against) : [],
    { title: "Notes", points: baseline.notes }
  ];
}
export {
  baselinePage
};
