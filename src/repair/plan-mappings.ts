import { sharedRows, soleRowsByName } from '../analysis/join.ts';
import { bearsOut, type MappingRows, mappingRowsOf } from '../analysis/mapping-cells.ts';
import { mappingPath, mappingStem, stemOf } from '../analysis/mapping-files.ts';
import { CodeIndex } from '../columns/code-index.ts';
import { type Code, NONE } from '../columns/codebook.ts';
import { gatherOr } from '../columns/int-column.ts';
import { movedRows, type NumberingPair, numberingPairsOf } from '../compare/sets.ts';
import { isStaleMapping, lacksMapping } from '../engine/fix-advice.ts';
import { pathOf, type Space } from '../model/declarations.ts';
import { spaceOf } from '../model/file-set.ts';
import { LoadedSpace } from '../model/loaded-space.ts';
import { type Mapping, type Numbering, numberingsOf } from '../model/provenance.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { ReleasePair } from '../release/release-pair.ts';
import { findSameData } from '../release/same-data.ts';
import type { CheckResult } from '../report/report.ts';
import { baseNameOf, folderOf } from '../shared/paths.ts';
import { counted, quoted } from '../shared/wording.ts';
import type { ChangeSet } from './change-set.ts';
import { type MappingFile, mappingFileOf } from './mapping-text.ts';
import { versionMappingOf } from './version-mappings.ts';

export interface MappingContext {
  release: OpenRelease;
  changeSet: ChangeSet;
  /** Those of the input's audit. */
  checks: readonly CheckResult[];
  versions: ReleasePair;
  notes: string[];
}

const pathFor = (to: Numbering, from?: Numbering): string => `mappings/${mappingStem(to, from?.set)}`;

function inOutput(ids: Int32Array, space: Space, { changeSet }: MappingContext): Int32Array {
  const newId = changeSet.newIdIn(space);
  return newId ? ids.map((id) => newId(id)) : ids;
}

/** A list with the IDs that it has in the output. Its rows are those of the input. */
async function finalListOf({ space }: Numbering, context: MappingContext): Promise<LoadedSpace> {
  await context.release.load(space.part);
  const { ids, names, locate } = context.release.data.space(space);
  return new LoadedSpace(inOutput(ids, space, context), names, locate);
}

function pairFor({ space }: Numbering, { versions }: MappingContext): NumberingPair | undefined {
  return versions.pairs.flatMap(numberingPairsOf).find(({ now }) => now.space === space);
}

/** From the base's IDs where there is a base, and else from the input's. Undefined where none is called for. */
async function fromEarlierVersion(list: Numbering, context: MappingContext): Promise<MappingRows | undefined> {
  const { release, changeSet, checks, versions, notes } = context;
  const isWanted = changeSet.newIdIn(list.space) || checks.some((check) => lacksMapping(check, list));
  if (!list.space.nameColumn || !isWanted) return undefined;
  const [final, pair] = [await finalListOf(list, context), pairFor(list, context)];
  if (!pair) return { names: final.names, oldIds: release.data.space(list.space).ids, newIds: final.ids };
  await versions.loadLists(pair);
  if (movedRows(release.data.space(pair.earlier.space), final).length === 0) return undefined;
  const { notes: gaps, ...rows } = versionMappingOf(pair, release.data);
  notes.push(...gaps);
  return { ...rows, newIds: inOutput(rows.newIds, list.space, context) };
}

async function betweenSets(to: Numbering, from: Numbering, context: MappingContext): Promise<MappingRows> {
  const [old, now] = [await finalListOf(from, context), await finalListOf(to, context)];
  return { names: old.names, oldIds: old.ids, newIds: gatherOr(now.ids, soleRowsByName(old, now), NONE) };
}

/** From the first set that has names to each other one. The first is chosen by order, so that the files keep their names. */
async function numberingsOfSameData(release: OpenRelease): Promise<[to: Numbering, from: Numbering][]> {
  const { sameData } = await findSameData(release);
  return sameData.flatMap(({ sets }) =>
    (['users', 'items'] as const).flatMap((role) => {
      const [first, ...others] = sets.flatMap((set) =>
        spaceOf(set, role)?.nameColumn ? { set, space: spaceOf(set, role)! } : [],
      );
      return others.map((other): [Numbering, Numbering] => [other, first!]);
    }),
  );
}

