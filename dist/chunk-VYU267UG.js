import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checksumsOf,
  summaryOf
} from "./chunk-BPYT4AGQ.js";
import {
  findSameData
} from "./chunk-QNVZVEEQ.js";
import {
  changesAmong,
  comparisonsOf
} from "./chunk-CEDDLTOH.js";
import {
  runTasks
} from "./chunk-EVBTPVWF.js";
import {
  OpenRelease,
  isHidden,
  nothingToAudit,
  openRelease,
  pathsBehind
} from "./chunk-D34KBUII.js";
import {
  openSource
} from "./chunk-MX6JPQZU.js";
import {
  NO_CONFIG,
  ReleaseFiles,
  configFrom,
  loadConfig,
  ownConfigOf
} from "./chunk-SGH77IWX.js";
import {
  RULES,
  itemIsEntity
} from "./chunk-QHCJLFQX.js";
import {
  counterOf
} from "./chunk-MU4DX2CQ.js";
import {
  pairSets
} from "./chunk-YW2MIIVZ.js";
import {
  ambiguityOf,
  misalignedRows,
  ownEntityRows
} from "./chunk-C7RRNALL.js";
import {
  partsOf,
  pathOf,
  splitsOf
} from "./chunk-E7NKYF5O.js";
import {
  addressAt,
  parseAddress,
  withoutUrl
} from "./chunk-SL3PI5SC.js";
import {
  TOOL,
  applyWaivers,
  waiverName
} from "./chunk-VGSFXXRS.js";
import {
  checkKey,
  digestOf,
  sha256Of,
  summarize,
  verdictOf
} from "./chunk-YBT27MJO.js";
import {
  CONFIG_NAMES,
  LOCK_NAME
} from "./chunk-NWXYK2TZ.js";
import {
  differing
} from "./chunk-JPHKBJNO.js";
import {
  baseNameOf,
  folderOf,
  pathFrom,
  shellWord
} from "./chunk-5UTDECC3.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem,
  attempt,
  explanationOf
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  listed,
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/engine/base.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/engine/base-notes.ts
import { isDeepStrictEqual } from "node:util";

// src/engine/notes.ts
var MOST_NAMED = 8;
function someOf(names) {
  const more = names.length - MOST_NAMED;
  return listed([...names.slice(0, MOST_NAMED).map(quoted), ...more > 0 ? [`${figure(more)} more`] : []]);
}
function lacksNameJoin({ layout, graph, alignment, itemMap }) {
  if (layout === "tables" || layout === "triples" || alignment?.byName) return false;
  return graph !== void 0 || itemMap !== void 0 || alignment !== void 0;
}
function setNotes(sets) {
  const namesByNote = /* @__PURE__ */ new Map();
  for (const set of sets) {
    const why = set.itemMap ? "items reach entities through a map" : set.alignment ? "the config says that their names differ" : "no lists name both items and entities";
    for (const note of [
      ...set.notes ?? [],
      ...lacksNameJoin(set) ? [`Identity can't be verified by name, because ${why}.`] : []
    ]) {
      namesByNote.set(note, [...namesByNote.get(note) ?? [], set.name]);
    }
  }
  return [...namesByNote].map(([note, names]) => `${someOf(names)}: ${note}`);
}
function notesOf({ sets, paths, files }) {
  const visible = paths.filter((path) => !isHidden(path));
  const refused = visible.flatMap(
    (path) => files.get(path).refused ? `${quoted(path)} ${files.get(path).refused}, and was not read.` : []
  );
  const ownNames = [...CONFIG_NAMES, LOCK_NAME];
  const nested = visible.filter((path) => folderOf(path) !== "." && ownNames.includes(baseNameOf(path)));
  return [
    ...setNotes(sets),
    ...refused.slice(0, MOST_NAMED),
    ...refused.length > MOST_NAMED ? [`${figure(refused.length - MOST_NAMED)} more links or special files were not read.`] : [],
    ...nested.length > 0 ? [`${someOf(nested)} had no effect: a config or a lockfile applies only when its own folder is audited.`] : []
  ];
}

