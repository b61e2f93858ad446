import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openLocalFile
} from "./chunk-VACM46Y2.js";
import {
  USUAL_NAMES,
  plainName,
  readSheet
} from "./chunk-CZCEG2OL.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/experiments/tables/results.ts
var keyOf = ({ method, graph }) => JSON.stringify([method, graph]);
function meanScore(scores, seeds = [...scores.keys()]) {
  return seeds.reduce((sum, seed) => sum + scores.get(seed), 0) / seeds.length;
}
function nameOf({ method, graph }) {
  return graph === "" ? quoted(method) : `${quoted(method)} on ${quoted(graph)}`;
}
function scoreColumn(sheet, metric) {
  const column = sheet.find([...metric === void 0 ? [] : [plainName(metric)], "score", "value"]);
  if (column !== void 0) return column;
  const metrics = sheet.names.filter((name) => /@\d+$/.test(name));
  if (metric === void 0 && metrics.length === 1) return sheet.require(metrics);
  throw sheet.missing(metric ?? "score", "Call the column of scores `score`, or name it with --metric.");
}
function rowsOfMetric(sheet, metric) {
  const column = sheet.find(["metric"]);
  if (column === void 0) return sheet.rows;
  const metricOf = (row) => plainName(sheet.label(row, column));
  const all = [...new Set(sheet.rows.map(metricOf))];
  const wanted = metric === void 0 ? all : all.filter((name) => name === plainName(metric));
  if (wanted.length === 1) return sheet.rows.filter((row) => metricOf(row) === wanted[0]);
  const cause = `Its rows are for ${listed(all.slice(0, 12).map(quoted))}.`;
  throw new Problem(cause, "Pick one of them with --metric.", { path: sheet.path });
}
function configurationsOf(sheet, metric) {
  const method = sheet.require(USUAL_NAMES.method);
  const graph = sheet.find(USUAL_NAMES.graph);
  const seed = sheet.find(USUAL_NAMES.seed);
  const score = scoreColumn(sheet, metric);
  const configurations = /* @__PURE__ */ new Map();
  for (const row of rowsOfMetric(sheet, metric)) {
    const named = { method: sheet.label(row, method), graph: sheet.text(row, graph) };
    if (!configurations.has(keyOf(named))) configurations.set(keyOf(named), { ...named, scores: /* @__PURE__ */ new Map() });
    const { scores } = configurations.get(keyOf(named));
    const ownSeed = sheet.label(row, seed);
    if (scores.has(ownSeed)) {
      const cause = `${nameOf(named)} has a second score${seed === void 0 ? "" : ` for seed ${quoted(ownSeed)}`}.`;
      const remedy = "Keep one row for each method, graph and seed, in columns of those names.";
      throw new Problem(cause, remedy, sheet.place(row));
    }
    scores.set(ownSeed, sheet.number(row, score));
  }
  return [...configurations.values()];
}
async function readResults(path, metric) {
  const remedy = "Give it the columns `method`, `graph`, `seed` and `score`.";
  return configurationsOf(await readSheet(await openLocalFile(path), USUAL_NAMES.method, remedy), metric);
}

export {
  keyOf,
  meanScore,
  nameOf,
  readResults
};
