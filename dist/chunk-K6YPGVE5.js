import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsFor
} from "./chunk-ZVKNGXLQ.js";
import {
  mergeReports
} from "./chunk-GBFXBYL4.js";
import {
  auditSource,
  reportOf
} from "./chunk-VYU267UG.js";
import {
  openVersion
} from "./chunk-MX6JPQZU.js";
import {
  TOOL
} from "./chunk-VGSFXXRS.js";
import {
  digestOf,
  summarize,
  verdictOf
} from "./chunk-YBT27MJO.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  Problem,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/nightly/amend.ts
var NO_AUDITS = {
  schemaVersion: 1,
  tool: TOOL,
  source: "",
  verdict: "incomplete",
  digest: digestOf([]),
  summary: summarize([]),
  sets: [],
  files: [],
  checks: [],
  obstacles: [],
  notes: [],
  reductions: [],
  sources: []
};
function amended(report, additions) {
  const checks = [...report.checks, ...additions.checks ?? []];
  const obstacles = [...report.obstacles, ...additions.obstacles ?? []];
  const rows = new Map(report.sources?.map((row) => [row.source, row]));
  const named = new Set(
    [...additions.checks ?? [], ...additions.obstacles ?? []].flatMap(({ source }) => source ?? [])
  );
  const rejudged = [...named].map((source) => {
    const own = (items) => items.filter((item) => item.source === source);
    const summary = summarize(own(checks));
    const row = rows.get(source) ?? { source, digest: NO_AUDITS.digest };
    return { ...row, verdict: verdictOf(summary, own(obstacles)), summary };
  });
  const others = (report.sources ?? []).filter(({ source }) => !named.has(source));
  return mergeReports([{ ...report, checks, obstacles, sources: [...others, ...rejudged] }]);
}

// src/nightly/content.ts
import { createHash } from "node:crypto";
async function contentOf(source, audited) {
  const known = new Map(audited.map(({ path, sha256 }) => [path, sha256]));
  const hashes = [];
  for (const file of source.files) {
    const sha256 = listedHash(file) ?? known.get(file.path) ?? await hashOf(source.read(file.path));
    hashes.push({ path: file.path, sha256 });
  }
  return digestOf(hashes);
}
function listedHash({ refused, sha256, blob }) {
  return refused === void 0 ? sha256 ?? blob : "refused";
}
async function hashOf(chunks) {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

// src/nightly/audit-version.ts
var Opener = class {
  interrupted = false;
  opened = [];
  options;
  constructor(options) {
    this.options = options;
  }
  async open(version) {
    const source = await openVersion(version, this.options).catch((error) => this.noted(error));
    this.opened.push(source);
    return { ...source, read: (path) => this.watched(source.read(path)) };
  }
  async close() {
    await Promise.all(this.opened.map((source) => source.close()));
  }
  async *watched(chunks) {
    try {
      yield* chunks;
    } catch (error) {
      this.noted(error);
    }
  }
  noted(error) {
    this.interrupted ||= error instanceof SourceFailure && error.kind !== "missing";
    throw error;
  }
};
async function auditVersion(version, options) {
  options.progress?.(`Auditing ${printable(version.source)}`);
  const opener = new Opener(options);
  const problems = [];
  const failed = (error) => void problems.push(problemOf(error));
  try {
    const source = await opener.open(version).catch(failed);
    const report = source && await auditAgainstPrevious(source, version, opener, options, failed).catch(failed);
    const content = source && version.kind !== "branch" && await contentOf(source, report?.files ?? []).catch(failed);
    const merged2 = mergeReports([report ?? reportOf({ label: version.source }, { problems })]);
    const facts = { ...content && { content }, ...opener.interrupted && { interrupted: true } };
    const obstacles = problems.map(({ message, remedy, place }) => ({
      message,
      remedy,
      ...place,
      source: version.source
    }));
    return amended({ ...merged2, sources: [{ ...merged2.sources[0], ...facts }] }, { obstacles });
  } finally {
    await opener.close();
  }
}
async function auditAgainstPrevious(source, { previous }, opener, options, failed) {
  const base = previous && await opener.open(previous).catch((error) => failed(uncompared(previous, error)));
  const baseOptions = base && optionsFor(base, options);
  return auditSource(source, { ...optionsFor(source, options), base, baseOptions });
}
function uncompared({ name }, error) {
  const { message, remedy } = problemOf(error);
  return new Problem(`Its IDs can't be compared with those of ${quoted(name)}. ${message}`, remedy);
}
function problemOf(error) {
  if (error instanceof Problem) return error;
  return new Problem(`benchlint failed: ${messageOf(error)}`, "Run `benchlint check` on it, and report the fault.");
}

// src/nightly/audit-plan.ts
async function auditPlan(plan, options) {
  const audits = [];
  for (const version of plan.versions) audits.push(await auditVersion(version, options));
  return merged(plan, audits);
}
async function auditShare(plan, source, options) {
  const version = plan.versions.find((planned) => planned.source === source);
  const audits = version ? [await auditVersion(version, options)] : [];
  return { ...merged(plan, audits, []), expectedSources: sourcesOf(plan) };
}
function mergeShares(plan, saved) {
  const report = merged(plan, saved);
  const fixed = new Set(plan.versions.filter(({ kind }) => kind !== "branch").map(({ source }) => source));
  const explained = new Set(report.obstacles.map(({ source }) => source));
  const foreign = report.sources.filter(
    ({ source, content }) => fixed.has(source) && !content && !explained.has(source)
  );
  const obstacles = foreign.map(({ source }) => ({
    source,
    message: "Its report doesn't say what content it has.",
    remedy: "Make the report with `benchlint nightly --only VERSION`."
  }));
  return amended(report, { obstacles });
}
function sourcesOf({ versions }) {
  return versions.map(({ source }) => source);
}
function merged(plan, audits, expectedSources = sourcesOf(plan)) {
  const frame = {
    ...NO_AUDITS,
    expectedSources,
    reductions: plan.leftOut.map((source) => `${quoted(source)} is left out.`)
  };
  const obstacles = plan.listings.flatMap(obstaclesOf);
  return amended(mergeReports([frame, ...audits]), { obstacles });
}
function obstaclesOf({ label: source, versions, problem }) {
  if (problem) return [{ source, message: problem.message, remedy: problem.remedy }];
  if (versions.length > 0) return [];
  return [{ source, message: "It has no versions.", remedy: "Publish or tag one, or take it out of `published`." }];
}

export {
  amended,
  auditPlan,
  auditShare,
  mergeShares
};
