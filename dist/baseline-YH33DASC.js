import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEPTH,
  Fitter,
  METRICS,
  meanOf,
  rankByPopularity,
  rounded,
  scored,
  solvesFor
} from "./chunk-IZIEX6CG.js";
import {
  meanScore,
  nameOf,
  readResults
} from "./chunk-WG4IF45H.js";
import {
  openLocalFile
} from "./chunk-VACM46Y2.js";
import {
  pathText
} from "./chunk-OESO3OVD.js";
import {
  readSheet
} from "./chunk-CZCEG2OL.js";
import "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import "./chunk-V5EDCHGJ.js";
import {
  CodeIndex,
  ownEntityRows
} from "./chunk-C7RRNALL.js";
import {
  likesOf,
  pathOf,
  splitsOf
} from "./chunk-E7NKYF5O.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-PNCR7D2G.js";
import {
  Workspace,
  blocksFor,
  sweepPivot,
  work,
  workspaceBytes
} from "./chunk-Z26FPD7P.js";
import {
  MOST_PAGES,
  PAGE_BYTES,
  TILE,
  TILE_CELLS,
  USERS_PER_TASK,
  compileKernels,
  countPairs,
  distinctPairs,
  emptyTopItems,
  hasFusedMultiplyAdd,
  rowLength,
  rowOf,
  sharedIntegers,
  systemTimes
} from "./chunk-MFAMRQCZ.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import {
  Codebook,
  IntColumn,
  NONE,
  Random,
  concatenate,
  gather,
  rowNumbers
} from "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  listed,
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/baseline/against.ts
function refuseOtherScales(configurations, metric, path) {
  for (const configuration of configurations) {
    const score = [...configuration.scores.values()].find((value) => value < 0 || value > 1);
    if (score === void 0) continue;
    const cause = `${nameOf(configuration)} scores ${score}, but ${metric} lies between 0 and 1.`;
    throw new Problem(cause, "Write percentages with % after them, or divide them by 100.", { path });
  }
}
function compareWithBaseline(configurations, models, metric) {
  const best = models.reduce((leader, model) => model.test[metric] > leader.test[metric] ? model : leader);
  const reported = configurations.map(({ method, graph, scores }) => {
    const score = rounded(meanScore(scores));
    return { method, graph, score, seeds: scores.size, beatsBaseline: score > best.test[metric] };
  }).sort((a, b) => b.score - a.score);
  const winners = new Set(reported.filter(({ beatsBaseline }) => beatsBaseline).map(({ method }) => method));
  return {
    metric,
    baseline: { name: best.name, score: best.test[metric] },
    reported,
    notBeating: [...new Set(reported.map(({ method }) => method))].filter((method) => !winners.has(method))
  };
}

// src/experiments/baseline/choose-set.ts
function isSplit(set) {
  return [set.splits.train, set.splits.test].every((split) => split !== void 0 && likesOf(set).includes(split));
}
var sideInformation = ({ graph, items }) => (graph ? 2 : 0) + (items?.nameColumn ? 1 : 0);
function chooseSet(sets, name) {
  const usable = sets.filter(isSplit);
  const names = (among, word) => listed(
    among.map((set2) => quoted(set2.name)),
    word
  );
  if (usable.length === 0) {
    const found = sets.length > 0 ? "" : " No folder has the files of a known layout.";
    const remedy = "Ship the likes already split, or declare `splits` and `key` for their table in the config.";
    throw new Problem(`No file set has a training and a test split of users and items.${found}`, remedy);
  }
  if (name !== void 0) {
    const set2 = usable.find((candidate) => candidate.name === name);
    if (set2) return { set: set2, notes: [] };
    throw new Problem(`No file set with split likes is called ${quoted(name)}.`, `Use --set ${names(usable, "or")}.`);
  }
  const [set, ...others] = usable.toSorted((a, b) => sideInformation(b) - sideInformation(a));
  return { set, notes: others.length > 0 ? [`--set picks another file set: ${names(others, "or")}.`] : [] };
}

