import { join } from 'node:path';
import { pathsIn } from '../model/file-set.ts';
import type { LockedFile } from '../model/provenance.ts';
import type { Report } from '../report/report.ts';
import { REPAIR_RECORD_NAME } from '../shared/own-files.ts';
import { TOOL } from '../shared/tool.ts';
import type { RepairPlan } from './plan.ts';
import { writeChunks } from './staging.ts';

export interface Changes {
  renumbered: { set: string; entities: number; moved: number; rewritten: string[]; copiedUnread: string[] }[];
  /** Tables and feature matrices whose rows went to other IDs, or of which one `column` got its values back. */
  reordered: { set: string; column?: string; rows: number; moved: number; rewritten: string[] }[];
  /** With `--drop`. */
  dropped?: { rule: string; set: string; rows: number; rewritten: string[] }[];
  mappings: string[];
}

/** Which control of an experiment a release is. */
export type Control = { kind: 'released' | 'repaired' } | { kind: 'shuffled'; seed: number };

/** What benchlint.provenance.json holds. It names no path outside the release and no time, so it can be reproduced. */
export interface RepairRecord extends Changes {
  version: 1;
  tool: typeof TOOL;
  control?: Control & { set: string };
  input: { digest: string; files: LockedFile[] };
  output: { digest: string; files: LockedFile[] };
}

export function changesOf({ steps, drops, mappings }: RepairPlan): Changes {
  return {
    renumbered: steps
      .filter(({ kind }) => kind === 'entities')
      .map((step) => ({
        set: step.set.name,
        entities: step.count,
        moved: step.moved,
        rewritten: pathsIn([step]),
        copiedUnread: step.unread,
      })),
    reordered: steps
      .filter(({ kind }) => kind !== 'entities')
      .map((step) => ({
        set: step.set.name,
        column: step.column,
        rows: step.count,
        moved: step.moved,
        rewritten: pathsIn([step]),
      })),
    ...(drops && { dropped: drops.map(({ parts, ...drop }) => ({ ...drop, rewritten: pathsIn([{ parts }]) })) }),
    mappings: mappings.map(({ path }) => path),
  };
}

type Checksummed = Pick<Report, 'digest' | 'files'>;

export function writeRecord(
  folder: string,
  plan: RepairPlan,
  before: Checksummed,
  after: Checksummed,
  control?: RepairRecord['control'],
): Promise<void> {
  const side = ({ digest, files }: Checksummed): RepairRecord['input'] => ({
    digest,
    files: files.map(({ path, bytes, sha256 }) => ({ path, bytes, sha256 })),
  });
  const record: RepairRecord = {
    version: 1,
    tool: TOOL,
    control,
    ...changesOf(plan),
    input: side(before),
    output: side(after),
  };
  return writeChunks(join(folder, REPAIR_RECORD_NAME), [`${JSON.stringify(record, null, 2)}\n`]);
}
