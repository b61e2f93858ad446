import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readRuns
} from "./chunk-U7BAJMZS.js";
import {
  openLocalFile
} from "./chunk-VACM46Y2.js";
import "./chunk-CZCEG2OL.js";
import "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-YBT27MJO.js";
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
  compareText,
  counted,
  figure,
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/runs/report.ts
import { readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

// src/experiments/runs/summary.ts
var MOST_NAMED = 8;
function summaryOf(runs) {
  const outcomes = { converged: 0, "cut-off": 0, interrupted: 0, unknown: 0 };
  for (const { outcome } of runs) outcomes[outcome]++;
  const ended = outcomes.converged + outcomes["cut-off"];
  return { runs: runs.length, outcomes, cutOffShare: ended === 0 ? null : outcomes["cut-off"] / ended };
}
function namesOf(runs) {
  const names = [...new Set(runs.map(({ name }) => quoted(name)))];
  const rest = names.length - MOST_NAMED;
  return listed(rest > 0 ? [...names.slice(0, MOST_NAMED), `${figure(rest)} more`] : names);
}
function singleSeedWarning(runs) {
  const seedsBySetting = /* @__PURE__ */ new Map();
  for (const [at, { setting, seed }] of runs.entries()) {
    seedsBySetting.set(setting, (seedsBySetting.get(setting) ?? /* @__PURE__ */ new Set()).add(seed ?? at));
  }
  const lone = [...runs.keys()].filter((at) => seedsBySetting.get(runs[at].setting).size === 1);
  if (lone.length === 0) return void 0;
  const settings = new Set(lone.map((at) => runs[at].setting)).size;
  const share = `${figure(settings)} of ${counted(seedsBySetting.size, "setting")}`;
  const names = namesOf(lone.map((at) => runs[at]));
  const message = `${share} ran with a single seed: ${names}. Add seeds, to tell a gain from noise.`;
  return { kind: "single-seed", message, runs: lone };
}
function selectedOnTestWarning(runs) {
  const onTest = [...runs.keys()].filter((at) => runs[at].selectedOn === "test");
  if (onTest.length === 0) return void 0;
  const share = `${figure(onTest.length)} of ${counted(runs.length, "run")}`;
  const names = namesOf(onTest.map((at) => runs[at]));
  const message = `${share} chose the best epoch on the test split, which inflates the score: ${names}. Select on a validation split.`;
  return { kind: "selected-on-test", message, runs: onTest };
}
function warningsOf(runs) {
  return [singleSeedWarning(runs), selectedOnTestWarning(runs)].filter((warning) => warning !== void 0);
}

// src/experiments/runs/report.ts
var LOG_NAME = /\.(log|out|txt|csv|tsv|jsonl|ndjson)(\.(gz|zip))?$/i;
function logsAt(path) {
  if (!isFolder(path)) return [path];
  const logs = readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name).replaceAll(sep, "/")).filter((log) => LOG_NAME.test(log) && !isFolder(log));
  if (logs.length > 0) return logs.sort(compareText);
  throw new Problem("This folder holds no .log, .out, .txt, .csv, .tsv or .jsonl file.", "Name the logs.", { path });
}
function isFolder(path) {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
function verdictOf(runs, { outcomes }, obstacles) {
  if (outcomes["cut-off"] + outcomes.interrupted > 0) return "fail";
  const open = obstacles.length > 0 || outcomes.converged === 0 || runs.some(({ lacks }) => lacks.length > 0);
  return open ? "incomplete" : "pass";
}
async function auditRuns(paths, budget) {
  const byLog = [];
  const obstacles = [];
  for (const path of new Map(paths.flatMap(logsAt).map((log) => [resolve(log), log])).values()) {
    try {
      byLog.push(await readRuns(await openLocalFile(path), budget));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      obstacles.push({ message: error.message, remedy: error.remedy, path, line: error.place?.line });
    }
  }
  const runs = byLog.flat();
  const summary = summaryOf(runs);
  const verdict = verdictOf(runs, summary, obstacles);
  return { schemaVersion: 1, verdict, summary, runs, warnings: warningsOf(runs), obstacles };
}
export {
  auditRuns
};
