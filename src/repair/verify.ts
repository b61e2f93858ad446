import { isDeepStrictEqual } from 'node:util';
import { mappingRowsOf } from '../analysis/mapping-cells.ts';
import { BLANK } from '../columns/codebook.ts';
import { areEqual } from '../columns/int-column.ts';
import { headingOf } from '../compare/tables/table.ts';
import { isMisalignment, isOutOfOrder } from '../engine/fix-advice.ts';
import { findColumn } from '../formats/tables/records.ts';
import type { Content } from '../model/content.ts';
import { pathOf } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { Report } from '../report/report.ts';
import { isError } from '../report/verdict.ts';
import { Problem } from '../shared/problem.ts';
import { changedColumn, inNewOrder, type PartChange, wholeOf } from './change.ts';
import type { RepairPlan } from './plan.ts';
import { writtenBy } from './write-release.ts';

function unproven(cause: string, path?: string): Problem {
  return new Problem(
    `Nothing was written, because the result did not verify: ${cause}`,
    'The input is untouched. Please report this, with the first lines of the files.',
    path === undefined ? undefined : { path },
  );
}

/** Whether each row stands where it should, with its new IDs and with every other value as it was. */
function holds(change: PartChange, before: Content, after: Content): boolean {
  const { part, newIds, kept, order = kept, restored = [] } = change;
  const headings = [...(before.cells?.keys() ?? [])];
  const recoded = [...newIds.keys()].map((name) => headings[findColumn(headings, headingOf(name, part))]);
  const cellsFor = (name: string): Int32Array =>
    restored.find(({ heading }) => heading === name)?.values ?? before.cells!.get(name)!;
  const isRestored = (name: string): boolean =>
    restored.some(({ heading }) => findColumn(headingOf(name, part).split(','), heading) >= 0);
  const none = new Int32Array(0);
  const fingerprints = before.vectors?.fingerprints;
  const movedPrints = fingerprints
    ?.subarray(0, kept && 2 * kept.length)
    .map((word, at) => (order ? fingerprints[2 * order[at >> 1]! + (at & 1)]! : word));
  // A key of JSON records may have gone with the last record that had it.
  const cellsAfter = (name: string): Int32Array => after.cells?.get(name) ?? new Int32Array(after.rows).fill(BLANK);
  return (
    (kept?.length ?? before.rows) === after.rows &&
    after.badRows.count === 0 &&
    [...before.columns.keys()].every(
      (name) => isRestored(name) || areEqual(changedColumn(name, before, change), after.columns.get(name)!),
    ) &&
    headings.every(
      (name) => recoded.includes(name) || areEqual(inNewOrder(cellsFor(name), change), cellsAfter(name)),
    ) &&
    (!movedPrints || areEqual(movedPrints, after.vectors?.fingerprints ?? none))
  );
}

/** Reads back what was written, with the readers of the audit. The two releases share their `data`. */
export async function proveWritten(plan: RepairPlan, input: OpenRelease, written: OpenRelease): Promise<void> {
  const { data } = written;
  for (const change of plan.changes) {
    const before = wholeOf(change.part);
    const after = { ...before };
    await input.load(before);
    await written.load(after);
    if (!holds(change, data.content(before), data.content(after)))
      throw unproven("it doesn't hold the same rows by name as the input.", pathOf(change));
    data.release(after);
  }
  for (const { path, rows } of plan.mappings) {
    // The config may ignore it.
    const part = written.mappings.find((mapping) => pathOf(mapping) === path)?.part;
    if (!part) continue;
    await written.load(part);
    if (!isDeepStrictEqual(mappingRowsOf(part, data), rows)) throw unproven("it doesn't read back exactly.", path);
    data.release(part);
  }
}

/** No file may have changed but those that were meant to. */
export function requireOthersUnchanged(
  plan: RepairPlan,
  before: Pick<Report, 'files'>,
  after: Pick<Report, 'files'>,
): void {
  const meant = new Set([...writtenBy(plan), ...plan.mappings.map(({ otherPath }) => otherPath)]);
  const checksums = new Map(after.files.map(({ path, sha256 }) => [path, sha256]));
  const changed = before.files.find(({ path, sha256 }) => !meant.has(path) && checksums.get(path) !== sha256);
  if (changed) throw unproven('it changed while the release was being written.', changed.path);
}

/** The audit of the output must be complete, and find the graphs aligned, the rows back in order, the dropped faults gone and the new mappings right. */
export function requireSoundOutput({ steps, drops = [], mappings }: RepairPlan, after: Report): void {
  const [obstacle] = after.obstacles;
  if (obstacle) throw unproven(obstacle.message);
  const undropped = after.checks.find(
    (check) => check.status === 'failed' && drops.some(({ rule, set }) => rule === check.rule && set === check.set),
  );
  const broken =
    undropped ??
    after.checks
      .filter(isError)
      .find(
        (check) =>
          steps.some(({ kind, set }) => kind === 'entities' && isMisalignment(check, set)) ||
          steps.some(({ kind, parts }) => kind === 'order' && isOutOfOrder(check, parts[0]!)) ||
          mappings.some(({ path }) => path === check.subject),
      );
  if (broken) throw unproven(`${broken.rule} fails. ${broken.message}`);
}