// src/experiments/solver/capacity.ts
import { availableParallelism, totalmem } from "node:os";
var WEBASSEMBLY_BYTES = MOST_PAGES * PAGE_BYTES;
var BLOCKS_PER_THREAD = 4;
function threadsFor(size) {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(blocksFor(size) / BLOCKS_PER_THREAD)));
}
function spareBytes() {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity) - process.memoryUsage.rss();
}
function mostItems(bytes, threads) {
  let size = 0;
  while (workspaceBytes(size + TILE, threads) <= bytes) size += TILE;
  return size;
}
function refuseWhatCannotFit(size, threads, spare = spareBytes()) {
  const needed = workspaceBytes(size, threads);
  const limit = Math.min(WEBASSEMBLY_BYTES, spare);
  if (needed <= limit) return;
  const fitting = `at most ${figure(mostItems(limit, threads))} items`;
  const need = `${figure(size)} items need ${sizeText(needed)} for the item-by-item matrix`;
  if (limit === WEBASSEMBLY_BYTES) {
    throw new Problem(`${need}, and WebAssembly can address ${sizeText(limit)}.`, `Use a release with ${fitting}.`);
  }
  const larger = needed <= WEBASSEMBLY_BYTES ? "a machine with more memory, or " : "";
  throw new Problem(
    `${need}, and this machine has ${sizeText(limit)} left.`,
    `Use ${larger}a release with ${fitting}.`
  );
}
function allocate(size, threads) {
  refuseWhatCannotFit(size, threads);
  const bytes = workspaceBytes(size, threads);
  try {
    return new WebAssembly.Memory({ initial: bytes / PAGE_BYTES, maximum: bytes / PAGE_BYTES, shared: true });
  } catch {
    throw new Problem(
      `The system refused the ${sizeText(bytes)} that ${figure(size)} items need.`,
      "Free some memory, or lift the limit on address space (ulimit -v)."
    );
  }
}

// src/experiments/baseline/numbering.ts
var Numbering = class {
  codes;
  #index;
  constructor(columns) {
    const all = concatenate(columns);
    const sorted = gather(all, new CodeIndex(all).firstRows()).sort();
    this.codes = concatenate([sorted.filter((code) => code >= 0), sorted.filter((code) => code < 0).reverse()]);
    this.#index = new CodeIndex(this.codes);
  }
  get size() {
    return this.codes.length;
  }
  /** −1 for a code that the columns lacked. */
  of(code) {
    return this.#index.rowOf(code);
  }
  all(column) {
    return column.map((code) => this.of(code));
  }
};

// src/experiments/baseline/graph-of-set.ts
function mappedEntities({ edges, itemsAreRows }, items, data) {
  const [mapped, entities] = data.edges(edges).columns;
  const codes = new Int32Array(items.size).fill(NONE);
  for (const [row, entity] of entities.entries()) {
    const item = items.of(itemsAreRows ? row : mapped[row]);
    if (item >= 0) codes[item] = entity;
  }
  return codes;
}
function entitiesByName({ alignment, itemMap }, items, data) {
  if (!alignment?.byName || itemMap) return void 0;
  const [listed2, entities] = [data.space(alignment.items), data.space(alignment.entities)];
  const own = ownEntityRows(listed2, entities);
  if (own.every((row) => row < 0)) return void 0;
  return items.codes.map((id) => entities.ids[own[listed2.byId.rowOf(id)] ?? -1] ?? NONE);
}
function graphOfSet(set, items, data) {
  if (!set.graph) return void 0;
  const [heads, relations, tails] = data.edges(set.graph).distinct.columns;
  const asHead = new Numbering(set.tailsApart ? [heads] : [heads, tails]);
  const asTail = set.tailsApart ? new Numbering([tails]) : asHead;
  const firstTail = set.tailsApart ? asHead.size : 0;
  const byName = entitiesByName(set, items, data);
  return {
    entities: firstTail + asTail.size,
    heads: asHead.all(heads),
    relations: new Numbering([relations]).all(relations),
    tails: asTail.all(tails).map((tail) => firstTail + tail),
    released: asHead.all(set.itemMap ? mappedEntities(set.itemMap, items, data) : items.codes),
    repaired: byName && asHead.all(byName)
  };
}

