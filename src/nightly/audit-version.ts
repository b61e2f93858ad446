import { auditSource } from '../engine/audit.ts';
import { reportOf } from '../engine/report-of.ts';
import { problemOf } from '../engine/stopped.ts';
import type { Source } from '../model/source.ts';
import { mergeReports } from '../report/merge.ts';
import type { Report } from '../report/report.ts';
import { interruptible } from '../shared/escapes.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { printable, quoted } from '../shared/wording.ts';
import { SourceFailure } from '../sources/failure.ts';
import { openVersion, type Version } from '../sources/open.ts';
import { watched } from '../sources/watched.ts';
import { amended } from './amend.ts';
import { contentOf } from './content.ts';
import type { PlannedVersion } from './plan.ts';
import { excuseRestored } from './restored.ts';
import { type NightlyOptions, optionsFor } from './settings.ts';

/** Opens versions, and notices when a service fails them, even where the audit goes on. */
class Opener {
  interrupted = false;
  private readonly opened = new Map<string, Source>();
  private readonly options: NightlyOptions;

  constructor(options: NightlyOptions) {
    this.options = options;
  }

  async open(version: Version): Promise<Source> {
    try {
      const source = this.opened.get(version.source) ?? (await openVersion(version, this.options));
      this.opened.set(version.source, source);
      return watched(source, (failure) => this.note(failure));
    } catch (error) {
      this.note(error);
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.values()].map((source) => source.close()));
  }

  private note(error: unknown): void {
    this.interrupted ||= error instanceof SourceFailure && error.kind !== 'missing';
  }
}

/** A merged report of one version, compared with the one before it. Nothing that the version holds makes it throw. */
export async function auditVersion(version: PlannedVersion, options: NightlyOptions): Promise<Report> {
  options.progress?.(`Auditing ${printable(version.source)}`);
  const opener = new Opener(options);
  const problems: Problem[] = [];
  const failed = (error: unknown): undefined => void problems.push(problemOf(error));
  try {
    const source = await opener.open(version).catch(failed);
    const report =
      source && (await interruptible(auditAgainstPrevious(source, version, opener, options, failed)).catch(failed));
    const content = source && version.kind !== 'branch' && (await contentOf(source, report?.files ?? []).catch(failed));
    const merged = mergeReports([report ?? reportOf({ label: version.source }, { problems })]);
    const facts = { ...(content && { content }), ...(opener.interrupted && { interrupted: true as const }) };
    const obstacles = problems.map(({ message, remedy, place }) => ({
      message,
      remedy,
      ...place,
      source: version.source,
    }));
    return amended({ ...merged, sources: [{ ...merged.sources![0]!, ...facts }] }, { obstacles });
  } finally {
    await opener.close();
  }
}

async function auditAgainstPrevious(
  source: Source,
  version: PlannedVersion,
  opener: Opener,
  options: NightlyOptions,
  failed: (error: unknown) => undefined,
): Promise<Report> {
  const { previous } = version;
  const base = previous && (await opener.open(previous).catch((error) => failed(uncompared(previous, error))));
  return excuseRestored(await auditAgainst(source, base, options), version, async (later, earlier) => {
    const report = await attempt(async () =>
      auditAgainst(await opener.open(later), await opener.open(earlier), options),
    );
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
