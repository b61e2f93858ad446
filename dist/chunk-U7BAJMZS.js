import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  USUAL_NAMES,
  readSheet
} from "./chunk-CZCEG2OL.js";
import {
  sha256Of
} from "./chunk-YBT27MJO.js";
import {
  Tally
} from "./chunk-HUUOIJPZ.js";
import {
  peekBytes,
  textLines
} from "./chunk-4FU4FMTK.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/experiments/runs/history.ts
var SCORE_NAMES = ["validation_score", "valid_score", "val_score", "score", "validation", "valid", "val"];
var ON_VALIDATION = /^(val|valid|validation|dev|eval)_/;
var ON_TEST = /^test(_|$)/;
var LOWER_IS_BETTER = /(^|_)(loss|logloss|error|rmse|mse|mae|perplexity)(_|$)/;
function scoreColumn(sheet) {
  const named = sheet.find(SCORE_NAMES);
  if (named !== void 0) return named;
  const onValidation = sheet.names.filter((name) => ON_VALIDATION.test(name));
  const candidates = onValidation.length > 0 ? onValidation : sheet.names.filter((name) => ON_TEST.test(name));
  if (candidates.length === 1) return sheet.require(candidates);
  throw sheet.missing("score", "Give that name to the validation score that training selects on.");
}
function groupsOf(rows, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(row);
  }
  return [...groups.values()];
}
function tracesOfHistory(sheet) {
  const epoch = sheet.require(["epoch"]);
  const score = scoreColumn(sheet);
  const run = sheet.find(["run", "run_id", "run_name", "name"]);
  const setting = sheet.find(["setting", ...USUAL_NAMES.method]);
  const graph = sheet.find(USUAL_NAMES.graph);
  const seed = sheet.find(USUAL_NAMES.seed);
  const cap = sheet.find(["cap", "epoch_cap", "max_epochs"]);
  const patience = sheet.find(["patience"]);
  function traceOf(rows) {
    const first = rows[0];
    const limit = (column) => {
      const row = rows.find((candidate) => sheet.text(candidate, column) !== "");
      return row && sheet.wholeNumber(row, column) || void 0;
    };
    const named = (column) => [sheet.text(first, column), sheet.text(first, graph)].filter(Boolean).join(" on ") || sheet.path;
    const steps = rows.map((row) => ({ row, epoch: sheet.wholeNumber(row, epoch) })).sort((a, b) => a.epoch - b.epoch);
    const repeat = steps.find((step, at) => step.epoch === steps[at - 1]?.epoch);
    if (repeat) {
      const cause = `${quoted(named(run ?? setting))} has epoch ${figure(repeat.epoch)} twice.`;
      throw new Problem(cause, "Tell its runs apart with the columns `run` and `seed`.", sheet.place(repeat.row));
    }
    const scoreOf = (row) => /^(nan|n\/?a|null|none)$/i.test(sheet.text(row, score)) ? Number.NaN : sheet.number(row, score);
    const evaluations = steps.filter(({ row }) => sheet.text(row, score) !== "").map(({ row, epoch: epoch2 }) => ({ epoch: epoch2, score: scoreOf(row) })).filter((evaluation) => !Number.isNaN(evaluation.score));
    return {
      trainer: "history",
      firstEpoch: steps[0].epoch === 0 ? 0 : 1,
      announcesEarlyStop: false,
      tiesImprove: false,
      selectedOn: ON_TEST.test(sheet.names[score]) ? "test" : "validation",
      lowerIsBetter: LOWER_IS_BETTER.test(sheet.names[score]),
      name: named(setting ?? run),
      settings: named(setting ?? run),
      seed: seed === void 0 ? void 0 : sheet.label(first, seed),
      cap: limit(cap),
      patience: limit(patience),
      line: first.line ?? 1,
      evaluations,
      lastEpoch: steps.at(-1).epoch
    };
  }
  const identity = (row) => JSON.stringify([sheet.label(row, run), sheet.text(row, setting), sheet.text(row, graph), sheet.label(row, seed)]);
  return groupsOf(sheet.rows, identity).map(traceOf);
}