// src/experiments/baseline/item-types.ts
var ITEM_NAMES = ["item", "item_id", "name", "id"];
async function readItemTypes(path, ids, list, codebook) {
  const sheet = await readSheet(await openLocalFile(path), ["type"], "Give it the columns `item` and `type`.");
  const [item, type] = [sheet.require(ITEM_NAMES), sheet.require(["type"])];
  const codeAt = (column) => sheet.rows.map((row) => codebook.ofText(sheet.label(row, column)));
  const types = codeAt(type);
  const typeOf = new Map(codeAt(item).map((key, row) => [key, types[row]]));
  const names = list ? ids.map((id) => list.nameOf(id)) : ids;
  const missingFrom = (keys2) => keys2.filter((key) => !typeOf.has(key));
  const keys = missingFrom(names).length <= missingFrom(ids).length ? names : ids;
  const missing = missingFrom(keys);
  if (missing.length === 0) return keys.map((key) => typeOf.get(key));
  const share = `${figure(missing.length)} of ${counted(ids.length, "item")}`;
  const cause = `It gives no type for ${share}, such as ${quoted(codebook.text(missing[0]))}.`;
  throw new Problem(cause, "Add a row for each item.", { path });
}

// src/experiments/baseline/opened.ts
async function loadWhole(release, parts) {
  for (const part of parts) {
    await release.load(part);
    const { count, examples } = release.data.content(part).badRows;
    if (count === 0) continue;
    const cause = `${counted(count, "row")} can't be read. ${examples[0]?.message ?? ""}`.trim();
    throw new Problem(cause, "Mend the rows that `benchlint check` lists.", examples[0] ?? { path: part.paths[0] });
  }
}

// src/experiments/baseline/text-of-set.ts
var TEXT_COLUMN = "wholeText";
function withText({ table, columns }) {
  const { paths, reading } = table.part;
  if (reading.format !== "table") throw new Error(`${paths[0]} is declared as text, but is no table`);
  const text = { as: TEXT_COLUMN, from: columns, kind: "text" };
  const part = { paths, reading: { ...reading, schema: void 0, columns: [...reading.columns, text] } };
  return { ...table, part };
}
async function textsIn(release, declared, items, ids) {
  const { data } = release;
  const table = withText(declared);
  await loadWhole(release, [table.part]);
  const [listedItems, rows] = [data.space(items), data.space(table)];
  const own = items.nameColumn && table.nameColumn ? ownEntityRows(listedItems, rows) : void 0;
  const rowOf2 = (id) => own ? own[listedItems.byId.rowOf(id)] ?? -1 : rows.byId.rowOf(id);
  const texts = data.content(table.part).columns.get(TEXT_COLUMN);
  return Array.from(ids, (id) => rowOf2(id) < 0 ? "" : data.codebook.text(texts[rowOf2(id)]));
}
async function declaredText(release, items, ids) {
  const fits = (text) => text.items === items || Boolean(items.nameColumn && text.table.nameColumn);
  const byItem = Array.from(ids, () => "");
  const used = [];
  for (const declared of release.sets.flatMap(({ texts = [] }) => texts).filter(fits)) {
    const texts = await textsIn(release, declared, items, ids);
    if (texts.some(Boolean)) used.push(pathText(pathOf(declared.table)));
    for (const [item, text] of texts.entries()) byItem[item] = `${byItem[item]} ${text}`.trim();
  }
  const covered = `${figure(byItem.filter(Boolean).length)} of ${counted(ids.length, "item")}`;
  return used.length > 0 ? { source: `${listed(used)} (${covered})`, byItem } : void 0;
}
async function textOfSet(release, items, ids) {
  const declared = await declaredText(release, items, ids);
  if (declared || !items.nameColumn) return declared;
  const { byId, names } = release.data.space(items);
  const byItem = Array.from(ids, (id) => byId.has(id) ? release.data.codebook.text(names[byId.rowOf(id)]) : "");
  const unjoined = release.sets.some(({ texts }) => texts?.length);
  const why = unjoined ? ", because no declared table has text for these items (see its `same-ids-as` and `name`)" : "";
  return { source: `the item names${why}`, byItem };
}

