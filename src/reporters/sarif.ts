import type { CheckResult, Report } from '../report/report.ts';
import { isError, isWarning, sha256Of } from '../report/verdict.ts';
import { RULES } from '../rules/registry.ts';
import { titleOf } from '../rules/rule.ts';
import { encodePath } from '../shared/paths.ts';
import { figure, printable } from '../shared/wording.ts';
import { byRule, examplesOf, familyOf, having, obstaclesOf } from './findings.ts';
import { renderJson } from './json.ts';
import type { RenderOptions } from './options.ts';
import { findingText, obstacleText, remarks, scopeOf, waiverText } from './phrases.ts';
import { type Located, pathOf } from './places.ts';

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;

/** In a SARIF message, brackets make links and braces make placeholders. */
function message(text: string): { text: string } {
  return {
    text: printable(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function uriOf(path: string): string {
  if (/^[a-z]:\//i.test(path)) return `file:///${path.slice(0, 2)}${encodePath(path.slice(2))}`;
  return `${path.startsWith('/') ? 'file://' : ''}${encodePath(path)}`;
}

function location(place: Located, root: string | undefined): object {
  const artifactLocation = { uri: uriOf(pathOf(place, root)) };
  return { physicalLocation: { artifactLocation, region: { startLine: place.line || 1 } } };
}

/** Code scanning drops a result with no location, so a finding with no example points to a file of its set. */
function placeOfSet({ set, source }: CheckResult, { sets, files }: Report): Located {
  const folder = sets.find((summary) => summary.name === set && summary.source === source)?.folder ?? '.';
  const inSet = files.find((file) => file.source === source && (folder === '.' || file.path.startsWith(`${folder}/`)));
  return { path: inSet?.path ?? folder, source };
}

function result(check: CheckResult, report: Report, root: string | undefined): object {
  const { rule, set, subject, source, violations, examined, sinceBase } = check;
  const examples = examplesOf(check);
  const sentences = [`${scopeOf(check)}: ${findingText(check)}`, examples[0]?.message, check.nextStep];
  return {
    ruleId: rule,
    level: check.severity,
    message: message(sentences.filter(Boolean).join(' ')),
    locations: [location(examples[0] ?? placeOfSet(check, report), root)],
    relatedLocations: examples
      .slice(1)
      .map((example, index) => ({ id: index + 1, ...location(example, root), message: message(example.message) })),
    partialFingerprints: { 'benchlintCheck/v1': sha256Of(JSON.stringify([source, rule, set, subject])) },
    baselineState: sinceBase && (sinceBase === 'existing' ? 'unchanged' : 'new'),
    properties: { source, set, subject, violations, examined },
  };
}

/** Code scanning requires all three texts, also for a rule in a saved report that this release lacks. */
function ruleDescriptor([check]: [CheckResult, ...CheckResult[]]): object {
  const docs = RULES.find(({ id }) => id === check.rule)?.docs;
  const explain = `Run \`benchlint explain ${check.rule}\` for what this rule checks and how to mend a finding.`;
  return {
    id: check.rule,
    shortDescription: message(titleOf(check.rule)),
    fullDescription: message(docs?.what ?? check.message),
    help: message(docs ? `${docs.why} ${docs.fix} ${explain}` : explain),
    properties: { tags: [familyOf(check)] },
  };
}

function invocation(report: Report, leftOut: number): object {
  const obstacles = obstaclesOf(report);
  const waivers = having(report, 'waived').map(waiverText);
  const cut = leftOut > 0 ? [`${figure(leftOut)} more findings are in the JSON report.`] : [];
  return {
    executionSuccessful: obstacles.length === 0,
    toolExecutionNotifications: [
      ...obstacles.map((obstacle) => ({ level: 'error', message: message(obstacleText(obstacle)) })),
      ...[...remarks(report), ...waivers, ...cut].map((remark) => ({ level: 'note', message: message(remark) })),
    ],
  };
}

/** SARIF 2.1.0, with one result for each failed check. Code scanning would open an alert for a suppressed one too. */
export function renderSarif(report: Report, { root }: RenderOptions): string {
  const findings = [...report.checks.filter(isError), ...report.checks.filter(isWarning)];
  const run = {
    tool: { driver: { ...report.tool, rules: byRule(report.checks).map(ruleDescriptor) } },
    invocations: [invocation(report, findings.length - MOST_RESULTS)],
    results: findings.slice(0, MOST_RESULTS).map((check) => result(check, report, root)),
    properties: { verdict: report.verdict, digest: report.digest },
  };
  return renderJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
