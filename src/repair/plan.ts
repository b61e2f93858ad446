import type { OpenRelease } from '../engine/open-release.ts';
import { findSameData } from '../engine/same-data.ts';
import { unwrappedName } from '../formats/unwrap.ts';
import { NONE } from '../model/codebook.ts';
import type { IdSpace } from '../model/id-space.ts';
import { mappingName } from '../model/mapping-files.ts';
import { folderOf } from '../model/paths.ts';
import { Problem, placeText } from '../model/problem.ts';
import { type FileSet, type Part, pathOf, type SameData } from '../model/release.ts';
import { type AlignedSet, isRenumberable, partsToRenumber, planRenumbering } from '../model/renumbering.ts';
import { Tally } from '../model/tally.ts';
import { counted, figure } from '../model/wording.ts';
import { idsByName } from './mapping-text.ts';

const MOST_DOUBTS_LISTED = 100;

export interface PlannedMapping {
  path: string;
  old: IdSpace;
  newIds: Int32Array;
}

export interface PlannedSet {
  set: AlignedSet;
  entities: IdSpace;
  newIds: Int32Array;
  moved: number;
  /** The files that hold entity IDs, each with the part whose reading it has. */
  rewritten: Map<string, Part>;
  /** The other data files beside them. They are copied as they are, whatever IDs they hold. */
  unread: string[];
  mapping: PlannedMapping;
}

export interface RepairPlan {
  sets: PlannedSet[];
  betweenSets: PlannedMapping[];
}

function refusalOver({ count, examples }: Tally): Problem {
  const cause = `Nothing was written, because renumbering would mean guessing in ${counted(count, 'place')}:`;
  const problem = new Problem(cause, 'Mend those rows by hand, and run it again.');
  problem.details.push(...examples.map((example) => `${placeText(example)}  ${example.message}`));
  if (count > examples.length) problem.details.push(`and ${figure(count - examples.length)} more`);
  return problem;
}

function mappingPath(name: string | undefined): string {
  return `mappings/${name}`;
}

function plannedSet(set: AlignedSet, newIds: Int32Array, moved: number, release: OpenRelease): PlannedSet {
  const entities = release.data.space(set.alignment.entities);
  const beside = release.dataPaths().filter((path) => folderOf(path) === set.folder);
  // A packed copy beside a plain file must change with it.
  const withCopies = (part: Part): [string, Part][] =>
    beside.filter((path) => unwrappedName(path) === unwrappedName(pathOf({ part }))).map((path) => [path, part]);
  const rewritten = new Map([set.alignment.entities.part, set.graph!.part].flatMap(withCopies));
  // A table or a set of another layout may be read by a check, and still be keyed by these entities.
  const understood = release.sets.filter(({ layout }) => layout === 'kgat' || layout === 'matrices');
  const known = new Set(
    [...understood.flatMap(({ parts }) => parts), ...release.mappings.map(({ part }) => part)].flatMap(
      ({ paths }) => paths,
    ),
  );
  const path = mappingPath(mappingName({ set, space: set.alignment.entities }));
  return {
    set,
    entities,
    newIds,
    moved,
    rewritten,
    unread: beside.filter((file) => !known.has(file) && !rewritten.has(file)),
    mapping: { path, old: entities, newIds },
  };
}

/** From the first set that has names to each other one. The first is chosen by order, so that the files keep their names. */
async function mappingsWithin({ sets }: SameData, release: OpenRelease): Promise<PlannedMapping[]> {
  const mappings: PlannedMapping[] = [];
  for (const role of ['users', 'items'] as const) {
    const [first, ...others] = sets.filter((set: FileSet) => set[role]?.nameColumn);
    for (const set of others) {
      for (const { part } of [first![role]!, set[role]!]) await release.load(part);
      const old = release.data.space(first![role]!);
      const newIds = idsByName(old, release.data.space(set[role]!));
      if (newIds.some((id) => id !== NONE))
        mappings.push({ path: mappingPath(mappingName({ set, space: set[role]! }, first)), old, newIds });
    }
  }
  return mappings;
}

export async function planRepair(release: OpenRelease): Promise<RepairPlan> {
  const doubts = new Tally(release.data.codebook, MOST_DOUBTS_LISTED);
  const sets: PlannedSet[] = [];
  for (const set of release.sets.filter(isRenumberable)) {
    for (const part of partsToRenumber(set)) await release.load(part);
    const renumbering = planRenumbering(set, release.data, new Tally(release.data.codebook, MOST_DOUBTS_LISTED));
    if (renumbering.state === 'refused') doubts.absorb(renumbering.doubts);
    if (renumbering.state === 'planned') sets.push(plannedSet(set, renumbering.newIds, renumbering.moved, release));
  }
  if (doubts.count > 0) throw refusalOver(doubts);
  const betweenSets: PlannedMapping[] = [];
  for (const group of (await findSameData(release, (part) => release.load(part))).sameData)
    betweenSets.push(...(await mappingsWithin(group, release)));
  return { sets, betweenSets };
}
