import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  digestOf,
  isError,
  isWarning,
  sha256Of,
  summarize
} from "./chunk-YBT27MJO.js";
import {
  bullets,
  code,
  folded,
  inert,
  limited,
  paragraphs,
  prose,
  renderJson,
  table,
  titled
} from "./chunk-HFB67KAA.js";
import {
  placeText
} from "./chunk-3YCPJSHE.js";
import {
  agreeing,
  counted,
  figure,
  listed,
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/reporters/places.ts
import { posix } from "node:path";
function pathOf({ path, source }, root = ".") {
  const folder = source ?? root;
  return /^git:|:\/\//.test(folder) ? `${folder}/${path}` : posix.join(folder.replaceAll("\\", "/"), path);
}
function placeOf(place, root) {
  return placeText({ path: pathOf(place, root), line: place.line });
}
function folderOf(source) {
  const isFolder = !/^git:|:\/\/|\.(zip|tgz|tar\.gz)$/i.test(source);
  return isFolder ? posix.normalize(source.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "") : void 0;
}
function rootOf({ source, sources }) {
  return sources ? "." : folderOf(source);
}
function isInRepository(path) {
  return !/^(\/|[a-z][a-z0-9+.-]*:)/i.test(path) && !path.split("/").includes("..");
}
function encodePath(path) {
  const wellFormed = path.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD");
  const encoded = wellFormed.split("/").map(encodeURIComponent).join("/");
  return encoded.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

// src/reporters/findings.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
function byRule(checks) {
  return groupBy(checks, ({ rule }) => rule);
}
function familyOf({ rule }) {
  return rule.split("/", 1)[0];
}
function titleOf({ rule }) {
  return rule.slice(rule.indexOf("/") + 1).replaceAll("-", " ");
}
function nextSteps(checks) {
  return [...new Set(checks.flatMap(({ nextStep }) => nextStep || []))];
}
function examplesOf({ examples, source }) {
  return examples.map((example) => ({ ...example, source }));
}
function having(report, status) {
  return report.checks.filter((check) => check.status === status);
}
function mended(report) {
  return report.checks.filter(({ sinceBase }) => sinceBase === "mended");
}
function obstaclesOf(report) {
  if (report.obstacles.length > 0) return report.obstacles;
  const blocked = groupBy(having(report, "blocked"), ({ message: message2 }) => message2);
  if (blocked.length > 0) {
    return blocked.map(([{ message: message2, nextStep }]) => ({ message: message2, remedy: nextStep ?? "Mend that and audit again." }));
  }
  if (report.verdict !== "incomplete") return [];
  return [{ message: "No check ran.", remedy: "Check the path, and that the config leaves some rules on." }];
}

// src/reporters/phrases.ts
var ALIGNMENT_RULE = "identity/item-is-entity";
var SINCE_BASE = { new: "new", existing: "already on the base", mended: "mended" };
function failureHeadline({ checks, summary }) {
  const graphs = checks.filter(({ rule }) => rule === ALIGNMENT_RULE);
  const misaligned = graphs.filter(({ status, severity }) => status === "failed" && severity === "error").length;
  if (misaligned === 0) {
    const share2 = `${figure(summary.failed)} of ${counted(summary.checks, "check")}`;
    return `${share2} ${agreeing(summary.failed, "fail")}, with ${counted(summary.violations, "violation")}`;
  }
  const share = graphs.length === 1 ? "The graph" : `${figure(misaligned)} of ${figure(graphs.length)} graphs`;
  const others = summary.failed - misaligned;
  const rest = others > 0 ? `, and ${counted(others, "other check")} ${agreeing(others, "fail")}` : "";
  return `${share} ${agreeing(misaligned, "give")} items another entity's facts${rest}`;
}
function passHeadline({ checks, passed, warnings, waived }) {
  if (passed === checks) return checks === 1 ? "The one check passes" : `All ${figure(checks)} checks pass`;
  const caveats = [warnings > 0 && counted(warnings, "warning"), waived > 0 && counted(waived, "waived finding")];
  const rest = listed(caveats.filter((caveat) => caveat !== false));
  return `No errors in ${counted(checks, "check")}${rest && `, with ${rest}`}`;
}
function headline(report) {
  const { verdict, summary, sources = [] } = report;
  const failing = sources.filter((source) => source.verdict === "fail").length;
  if (report.untouched) return "This pull request leaves the release untouched, so there was nothing to audit";
  if (verdict === "pass") return passHeadline(summary);
  if (verdict === "fail" && failing > 0 && sources.length > 1) {
    return `${figure(failing)} of ${figure(sources.length)} sources ${agreeing(failing, "fail")} the audit`;
  }
  if (verdict === "fail") return failureHeadline(report);
  return `The audit is incomplete${summary.blocked > 0 ? `: ${counted(summary.blocked, "check")} could not run` : ""}`;
}
function totals({ passed, failed, warnings, waived, skipped, blocked }) {
  return [
    `${figure(passed)} passed`,
    `${figure(failed)} failed`,
    ...warnings > 0 ? [counted(warnings, "warning")] : [],
    ...waived > 0 ? [`${figure(waived)} waived`] : [],
    ...skipped > 0 ? [`${figure(skipped)} skipped`] : [],
    `${figure(blocked)} could not run`
  ];
}
function shortDigest(digest) {
  return digest === digestOf([]) ? "no files" : digest.slice(0, 12);
}
function violationShare({ violations, examined }) {
  return `${figure(violations)} of ${figure(examined)}`;
}
function fromSource(source, text) {
  return source === void 0 ? text : `${quoted(source)}: ${text}`;
}
function inSet(set, part) {
  return set === "." ? part : `${quoted(set)}, ${part}`;
}
function scopeOf({ source, set, subject }) {
  return fromSource(source, inSet(set, subject));
}
function checkName(check) {
  return `${check.rule} (${scopeOf(check)})`;
}
function findingText(check) {
  const isCounted = check.message.startsWith(`${violationShare(check)} `);
  return isCounted ? check.message : `${violationShare(check)}. ${check.message}`;
}
function waiverText(check) {
  const expiry = check.waiver?.expires ? ` until ${check.waiver.expires}` : "";
  const reason = check.waiver ? `: ${check.waiver.reason}` : ".";
  return `${checkName(check)}: ${counted(check.violations, "violation")} waived${expiry}${reason}`;
}
function causeText({ message: message2, path, line, source }) {
  const placed = path === void 0 || message2.includes(path) ? message2 : `${placeText({ path, line })}: ${message2}`;
  return fromSource(source, placed);
}
function obstacleText(obstacle) {
  return `${causeText(obstacle)} ${obstacle.remedy}`;
}
function baseWarning(base) {
  if (!base || base.state !== "unreadable" && base.unread.length === 0) return void 0;
  const lead = base.state === "unreadable" ? "The base could not be read, so nothing was compared with it and changed IDs would go unnoticed." : "Part of the base could not be read, and was not compared.";
  const more = base.unread.length > 3 ? [`(${figure(base.unread.length - 3)} more)`] : [];
  return [lead, ...base.unread.slice(0, 3), ...more].join(" ");
}
function changeText({ set, what, added, removed, renumbered = 0, moved = 0, examples }) {
  const amounts = Object.entries({ added, removed, renumbered, "moved between splits": moved }).filter(([, count]) => count > 0).map(([how, count]) => `${figure(count)} ${how}`);
  const instances = examples.length > 0 ? ` (${examples.slice(0, 3).join("; ")})` : "";
  return `${inSet(set, what)}: ${amounts.join(", ") || "no change"}${instances}`;
}
function changeLines(base) {
  if (!base || base.state === "unreadable") return [];
  if (base.state === "first-release") return ["The base holds no release, so this is the first."];
  const lines = [
    ...base.removedSets.map((set) => `File set ${quoted(set)} is removed.`),
    ...base.addedSets.map((set) => `File set ${quoted(set)} is new.`),
    ...base.changes.map(changeText)
  ];
  return lines.length > 0 || base.unread.length > 0 ? lines : ["No name, ID or row that was compared differs."];
}
function remarks(report) {
  const warning = baseWarning(report.base);
  return [...report.reductions, ...warning ? [warning] : [], ...report.notes];
}

// src/reporters/junit.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
function escaped(text) {
  return inert(text).replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\uFFFD").replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
function element(name, attributes, content = "") {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return content === "" ? `<${name}${pairs.join("")}/>` : `<${name}${pairs.join("")}>${content}</${name}>`;
}
function textOf(lines = []) {
  return lines.map(escaped).join("\n");
}
function caseOfCheck(check, root) {
  const name = `${check.rule} (${check.subject})`;
  if (check.status === "passed") return { name };
  if (check.status === "blocked") return { name, outcome: { element: "error", message: check.message } };
  if (check.status === "skipped") return { name, outcome: { element: "skipped", message: check.message } };
  if (check.status === "waived") return { name, outcome: { element: "skipped", message: waiverText(check) } };
  const message2 = findingText(check);
  const examples = examplesOf(check).map((example) => `${placeOf(example, root)} ${example.message}`);
  const lines = check.nextStep ? [...examples, `Fix: ${check.nextStep}`] : examples;
  return isError(check) ? { name, outcome: { element: "failure", message: message2, lines } } : { name, output: [`Warning: ${message2}`, ...lines] };
}
function caseOfObstacle(obstacle, index) {
  const name = `obstacle ${index + 1}`;
  return { name, outcome: { element: "error", message: causeText(obstacle), lines: [obstacle.remedy] } };
}
function counts(cases) {
  const count = (kind) => cases.filter(({ outcome }) => outcome?.element === kind).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}
function caseXml({ name, outcome, output }, classname) {
  const result2 = outcome ? element(outcome.element, { message: outcome.message }, textOf(outcome.lines)) : "";
  return element("testcase", { classname, name }, result2 + (output ? element("system-out", {}, textOf(output)) : ""));
}
function suiteXml({ name, cases, output = [] }) {
  const children = cases.map((testCase) => caseXml(testCase, name));
  if (output.length > 0) children.push(element("system-out", {}, textOf(output)));
  return element("testsuite", { name, ...counts(cases) }, `${children.map((child) => `
    ${child}`).join("")}
  `);
}
function renderJunit(report, { root }) {
  const suiteName = ({ source, set }) => source === void 0 ? set : `${source}: ${set}`;
  const audit = { name: "benchlint", cases: obstaclesOf(report).map(caseOfObstacle), output: remarks(report) };
  const suites = [
    ...audit.cases.length + audit.output.length > 0 ? [audit] : [],
    ...groupBy(report.checks, suiteName).map((checks) => ({
      name: suiteName(checks[0]),
      cases: checks.map((check) => caseOfCheck(check, root))
    }))
  ];
  const content = `${suites.map((suite) => `
  ${suiteXml(suite)}`).join("")}
`;
  const attributes = { name: "benchlint", ...counts(suites.flatMap(({ cases }) => cases)) };
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", attributes, content)}
`;
}

// src/reporters/markdown/view.ts
var VERDICT_ICON = { pass: "\u2705", fail: "\u274C", incomplete: "\u26A0\uFE0F" };
var SHOWN_RENDERED = /\.(csv|tsv|md)$/i;
var LONGEST_LINKED_PATH = 1e3;
function placeLink(place, { root, filesUrl }) {
  const path = pathOf(place, root);
  const label = code(placeText({ path, line: place.line }));
  if (!filesUrl || !isInRepository(path) || path.length > LONGEST_LINKED_PATH) return label;
  const anchor = place.line === void 0 ? "" : `${SHOWN_RENDERED.test(path) ? "?plain=1" : ""}#L${place.line}`;
  return `[${label}](${filesUrl}/${encodePath(path)}${anchor})`;
}

// src/reporters/markdown/findings.ts
var EXAMPLES_ABOVE_THE_FOLD = 2;
var EXAMPLES_IN_THE_FOLD = 5;
function checkCell(check) {
  const redundant = check.rule.startsWith("identity/") && check.subject === "items";
  return prose(redundant ? titleOf(check) : `${titleOf(check)} (${check.subject})`);
}
function findingsTable(checks, view) {
  const source = { title: "Source", value: (check) => code(check.source ?? "") };
  const set = { title: "File set", value: (check) => code(check.set) };
  const since = {
    title: "Since the base",
    value: ({ sinceBase }) => sinceBase ? SINCE_BASE[sinceBase] : ""
  };
  return table(byRule(checks).flat(), view.rows, [
    ...checks.some((check) => check.source !== void 0) ? [source] : [],
    ...checks.some((check) => check.set !== ".") ? [set] : [],
    { title: "Check", value: checkCell },
    { title: "Violations", value: violationShare, numeric: true },
    ...checks.some((check) => check.sinceBase) ? [since] : []
  ]);
}
function explained(check, examples, view) {
  const shown = examplesOf(check).slice(0, Math.min(examples, view.rows));
  return paragraphs([
    `${prose(`${checkName(check)}:`)} ${prose(check.message)}`,
    bullets(shown, examples, (example) => `${placeLink(example, view)}: ${prose(example.message)}`)
  ]);
}
function explanations(checks, view) {
  const explainRule = (group) => paragraphs([
    explained(group[0], EXAMPLES_ABOVE_THE_FOLD, view),
    limited(nextSteps(group), view.rows, (steps) => paragraphs(steps.map((step) => `**Fix:** ${prose(step)}`)))
  ]);
  return limited(byRule(checks), view.rows, (groups) => paragraphs(groups.map(explainRule)));
}
function moreExamples(checks, view) {
  const rest = byRule(checks).flatMap(([first, ...others]) => {
    const examples = first.examples.slice(EXAMPLES_ABOVE_THE_FOLD);
    return examples.length > 0 ? [{ ...first, examples }, ...others] : others;
  });
  return limited(
    rest,
    view.rows,
    (shown) => paragraphs(shown.map((check) => explained(check, EXAMPLES_IN_THE_FOLD, view)))
  );
}

// src/reporters/markdown/tables.ts
var COUNTS = [
  ["Checks", "checks"],
  ["Passed", "passed"],
  ["Failed", "failed"],
  ["Warnings", "warnings"],
  ["Could not run", "blocked"],
  ["Violations", "violations"]
];
var COUNT_COLUMNS = COUNTS.map(([title, key]) => ({
  title,
  value: ({ summary }) => figure(summary[key]),
  numeric: true
}));
function sourcesTable({ sources = [] }, view) {
  return table(sources, Math.max(view.rows, view.files), [
    { title: "Source", value: ({ source }) => code(source) },
    { title: "Verdict", value: ({ verdict }) => `${VERDICT_ICON[verdict]} ${verdict}` },
    ...COUNT_COLUMNS,
    { title: "Digest", value: ({ digest }) => code(shortDigest(digest)) }
  ]);
}
function familiesTable({ checks }, view) {
  const families = groupBy(checks, familyOf).map((group) => ({ name: familyOf(group[0]), summary: summarize(group) }));
  return table(families, Math.max(view.rows, 10), [
    { title: "Family", value: ({ name }) => prose(name) },
    ...COUNT_COLUMNS
  ]);
}
function checksumsTable({ files, digest }, view) {
  if (files.length === 0) return "";
  const name = (file) => `${code(pathOf(file))}${file.checked ? "" : " (only checksummed)"}`;
  return paragraphs([
    `Digest of the release: ${code(digest)}`,
    table(files, view.files, [
      { title: "File", value: name },
      { title: "Bytes", value: ({ bytes }) => figure(bytes), numeric: true },
      { title: "SHA-256", value: ({ sha256 }) => code(sha256) }
    ])
  ]);
}

// src/reporters/markdown.ts
var LIST_LENGTHS = [
  { rows: Infinity, files: Infinity },
  { rows: 200, files: 5e3 },
  { rows: 30, files: 1e3 },
  { rows: 30, files: 300 },
  { rows: 30, files: 100 },
  { rows: 10, files: 30 },
  { rows: 3, files: 3 },
  { rows: 1, files: 0 }
];
function heading(report) {
  return `### ${VERDICT_ICON[report.verdict]} ${headline(report)}`;
}
function obstacles(report, { rows }) {
  const explain = (group) => paragraphs([
    bullets(group, rows, (obstacle) => prose(causeText(obstacle))),
    `**Fix:** ${prose(group[0].remedy)}`
  ]);
  const byRemedy = groupBy(obstaclesOf(report), ({ remedy }) => remedy);
  const body = limited(byRemedy, rows, (groups) => paragraphs(groups.map(explain)));
  return report.verdict === "incomplete" ? body : titled("Part of the audit could not run", body);
}
function aboveTheFold(report, view) {
  const errors = report.checks.filter(isError);
  const baseWarning2 = baseWarning(report.base);
  const list = (lines) => bullets(lines, view.rows, prose);
  return [
    sourcesTable(report, view),
    titled("\u26A0\uFE0F This audit looks at less", list(report.reductions)),
    findingsTable(errors, view),
    explanations(errors, view),
    obstacles(report, view),
    baseWarning2 ? `\u26A0\uFE0F ${prose(baseWarning2)}` : "",
    titled("Mended", list(mended(report).map(checkName))),
    titled("Waived", list(having(report, "waived").map(waiverText))),
    titled("Notes", list(report.notes))
  ];
}
function folds(report, view) {
  const warnings = report.checks.filter(isWarning);
  const newWarnings = warnings.filter(({ sinceBase }) => sinceBase === "new").length;
  const unchecked = report.files.filter(({ checked }) => !checked).length;
  const skipped = groupBy(having(report, "skipped"), ({ rule, message: message2 }) => `${rule} ${message2}`).map(
    (group) => `${group[0].rule}, ${counted(group.length, "check")}: ${group[0].message}`
  );
  return [
    folded("More examples", moreExamples(report.checks.filter(isError), view)),
    folded("Counts by family", familiesTable(report, view)),
    folded(
      `${counted(warnings.length, "warning")}${newWarnings > 0 ? `, ${figure(newWarnings)} new` : ""}`,
      paragraphs([findingsTable(warnings, view), explanations(warnings, view)])
    ),
    folded("Skipped", bullets(skipped, view.rows, prose)),
    folded("What changed", bullets(changeLines(report.base), view.rows, prose)),
    folded(
      `SHA-256 of ${counted(report.files.length, "file")}${unchecked > 0 ? `, ${figure(unchecked)} only checksummed` : ""}`,
      checksumsTable(report, view)
    )
  ];
}
function footer(report, { root, commit = report.revision, runUrl }) {
  return [
    ...report.untouched ? [] : totals(report.summary),
    ...root && root !== "." ? [`in ${code(root)}`] : [],
    ...report.files.length > 0 ? [`release ${code(shortDigest(report.digest))}`] : [],
    ...commit ? [`commit ${code(commit.slice(0, 7))}`] : [],
    ...runUrl ? [`[run](${runUrl})`] : []
  ].join(" \xB7 ");
}
function shortest(report, options) {
  const reductions = report.reductions.length;
  return [
    heading(report),
    reductions > 0 ? `**\u26A0\uFE0F This audit looks at less, in ${counted(reductions, "way")}.**` : "",
    "The details are too long to show here. They are in the JSON report.",
    footer(report, { ...options, root: void 0 })
  ];
}
function renderMarkdown(report, options) {
  for (const lengths of LIST_LENGTHS) {
    const view = { ...options, ...lengths };
    const blocks = [heading(report), ...aboveTheFold(report, view), ...folds(report, view), footer(report, view)];
    const text = `${paragraphs(blocks)}
`;
    if (Buffer.byteLength(text) <= (options.maxBytes ?? Infinity)) return text;
  }
  return `${paragraphs(shortest(report, options))}
`;
}

// src/reporters/sarif.ts
var MOST_RESULTS = 25e3;
function message(text) {
  return {
    text: printable(text).replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&")
  };
}
function uriOf(path) {
  if (/^[a-z]:\//i.test(path)) return `file:///${path.slice(0, 2)}${encodePath(path.slice(2))}`;
  return `${path.startsWith("/") ? "file://" : ""}${encodePath(path)}`;
}
function location(place, root) {
  const artifactLocation = { uri: uriOf(pathOf(place, root)) };
  return { physicalLocation: { artifactLocation, region: { startLine: place.line || 1 } } };
}
function placeOfSet({ set, source }, { sets, files }) {
  const folder = sets.find((summary) => summary.name === set && summary.source === source)?.folder ?? ".";
  const inSet2 = files.find((file) => file.source === source && (folder === "." || file.path.startsWith(`${folder}/`)));
  return { path: inSet2?.path ?? folder, source };
}
function result(check, report, root) {
  const { rule, set, subject, source, status, violations, examined, sinceBase } = check;
  const examples = examplesOf(check);
  const sentences = [`${scopeOf(check)}: ${findingText(check)}`, examples[0]?.message, check.nextStep];
  return {
    ruleId: rule,
    level: status === "waived" ? "note" : check.severity,
    message: message(sentences.filter(Boolean).join(" ")),
    locations: [location(examples[0] ?? placeOfSet(check, report), root)],
    relatedLocations: examples.slice(1).map((example, index) => ({ id: index + 1, ...location(example, root), message: message(example.message) })),
    partialFingerprints: { "benchlintCheck/v1": sha256Of(JSON.stringify([source, rule, set, subject])) },
    baselineState: sinceBase && (sinceBase === "existing" ? "unchanged" : "new"),
    suppressions: status === "waived" ? [{ kind: "external", justification: check.waiver?.reason }] : [],
    properties: { source, set, subject, violations, examined }
  };
}
function ruleDescriptor([check]) {
  return {
    id: check.rule,
    shortDescription: message(titleOf(check)),
    help: message(`Run \`benchlint explain ${check.rule}\` for what this rule checks and how to mend a finding.`),
    properties: { tags: [familyOf(check)] }
  };
}
function invocation(report, leftOut) {
  const obstacles2 = obstaclesOf(report);
  const cut = leftOut > 0 ? [`${figure(leftOut)} more findings are in the JSON report.`] : [];
  return {
    executionSuccessful: obstacles2.length === 0,
    toolExecutionNotifications: [
      ...obstacles2.map((obstacle) => ({ level: "error", message: message(obstacleText(obstacle)) })),
      ...[...remarks(report), ...cut].map((remark) => ({ level: "note", message: message(remark) }))
    ]
  };
}
function renderSarif(report, { root }) {
  const findings = [...report.checks.filter(isError), ...report.checks.filter(isWarning), ...having(report, "waived")];
  const run = {
    tool: { driver: { ...report.tool, rules: byRule(report.checks).map(ruleDescriptor) } },
    invocations: [invocation(report, findings.length - MOST_RESULTS)],
    results: findings.slice(0, MOST_RESULTS).map((check) => result(check, report, root)),
    properties: { verdict: report.verdict, digest: report.digest }
  };
  return renderJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

// src/reporters/text.ts
var ANSI = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
var VERDICT_STYLE = { pass: "green", fail: "red", incomplete: "yellow" };
var EXAMPLES_OF_ERROR = 3;
var UNCHECKED_FILES_SHOWN = 10;
function section(title, items, style = "bold") {
  return items.length === 0 ? [] : [{ text: title, style }, ...items.map((item) => ({ text: `  ${item}` }))];
}
function sourceLines(sources) {
  return sources.map(({ source, verdict, summary, digest }) => ({
    text: `${verdict.padEnd(10)}  ${shortDigest(digest).padEnd(12)}  ${source}  ${totals(summary).join(", ")}`,
    style: VERDICT_STYLE[verdict]
  }));
}
function obstacleLines(report) {
  return groupBy(obstaclesOf(report), ({ remedy }) => remedy).flatMap((group) => [
    ...group.map((obstacle) => ({ text: `could not check  ${causeText(obstacle)}`, style: "yellow" })),
    { text: `  Fix: ${group[0].remedy}`, style: "cyan" }
  ]);
}
function checkLines(check, examples, root) {
  const since = check.sinceBase ? ` (${SINCE_BASE[check.sinceBase]})` : "";
  return [
    { text: `  ${scopeOf(check)}${since}: ${findingText(check)}` },
    ...examplesOf(check).slice(0, examples).map((example) => ({ text: `    ${placeOf(example, root)}  ${example.message}`, style: "dim" }))
  ];
}
function ruleLines(checks, root) {
  const [{ rule, severity }] = checks;
  const examples = severity === "error" ? EXAMPLES_OF_ERROR : 1;
  return [
    { text: `${severity}  ${rule}`, style: severity === "error" ? "red" : "yellow" },
    ...checks.flatMap((check) => checkLines(check, examples, root)),
    ...nextSteps(checks).map((step) => ({ text: `  Fix: ${step}`, style: "cyan" }))
  ];
}
function uncheckedFiles({ files }, root) {
  const paths = files.filter(({ checked }) => !checked).map((file) => pathOf(file, root));
  const hidden = paths.length - UNCHECKED_FILES_SHOWN;
  return hidden > 0 ? [...paths.slice(0, UNCHECKED_FILES_SHOWN), `and ${figure(hidden)} more`] : paths;
}
function closingLines(report) {
  const release = report.files.length > 0 ? [`release ${shortDigest(report.digest)}`] : [];
  const facts = [...totals(report.summary), counted(report.files.length, "file"), ...release];
  return [
    { text: `${report.verdict.toUpperCase()}  ${headline(report)}`, style: VERDICT_STYLE[report.verdict] },
    { text: facts.join(" \xB7 "), style: "dim" }
  ];
}
function renderText(report, { colour = false, root }) {
  const baseWarning2 = baseWarning(report.base);
  const sections = [
    section("This audit looks at less", report.reductions, "yellow"),
    obstacleLines(report),
    baseWarning2 ? [{ text: baseWarning2, style: "yellow" }] : [],
    section("Notes", report.notes),
    section("Only checksummed", uncheckedFiles(report, root)),
    section("What changed", changeLines(report.base)),
    section("Mended", mended(report).map(checkName), "green"),
    section("Waived", having(report, "waived").map(waiverText)),
    ...byRule(report.checks.filter(isWarning)).map((checks) => ruleLines(checks, root)),
    ...byRule(report.checks.filter(isError)).map((checks) => ruleLines(checks, root)),
    sourceLines(report.sources ?? []),
    closingLines(report)
  ];
  const print = ({ text, style }) => colour && style ? `\x1B[${ANSI[style]}m${inert(text)}\x1B[0m
` : `${inert(text)}
`;
  return sections.filter((lines) => lines.length > 0).map((lines) => lines.map(print).join("")).join("\n");
}

// src/reporters/render.ts
var FORMATS = ["text", "json", "markdown", "sarif", "junit"];
var REPORTERS = {
  text: renderText,
  json: renderJson,
  markdown: renderMarkdown,
  sarif: renderSarif,
  junit: renderJunit
};
function render(report, format, options = {}) {
  return REPORTERS[format](report, options);
}

export {
  groupBy,
  examplesOf,
  obstaclesOf,
  headline,
  scopeOf,
  findingText,
  obstacleText,
  baseWarning,
  changeLines,
  pathOf,
  folderOf,
  rootOf,
  isInRepository,
  FORMATS,
  render
};
