import { auditSource } from '../engine/audit.ts';
import { obstaclesOf, problemOf, reportOf } from '../engine/report-of.ts';
import type { Source } from '../model/source.ts';
import { mergeReports } from '../report/merge.ts';
import type { Report } from '../report/report.ts';
import { interruptible } from '../shared/escapes.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { printable, quoted } from '../shared/wording.ts';
import { watched } from '../sources/entries.ts';
import { isMissing, SourceFailure } from '../sources/failure.ts';
import { openVersion, type Version } from '../sources/open.ts';
import { amended } from './amend.ts';
import { contentOf } from './content.ts';
import type { PlannedVersion } from './plan.ts';
import { excuseRestored } from './restored.ts';
import { type NightlyOptions, optionsFor } from './settings.ts';

type Open = (version: Version) => Promise<Source>;

/** A merged report of one version, compared with the one before it. Nothing that the version holds makes it throw. */
export async function auditVersion(version: PlannedVersion, options: NightlyOptions): Promise<Report> {
  options.progress?.(`Auditing ${printable(version.source)}`);
  const opened = new Map<string, Source>();
  const problems: Problem[] = [];
  let isInterrupted = false;
  const failed = (error: unknown): undefined => void problems.push(problemOf(error));
  // A service may fail a version even where the audit goes on.
  const note = (error: unknown): void => {
    isInterrupted ||= error instanceof SourceFailure && !isMissing(error);
  };
  const open: Open = async (one) => {
    try {
      opened.set(one.source, opened.get(one.source) ?? (await openVersion(one, options)));
      return watched(opened.get(one.source)!, note);
    } catch (error) {
      note(error);
      throw error;
    }
  };
  try {
    const source = await open(version).catch(failed);
    const report =
      source && (await interruptible(auditAgainstPrevious(source, version, open, options, failed)).catch(failed));
    const content = source && version.kind !== 'branch' && (await contentOf(source, report?.files ?? []).catch(failed));
    const merged = mergeReports([report ?? reportOf({ label: version.source }, { problems })]);
    const facts = { ...(content && { content }), ...(isInterrupted ? { interrupted: true as const } : {}) };
    const obstacles = obstaclesOf({ problems }).map((obstacle) => ({ ...obstacle, source: version.source }));
    return amended({ ...merged, sources: [{ ...merged.sources![0]!, ...facts }] }, { obstacles });
  } finally {
    await Promise.all([...opened.values()].map((source) => source.close()));
  }
}

async function auditAgainstPrevious(
  source: Source,
  version: PlannedVersion,
  open: Open,
  options: NightlyOptions,
  failed: (error: unknown) => undefined,
): Promise<Report> {
  const { previous } = version;
  const base = previous && (await open(previous).catch((error) => failed(uncompared(previous, error))));
  return excuseRestored(await auditAgainst(source, base, options), version, async (later, earlier) => {
    const report = await attempt(async () => auditAgainst(await open(later), await open(earlier), options));
    return report instanceof Problem ? undefined : report;
  });
}

function auditAgainst(source: Source, base: Source | undefined, options: NightlyOptions): Promise<Report> {
  return auditSource(source, { ...optionsFor(source, options), base, baseOptions: base && optionsFor(base, options) });
}

function uncompared({ name }: Version, error: unknown): Problem {
  const { message, remedy } = problemOf(error);
  return new Problem(`Its IDs can't be compared with those of ${quoted(name)}. ${message}`, remedy);
}