// src/experiments/baseline/dataset-of-set.ts
function itemListOf({ items, splits }) {
  const { domain } = splits.train.columns[1];
  return domain && "space" in domain ? domain.space : items;
}
function declaredItems({ splits }, list, data) {
  if (list) return data.space(list).ids;
  const { part } = splits.train;
  const width = part.reading.format === "matrix" ? data.content(part).shape?.[1] ?? 0 : 0;
  refuseWhatCannotFit(width, 1);
  return rowNumbers(width);
}
async function datasetOfSet(release, set, typesPath) {
  const { data } = release;
  const { splits, graph, alignment, itemMap } = set;
  const list = itemListOf(set);
  const joining = graph ? [graph, alignment?.items, alignment?.entities, itemMap?.edges] : [];
  const parts = [...splitsOf(set), list, ...joining].flatMap((declared) => declared?.part ?? []);
  await loadWhole(release, parts);
  const columnsAt = (at) => splitsOf(set).map((split) => data.edges(split).columns[at]);
  const users = new Numbering(columnsAt(0));
  const items = new Numbering([declaredItems(set, list, data), ...columnsAt(1)]);
  const matrixOf = (split) => {
    const { rows, columns } = data.edges(split);
    if (rows === 0) throw new Problem("This split holds no like.", "Export it again.", { path: pathOf(split) });
    return distinctPairs(users.all(columns[0]), items.all(columns[1]), users.size, items.size);
  };
  const namedItems = list && data.space(list);
  const dataset = {
    name: set.name,
    train: matrixOf(splits.train),
    valid: splits.valid && matrixOf(splits.valid),
    test: matrixOf(splits.test),
    text: list && await textOfSet(release, list, items.codes),
    graph: graphOfSet(set, items, data),
    types: typesPath === void 0 ? void 0 : await readItemTypes(typesPath, items.codes, namedItems, data.codebook)
  };
  for (const part of parts) data.release(part);
  return dataset;
}

// src/experiments/solver/solver.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/experiments/solver/fastest-kernels.ts
import { spawnSync } from "node:child_process";
import { setFlagsFromString } from "node:v8";
var SHAPES = [
  { rows: 4, columns: 8 },
  { rows: 6, columns: 8 },
  { rows: 6, columns: 16 }
];
var LAPS = 8;
var fastest;
function switchOnFlags() {
  const known = spawnSync(process.execPath, ["--v8-options"], { encoding: "utf8" }).stdout ?? "";
  const has = (flag) => known.includes(`${flag} `);
  const v8 = Number.parseFloat(process.versions.v8);
  if (has("--liftoff")) setFlagsFromString("--no-liftoff");
  if (has("--experimental-wasm-relaxed-simd")) setFlagsFromString("--experimental-wasm-relaxed-simd");
  if (v8 >= 13 && has("--experimental-wasm-revectorize")) setFlagsFromString("--experimental-wasm-revectorize");
}
function bestLap(kernels, memory) {
  const space = new Workspace({ size: TILE, kernels, memory }, 0);
  space.cells.fill(1, 0, 3 * TILE_CELLS);
  let best = Number.POSITIVE_INFINITY;
  for (let lap = 0; lap < LAPS; lap++) {
    const started = performance.now();
    space.multiplyAdd(0, TILE_CELLS, 2 * TILE_CELLS);
    best = Math.min(best, performance.now() - started);
  }
  return best;
}
function fastestKernels() {
  if (fastest) return fastest;
  switchOnFlags();
  const memory = allocate(TILE, 1);
  const entrants = SHAPES.map((shape) => compileKernels(shape, hasFusedMultiplyAdd()));
  const laps = entrants.map((kernels) => bestLap(kernels, memory));
  fastest = entrants[laps.indexOf(Math.min(...laps))];
  return fastest;
}

// src/experiments/solver/residual.ts
function inverseTimes(space, vector) {
  const { cells, blocks } = space;
  const product = new Float64Array(blocks * TILE);
  for (let down = 0; down < blocks; down++) {
    for (let across = 0; across <= down; across++) {
      const tile = space.tile(down, across);
      const first = across * TILE;
      for (let row = 0; row < TILE; row++) {
        const mirrored = across < down ? vector[down * TILE + row] : 0;
        let sum = 0;
        for (let column = 0; column < TILE; column++) {
          const value = cells[tile + row * TILE + column];
          sum += value * vector[first + column];
          product[first + column] -= value * mirrored;
        }
        product[down * TILE + row] -= sum;
      }
    }
  }
  return product.subarray(0, space.size);
}
function residualOf(space, system) {
  const random = new Random(1);
  const probe = Float64Array.from({ length: space.blocks * TILE }, () => random.next() < 0.5 ? -1 : 1);
  const back = systemTimes(system, inverseTimes(space, probe));
  return back.reduce((worst, value, item) => Math.max(worst, Math.abs(value - probe[item])), 0);
}