// src/engine/open-base.ts
import { createHash } from "node:crypto";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
function openBaseSource(address, audited, options) {
  const [base, head] = [parseAddress(address), parseAddress(audited)];
  if (base.kind !== "git" || base.path !== "" || base.revision === void 0) return openSource(address, options);
  if (head.kind === "git") return openSource(addressAt({ ...base, path: head.path }, base.revision), options);
  return openSource(
    address,
    head.kind === "local" ? { ...options, cwd: resolve(options.cwd ?? ".", head.path) } : options
  );
}
function unreadableBase(source, reason) {
  return { source, state: "unreadable", unread: [reason], changes: [], addedSets: [], removedSets: [] };
}
async function configAt(files, path) {
  return files.get(path) ? configFrom(await files.text(path, LIMITS.configBytes), path) : NO_CONFIG;
}
async function baseConfigOf(files, head, options) {
  if (options.baseOptions) return loadConfig(files, options.baseOptions);
  if (options.config === void 0) return ownConfigOf(files);
  const location = resolve(options.cwd ?? ".", options.config);
  const inside = relative(resolve(options.cwd ?? ".", head.files.source.label), location);
  const path = inside.split(sep).join("/");
  if (!path.startsWith("../") && !isAbsolute(inside) && head.files.get(path))
    return files.get(path) ? configAt(files, path) : ownConfigOf(files);
  const { label, revision } = files.source;
  if (!label.startsWith("git:")) return loadConfig(files, options);
  const folder = await openSource(`git:${revision}`, { cwd: dirname(location) }).catch(() => void 0);
  if (!folder) return loadConfig(files, options);
  return configAt(new ReleaseFiles(folder, head.data.codebook), basename(location)).finally(() => folder.close());
}
async function openBase(source, head, options) {
  const files = new ReleaseFiles(source, head.data.codebook);
  const open = (parsed) => OpenRelease.of(files, head.data, parsed, options);
  try {
    return await open(await baseConfigOf(files, head, options));
  } catch (error) {
    if (!(error instanceof Problem) || error.name === "SourceFailure") throw error;
    return open({ ...NO_CONFIG, config: { sets: head.config.sets, tables: head.config.tables } });
  }
}
async function blobIdOf(files, { path, bytes }, digits) {
  const hash = createHash(digits === 40 ? "sha1" : "sha256").update(`blob ${bytes}\0`);
  for await (const chunk of files.read(path)) hash.update(chunk);
  return hash.digest("hex");
}
async function isSameFile(path, head, base) {
  const [now, earlier] = [head.get(path), base.get(path)];
  if (!now || !earlier) return now === earlier;
  if (now.refused || earlier.refused || now.bytes !== earlier.bytes) return false;
  try {
    if (earlier.blob === void 0 || earlier.sha256)
      return await head.checksum(path) === await base.checksum(path);
    return earlier.blob === (now.blob ?? await blobIdOf(head, now, earlier.blob.length));
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}
async function areSameFiles(paths, head, base) {
  for (const path of new Set(paths)) if (!await isSameFile(path, head, base)) return false;
  return true;
}

// src/engine/base-notes.ts
var PROMISES = ["sets", "tables", "same-data", "expect", "runs"];
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function changedSettings(key, now, earlier) {
  if (earlier === void 0 || isDeepStrictEqual(now, earlier)) return [];
  if (!isMapping(now) || !isMapping(earlier)) return [key];
  return Object.keys(earlier).flatMap((inner) => changedSettings(`${key}.${inner}`, now[inner], earlier[inner]));
}
function configNotes(now, earlier) {
  const keys = PROMISES.flatMap((key) => changedSettings(key, now[key], earlier[key]));
  return keys.length > 0 ? [`The config differs from the base's in ${someOf(keys)}.`] : [];
}
async function schemaNotes({ head, base }) {
  const data = new Set(
    [...head.sets.flatMap(({ parts }) => parts), ...head.mappings.map(({ part }) => part)].flatMap(
      ({ paths }) => paths
    )
  );
  const notes = [];
  for (const path of head.readPaths) {
    if (data.has(path) || !base.files.get(path) || await areSameFiles([path], head.files, base.files)) continue;
    notes.push(`The schema ${quoted(path)} differs from the base's.`);
  }
  return notes;
}
function conflictNotes({ differences, results }) {
  const stable = results.filter(({ rule }) => rule.startsWith("provenance/stable-"));
  return differences.flatMap(({ conflict, change }) => {
    const ofSet = stable.filter(({ set }) => set === change.set);
    if (!conflict || ofSet.some(({ status }) => status === "failed")) return [];
    const isMapped = change.renumbered && ofSet.some(({ subject, status }) => subject === change.what && status === "passed");
    const advice = isMapped ? "need the mapping that ships" : "may no longer fit";
    return `${conflict} Files that are keyed by the base's IDs ${advice}.`;
  });
}
async function baseNotes(compared) {
  const { head, base, pairs } = compared;
  if (base.sets.length === 0)
    return head.sets.length > 0 ? [`No IDs were compared, since ${quoted(base.files.source.label)} holds no release.`] : [];
  const renamed = pairs.filter(({ set, earlier }) => set.name !== earlier.name);
  return [
    ...renamed.map(({ set, earlier }) => `${quoted(set.name)} was compared with the base's ${quoted(earlier.name)}.`),
    ...conflictNotes(compared),
    ...configNotes(head.config, base.config),
    ...await schemaNotes(compared)
  ];
}

// src/engine/checks.ts
var FINGERPRINT_DIGITS = 16;
var Check = class {
  set;
  needs;
  isOff;
  result;
  problems = [];
  #rule;
  #subject;
  #data;
  constructor(rule, subject, { rules }, data) {
    const setting = rules?.[rule.id] ?? rule.severity;
    this.set = subject.set.name;
    this.isOff = setting === "off";
    this.needs = this.isOff ? [] : subject.needs;
    this.#rule = rule;
    this.#subject = subject;
    this.#data = data;
    this.result = {
      rule: rule.id,
      set: this.set,
      subject: subject.name,
      severity: setting === "off" ? rule.severity : setting,
      status: this.isOff ? "skipped" : "blocked",
      examined: 0,
      violations: 0,
      message: this.isOff ? "The config switches this rule off." : "It did not run.",
      examples: []
    };
  }
  run() {
    if (!this.isOff) this.result = { ...this.result, ...this.#resultOf(this.#rule.check(this.#subject, this.#data)) };
  }
  blocked(problems) {
    this.problems = problems;
    this.result = { ...this.result, message: problems[0].message, nextStep: problems[0].remedy };
  }
  #resultOf(outcome) {
    if ("inconclusive" in outcome) return { status: "skipped", message: outcome.inconclusive };
    const { examined, found, message, nextStep = this.#rule.docs.fix, onlyWarning } = outcome;
    const severity = onlyWarning ? "warning" : this.result.severity;
    if (found.count === 0) return { severity, status: "passed", examined, message };
    const fingerprint = sha256Of(`${found.count} ${found.fingerprint}`).slice(0, FINGERPRINT_DIGITS);
    return {
      severity,
      status: "failed",
      examined,
      violations: found.count,
      message,
      examples: found.examples,
      nextStep,
      fingerprint
    };
  }
};
function planChecks(release, config, data) {
  const order = new Map(release.sets.map(({ name }, at) => [name, at]));
  const checks = RULES.flatMap(
    (rule) => rule.subjects(release).map((subject) => new Check(rule, subject, config, data))
  );
  return checks.sort((left, right) => (order.get(left.set) ?? order.size) - (order.get(right.set) ?? order.size));
}

// src/engine/expectations.ts
function canTell(set, key) {
  return key === "split" ? splitsOf(set).length > 1 : counterOf(set, key) !== void 0;
}
function entryOf({ name, variant }, sets) {
  const entry = variant ? name.slice(0, -variant.length - 1) : name;
  return sets.some((set) => set.name === entry) ? name : entry;
}
function isCountedElsewhere(set, key, sets) {
  if (set.layout !== "tables" || set.name === key) return false;
  const isSplitTable = (one) => one.layout === "tables" && splitsOf(one).length > 0;
  const splitTableTells = sets.some((one) => isSplitTable(one) && canTell(one, key));
  return sets.some(({ name }) => name === key) || key !== "rows" && !isSplitTable(set) && splitTableTells;
}
function expectationsOf(sets, config, problemAt) {
  const general = config.expect ?? {};
  const whole = sets.filter(({ fold }) => !fold);
  for (const key of Object.keys(general)) {
    if (!whole.some((set) => canTell(set, key)))
      throw problemAt(
        ["expect", key],
        `No file set has ${quoted(key)} to count.`,
        "Remove it, or declare the files that hold it."
      );
  }
  return sets.map((set) => {
    const section = set.layout === "tables" ? "tables" : "sets";
    const entry = entryOf(set, sets);
    const own = config[section]?.[entry]?.expect ?? {};
    const unknown = Object.keys(own).find((key) => !canTell(set, key));
    if (unknown)
      throw problemAt(
        [section, entry, "expect", unknown],
        `${quoted(set.name)} has no ${quoted(unknown)} to count.`,
        "Remove it."
      );
    const inherited = Object.entries(set.fold ? {} : general).filter(
      ([key]) => canTell(set, key) && !isCountedElsewhere(set, key, sets)
    );
    const { split, ...counts } = { ...Object.fromEntries(inherited), ...own };
    return { set, counts, split };
  });
}

// src/engine/plan.ts
async function planAudit({ config, problemAt, data }, load, { sets, ...provenance }) {
  const expectations = expectationsOf(sets, config, problemAt);
  const { sameData, notes } = await findSameData({ sets, config, problemAt, data }, load);
  return { checks: planChecks({ sets, sameData, expectations, provenance }, config, data), sameData, notes };
}

// src/engine/reductions.ts
var LEVELS = ["off", "warning", "error"];
function configReductions(config, earlier) {
  const lowered = RULES.flatMap(({ id, severity }) => {
    const [now, before] = [config.rules?.[id] ?? severity, earlier.rules?.[id] ?? severity];
    if (LEVELS.indexOf(now) >= LEVELS.indexOf(before)) return [];
    return now === "off" ? `The rule ${id} is switched off.` : `The rule ${id} is only a warning.`;
  });
  const ignored = (config.ignore ?? []).filter((pattern) => !earlier.ignore?.includes(pattern));
  const unnamed = Object.entries(config.sets ?? {}).filter(
    ([name, set]) => set["item-name-column"] === "none" && earlier.sets?.[name]?.["item-name-column"] !== "none"
  );
  return [
    ...lowered,
    ...ignored.length > 0 ? [`The config ignores ${someOf(ignored)}.`] : [],
    ...unnamed.map(([name]) => `The items of ${quoted(name)} are not joined to entities by name.`)
  ];
}
function waiverReductions({ waivers = [] }, earlier) {
  const identity = (waiver) => `${checkKey(waiver)} ${waiver.digest} ${waiver.expires}`;
  const known = new Set(earlier.waivers?.map(identity));
  return waivers.filter((waiver) => !known.has(identity(waiver))).map((waiver) => `A new waiver accepts ${waiverName(waiver)}: ${quoted(waiver.reason)}.`);
}
function nightlyReductions({ published: now = [] }, { published: earlier = [] }) {
  const dropped = earlier.filter((entry) => !entry.startsWith("!") && !now.includes(entry));
  const leftOut = now.filter((entry) => entry.startsWith("!") && !earlier.includes(entry));
  const sources = [...dropped, ...leftOut.map((entry) => entry.slice(1))];
  const shown = sources.map(withoutUrl);
  return shown.length > 0 ? [`The nightly audit no longer covers ${someOf(shown)}.`] : [];
}
function pathsIn(sets) {
  return sets.flatMap(({ parts }) => parts).flatMap(({ paths }) => paths);
}
function reductionsSince(head, base, removed) {
  const read = new Set(pathsIn(head.sets));
  const kept = base.sets.filter((set) => !removed.includes(set));
  const unread = [...new Set(pathsIn(kept))].filter((path) => head.files.get(path) && !read.has(path));
  const unmapped = head.mappings.length < base.mappings.length ? base.mappings.map(pathOf).filter((path) => !head.files.get(path)) : [];
  return [
    ...removed.map(({ name }) => `The file set ${quoted(name)} is gone.`),
    ...configReductions(head.config, base.config),
    ...waiverReductions(head.config, base.config),
    ...nightlyReductions(head.config, base.config),
    ...base.files.get(LOCK_NAME) && !head.files.get(LOCK_NAME) ? ["The lockfile is gone."] : [],
    ...unmapped.map((path) => `The mapping ${quoted(path)} is gone.`),
    ...unread.length > 0 ? [`No check reads ${someOf(unread)} any more.`] : []
  ];
}
function vanishedChecks(checks, earlier, nameNow) {
  const isComparison = ({ result }) => /^encodings\/same-(members|interactions|facts)/.test(result.rule);
  const planned = new Set(checks.map(({ result }) => checkKey(result)));
  const gone = earlier.filter(
    (check) => !check.isOff && !isComparison(check) && nameNow.has(check.set) && !planned.has(checkKey({ ...check.result, set: nameNow.get(check.set) }))
  );
  const bySet = [...new Set(gone.map(({ set }) => set))].map((set) => {
    const rules = gone.filter((check) => check.set === set).map(({ result }) => result.rule);
    return `${quoted(nameNow.get(set))} no longer gets ${counted(rules.length, "check")}, of ${someOf([...new Set(rules)])}.`;
  });
  const fewer = earlier.filter((check) => isComparison(check) && nameNow.has(check.set)).length - checks.filter(isComparison).length;
  return [...bySet, ...fewer > 0 ? [`The file sets get ${counted(fewer, "check")} fewer against each other.`] : []];
}

// src/engine/base.ts
async function isUnchanged({ set, earlier }, head, base) {
  return isDeepStrictEqual2(set, earlier) && areSameFiles(partsOf(set).flatMap(pathsBehind), head.files, base.files);
}
function hiddenSets(added, { files }) {
  const paths = added.flatMap(({ parts }) => parts).flatMap(pathsBehind);
  const remedy = "Compare with a folder that holds the earlier files, by `benchlint check --base FOLDER`.";
  return files.source.files.filter(({ path, refused }) => refused && paths.some((inside) => pathFrom(path, inside) !== void 0)).map(({ path, refused }) => new Problem(`${quoted(path)} ${refused}, and was not read.`, remedy));
}
function haveSameData(one, other) {
  const { needs } = one;
  return needs.length > 0 && needs.length === other.needs.length && needs.every((part, at) => part === other.needs[at]);
}
var Base = class _Base {
  /** The pairs of sets that differ. */
  changed = [];
  #head;
  #release;
  #pairing;
  /** From a set's name on the base to its name now. */
  #namesNow;
  #ownParts;
  #problems;
  #differences = [];
  #planned = [];
  /** For a check, the one that tells how it came out on the base. That is itself, where nothing has changed. */
  #twins = /* @__PURE__ */ new Map();
  constructor(head, release) {
    this.#head = head;
    this.#release = release;
    this.#pairing = pairSets(head.sets, release.sets);
    this.#namesNow = new Map(this.#pairing.pairs.map(({ set, earlier }) => [earlier.name, set.name]));
    this.#ownParts = new Set(release.sets.flatMap(partsOf));
    this.#problems = new Set(hiddenSets(this.#pairing.added, release));
  }
  static async of(head, release) {
    const base = new _Base(head, release);
    const [hidden] = base.#problems;
    if (hidden && release.sets.length === 0) throw hidden;
    for (const pair of base.#pairing.pairs) if (!await isUnchanged(pair, head, release)) base.changed.push(pair);
    return base;
  }
  /** Loads a part of either version. */
  load = (part) => {
    if (!this.#ownParts.has(part)) return this.#head.load(part);
    return this.#release.load(part).catch((error) => {
      this.#problems.add(error);
      throw error;
    });
  };
  /** The base's checks that may come out differently, and the comparisons by name. */
  async tasks(checks) {
    await this.#plan();
    const current = new Map(checks.map((check) => [checkKey(check.result), check]));
    const sameConfig = isDeepStrictEqual2(this.#head.config, this.#release.config);
    for (const earlier of this.#planned) {
      const check = current.get(checkKey({ ...earlier.result, set: this.#namesNow.get(earlier.set) ?? earlier.set }));
      if (check) this.#twins.set(check, sameConfig && haveSameData(check, earlier) ? check : earlier);
    }
    const comparisons = this.changed.flatMap(comparisonsOf).map(({ set, needs, compare }) => ({
      set,
      needs,
      run: () => this.#differences.push(compare(this.#head.data))
    }));
    return [...[...this.#twins].flatMap(([check, twin]) => twin === check ? [] : twin), ...comparisons];
  }
  /** Where the base is optional, a check that only the base blocks is skipped, or a broken base could never be mended. */
  async outcome(checks, isOptional) {
    const [head, base, { pairs, added, removed }] = [this.#head, this.#release, this.#pairing];
    const results = [];
    for (const check of checks) {
      const { result, problems } = check;
      if (problems.length > 0 && problems.every((problem) => this.#problems.has(problem))) {
        const message = `The base can't be read. ${result.message}`;
        results.push({ ...result, status: isOptional ? "skipped" : "blocked", message });
      } else {
        const sinceBase = await this.#markOf(check);
        results.push(sinceBase ? { ...result, sinceBase } : result);
      }
    }
    return {
      results,
      problems: [...this.#problems],
      notes: await baseNotes({ head, base, pairs, differences: this.#differences, results }),
      reductions: [...reductionsSince(head, base, removed), ...vanishedChecks(checks, this.#planned, this.#namesNow)],
      comparison: {
        source: base.files.source.label,
        state: base.sets.length === 0 ? "first-release" : "compared",
        unread: [...this.#problems].map(explanationOf),
        changes: changesAmong(this.#differences),
        addedSets: added.map(({ name }) => name),
        removedSets: removed.map(({ name }) => name)
      }
    };
  }
  async #plan() {
    const unchanged = this.#pairing.pairs.filter((pair) => !this.changed.includes(pair));
    const standIns = new Map(unchanged.map(({ set, earlier }) => [earlier, set]));
    const sets = this.#release.sets.map((set) => standIns.get(set) ?? set);
    const plan = await attempt(() => planAudit(this.#release, this.load, { sets, mappings: [], base: [] }));
    if (plan instanceof Problem) this.#problems.add(plan);
    else this.#planned = plan.checks;
  }
  /** A finding that the base couldn't be asked about gets no mark. */
  async #markOf(check) {
    const [now, earlier] = [check.result, this.#twins.get(check)?.result];
    if (earlier?.status === "blocked" || this.#release.sets.length === 0) return void 0;
    if (now.violations === 0) return now.status === "passed" && earlier?.violations ? "mended" : void 0;
    return earlier?.fingerprint === now.fingerprint || await this.#restsOnSameFiles(check) ? "existing" : "new";
  }
  /** The base's mappings and lockfile are not checked, since that would read every set. Their files tell instead. */
  async #restsOnSameFiles({ result: { rule, examples, violations }, needs }) {
    const [head, base] = [this.#head, this.#release];
    if (rule === "provenance/mappings") return areSameFiles(needs.flatMap(pathsBehind), head.files, base.files);
    if (rule !== "provenance/checksums") return false;
    const paths = examples.length === violations ? examples.map(({ path }) => path) : [...head.dataPaths(), ...base.dataPaths()];
    return areSameFiles([LOCK_NAME, ...paths], head.files, base.files);
  }
};

// src/engine/fix-advice.ts
import { basename as basename2, posix, relative as relative2, resolve as resolve2, sep as sep2 } from "node:path";

// src/model/renumbering.ts
function isRenumberable(set) {
  return set.layout === "kgat" && set.alignment?.byName === true;
}
function partsToRenumber({ alignment, graph }) {
  return [alignment.items.part, alignment.entities.part, ...graph ? [graph.part] : []];
}
function tallyDamage(set, data, doubts) {
  for (const part of partsToRenumber(set)) doubts.absorb(data.content(part).badRows);
  const entities = data.space(set.alignment.entities);
  for (const list of [data.space(set.alignment.items), entities]) {
    for (const row of list.byId.repeats)
      if (doubts.add(row)) doubts.show(list.locate(row), `ID ${data.idText(list.ids[row])} is listed twice.`);
  }
  if (!set.graph) {
    doubts.add(0);
    doubts.show({ path: pathOf(set.alignment.entities) }, "The triples that use these IDs are not beside it.");
    return;
  }
  const { columns, locate } = data.edges(set.graph);
  for (const column of [columns[0], columns[2]]) {
    for (const row of entities.byId.lacking(column))
      if (doubts.add(row)) doubts.show(locate(row), `Entity ${data.idText(column[row])} is not listed.`);
  }
}
function newIdsOf(items, entities, own) {
  const newIds = entities.ids.slice();
  const isOwn = new Uint8Array(entities.rows);
  own.forEach((entity, item) => {
    newIds[entity] = items.ids[item];
    isOwn[entity] = 1;
  });
  const freed = own.filter((row) => !items.byId.has(entities.ids[row])).sort();
  const displaced = entities.byId.rowsOf(items.ids).filter((row) => isOwn[row] === 0).sort();
  displaced.forEach((row, at) => {
    newIds[row] = entities.ids[freed[at]];
  });
  return newIds;
}
function planRenumbering(set, data, doubts = data.tally()) {
  const items = data.space(set.alignment.items).joined;
  const entities = data.space(set.alignment.entities);
  const misplaced = misalignedRows(items, entities);
  if (misplaced.length === 0) return { state: "aligned" };
  const own = ownEntityRows(items, entities);
  const ambiguity = ambiguityOf(items, entities, own);
  for (const row of misplaced) {
    const hasPlace = entities.byId.has(items.ids[row]);
    const fault = own[row] < 0 ? "is the name of no entity" : ambiguity(row) ?? (hasPlace ? void 0 : "has an ID that the entity list lacks");
    if (fault && doubts.add(row))
      doubts.show(
        items.locate(row),
        `Item ${data.idText(items.ids[row])}: ${data.quote(items.names[row])} ${fault}.`
      );
  }
  tallyDamage(set, data, doubts);
  if (doubts.count > 0) return { state: "refused", doubts };
  const newIds = newIdsOf(items, entities, own);
  return {
    state: "planned",
    newIds,
    moved: differing(newIds, entities.ids).length
  };
}

// src/engine/fix-advice.ts
function outFolderFor(source, { cwd = "." }) {
  const [input, here] = [resolve2(cwd, source), resolve2(cwd)];
  const name = basename2(input) === "fixed" ? "fixed-again" : "fixed";
  if (!`${here}${sep2}`.startsWith(`${input}${sep2}`)) return name;
  return posix.join(relative2(here, input).replaceAll(sep2, "/"), "..", name);
}
var FixAdvice = class {
  tasks;
  #mendable = /* @__PURE__ */ new Set();
  #refused = false;
  constructor(sets, data) {
    this.tasks = sets.filter(isRenumberable).map((set) => ({
      set: set.name,
      needs: partsToRenumber(set),
      run: () => {
        const { state } = planRenumbering(set, data);
        if (state === "planned") this.#mendable.add(set.name);
        if (state === "refused") this.#refused = true;
      }
    }));
  }
  /** `fix` stops at the first doubt, so one refusal rules it out for every set. */
  advise(results, source, options) {
    if (this.#refused || this.#mendable.size === 0) return [...results];
    const config = options.config === void 0 ? "" : ` --config ${shellWord(options.config)}`;
    const words = `benchlint fix ${shellWord(source)}${config} --out ${outFolderFor(source, options)}`;
    const command = printable(words).replaceAll("`", "\u02CB");
    const nextStep = `\`${command}\` renumbers the entities and writes the mappings.`;
    const isMended = ({ rule, set, status }) => rule === itemIsEntity.id && status === "failed" && this.#mendable.has(set);
    return results.map((result) => isMended(result) ? { ...result, nextStep } : result);
  }
};

// src/engine/lock-check.ts
import { createHash as createHash2 } from "node:crypto";
async function matchesWithOtherLineEnds(files, { path, sha256 }) {
  const [unix, windows] = [createHash2("sha256"), createHash2("sha256")];
  let held = "";
  for await (const chunk of files.read(path)) {
    const text = held + Buffer.from(chunk).toString("latin1");
    held = text.endsWith("\r") ? "\r" : "";
    const lines = text.slice(0, text.length - held.length).replaceAll("\r\n", "\n");
    unix.update(lines, "latin1");
    windows.update(lines.replaceAll("\n", "\r\n"), "latin1");
  }
  return [unix, windows].some((hash) => hash.update(held).digest("hex") === sha256);
}
async function planLockCheck({ files, config, data }, found) {
  if (!files.get(LOCK_NAME)) return [];
  const { parseLock } = await import("./lockfile-JSX6CMAT.js");
  const locked = parseLock(await files.text(LOCK_NAME, LIMITS.savedReportBytes), LOCK_NAME).files;
  const present = new Map(found.map((file) => [file.path, file]));
  const onlyLineEnds = /* @__PURE__ */ new Set();
  for (const file of locked) {
    const resized = present.has(file.path) && present.get(file.path).bytes !== file.bytes;
    if (resized && await matchesWithOtherLineEnds(files, file)) onlyLineEnds.add(file.path);
  }
  const provenance = { mappings: [], base: [], lock: { path: LOCK_NAME, locked, found, onlyLineEnds } };
  return planChecks({ sets: [], sameData: [], expectations: [], provenance }, config, data);
}

// src/engine/report-of.ts
function obstaclesOf(problems) {
  return [...new Map(problems.map(({ message, remedy, place }) => [message, { message, remedy, ...place }])).values()];
}
function reportOf({ label, revision }, findings) {
  const { sets = [], files = [], checks = [], notes = [], reductions = [], base } = findings;
  const obstacles = obstaclesOf(findings.problems);
  const summary = summarize(checks);
  return {
    schemaVersion: 1,
    tool: { ...TOOL },
    source: label,
    ...revision === void 0 ? {} : { revision },
    verdict: verdictOf(summary, obstacles),
    digest: digestOf(files),
    summary,
    sets,
    files,
    checks,
    obstacles,
    notes,
    reductions,
    ...base ? { base } : {}
  };
}

// src/engine/audit.ts
async function audit(address, options = {}) {
  const source = await attempt(() => openSource(address, options));
  if (source instanceof Problem) return reportOf({ label: withoutUrl(address) }, { problems: [source] });
  return auditSource(source, options).finally(() => source.close());
}
async function auditSource(source, options = {}) {
  const { base } = options;
  const baseSource = typeof base === "string" ? await attempt(() => openBaseSource(base, source.label, options)) : base;
  try {
    const report = await attempt(async () => {
      const release = await openRelease(source, options);
      return auditRelease(release, await baseOf(release, baseSource, options), options);
    });
    return report instanceof Problem ? reportOf(source, { problems: [report] }) : report;
  } finally {
    if (baseSource !== base && !(baseSource instanceof Problem)) await baseSource?.close();
  }
}
async function baseOf(release, source, options) {
  if (source === void 0 || source instanceof Problem) return source;
  return attempt(async () => Base.of(release, await openBase(source, release, options)));
}
function baseLabelOf({ base }) {
  return typeof base === "string" ? withoutUrl(base) : base.label;
}
function uncompared({ config }, checks, problem, options) {
  return {
    results: checks.map(({ result }) => result),
    problems: problem ? [problem] : [],
    notes: [],
    reductions: configReductions(config, {}),
    comparison: problem && unreadableBase(baseLabelOf(options), explanationOf(problem))
  };
}
function baseObstacles({ problems }, options) {
  if (options.baseOptional) return [];
  return problems.map(
    ({ message, remedy }) => new Problem(`The base ${quoted(baseLabelOf(options))} can't be read. ${message}`, remedy)
  );
}
async function checkFiles(release) {
  const { files, problems } = await checksumsOf(release);
  const checks = await attempt(() => planLockCheck(release, files));
  if (checks instanceof Problem) return { files, checks: [], problems: [...problems, checks] };
  for (const check of checks) check.run();
  return { files, checks, problems };
}
async function auditRelease(release, opened, options) {
  const {
    sets,
    mappings,
    config,
    data,
    files: { source }
  } = release;
  const base = opened instanceof Base ? opened : void 0;
  const load = base?.load ?? ((part) => release.load(part));
  const plan = await planAudit(release, load, { sets, mappings, base: base?.changed ?? [] });
  const summaries = sets.map((set) => summaryOf(set, data));
  const advice = new FixAdvice(sets, data);
  const baseTasks = await base?.tasks(plan.checks) ?? [];
  await runTasks(
    [...summaries.flatMap(({ tasks }) => tasks), ...plan.checks, ...advice.tasks, ...baseTasks],
    load,
    data
  );
  const hashed = await checkFiles(release);
  const checks = [...plan.checks, ...hashed.checks];
  const outcome = opened instanceof Base ? await opened.outcome(checks, options.baseOptional ?? false) : uncompared(release, checks, opened, options);
  const waived = applyWaivers(outcome.results, config.waivers ?? [], base !== void 0);
  const problems = [
    ...release.problems,
    ...sets.length === 0 && release.problems.length === 0 ? [nothingToAudit(release)] : [],
    ...checks.flatMap((check) => check.problems).filter((problem) => !outcome.problems.includes(problem)),
    ...hashed.problems
  ];
  return reportOf(source, {
    sets: summaries.map(({ summary }) => summary),
    files: hashed.files,
    // `fix` stops at whatever it can't read.
    checks: problems.length > 0 ? waived.checks : advice.advise(waived.checks, source.label, options),
    problems: [...problems, ...baseObstacles(outcome, options)],
    notes: [...outcome.notes, ...notesOf(release), ...plan.notes, ...waived.notes],
    reductions: outcome.reductions,
    base: outcome.comparison
  });
}

export {
  unreadableBase,
  isRenumberable,
  partsToRenumber,
  planRenumbering,
  reportOf,
  audit,
  auditSource
};