// src/experiments/runs/judge.ts
function bestByScore({ evaluations, lowerIsBetter, tiesImprove }) {
  let best;
  for (const { epoch, score } of evaluations) {
    const merit = lowerIsBetter ? -score : score;
    if (Number.isNaN(merit)) continue;
    if (!best || merit > best.merit || tiesImprove && merit === best.merit) best = { epoch, merit };
  }
  return best?.epoch;
}
var endedByUnstatedCap = (trace) => trace.cap === void 0 && trace.announcesEarlyStop && trace.finished === true && !trace.stoppedEarly;
function factsOf(trace, budget) {
  const best = trace.statedBest ?? bestByScore(trace);
  const waited = trace.evaluations.filter(({ epoch }) => best !== void 0 && epoch > best).length;
  const shownPatience = trace.stoppedEarly && waited > 0 ? waited - (trace.grace ?? 0) : void 0;
  const patience = trace.patience ?? shownPatience ?? budget.patience ?? trace.builtInPatience;
  return { best, waited, cap: trace.cap ?? budget.epochCap, patience };
}
function reachedCap({ evaluations, evaluatesEvery, firstEpoch, lastEpoch }, cap) {
  const lastAllowed = cap - 1 + firstEpoch;
  const last = evaluations.at(-1).epoch;
  const step = evaluatesEvery ?? last - (evaluations.at(-2)?.epoch ?? last - 1);
  return lastEpoch >= lastAllowed || last + step > lastAllowed;
}
function endingOf(trace, { best, waited, cap, patience }) {
  if (trace.stoppedEarly) return ["converged", "The trainer stopped it early."];
  if (best === void 0 || trace.evaluations.length === 0) return ["unknown", "The log holds no score for it."];
  const stalled = `${counted(waited, "evaluation")} without a gain`;
  const needed = patience === void 0 ? void 0 : patience + (trace.grace ?? 0);
  if (needed !== void 0 && waited >= needed) return ["converged", `It ended after ${stalled}.`];
  if (cap === 1) return ["unknown", "Its cap is one epoch, as for a model that is solved and not trained."];
  const ofNeeded = needed === void 0 ? "" : `, of the ${figure(needed)} that would stop it`;
  const state = waited === 0 ? "while still improving" : `after ${stalled}${ofNeeded}`;
  if (endedByUnstatedCap(trace)) return ["cut-off", `It ran out of epochs ${state}.`];
  const patienceWasLeft = needed !== void 0 || waited === 0 || trace.announcesEarlyStop;
  if (cap === void 0) {
    const reason = "The log gives no cap, and does not show that patience ran out.";
    return ["unknown", reason, patienceWasLeft ? ["epoch-cap"] : ["epoch-cap", "patience"]];
  }
  const atCap = reachedCap(trace, cap);
  if (trace.finished && !atCap) {
    return patienceWasLeft ? ["unknown", "It finished with both epochs and patience left."] : ["converged", `It finished before its cap, after ${stalled}.`];
  }
  if (!patienceWasLeft) return ["unknown", `It ended after ${stalled}, and the log gives no patience.`, ["patience"]];
  if (atCap) return ["cut-off", `It reached its cap of ${counted(cap, "epoch")} ${state}.`];
  return ["interrupted", `The log breaks off before the cap of ${counted(cap, "epoch")}, ${state}.`];
}
function settingOf(path, { trainer, settings }) {
  return sha256Of(`${trainer}
${settings ?? path}`).slice(0, 12);
}
function judge(path, trace, budget) {
  const facts = factsOf(trace, budget);
  const [outcome, reason, lacks = []] = endingOf(trace, facts);
  return {
    path,
    line: trace.line,
    trainer: trace.trainer,
    name: trace.name ?? trace.trainer,
    setting: settingOf(path, trace),
    seed: trace.seed ?? null,
    bestEpoch: facts.best ?? null,
    lastEpoch: trace.lastEpoch ?? null,
    cap: facts.cap ?? null,
    patience: facts.patience ?? null,
    evaluations: trace.evaluations.length,
    evaluationsSinceBest: facts.best === void 0 ? null : facts.waited,
    selectedOn: trace.evaluations.length > 0 ? trace.selectedOn : null,
    outcome,
    reason,
    lacks
  };
}

