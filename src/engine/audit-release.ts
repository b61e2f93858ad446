import { listingViolations } from '../columns/violation-list.ts';
import { pathOf } from '../model/declarations.ts';
import { archiveOf } from '../release/inventory.ts';
import type { Load } from '../release/load.ts';
import { nothingToAudit, OpenRelease } from '../release/open-release.ts';
import type { EngineOptions } from '../release/options.ts';
import { rulesIn } from '../release/scopes.ts';
import type { CheckResult, Report } from '../report/report.ts';
import { traitsOf } from '../rules/registry.ts';
import { attempt, explanationOf, Problem, Unavailable } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { Base, type BaseOutcome } from './base/base.ts';
import { unreadableBase } from './base/open-base.ts';
import { configReductions } from './base/reductions.ts';
import type { Check } from './checks.ts';
import { checksumsOf } from './checksums.ts';
import { baseLabelOf, waiveCommand, withLockCommand } from './commands.ts';
import { eachViolation, unworded } from './each-violation.ts';
import { withFixAdvice } from './fix-advice.ts';
import { Joins } from './joins.ts';
import { runLockChecks } from './lock-check.ts';
import { notesOf } from './notes.ts';
import { planAudit } from './plan.ts';
import { reportOf } from './report-of.ts';
import { withOneErrorPerCause } from './same-cause.ts';
import { summaryOf } from './set-summaries.ts';
import { runTasks } from './tasks.ts';
import { applyWaivers, underCurrentNames } from './waivers.ts';

function uncompared(
  { config }: OpenRelease,
  checks: readonly Check[],
  problem: Problem | undefined,
  options: EngineOptions,
): BaseOutcome {
  return {
    results: checks.map(({ result }) => result),
    problems: problem ? [problem] : [],
    notes: [],
    reductions: configReductions(config, {}),
    comparison: problem && unreadableBase(baseLabelOf(options)!, explanationOf(problem)),
  };
}

/** A change must be able to mend a faulty file of its base. Bytes that can't be had are never excused. */
function baseObstacles(outcome: BaseOutcome, unfetched: readonly Problem[], options: EngineOptions): Problem[] {
  const mayMend = outcome.comparison?.state !== 'unreadable';
  const standing = outcome.problems.filter((problem) => !mayMend || problem instanceof Unavailable);
  return [...standing, ...unfetched].map(
    ({ message, remedy }) => new Problem(`The base ${quoted(baseLabelOf(options)!)} can't be read. ${message}`, remedy),
  );
}

/** The rules that a subfolder's own config lowers. */
function subfolderReductions({ scopes }: OpenRelease, earlier: OpenRelease | undefined): string[] {
  return scopes.slice(1).flatMap(({ folder, config: { rules = {} } }) => {
    const before = Object.entries(rulesIn(earlier?.scopes ?? [], folder) ?? {}).filter(([id]) => id in rules);
    const lines = configReductions({ rules }, { rules: Object.fromEntries(before) });
    return lines.map((line) => `${quoted(folder)}: ${line}`);
  });
}

/** The files of which every check was blocked. */
function unreadablePathsOf(checks: readonly Check[]): string[] {
  const blocked = checks.filter(({ problems }) => problems.length > 0);
  if (blocked.length === 0) return [];
  const pathsOf = (some: readonly Check[]): string[] =>
    [...new Set(some.flatMap(({ needs }) => needs))].flatMap(({ paths }) => paths);
  const read = new Set(pathsOf(checks.filter(({ problems }) => problems.length === 0)));
  return pathsOf(blocked).filter((path) => !read.has(path));
}

/** Why an audit that met no obstacle still saw nothing, and so is no pass. */
function whyEmpty(release: OpenRelease, results: readonly CheckResult[]): Problem | undefined {
  const where = quoted(release.files.source.label);
  if (release.sets.length === 0) return nothingToAudit(release);
  if (!release.hasContent)
    return new Problem(`The files of ${where} have headers, and no rows.`, 'Export the data again.');
  const ran = results.filter(({ status }) => status !== 'skipped');
  if (ran.length === 0 || ran.some(({ rule }) => traitsOf(rule).topic !== 'coverage')) return undefined;
  return new Problem(`No check looked at the data of ${where}.`, 'Check that the config leaves some rules on.');
}

