import { attempt, explanationOf, Problem } from '../model/problem.ts';
import type { BaseComparison, Report } from '../model/report.ts';
import type { Source } from '../model/source.ts';
import { quoted } from '../model/wording.ts';
import { openSource } from '../sources/open.ts';
import { Base } from './base.ts';
import { checksumsOf } from './checksums.ts';
import { FixAdvice } from './fix-advice.ts';
import { planLockCheck } from './lock-check.ts';
import { notesOf } from './notes.ts';
import { openBase, openBaseSource } from './open-base.ts';
import { nothingToAudit, type OpenRelease, openRelease } from './open-release.ts';
import type { EngineOptions } from './options.ts';
import { planAudit } from './plan.ts';
import { configReductions } from './reductions.ts';
import { reportOf } from './report-of.ts';
import { summaryOf } from './set-summaries.ts';
import { type Load, runTasks, type Task } from './tasks.ts';
import { applyWaivers } from './waivers.ts';

/** Audits what an address names. Whatever the user can mend comes back as an incomplete report, and never throws. */
export async function audit(address: string, options: EngineOptions = {}): Promise<Report> {
  const source = await attempt(() => openSource(address, options));
  // A mistaken address may be a URL with a password in it.
  if (source instanceof Problem)
    return reportOf({ label: address.replace(/^(https?:\/\/).*/is, '$1…') }, { problems: [source] });
  return auditSource(source, options).finally(() => source.close());
}

export async function auditSource(source: Source, options: EngineOptions = {}): Promise<Report> {
  const { base } = options;
  const opened =
    typeof base === 'string' ? await attempt(() => openBaseSource(base, source.label, options)) : undefined;
  try {
    const report = await attempt(async () =>
      auditRelease(await openRelease(source, options), typeof base === 'string' ? opened : base, options),
    );
    return report instanceof Problem ? reportOf(source, { problems: [report] }) : report;
  } finally {
    if (!(opened instanceof Problem)) await opened?.close();
  }
}

function unreadableBase({ base }: EngineOptions, problem: Problem): BaseComparison {
  const source = typeof base === 'string' ? base : base!.label;
  return { source, state: 'unreadable', unread: [explanationOf(problem)], changes: [], addedSets: [], removedSets: [] };
}

function ofBase({ message, remedy }: Problem, { base }: EngineOptions): Problem {
  return new Problem(
    `The base ${quoted(typeof base === 'string' ? base : base!.label)} can't be read. ${message}`,
    remedy,
  );
}

async function auditRelease(
  release: OpenRelease,
  baseSource: Source | Problem | undefined,
  options: EngineOptions,
): Promise<Report> {
  const { sets, mappings, config, data } = release;
  const opened =
    baseSource instanceof Problem || !baseSource
      ? baseSource
      : await attempt(async () => Base.of(release, await openBase(baseSource, release, options)));
  const base = opened instanceof Base ? opened : undefined;
  const load: Load = base?.load ?? ((part) => release.load(part));

  const plan = await planAudit(release, load, { sets, mappings, base: base?.changed ?? [] });
  const summaries = sets.map((set) => summaryOf(set, data));
  const advice = new FixAdvice(sets, data);
  const baseTasks: Task[] = (await base?.tasks(plan.checks)) ?? [];
  await runTasks(
    [...summaries.flatMap(({ tasks }) => tasks), ...plan.checks, ...advice.tasks, ...baseTasks],
    load,
    data,
  );

  const { files, problems: unhashed } = await checksumsOf(release);
  const lockChecks = await attempt(() => planLockCheck(release, files));
  const checks = lockChecks instanceof Problem ? plan.checks : [...plan.checks, ...lockChecks];
  for (const check of checks.slice(plan.checks.length)) check.run();

  const results = checks.map((check) => base?.excuse(check, options) ?? check.result);
  const waived = applyWaivers(base?.mark(results) ?? results, config.waivers ?? [], base !== undefined);
  const baseProblems = opened instanceof Problem ? [opened] : [...(base?.problems ?? [])];
  return reportOf(release.files.source, {
    sets: summaries.map(({ summary }) => summary),
    files,
    checks: advice.advise(waived.checks, release.files.source.label, options.config),
    problems: [
      ...release.problems,
      ...(sets.length === 0 && release.problems.length === 0 ? [nothingToAudit(release)] : []),
      ...checks.flatMap(({ problems }) => problems).filter((problem) => !baseProblems.includes(problem)),
      ...unhashed,
      ...(lockChecks instanceof Problem ? [lockChecks] : []),
      ...(options.baseOptional ? [] : baseProblems.map((problem) => ofBase(problem, options))),
    ],
    notes: [...notesOf(release), ...plan.notes, ...waived.notes],
    reductions: base?.reductions(checks) ?? configReductions(config, {}),
    base: opened instanceof Problem ? unreadableBase(options, opened) : base?.comparison(),
  });
}
