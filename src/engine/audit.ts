import type { Source } from '../model/source.ts';
import { type OpenRelease, openRelease } from '../release/open-release.ts';
import type { EngineOptions } from '../release/options.ts';
import type { Report } from '../report/report.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { withoutUrl } from '../sources/address.ts';
import { REFUSALS, watched } from '../sources/entries.ts';
import { openSource } from '../sources/open.ts';
import { auditRelease } from './audit-release.ts';
import { openBase, openBaseSource } from './base/open-base.ts';
import { reportOf } from './report-of.ts';

/** Audits what an address names. Whatever the user can mend comes back as an incomplete report, and never throws. */
export async function audit(address: string, options: EngineOptions = {}): Promise<Report> {
  const source = await attempt(() => openSource(address, options));
  if (source instanceof Problem) return reportOf({ label: withoutUrl(address) }, { problems: [source] });
  return auditSource(source, options).finally(() => source.close());
}

export async function auditSource(source: Source, options: EngineOptions = {}): Promise<Report> {
  const { base } = options;
  // A commit's archive is as it was committed. Any other may be a download that broke off.
  const opening = { ...options, toleratesDamage: typeof base === 'string' && base.startsWith('git:') };
  const baseSource = typeof base === 'string' ? await attempt(() => openBaseSource(base, source.label, opening)) : base;
  try {
    const report = await attempt(() => openAndAudit(source, baseSource, { archives: true, ...options }));
    return report instanceof Problem ? reportOf(source, { problems: [report] }) : report;
  } finally {
    if (baseSource !== base && !(baseSource instanceof Problem)) await baseSource?.close();
  }
}

/** A `Problem` is a base that was asked for and can't be read. */
async function openAndAudit(
  source: Source,
  base: Source | Problem | undefined,
  options: EngineOptions,
): Promise<Report> {
  const release = await openRelease(source, options);
  let earlier: OpenRelease | Problem | undefined;
  // Discovery passes over a file that it can't read, and a base of such files would seem to hold no release.
  const unfetched: Problem[] = [];
  // Nothing is known of what a sparse checkout lacks, so it is not compared.
  const leftOut = source.files.flatMap(({ path, refused }) => (refused === REFUSALS.leftOut.reason ? path : []));
  const open = (version: Source): Promise<OpenRelease> =>
    openBase(
      watched(version, (failure) => unfetched.push(failure)),
      release,
      { ...options, exclude: [...(options.exclude ?? []), ...leftOut] },
    );
  try {
    earlier = base === undefined || base instanceof Problem ? base : await attempt(() => open(base));
    return await auditRelease(release, earlier, options, unfetched);
  } finally {
    if (!(earlier instanceof Problem)) await earlier?.close();
    await release.close();
  }
}