/**
 * Plans, runs and judges every check. A `Problem` is a base that was asked for and can't be read.
 * `unfetched` fills with the failures of the base's source.
 */
export function auditRelease(
  release: OpenRelease,
  opened: OpenRelease | Problem | undefined,
  options: EngineOptions,
  unfetched: readonly Problem[] = [],
): Promise<Report> {
  const run = (): Promise<Report> => runAudit(release, opened, options, unfetched);
  return opened instanceof OpenRelease || options.onViolations ? listingViolations(release.data.codebook, run) : run();
}

async function runAudit(
  release: OpenRelease,
  opened: OpenRelease | Problem | undefined,
  options: EngineOptions,
  unfetched: readonly Problem[],
  unreadable?: ReadonlySet<string>,
): Promise<Report> {
  const { sets, mappings, config, data, files } = release;
  const earlier = opened instanceof OpenRelease ? opened : undefined;
  const compared = opened instanceof OpenRelease ? await attempt(() => Base.of(release, opened, unreadable)) : opened;
  const base = compared instanceof Base ? compared : undefined;
  const load: Load = base?.load ?? ((part) => release.load(part));

  const removedSets = base?.removedSets ?? [];
  const plan = await planAudit(release, load, { sets, mappings, removedSets, base: [], ...base?.provenance });
  const summaries = sets.map((set) => summaryOf(set, data));
  const joins = new Joins(sets, plan.sameData, data);
  // `fix` leaves archives as they are.
  const mendable = sets.filter(({ parts }) => !parts.some((part) => archiveOf(pathOf({ part }), files)));
  const baseTasks = (await base?.tasks(plan.checks, options.onViolations !== undefined)) ?? [];
  const counting = summaries.flatMap(({ tasks }) => tasks);
  const checking = plan.checks.map((check) => (options.onViolations ? check : unworded(check, data.codebook)));
  await runTasks([...counting, ...checking, ...joins.tasks, ...baseTasks], load, data, options.progress);
  const hashed = await checksumsOf(release);
  const locks = await runLockChecks(release);

  const checks = [...plan.checks, ...locks.checks];
  const outcome =
    compared instanceof Base ? await compared.outcome(checks) : uncompared(release, checks, compared, options);
  // A file that the base can't read kept others from being compared, so the audit is run again without it.
  if (!unreadable && outcome.inTheWay?.length)
    return runAudit(release, opened, options, unfetched, new Set(outcome.inTheWay));
  const waivers = underCurrentNames(config.waivers ?? [], sets, outcome.results, outcome.earlier);
  const waived = applyWaivers(outcome.results, waivers, {
    earlier: outcome.earlier,
    renewal: (waiver) => waiveCommand(waiver, files.source.label, options),
  });
  const results = waived.checks.map((result) => withLockCommand(result, files.source.label, options));
  checks.forEach((check, at) => {
    options.onViolations?.(eachViolation(check, results[at]!));
  });
  const problems = [
    ...release.problems,
    ...checks.flatMap((check) => check.problems).filter((problem) => !outcome.problems.includes(problem)),
    ...hashed.problems,
    ...locks.problems,
  ];
  const empty = problems.length === 0 ? whyEmpty(release, results) : undefined;
  const aboutChange = [...outcome.notes, ...waived.renewals];
  return reportOf(files.source, {
    sets: summaries.map(({ summary }) => summary),
    files: hashed.files,
    // `fix` stops at whatever it can't read.
    checks: withOneErrorPerCause(
      problems.length > 0 ? results : withFixAdvice(results, mendable, files.source.label, options),
      checks,
    ),
    joins: joins.judge(checks, results),
    problems: [...problems, ...(empty ? [empty] : []), ...baseObstacles(outcome, unfetched, options)],
    old: outcome.old,
    notes: [...aboutChange, ...notesOf(release), ...plan.notes, ...waived.notes],
    reductions: [...outcome.reductions, ...subfolderReductions(release, earlier)],
    coverage: plan.coverageOf(unreadablePathsOf(checks)),
    base: outcome.comparison && { ...outcome.comparison, ...(aboutChange.length > 0 && { notes: aboutChange }) },
  });
}
