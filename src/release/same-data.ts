import { declaredCounter } from '../analysis/counts.ts';
import { overlapOf } from '../analysis/join.ts';
import type { Data } from '../model/data.ts';
import type { Part } from '../model/declarations.ts';
import {
  type FileSet,
  graphOf,
  interactionsOf,
  promiseOf,
  type SameData,
  spaceOf,
  splitOf,
} from '../model/file-set.ts';
import type { Witness } from '../model/promises.ts';
import { suggestionFor } from '../shared/suggest.ts';
import { quoted } from '../shared/wording.ts';
import { type Load, loadAll } from './load.ts';
import type { OpenRelease } from './open-release.ts';
import { withReference } from './reference.ts';
import { type Scope, scopesOver, setNameFromRoot } from './scopes.ts';
import { SHARED_MEMBERS } from './thresholds.ts';

const MEMBERS = ['users', 'items'] as const;

function hasNamedMembers(set: FileSet): boolean {
  return MEMBERS.every((role) => spaceOf(set, role)?.nameColumn);
}

function memberParts(set: FileSet): Part[] {
  return MEMBERS.flatMap((role) => declaredCounter(set, role)?.needs ?? []);
}

function shareMembers(left: FileSet, right: FileSet, data: Data): boolean {
  return MEMBERS.every((role) => {
    const [here, there] = [data.space(spaceOf(left, role)!), data.space(spaceOf(right, role)!)];
    return overlapOf(here, there).shared >= SHARED_MEMBERS * Math.max(here.byName.distinct, there.byName.distinct);
  });
}

/** The smaller count over the larger, for whichever of users and items differ more. */
function sizeRatio(left: FileSet, right: FileSet, data: Data): number {
  const ratios = MEMBERS.map((role) => {
    const sizes = [left, right].map((set) => declaredCounter(set, role)!.count(data).rows);
    return Math.min(...sizes) / Math.max(...sizes);
  });
  return Math.min(...ratios);
}

/** Named sets that share nearly all their users and items, and matrices with those same counts. */
async function inferGroups(sets: readonly FileSet[], load: Load, data: Data, notes: string[]): Promise<FileSet[][]> {
  const named = sets.filter((set) => !set.fold && hasNamedMembers(set));
  const matrices = sets.filter((set) => !set.fold && splitOf(set, 'train')?.part.reading.format === 'matrix');
  if (named.length === 0 || named.length + matrices.length < 2) return [];
  const groups: FileSet[][] = [];
  const unreadable: FileSet[] = [];
  for (const set of [...named, ...matrices]) {
    if ((await loadAll(memberParts(set), load)).length > 0) {
      unreadable.push(set);
      continue;
    }
    const isNamed = named.includes(set);
    const fits = (other: FileSet): boolean =>
      isNamed ? shareMembers(set, other, data) : sizeRatio(set, other, data) === 1;
    const group = groups.find((members) => members.some(fits));
    if (group) group.push(set);
    else if (isNamed) groups.push([set]);
    else {
      const near = groups.flat().find((other) => sizeRatio(set, other, data) >= SHARED_MEMBERS);
      if (near)
        notes.push(
          `${quoted(set.name)} has nearly the size of ${quoted(near.name)}, but not quite, so the two were not compared. If they should be the same data, list them under \`same-data\` in benchlint.yml.`,
        );
    }
  }
  // Beside a single dataset, a set that can't be read most likely belongs to it. Its checks then show as blocked.
  if (groups.length <= 1) groups[0] = [...(groups[0] ?? []), ...unreadable];
  return groups.map((members) => sets.filter((set) => members.includes(set))).filter((members) => members.length > 1);
}

function declaredGroups({ folder, config, problemAt }: Scope, sets: readonly FileSet[]): FileSet[][] | undefined {
  const seen = new Set<FileSet>();
  const known = sets.map(({ name }) => name);
  const setNamed = (name: string, keys: PropertyKey[]): FileSet => {
    const set = sets.find((one) => one.name === name) ?? sets.find((one) => one.folder === name && !one.variant);
    if (!set) throw problemAt(keys, `There is no file set ${quoted(name)}.`, suggestionFor(name, known));
    if (seen.has(set)) throw problemAt(keys, `${quoted(name)} is listed twice.`, 'Put each file set into one group.');
    if (interactionsOf(set).length === 0 && !MEMBERS.some((role) => spaceOf(set, role)) && !graphOf(set))
      throw problemAt(keys, `${quoted(name)} has no users, items or graph to compare.`, 'Remove it from `same-data`.');
    seen.add(set);
    return set;
  };
  return config['same-data']?.map((names, group) =>
    names.map((name, at) => setNamed(setNameFromRoot(folder, name), ['same-data', group, at])),
  );
}

/**
 * Which file sets encode the same data. The outermost config that has `same-data` decides for the sets below it, and
 * the rest are grouped by what they hold. The plan depends on it, so it reads ahead; what it reads stays loaded.
 */
export async function findSameData(
  release: OpenRelease,
  load: Load = (part) => release.load(part),
  sets = release.sets,
): Promise<{ sameData: SameData[]; notes: string[] }> {
  const { scopes, data } = release;
  const [root, deciding] = [scopes[0]!, scopes.filter(({ config }) => config['same-data'])];
  const sameData: SameData[] = [];
  const notes: string[] = [];
  for (const scope of new Set([root, ...deciding])) {
    const own = sets.filter((set) => (scopesOver(deciding, set.folder)[0] ?? root) === scope);
    if (own.length === 0 && scope !== root) continue;
    const declared = declaredGroups(scope, own);
    for (const group of declared ?? (await inferGroups(own, load, data, notes))) {
      for (const { name } of group.filter((set) => promiseOf(set, 'interactions')))
        notes.push(`${quoted(name)} ships its interactions unsplit, and those are not compared with other file sets.`);
      const witness: Witness = { by: declared ? 'config' : 'convention' };
      sameData.push({ ...(await withReference(group, load, data)), witness });
    }
  }
  return { sameData, notes };
}
