import { checksumsOf } from '../engine/checksums.ts';
import { pathOf } from '../model/declarations.ts';
import type { FileSet } from '../model/file-set.ts';
import { archiveOf } from '../release/inventory.ts';
import { type OpenRelease, openRelease } from '../release/open-release.ts';
import type { OpenOptions } from '../release/options.ts';
import { ReleasePair } from '../release/release-pair.ts';
import type { Report } from '../report/report.ts';
import { digestOf } from '../report/verdict.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { Planner, type RepairPlan } from './plan.ts';
import { type Changes, type Control, changesOf, writeRecord } from './record.ts';
import { foldersToLock, writeLocks } from './relock.ts';
import { type Strata, shuffleEntities } from './shuffle-entities.ts';
import { refuseUnsafeOutput } from './staging.ts';
import { proveWritten, requireOthersUnchanged } from './verify.ts';
import { writeChanged, writeCopy, writtenBy } from './write-release.ts';

export interface ControlOptions extends OpenOptions {
  /** Groups of item IDs, as codes. A shuffle stays within each. By default all the items are one group. */
  strata?: Strata;
}

async function checksummed(release: OpenRelease): Promise<Pick<Report, 'digest' | 'files'>> {
  const { files, problems } = await checksumsOf(release);
  if (problems[0]) throw problems[0];
  return { files, digest: digestOf(files) };
}

async function planControl(release: OpenRelease, set: FileSet, control: Control, strata?: Strata): Promise<RepairPlan> {
  if (control.kind === 'released') return { steps: [], changes: [], mappings: [], notes: [] };
  if (set.parts.some((part) => archiveOf(pathOf({ part }), release.files)))
    throw new Problem(
      `${quoted(set.name)} lies in an archive, which is never rewritten.`,
      'Name the archive itself, or unpack it.',
    );
  const planner = new Planner(new ReleasePair(release), []);
  await planner.alignByName([set]);
  if (control.kind === 'shuffled')
    planner.steps.push(await shuffleEntities(release, set, planner.changeSet, control.seed, strata));
  return planner.finish();
}

/**
 * Writes one control of an experiment into `out`, a new or empty folder outside the input: the whole release in its own
 * layout, with a `benchlint.provenance.json` whose `control` says which it is. Interactions stay byte for byte, and so
 * does every file set but `set`. The same input gives the same bytes, and `out` is whole or absent.
 *
 * - `released` is a copy.
 * - `repaired` is what `benchlint fix` makes of the set's graph. If nothing is misaligned by name, no data changes and
 *   the result's `renumbered` is empty.
 * - `shuffled` is `repaired` with each item given the entity of another. An entity list is renumbered with its triples,
 *   copies and vectors. Where a link pairs items with entities, the link is rewritten. Else the triples are.
 *
 * `options` are those that `release` was opened with. It throws a `Problem` if the set has no graph to shuffle, if a
 * repair would be a guess, or if `out` can't be written.
 */
export async function writeControl(
  release: OpenRelease,
  set: FileSet,
  control: Control,
  out: string,
  { strata, ...options }: ControlOptions = {},
): Promise<Changes> {
  refuseUnsafeOutput(out, release.files.source.label);
  const plan = await planControl(release, set, control, strata);
  const before = await checksummed(release);
  await writeCopy(release, plan, out, async (folder, view) => {
    await writeChanged(release, plan, folder);
    const output = await openRelease(view(), options, release.data);
    await proveWritten(plan, release, output);
    const after = await checksummed(output);
    requireOthersUnchanged(plan, before, after);
    await writeLocks(await foldersToLock(release, writtenBy(plan)), view(), folder, options);
    await writeRecord(folder, plan, before, after, { ...control, set: set.name });
  });
  return changesOf(plan);
}
