import { resolve } from 'node:path';
import { auditSource } from '../engine/audit.ts';
import { openBase, openBaseSource } from '../engine/base/open-base.ts';
import type { Source } from '../model/source.ts';
import { type OpenRelease, openRelease } from '../release/open-release.ts';
import type { OpenOptions } from '../release/options.ts';
import { ReleasePair } from '../release/release-pair.ts';
import type { Report } from '../report/report.ts';
import { REPAIR_RECORD_NAME } from '../shared/own-files.ts';
import { Problem } from '../shared/problem.ts';
import { openSource } from '../sources/open.ts';
import { droppableRule, planDrops } from './drop-rows.ts';
import { InPlace } from './in-place.ts';
import { planRepair, type RepairPlan } from './plan.ts';
import { type Changes, changesOf, writeRecord } from './record.ts';
import { foldersToLock, writeLocks } from './relock.ts';
import { refuseUnsafeOutput } from './staging.ts';
import { proveWritten, requireOthersUnchanged, requireSoundOutput } from './verify.ts';
import { type Fill, writeChanged, writeCopy, writtenBy } from './write-release.ts';

export interface FixOptions extends OpenOptions {
  out?: string;
  inPlace?: boolean;
  /** The earlier version from which the mappings start. */
  base?: string;
  /** Rules whose faulty rows are removed, in place of any other repair. */
  drop?: readonly string[];
  dryRun?: boolean;
}

export interface FixResult extends Changes {
  /** Links and special files, which are never read. */
  notCopied: string[];
  /** Hidden folders and the like, which are no part of a release. */
  skippedFolders: string[];
  /** Shipped mappings, whose place a new one takes. */
  replacedMappings: string[];
  notes: string[];
  inPlace?: Pick<InPlace, 'changed' | 'staged' | 'undidEarlierRun'>;
  /** The audit of the output. A dry run has none. */
  report?: Report;
}

interface Input {
  release: OpenRelease;
  before: Report;
  versions: ReleasePair;
}

/** A release that can't be read whole can't be proven the same afterwards. */
async function openInput(source: Source, baseSource: Source | undefined, options: OpenOptions): Promise<Input> {
  const before = await auditSource(source, { ...options, base: baseSource });
  const [obstacle] = before.obstacles;
  if (obstacle) throw new Problem(obstacle.message, obstacle.remedy);
  const release = await openRelease(source, options);
  const base = baseSource && (await openBase(baseSource, release, options));
  return { release, before, versions: new ReleasePair(release, base) };
}

function fillFor(
  { release, before, versions }: Input,
  plan: RepairPlan,
  isCopy: boolean,
  options: OpenOptions,
): Fill<Report> {
  return async (folder, view) => {
    await writeChanged(release, plan, folder);
    await proveWritten(plan, release, await openRelease(view(), options, release.data));
    await writeLocks(await foldersToLock(release, writtenBy(plan), versions.base), view(), folder, options);
    const after = await auditSource(view(), { ...options, base: versions.base?.files.source });
    requireSoundOutput(plan, after);
    requireOthersUnchanged(plan, before, after);
    if (after.digest !== before.digest || (isCopy && !release.files.get(REPAIR_RECORD_NAME)))
      await writeRecord(folder, plan, before, after);
    return after;
  };
}

function summaryOf(plan: RepairPlan, { files }: OpenRelease, isCopy: boolean): FixResult {
  return {
    ...changesOf(plan),
    notCopied: files.source.files.filter(({ refused }) => refused && isCopy).map(({ path }) => path),
    skippedFolders: isCopy ? (files.source.hidden?.folders ?? []) : [],
    replacedMappings: plan.mappings
      .filter(({ path, otherPath }) => files.get(path) ?? files.get(otherPath))
      .map(({ path }) => path),
    notes: plan.notes,
  };
}

/** Mends a release, in a copy or in place, with its mappings and a record of what changed. */
export async function fix(
  address: string,
  { out, inPlace, base, drop = [], dryRun, ...options }: FixOptions,
): Promise<FixResult> {
  if (out === undefined && !inPlace && !dryRun) {
    const remedy = 'Name one with --out, mend a git work tree with --in-place, or see the plan with --dry-run.';
    throw new Problem('There is no folder to write to.', remedy);
  }
  const dropped = [...new Set(drop)].map(droppableRule);
  if (out !== undefined) refuseUnsafeOutput(out, address);
  const place = inPlace
    ? await InPlace.at(resolve(options.cwd ?? '.', address), { hasBase: base !== undefined, dryRun })
    : undefined;
  const source = await openSource(address, options);
  let baseSource: Source | undefined;
  try {
    baseSource = base === undefined ? undefined : await openBaseSource(base, source.label, options);
    const input = await openInput(source, baseSource, options);
    const plan = await (dropped.length > 0
      ? planDrops(dropped, input.release, input.before.checks)
      : planRepair(input.versions, input.before.checks));
    const summary = summaryOf(plan, input.release, !place);
    if (dryRun) return summary;
    const fill = fillFor(input, plan, !place, options);
    const report = await (place?.write(input.release, plan, fill) ?? writeCopy(input.release, plan, out!, fill));
    return { ...summary, inPlace: place && { ...place }, report };
  } finally {
    await Promise.all([source.close(), baseSource?.close()]);
  }
}
