import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  digestOf,
  summarize,
  verdictOf
} from "./chunk-YBT27MJO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  compareText,
  counted,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/model/merge.ts
var GAPS = {
  missing: { message: "No report covers this source.", remedy: "Run its job again, and merge its report too." },
  conflicting: { message: "Two reports of this source differ.", remedy: "Merge only the latest report of it." },
  unchecked: { message: "No check ran on this source.", remedy: "Check that its config leaves some rules on." }
};
function canonical(value) {
  return JSON.stringify(
    value,
    (_key, part) => part && typeof part === "object" && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort(([left], [right]) => compareText(left, right))) : part
  );
}
function natural(text = "") {
  return `${text.replace(/\d+/g, (digits) => digits.padStart(12, "0"))}\0${text}`;
}
function union(items, orderOf) {
  const keyed = new Map(items.map((item) => [[...orderOf(item).map(natural), canonical(item)].join("\0"), item]));
  return [...keyed].sort(([left], [right]) => compareText(left, right)).map(([, item]) => item);
}
function asMerged(report) {
  if (report.sources) return report;
  const { source, revision, verdict, digest, summary, base } = report;
  const tagged = (items) => items.map((item) => ({ ...item, source }));
  const attributed = (lines) => lines.map((line) => `${quoted(source)}: ${line}`);
  const unread = base && (base.state === "unreadable" || base.unread.length > 0);
  const baseNotes = unread ? [["Its base could not be read in full.", ...base.unread].join(" ")] : [];
  return {
    ...report,
    sources: [{ source, ...revision === void 0 ? {} : { revision }, verdict, digest, summary }],
    sets: tagged(report.sets),
    files: tagged(report.files),
    checks: tagged(report.checks),
    obstacles: tagged(report.obstacles),
    notes: attributed([...report.notes, ...baseNotes]),
    reductions: attributed(report.reductions)
  };
}
function isGap({ message }) {
  return Object.values(GAPS).some((gap) => gap.message === message);
}
function gapsIn(sources, missing, known) {
  const explained = new Set(known.map(({ source }) => source));
  const repeated = sources.filter(({ source }, index) => source === sources[index - 1]?.source);
  const unchecked = sources.filter(
    ({ source, verdict, summary }) => verdict === "incomplete" && summary.blocked === 0 && !explained.has(source)
  );
  return [
    ...missing.map((source) => ({ ...GAPS.missing, source })),
    ...repeated.map(({ source }) => ({ ...GAPS.conflicting, source })),
    ...unchecked.map(({ source }) => ({ ...GAPS.unchecked, source }))
  ];
}
function mergeReports(reports) {
  if (reports.length === 0) throw new Problem("There is no report to merge.", "Name at least one.");
  const parts = reports.map(asMerged);
  const all = (key) => parts.flatMap((part) => part[key] ?? []);
  const texts = (items) => union(items, (text) => [text]);
  const sources = union(all("sources"), ({ source }) => [source]);
  const present = new Set(sources.map(({ source }) => source));
  const missing = all("expectedSources").filter((source) => !present.has(source));
  const known = all("obstacles").filter((obstacle) => !isGap(obstacle));
  const obstacles = union([...known, ...gapsIn(sources, missing, known)], ({ source, path }) => [source, path]);
  const checks = union(all("checks"), ({ source, rule, set, subject }) => [source, rule, set, subject]);
  const summary = summarize(checks);
  const untouched = obstacles.length === 0 && parts.every((part) => part.untouched);
  return {
    schemaVersion: 1,
    tool: { name: "benchlint", version: texts(parts.map(({ tool }) => tool.version)).at(-1) },
    source: counted(present.size, "source"),
    verdict: untouched ? "pass" : verdictOf(summary, obstacles),
    digest: digestOf(sources.map(({ source, digest }) => ({ path: source, sha256: digest }))),
    summary,
    sets: union(all("sets"), ({ source, name }) => [source, name]),
    files: union(all("files"), ({ source, path }) => [source, path]),
    checks,
    obstacles,
    notes: texts(all("notes")),
    reductions: texts(all("reductions")),
    sources,
    ...missing.length > 0 ? { expectedSources: texts([...present, ...missing]) } : {},
    ...untouched ? { untouched } : {}
  };
}

export {
  mergeReports
};