// src/experiments/solver/team.ts
import { once } from "node:events";
import { Worker } from "node:worker_threads";
var Team = class {
  space;
  #workers;
  #nextTask = sharedIntegers(1);
  constructor(shared, threads) {
    this.space = new Workspace(shared, 0);
    this.#workers = Array.from({ length: threads - 1 }, (_, index) => {
      const workerData = { shared, thread: index + 1 };
      return new Worker(new URL("./solver.worker.js", import.meta.url), { workerData });
    });
  }
  async run(step, input, tasks) {
    Atomics.store(this.#nextTask, 0, 0);
    const job = { step, input, tasks, nextTask: this.#nextTask };
    const replies = this.#workers.map((worker) => once(worker, "message"));
    for (const worker of this.#workers) worker.postMessage(job);
    work(this.space, job);
    await Promise.all(replies);
  }
  async close() {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
};

// src/experiments/solver/solver.ts
var LARGEST_RESIDUAL = 0.01;
var Solver = class {
  #team;
  /** Reused, because shared memory is freed only once every thread has collected its garbage. */
  #top;
  constructor(size, { threads = threadsFor(size), kernels = fastestKernels() } = {}) {
    this.#team = new Team({ size, kernels, memory: allocate(size, threads) }, threads);
  }
  /** Inverts the system. `onSweep` hears the share of it that is done. */
  async solve(system, onSweep) {
    const { space } = this.#team;
    await this.#team.run("fillBlock", system, space.blocks);
    for (let block = 0; block < space.blocks; block++) {
      const pivot = sweepPivot(space, block);
      if (!pivot) return { usable: false, reason: "the matrix is singular, or too near it" };
      await this.#team.run("sweepPanel", pivot, space.blocks);
      await this.#team.run("sweepColumn", pivot, space.blocks);
      onSweep?.((block + 1) / space.blocks);
      await nextTurn();
    }
    const residual = residualOf(space, system);
    if (!(residual <= LARGEST_RESIDUAL)) {
      return { usable: false, reason: `the residual is ${residual.toPrecision(2)}, above ${LARGEST_RESIDUAL}` };
    }
    for (let item = 0; item < space.size; item++) {
      if (space.entry(item, item) === 0) return { usable: false, reason: "the inverse has a zero on its diagonal" };
    }
    return { usable: true, residual };
  }
  /** An entry of P. */
  inverse(row, column) {
    return -this.#team.space.entry(row, column);
  }
  /** Ranks every item that a user has not liked by X·B, for the last system solved. Valid until the next ranking. */
  async rank(likes, depth) {
    const { blocks } = this.#team.space;
    const top = emptyTopItems(likes.rows, depth, this.#top);
    this.#top = top;
    for (let block = 0; block < blocks; block++) {
      await this.#team.run("gatherWeights", block, blocks);
      await this.#team.run("scoreUsers", { block, likes, top }, Math.ceil(likes.rows / USERS_PER_TASK));
    }
    return top;
  }
  close() {
    return this.#team.close();
  }
};

// src/experiments/baseline/tf-idf.ts
function tfIdf(counts) {
  const { rows, starts, indices, values } = counts;
  const holders = new Int32Array(counts.columns);
  for (const feature of indices) holders[feature]++;
  if (!holders.some((count) => count > 1)) return void 0;
  for (let item = 0; item < rows; item++) {
    const own = values.subarray(starts[item], starts[item + 1]);
    const rarity = (at) => 1 + Math.log((1 + rows) / (1 + holders[indices[starts[item] + at]]));
    const weights = Float64Array.from(own, (count, at) => count * rarity(at));
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    own.set(weights.map((weight) => weight / length));
  }
  return counts;
}

// src/experiments/baseline/graph-vectors.ts
function neighboursOf({ entities, heads, tails }, isItem) {
  const [from, to] = [new IntColumn(), new IntColumn()];
  const link = (entity, neighbour) => {
    if (isItem[entity] === 0 || entity === neighbour) return;
    from.push(entity);
    to.push(neighbour);
  };
  for (let triple = 0; triple < heads.length; triple++) {
    link(heads[triple], tails[triple]);
    link(tails[triple], heads[triple]);
  }
  return distinctPairs(from.finish(), to.finish(), entities, entities);
}
function graphVectors(graph, entityOfItem) {
  const { entities } = graph;
  const isItem = new Uint8Array(entities);
  for (const entity of entityOfItem) if (entity >= 0) isItem[entity] = 1;
  const neighbours = neighboursOf(graph, isItem);
  const items = new IntColumn();
  const features = new IntColumn();
  for (const [item, entity] of entityOfItem.entries()) {
    if (entity < 0) continue;
    const around = rowOf(neighbours, entity);
    const linked = around.some((neighbour) => isItem[neighbour] === 1);
    for (const feature of linked ? [entity, ...around] : around) {
      items.push(item);
      features.push(feature);
    }
  }
  return tfIdf(distinctPairs(items.finish(), features.finish(), entityOfItem.length, entities));
}

// src/experiments/baseline/shuffle.ts
function binOf(facts) {
  const power = 10 ** (String(facts).length - 1);
  return power * [5, 2, 1, 0].find((digit) => facts >= digit * power);
}
function typesFromFacts({ entities, heads, relations }, entityOfItem) {
  const relationCount = relations.reduce((most, relation) => Math.max(most, relation + 1), 0);
  const headed = distinctPairs(heads, relations, entities, relationCount);
  const relationsOf = (entity) => entity < 0 ? new Int32Array() : rowOf(headed, entity);
  const spread = new Int32Array(relationCount);
  for (const entity of entityOfItem) for (const relation of relationsOf(entity)) spread[relation]++;
  return entityOfItem.map(
    (entity) => relationsOf(entity).reduce((best, next) => best < 0 || spread[next] > spread[best] ? next : best, -1)
  );
}
function strataOf({ entities, heads, tails }, entityOfItem, types) {
  const facts = new Int32Array(entities);
  for (const [triple, head] of heads.entries()) {
    facts[head]++;
    if (tails[triple] !== head) facts[tails[triple]]++;
  }
  const strata = /* @__PURE__ */ new Map();
  for (const [item, entity] of entityOfItem.entries()) {
    const key = `${types[item]} ${binOf(entity < 0 ? 0 : facts[entity])}`;
    if (!strata.has(key)) strata.set(key, []);
    strata.get(key).push(item);
  }
  return [...strata.values()];
}
function shuffleWithin(strata, entityOfItem, seed) {
  const random = new Random(seed);
  const shuffled = entityOfItem.slice();
  for (const items of strata) {
    for (const [at, donor] of random.shuffle([...items]).entries()) shuffled[items[at]] = entityOfItem[donor];
  }
  return shuffled;
}

// src/experiments/baseline/controls.ts
var SHUFFLE_SEEDS = [1, 2, 3];
function misalignedItems({ released, repaired }) {
  return repaired ? repaired.filter((entity, item) => entity !== released[item]).length : null;
}
async function runControls(fitter, inputs) {
  const { graph, types, released, settings } = inputs;
  const fit = (name, entityOfItem, among) => {
    const vectors = graphVectors(graph, entityOfItem);
    return fitter.fit(name, vectors ? [vectors] : [], among);
  };
  const misaligned = misalignedItems(graph);
  const own = graph.repaired ?? graph.released;
  const repaired = misaligned ? await fit("repaired", own, settings) : released && { ...released, name: "repaired" };
  const strata = strataOf(graph, own, types ?? typesFromFacts(graph, own));
  const shuffled = [];
  for (const seed of repaired ? SHUFFLE_SEEDS : []) {
    const among = shuffled[0] ? [{ lambda: shuffled[0].lambda, weight: shuffled[0].weight }] : settings;
    const model = await fit(`shuffled, seed ${seed}`, shuffleWithin(strata, own, seed), among);
    if (!model) break;
    shuffled.push({ ...model, seed });
  }
  return {
    misaligned,
    strata: strata.length,
    released: released ? { ...released, name: "released" } : null,
    repaired: repaired ?? null,
    shuffled,
    shuffledMean: shuffled.length > 0 ? meanOf(shuffled.map(({ test }) => test)) : null
  };
}

// src/experiments/baseline/text-vectors.ts
var UNSPACED = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]+)/u;
function pairsOfCharacters(run) {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((next, at) => characters[at] + next);
}
function wordsOf(text) {
  const runs = text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return runs.flatMap((run) => run.split(UNSPACED).flatMap((part, at) => at % 2 === 1 ? pairsOfCharacters(part) : part)).filter(Boolean);
}
function textVectors(texts) {
  const vocabulary = new Codebook();
  const items = new IntColumn();
  const words = new IntColumn();
  let columns = 0;
  for (const [item, text] of texts.entries()) {
    for (const word of wordsOf(text)) {
      const column = ~vocabulary.ofText(`w${word}`);
      columns = Math.max(columns, column + 1);
      items.push(item);
      words.push(column);
    }
  }
  return tfIdf(countPairs(items.finish(), words.finish(), texts.length, columns));
}

// src/experiments/baseline/plan.ts
var LAMBDAS = [3, 10, 30, 100, 300, 1e3];
var LARGEST_WEIGHT_SCALE = 100;
var WEIGHT_SHARES = [0.01, 0.03, 0.1, 0.3, 0.9];
function refuseControls({ graph, name }) {
  const lack = graph ? "no two items of its graph have a link or a neighbour in common" : "it has no graph";
  return new Problem(
    `--controls has nothing to shuffle in ${quoted(name)}: ${lack}.`,
    "Pick another set, or leave it out."
  );
}
function planFor(dataset, { lambdas = LAMBDAS, weights, controls }) {
  const { text, graph } = dataset;
  const byText = text && textVectors(text.byItem);
  const byGraph = graph && graphVectors(graph, graph.released);
  const sideModels = [
    byText && { name: "ease+text", vectors: [byText] },
    byGraph && { name: "ease+graph", vectors: [byGraph] },
    byText && byGraph && { name: "ease+text+graph", vectors: [byText, byGraph] }
  ].filter((model) => model !== void 0);
  const notes = [];
  if (!text) notes.push("No model uses text: the set has neither item names nor a table of text with `same-ids-as`.");
  else if (byText) notes.push(`The text comes from ${text.source}.`);
  else notes.push(`No model uses text: no two items share a word in ${text.source}.`);
  if (!graph) notes.push("No model uses a graph: the set has none.");
  else if (!byGraph) notes.push("No model uses the graph: no two items have a link or a neighbour in common.");
  const misaligned = graph && misalignedItems(graph);
  if (misaligned && !controls) {
    notes.push(`The graph gives ${counted(misaligned, "item")} another entity's facts. --controls measures the cost.`);
  }
  if (controls && !(graph && graphVectors(graph, graph.repaired ?? graph.released))) throw refuseControls(dataset);
  const sideSettings = (lambda) => (weights ?? WEIGHT_SHARES.map((share) => Number((share * Math.min(lambda, LARGEST_WEIGHT_SCALE)).toPrecision(12)))).map((weight) => ({
    lambda,
    weight
  }));
  const perSideModel = solvesFor(dataset, sideSettings(1).length);
  let solves = solvesFor(dataset, lambdas.length) + sideModels.length * perSideModel;
  if (controls) solves += (misaligned ? 2 : 1) * perSideModel + SHUFFLE_SEEDS.length - 1;
  return { lambdas, sideModels, sideSettings, solves, notes };
}

// src/experiments/baseline/time-left.ts
function durationText(seconds) {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${figure(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}
var Countdown = class {
  #solves;
  #progress;
  #now;
  #started;
  #begun = 0;
  #label = "";
  constructor(solves, progress, now = () => performance.now()) {
    this.#solves = solves;
    this.#progress = progress;
    this.#now = now;
    this.#started = now();
  }
  begin(label) {
    this.#begun++;
    this.#label = label;
    this.reach(0);
  }
  /** Takes the share of the current solve that is done. */
  reach(share) {
    const done = this.#begun - 1 + share;
    const seconds = (this.#now() - this.#started) / 1e3 * (this.#solves / done - 1);
    const left = done > 0 ? `, about ${durationText(seconds)} left` : "";
    this.#progress(`Solve ${this.#begun} of ${this.#solves}, ${Math.floor(share * 100)}%${left}: ${this.#label}`);
  }
};

// src/experiments/baseline/run.ts
function notesOnSplits({ train, test }) {
  let leaked = 0;
  let newcomers = 0;
  for (let user = 0; user < test.rows; user++) {
    if (rowLength(test, user) === 0) continue;
    const liked = new Set(rowOf(train, user));
    if (liked.size === 0) newcomers++;
    for (const item of rowOf(test, user)) if (liked.has(item)) leaked++;
  }
  const ofAll = `${figure(leaked)} of ${counted(test.indices.length, "test pair")}`;
  return [
    leaked > 0 ? `Training repeats ${ofAll}. Those are masked, and count as misses.` : "",
    newcomers > 0 ? `For ${counted(newcomers, "test user")} with no training like, EASE ranks items by ID.` : ""
  ].filter(Boolean);
}
var bestScore = (tried) => Math.max(...tried.map(({ score }) => score));
function notesOnChoices({ valid }, models, metric) {
  const tuned = models.filter(({ tried }) => tried);
  if (tuned.length === 0) return [];
  const by = metric.replace("@", " at ");
  const how = valid ? `Settings were chosen by ${by} on the validation split.` : `With no validation split, settings were chosen by ${by} on a tenth of training, which was then put back.`;
  const edges = tuned.flatMap(({ name, tried, ...chosen }) => {
    const [key, symbol] = chosen.weight === void 0 ? ["lambda", "\u03BB"] : ["weight", "w"];
    const values = tried.map((setting) => setting[key]);
    const largest = chosen[key] === Math.max(...values);
    const helps = key === "lambda" || bestScore(tried) > bestScore(tuned.find(({ name: name2 }) => name2 === "ease")?.tried ?? []);
    const smallest = helps && chosen[key] === Math.min(...values);
    if (values.length < 3 || !(largest || smallest)) return [];
    return `${name} chose the ${largest ? "largest" : "smallest"} ${symbol} tried, so a wider --${key} may do better.`;
  });
  return [how, ...edges];
}
async function fitAll(fitter, dataset, plan, withControls) {
  const models = [scored("popularity", rankByPopularity(dataset.train, DEPTH), dataset)];
  const unsolved = [];
  const fit = async (name, vectors, settings2) => {
    const model = await fitter.fit(name, vectors, settings2);
    if (model) models.push(model);
    else unsolved.push(name);
    return model;
  };
  const lambdas = plan.lambdas.map((lambda) => ({ lambda }));
  const ease = await fit("ease", [], lambdas);
  const settings = plan.sideSettings(ease?.lambda ?? Math.max(...plan.lambdas));
  for (const { name, vectors } of plan.sideModels) await fit(name, vectors, settings);
  if (!withControls) return { models, unsolved };
  const released = models.find(({ name }) => name === "ease+graph");
  const controls = await runControls(fitter, { graph: dataset.graph, types: dataset.types, released, settings });
  if (!controls.repaired || !controls.shuffledMean) unsolved.push("the controls");
  return { models, unsolved, controls };
}
async function runBaseline(dataset, options) {
  const { train, valid, test } = dataset;
  const { metric, against, announce, progress = () => {
  } } = options;
  const items = train.columns;
  const threads = threadsFor(items);
  refuseWhatCannotFit(items, threads);
  const plan = planFor(dataset, options);
  const cost = `${sizeText(workspaceBytes(items, threads))} and ${counted(threads, "thread")}`;
  const subject = dataset.name === "." ? "This" : `The file set ${quoted(dataset.name)}`;
  announce?.(`${subject} takes ${counted(plan.solves, "solve")} of ${counted(items, "item")}, with ${cost}.`);
  const solver = new Solver(items, { threads });
  const fitter = new Fitter(dataset, metric, solver, new Countdown(plan.solves, progress));
  const fitted = await fitAll(fitter, dataset, plan, options.controls === true).finally(() => solver.close());
  const compared = against && compareWithBaseline(against, fitted.models, metric);
  return {
    schemaVersion: 1,
    verdict: compared?.notBeating.length ? "fail" : fitted.unsolved.length > 0 ? "incomplete" : "pass",
    set: dataset.name,
    users: train.rows,
    items,
    testUsers: test.starts.filter((start, user) => start < test.starts[user + 1]).length,
    pairs: { train: train.indices.length, valid: valid?.indices.length ?? null, test: test.indices.length },
    metric,
    solves: plan.solves,
    ...fitted,
    skipped: fitter.skipped,
    against: compared,
    notes: [...plan.notes, ...notesOnChoices(dataset, fitted.models, metric), ...notesOnSplits(dataset)]
  };
}

// src/experiments/baseline/index.ts
function metricNamed(name) {
  const metric = METRICS.find((known) => known === name.toLowerCase());
  if (metric) return metric;
  throw new Problem(`The baseline has no metric ${quoted(name)}.`, `Use ${listed(METRICS, "or")}.`);
}
async function baselineOf(release, request) {
  const metric = metricNamed(request.metric);
  const resultsPath = request.against;
  const against = resultsPath === void 0 ? void 0 : await readResults(resultsPath, metric);
  if (against) refuseOtherScales(against, metric, resultsPath);
  const { set, notes } = chooseSet(release.sets, request.set);
  const dataset = await datasetOfSet(release, set, request.types);
  const baseline = await runBaseline(dataset, { ...request, metric, against });
  return { ...baseline, notes: [...baseline.notes, ...notes] };
}
export {
  baselineOf
};