/** Where the base's IDs of a list have gone in the input. */
async function movesSinceBase(list: Numbering, context: MappingContext): Promise<(name: Code, id: Code) => Code> {
  const pair = pairFor(list, context);
  if (!pair) return () => NONE;
  await context.versions.loadLists(pair);
  const { data } = context.release;
  const [before, { newIds }] = [data.space(pair.earlier.space), versionMappingOf(pair, data)];
  return (name, id) => (before.nameOf(id) === name ? newIds[before.byId.rowOf(id)]! : NONE);
}

/** A shipped mapping from some earlier version, with today's IDs for its new ones. */
async function refreshed({ part }: Mapping, to: Numbering, context: MappingContext): Promise<MappingRows> {
  const { release, notes } = context;
  for (const needed of [part, to.space.part]) await release.load(needed);
  const [{ names, oldIds, newIds }, list] = [mappingRowsOf(part, release.data), release.data.space(to.space)];
  const [mappedTwice, hasNamesakes] = [sharedRows(oldIds, new CodeIndex(oldIds)), sharedRows(list.names, list.byName)];
  const sinceBase = await movesSinceBase(to, context);
  const current = newIds.map((id, row) => {
    const name = names[row]!;
    if (mappedTwice[row] || !list.byName.has(name)) return NONE;
    if (!hasNamesakes[list.byName.rowOf(name)]) return list.idOf(name);
    return sinceBase(name, id) === NONE && bearsOut(list, id, name) ? id : sinceBase(name, id);
  });
  const lost = current.filter((id) => id === NONE).length + release.data.content(part).badRows.count;
  if (lost > 0)
    notes.push(`${quoted(pathOf({ part }))} loses ${counted(lost, 'row')} that no one row of the list bears out.`);
  return { names, oldIds, newIds: inOutput(current, to.space, context) };
}

/** Whether whoever holds the old IDs of `earlier` finds them all in `later`. */
function covers(later: MappingRows, earlier: MappingRows): boolean {
  const rows = new CodeIndex(later.oldIds).rowsOf(earlier.oldIds);
  return earlier.names.every((name, row) => earlier.newIds[row] === NONE || later.names[rows[row]!] === name);
}

/** A mapping that gives way to one from a later version moves to the first free folder, so that its own still leads here. */
function stemForEarlier(stem: string, { files }: OpenRelease): string {
  for (let number = 1; ; number++) {
    const moved = `${folderOf(stem)}/earlier-${number}/${baseNameOf(stem)}`;
    if (!files.get(mappingPath(moved, 1)) && !files.get(mappingPath(moved, 2))) return moved;
  }
}

/** The mappings that the output needs: from the earlier version, between file sets, and those shipped that would be stale. */
export async function planMappings(context: MappingContext): Promise<MappingFile[]> {
  const { release, changeSet, checks } = context;
  const planned = new Map<string, MappingRows>();
  for (const list of release.sets.flatMap(numberingsOf)) {
    const rows = await fromEarlierVersion(list, context);
    if (rows) planned.set(pathFor(list), rows);
  }
  for (const [to, from] of await numberingsOfSameData(release))
    planned.set(pathFor(to, from), await betweenSets(to, from, context));
  for (const mapping of release.mappings) {
    const { to, from } = mapping;
    const isStale =
      [to, from].some((side) => side && changeSet.newIdIn(side.space)) ||
      checks.some((check) => isStaleMapping(check) && check.subject === pathOf(mapping));
    const stem = stemOf(pathOf(mapping));
    const successor = planned.get(stem);
    if (!to || (successor ? from : !isStale)) continue;
    const rows = await (from ? betweenSets(to, from, context) : refreshed(mapping, to, context));
    if (!successor) planned.set(stem, rows);
    else if (!covers(successor, rows)) planned.set(stemForEarlier(stem, release), rows);
  }
  return [...planned]
    .map(([stem, rows]) => mappingFileOf(stem, rows, release.data.codebook))
    .filter(({ rows }) => rows.names.length > 0);
}