// src/experiments/runs/log.ts
import { stripVTControlCharacters } from "node:util";

// src/experiments/runs/trace.ts
var Traces = class {
  all = [];
  #habits;
  #setup = {};
  constructor(habits) {
    this.#habits = habits;
  }
  get current() {
    return this.all.at(-1);
  }
  /** Starts a run under a new head. */
  begin(line, setup = {}) {
    this.#setup = setup;
    const trace = { ...this.#habits, ...setup, line, evaluations: [] };
    this.all.push(trace);
    return trace;
  }
  /** Adds to the head of the current run, and of those that follow it without one of their own. */
  describe(setup) {
    this.#setup = { ...this.#setup, ...setup };
    if (this.current) Object.assign(this.current, setup);
  }
  /** The run that this epoch belongs to: a new one when the count goes back, or goes on after an ending. */
  atEpoch(line, epoch) {
    const { current } = this;
    const last = current?.lastEpoch ?? -1;
    const continues = current && (epoch === last || epoch > last && !current.finished);
    const trace = continues ? current : this.begin(line, this.#setup);
    trace.lastEpoch = epoch;
    return trace;
  }
  /** Keeps the first score of an epoch, because a logger with two handlers prints every line twice. */
  evaluated(line, epoch, score) {
    const trace = this.atEpoch(line, epoch);
    if (trace.evaluations.at(-1)?.epoch !== epoch) trace.evaluations.push({ epoch, score: Number(score) });
    return trace;
  }
  /** Notes how the current run ended. Trainers share some closing lines, so a run that never trained takes none. */
  end(ending = {}) {
    if (this.current?.lastEpoch !== void 0) Object.assign(this.current, ending, { finished: true });
  }
};

// src/experiments/runs/trainers/kgat.ts
function earlyStopRule(traces) {
  return [
    /Early stopping is trigger at step: (\d+)/,
    ([patience]) => {
      if (!traces.current?.finished) traces.end({ stoppedEarly: true, patience: Number(patience) });
    }
  ];
}
function kgat() {
  const traces = new Traces({
    trainer: "KGAT",
    firstEpoch: 0,
    announcesEarlyStop: true,
    tiesImprove: true,
    selectedOn: "test"
  });
  function readHead([model, dataset, rest], line) {
    traces.begin(line, { name: `${model} on ${dataset}`, settings: `${model} ${dataset}${rest}` }).tentative = true;
  }
  function readBest([position]) {
    traces.end({ statedBest: traces.current?.evaluations[Number(position)]?.epoch });
  }
  return {
    traces,
    rules: [
      [
        /\bEpoch (\d+) \[[\d.]+s \+ [\d.]+s\]:.{0,500}?\brecall=\[ *([^\s,\]]+)/,
        ([epoch, score], line) => traces.evaluated(line, Number(epoch), score)
      ],
      [/\bEpoch (\d+) \[[\d.]+s\]: train==/, ([epoch], line) => traces.atEpoch(line, Number(epoch))],
      earlyStopRule(traces),
      [/\bBest Iter=\[(\d+)\]/, readBest],
      [/^(\w+): dataset=([^,]+)(.*)/, readHead]
    ]
  };
}

// src/experiments/runs/trainers/kgcl.ts
function kgcl() {
  const traces = new Traces({
    trainer: "KGCL",
    firstEpoch: 1,
    announcesEarlyStop: true,
    tiesImprove: false,
    selectedOn: "test"
  });
  let inConfig = false;
  function readEpoch([epoch, cap], line) {
    inConfig = false;
    traces.atEpoch(line, Number(epoch)).cap = Number(cap);
  }
  function readScores([recall], line) {
    const epoch = traces.current?.lastEpoch;
    if (epoch !== void 0 && !traces.current?.finished) traces.evaluated(line, epoch, recall);
  }
  function readDataset([dataset]) {
    if (traces.current?.lastEpoch === void 0) traces.describe({ name: `KGCL on ${dataset}`, settings: dataset });
  }
  function readConfig([text]) {
    if (inConfig) traces.describe({ settings: `${traces.current?.settings ?? ""}
${text}` });
  }
  return {
    traces,
    rules: [
      [/\bEPOCH\[(\d+)\/(\d+)\]/, readEpoch],
      [/^\{.{0,500}?'recall': array\(\[ *([^\s,\]]+)/, readScores],
      [/early stop triggere?d at epoch/, () => traces.end({ stoppedEarly: true })],
      [/^>>SEED: *(\S+)/, ([seed], line) => traces.begin(line, { seed })],
      [/^(\S+) is ready to go/, readDataset],
      [/^=+(config|end)=+$/, ([edge]) => inConfig = edge === "config"],
      [/^(?!cores for test)(.+)/, readConfig]
    ]
  };
}

// src/experiments/runs/trainers/kgin.ts
function kgin() {
  const traces = new Traces({
    trainer: "KGIN",
    firstEpoch: 0,
    announcesEarlyStop: true,
    tiesImprove: true,
    builtInPatience: 10,
    selectedOn: "test"
  });
  function readClosing([epoch]) {
    const { current } = traces;
    if (!current) return;
    current.lastEpoch = Math.max(current.lastEpoch ?? 0, Number(epoch));
    traces.end();
  }
  return {
    traces,
    rules: [
      // Recall is the first cell that holds a list.
      [
        /^\| *(\d+) *\|[^[]{1,200}\| *\[ *([^\s,\]]+)/,
        ([epoch, score], line) => traces.evaluated(line, Number(epoch), score)
      ],
      [/\btraining loss at epoch (\d+):/, ([epoch], line) => traces.atEpoch(line, Number(epoch))],
      earlyStopRule(traces),
      [/\bearly stopping at (\d+)/, readClosing]
    ]
  };
}

// src/experiments/runs/trainers/recbole.ts
var INCIDENTAL = /* @__PURE__ */ new Set(["gpu_id", "device", "checkpoint_dir", "local_rank"]);
var SETUP_BY_KEY = /* @__PURE__ */ new Map([
  ["seed", (seed) => ({ seed })],
  ["epochs", (value) => ({ cap: Number(value) || void 0 })],
  ["stopping_step", (value) => ({ patience: /^\d+$/.test(value) ? Number(value) : void 0 })],
  ["eval_step", (value) => ({ evaluatesEvery: Number(value) || void 0 })],
  ["valid_metric_bigger", (value) => ({ lowerIsBetter: value === "False" })]
]);
function recbole() {
  const traces = new Traces({
    trainer: "RecBole",
    firstEpoch: 0,
    announcesEarlyStop: true,
    tiesImprove: true,
    grace: 1,
    selectedOn: "validation"
  });
  const inHead = () => traces.current !== void 0 && traces.current.lastEpoch === void 0;
  let dataset;
  function readSetting([key, value], line) {
    const read = SETUP_BY_KEY.get(key);
    if (!inHead() && (key === "epochs" || key === "stopping_step")) traces.begin(line).tentative = true;
    if (!inHead()) return;
    if (key === "data_path") dataset = value.split(/[\\/]/).findLast(Boolean);
    if (read) traces.describe(read(value));
    if (key !== "seed" && !INCIDENTAL.has(key)) addSetting(`${key}=${value}`);
  }
  function addSetting(setting) {
    traces.describe({ settings: `${traces.current?.settings ?? ""}${setting}
` });
  }
  function readModel([model]) {
    if (!inHead() || traces.current?.name) return;
    traces.describe({ name: dataset ? `${model} on ${dataset}` : model });
    addSetting(model);
  }
  return {
    traces,
    rules: [
      [
        /\bepoch (\d+) evaluating \[time: [^,]{1,20}, valid_score: ([^\]]+)\]/,
        ([epoch, score], line) => traces.evaluated(line, Number(epoch), score)
      ],
      [/\bepoch (\d+) training \[time/, ([epoch], line) => traces.atEpoch(line, Number(epoch))],
      [
        /Finished training, best eval result in epoch (\d+)/,
        ([epoch]) => traces.end({ stoppedEarly: true, statedBest: Number(epoch) })
      ],
      [/\bbest valid ?(?:result)? ?:/, () => traces.end()],
      [/General Hyper Parameters/, (_, line) => traces.begin(line)],
      [/^(\w+) ?= ?(.*)/, readSetting],
      [/INFO +([A-Z]\w*)\(\)?$/, readModel]
    ]
  };
}

// src/experiments/runs/trainers/sslrec.ts
var INCIDENTAL2 = /'(seed|device|cuda|gpu|gpu_id)': [^,}]*/g;
function entry(config, section, key) {
  const start = config.indexOf(`'${section}': {`);
  if (start < 0) return void 0;
  let depth = 0;
  let own = "";
  for (const character of config.slice(config.indexOf("{", start))) {
    if (character === "{") depth++;
    else if (character === "}" && --depth === 0) break;
    else if (depth === 1) own += character;
  }
  return own.match(new RegExp(`'${key}': '?([^,']+)`))?.[1];
}
function setupOf(config) {
  const count = (key) => Number(entry(config, "train", key)) || void 0;
  const names = [entry(config, "model", "name"), entry(config, "data", "name")];
  return {
    name: names.filter(Boolean).join(" on ") || void 0,
    settings: config.replace(INCIDENTAL2, ""),
    seed: entry(config, "train", "seed"),
    cap: count("epoch"),
    patience: count("patience"),
    evaluatesEvery: count("test_step")
  };
}
function sslrec() {
  const traces = new Traces({
    trainer: "SSLRec",
    firstEpoch: 0,
    announcesEarlyStop: false,
    tiesImprove: false,
    selectedOn: "validation"
  });
  let head = {};
  function readConfig([config], line) {
    if (!config.includes("'train': {")) return;
    head = setupOf(config);
    traces.begin(line, head);
  }
  function readTuned([choice], line) {
    if (traces.current?.lastEpoch === void 0) traces.all.pop();
    traces.begin(line, { ...head, name: `${head.name ?? "SSLRec"} ${choice}`, settings: `${head.settings}${choice}` });
  }
  function readEvaluation([epoch, split, score], line) {
    const { current } = traces;
    const onTest = split === "Test";
    if (onTest && current?.selectedOn === "validation" && current.evaluations.length > 0) return;
    const trace = traces.atEpoch(line, Number(epoch));
    if (!onTest && trace.selectedOn === "test") trace.evaluations = [];
    trace.selectedOn = onTest ? "test" : "validation";
    trace.statedBest = trace.finished ? trace.statedBest : void 0;
    traces.evaluated(line, Number(epoch), score);
  }
  function readCounter([waited, patience]) {
    const { current } = traces;
    if (!current) return;
    current.patience = Number(patience);
    current.statedBest = current.evaluations.at(-1 - Number(waited))?.epoch;
    if (Number(waited) >= Number(patience)) traces.end({ stoppedEarly: true });
  }
  function readImprovement() {
    if (traces.current) traces.current.statedBest = traces.current.evaluations.at(-1)?.epoch;
  }
  return {
    traces,
    rules: [
      [/\bEpoch +(\d+) (Validation|Test) set \[[^\s:]+: ([^\s\]]+)/, readEvaluation],
      [
        /\[Epoch +(\d+) \/ +(\d+)\]/,
        ([epoch, cap], line) => {
          if (traces.current) traces.atEpoch(line, Number(epoch)).cap = Number(cap);
        }
      ],
      [/Early stop counter: (\d+) out of (\d+)/, readCounter],
      [/Validation score increased/, readImprovement],
      [/\bBest Epoch (\d+)/, ([epoch]) => traces.end({ statedBest: Number(epoch) })],
      [/(?:^| - )Test set \[/, () => traces.end()],
      [/\bhyperparameter: (\{.*)/, readTuned],
      [/(\{'.*)/, readConfig]
    ]
  };
}

// src/experiments/runs/log.ts
var TRAINERS = [sslrec, recbole, kgat, kgin, kgcl];
var LONGEST_LINE = 8192;
async function tracesOfLog(lines) {
  const readers = TRAINERS.map((trainer) => trainer());
  let number = 0;
  for await (const whole of lines) {
    number++;
    const cut = whole.slice(0, LONGEST_LINE);
    const line = (cut.includes("\x1B") ? stripVTControlCharacters(cut) : cut).trim();
    for (const { rules } of readers) {
      for (const [pattern, read] of rules) {
        const match = pattern.exec(line);
        if (!match) continue;
        read(match.slice(1), number);
        break;
      }
    }
  }
  return readers.flatMap(({ traces }) => traces.all).filter(({ tentative, lastEpoch }) => !tentative || lastEpoch !== void 0).sort((a, b) => a.line - b.line);
}

// src/experiments/runs/index.ts
var TABLE_NAME = /\.(csv|tsv|jsonl?|ndjson|parquet)$/i;
var TABLE_START = /^\ufeff?(([\w "@./-]*[,;\t] *)*"?epoch"?([,;\t][\w "@./-]*)*\r?\n|\{.*"epoch" *:)/i;
var HEAD_BYTES = 512;
var HISTORY_FORM = "a CSV or JSON Lines history with the columns `run`, `seed`, `epoch` and `score`";
async function tracesOf(file) {
  const [head, chunks] = await peekBytes(file.chunks, HEAD_BYTES);
  if (!TABLE_NAME.test(file.name) && !TABLE_START.test(head.toString())) {
    return tracesOfLog(textLines(chunks, file.path));
  }
  return tracesOfHistory(await readSheet({ ...file, chunks }, ["epoch"], `Give ${HISTORY_FORM}.`));
}
async function readRuns(input, budget) {
  const { path } = input;
  const traces = await tracesOf(input);
  if (traces.length > 0) return traces.map((trace) => judge(path, trace, budget));
  const remedy = `Give a log of SSLRec, RecBole, KGAT, KGIN or KGCL, or ${HISTORY_FORM}.`;
  throw new Problem("It holds no run in a form that benchlint knows.", remedy, { path });
}
function loggedRun({ line, outcome, name, seed, reason, lacks }) {
  const ofSeed = seed === null ? "" : `, seed ${quoted(seed)}`;
  return { line, outcome, description: `${quoted(name)}${ofSeed}: ${reason}`, lacks };
}
async function readLog(input, reading) {
  const runs = (await readRuns(input, reading)).map(loggedRun);
  return {
    rows: runs.length,
    columns: /* @__PURE__ */ new Map(),
    locate: (row) => ({ path: input.path, line: runs[row].line }),
    records: runs.length,
    badRows: new Tally(input.codebook),
    quirks: [],
    runs
  };
}

export {
  readRuns,
  readLog
};
