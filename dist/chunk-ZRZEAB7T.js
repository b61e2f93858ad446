import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  record,
  string
} from "./chunk-E7LYREJL.js";
import {
  mergeReports
} from "./chunk-GBFXBYL4.js";
import {
  summarize,
  verdictOf
} from "./chunk-YBT27MJO.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/config/saved-report.ts
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";

// src/config/report-schema.ts
var SCHEMA_VERSION = 1;
var count = int().nonnegative();
var line = int().nonnegative().optional();
var verdict = _enum(["pass", "fail", "incomplete"]);
var texts = array(string());
var source = string().optional().describe("In a merged report, the source that this belongs to.");
var summary = object({
  checks: count,
  passed: count,
  failed: count.describe("Failed checks of severity error."),
  warnings: count.describe("Failed checks of severity warning."),
  waived: count,
  blocked: count,
  skipped: count,
  violations: count.describe("The sum over the checks that `failed` counts.")
});
var check = object({
  rule: string(),
  set: string().describe("The config's name for the file set, else its folder from the audited root."),
  subject: string(),
  severity: _enum(["error", "warning"]),
  status: _enum(["passed", "failed", "waived", "blocked", "skipped"]).describe("`blocked` should have run and couldn't. `skipped` was switched off, or had too little data to tell."),
  examined: count,
  violations: count.describe("Exact, never capped."),
  message: string().describe("Backticks mark text that comes from the data."),
  examples: array(object({ path: string(), line, message: string() })),
  nextStep: string().optional(),
  fingerprint: string().optional().describe("Identifies exactly these violations, whatever their order and lines."),
  waiver: object({ reason: string(), expires: string().optional() }).optional(),
  sinceBase: _enum(["new", "existing", "mended"]).optional(),
  source
});
var file = object({
  path: string().describe("From the audited root."),
  bytes: count,
  sha256: string().describe("Of the raw bytes."),
  checked: boolean().describe("False for a file that is only checksummed."),
  source
});
var change = object({
  set: string(),
  what: string(),
  added: count,
  removed: count,
  renumbered: count.optional().describe("Names with another ID."),
  moved: count.optional().describe("Rows in another split."),
  examples: texts
});
var base = object({
  source: string(),
  state: _enum(["compared", "first-release", "unreadable"]),
  unread: texts.describe("What could not be read of the base."),
  changes: array(change),
  addedSets: texts,
  removedSets: texts
});
var reportSchema = object({
  schemaVersion: literal(SCHEMA_VERSION),
  tool: object({ name: literal("benchlint"), version: string() }),
  source: string(),
  revision: string().optional().describe("The commit that the source was pinned to."),
  verdict,
  digest: string().describe("SHA-256 over a line of `CHECKSUM  PATH` for each file, sorted by path."),
  summary,
  sets: array(
    object({ name: string(), layout: string(), folder: string(), counts: record(string(), count), source })
  ),
  files: array(file),
  checks: array(check),
  obstacles: array(object({ message: string(), remedy: string(), path: string().optional(), line, source })).describe("Why the audit, or a part of it, could not run."),
  notes: texts.describe("What the audit could not see, or how it read something."),
  reductions: texts.describe("What makes the audit look at less. With a base, only what is new since the base."),
  base: base.optional(),
  sources: array(
    object({
      source: string(),
      revision: string().optional(),
      verdict,
      digest: string(),
      summary,
      content: string().optional().describe("Of a tag or a release in a nightly audit: identifies all its files, whatever the config."),
      interrupted: literal(true).optional().describe("In a nightly audit: a service failed, so findings may be missing.")
    })
  ).optional().describe("In a merged report, the audits that it is made of."),
  expectedSources: texts.optional().describe("In one job's share of a larger audit, the sources that the whole must cover."),
  untouched: literal(true).optional().describe("The pull request does not touch the release, so nothing was audited.")
});

// src/config/saved-report.ts
var HOW_TO_SAVE = "Give a file from `benchlint check --format json`, or the Action's output `report`.";
var FIRST_FAULT_ONLY = { abortEarly: true, reportInput: false };
function bytesOf(path, cwd) {
  const location = resolve(cwd, path);
  try {
    const stats = statSync(location);
    if (!stats.isFile()) throw new Problem("is not a file.", HOW_TO_SAVE, { path });
    if (stats.size <= LIMITS.savedReportBytes) return readFileSync(location);
    const cause = `is larger than ${sizeText(LIMITS.savedReportBytes)}, the limit for a saved report.`;
    throw new Problem(cause, "Audit fewer sources into each file.", { path });
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { code } = error;
    const cause = code === "ENOENT" ? "does not exist." : `can't be read (${code}).`;
    throw new Problem(cause, "Check the path, and that the job which writes this report ran.", { path });
  }
}
function jsonOf(bytes, path) {
  const text = new TextDecoder(bytes[0] === 255 && bytes[1] === 254 ? "utf-16le" : "utf-8").decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(text.trim() === "" ? "is empty." : "is not JSON, or is cut short.", HOW_TO_SAVE, { path });
  }
}
function reportOf(value, path) {
  const parsed = reportSchema.safeParse(value, FIRST_FAULT_ONLY);
  if (parsed.success) return parsed.data;
  const later = object({ schemaVersion: int().gt(SCHEMA_VERSION) }).safeParse(value).data;
  if (later) {
    const cause = `is a report of version ${later.schemaVersion}, and this benchlint reads version ${SCHEMA_VERSION}.`;
    throw new Problem(cause, "Use the same release of benchlint in every job.", { path });
  }
  const { path: steps, message } = parsed.error.issues[0];
  const where = steps.length > 0 ? ` at ${quoted(steps.map(String).join("."))}` : "";
  throw new Problem(`is not a benchlint report${where} (${message}).`, HOW_TO_SAVE, { path });
}
function judged(checks, obstacles) {
  const summary2 = summarize(checks);
  return { summary: summary2, verdict: verdictOf(summary2, obstacles) };
}
function rejudgedSources(sources, report) {
  const own = new Map(
    sources.map(({ source: source2 }) => [source2, { checks: [], obstacles: [] }])
  );
  for (const check2 of report.checks) own.get(check2.source ?? "")?.checks.push(check2);
  for (const obstacle of report.obstacles) own.get(obstacle.source ?? "")?.obstacles.push(obstacle);
  const audited = [...own].filter(([, { checks, obstacles }]) => checks.length + obstacles.length > 0);
  const judgements = new Map(audited.map(([source2, { checks, obstacles }]) => [source2, judged(checks, obstacles)]));
  return sources.map((entry) => ({ ...entry, ...judgements.get(entry.source) }));
}
function rejudged(report) {
  const { untouched, ...rest } = report;
  if (untouched && report.checks.length + report.obstacles.length === 0) {
    return { ...report, verdict: "pass", summary: summarize([]) };
  }
  const sources = report.sources && { sources: rejudgedSources(report.sources, report) };
  return { ...rest, ...judged(report.checks, report.obstacles), ...sources };
}
function readSavedReport(path, cwd = ".") {
  return rejudged(reportOf(jsonOf(bytesOf(path, cwd), path), path));
}
function readSavedReports(paths, cwd = ".") {
  const reports = paths.map((path) => readSavedReport(path, cwd));
  return reports.length === 1 && !reports[0].expectedSources ? reports[0] : mergeReports(reports);
}

export {
  reportSchema,
  readSavedReport,
  readSavedReports
};
