import { NONE } from '../model/codebook.ts';
import type { Data } from '../model/data.ts';
import { unionOf } from '../model/edge-set.ts';
import { rowsWhere } from '../model/int-column.ts';
import { overlapOf } from '../model/join.ts';
import { compareByName, NamedEdges } from '../model/named-edges.ts';
import { attempt, Problem, placeText } from '../model/problem.ts';
import type { SetPair } from '../model/provenance.ts';
import { type Edges, goesByName, type Part, partsWithNames } from '../model/release.ts';
import type { Change } from '../model/report.ts';
import { signatureOf, structuresOf } from '../model/structure.ts';
import { type NumberingPair, numberingPairsOf, pairSets, type RowsPair, rowsPairsOf } from '../model/versions.ts';
import { figure, quoted } from '../model/wording.ts';
import { comparisonsOf, isChange } from './changes.ts';
import { nothingToAudit, type OpenRelease } from './open-release.ts';
import { runTasks, type Task } from './tasks.ts';

export interface SpaceDiff {
  set: string;
  space: string;
  /** Names that both have, and how many of those have the same ID in both. */
  shared: number;
  sameId: number;
  added: number;
  removed: number;
  /** IDs of removed names that now stand for another name. */
  reused: number;
}

export interface Diff {
  schemaVersion: 1;
  a: string;
  b: string;
  /** Whether an ID means the same thing in both, as far as can be told. */
  compatible: boolean;
  /** Why not. */
  conflicts: string[];
  spaces: SpaceDiff[];
  changes: Change[];
  addedSets: string[];
  removedSets: string[];
  notes: string[];
}

function diffSpace({ role, now, earlier }: NumberingPair, diff: Diff, data: Data): void {
  const [before, after] = [data.space(earlier.space), data.space(now.space)];
  const { shared, sameId, onlyHere } = overlapOf(before, after);
  const reused = rowsWhere(onlyHere.length, (at) => after.nameOf(before.ids[onlyHere[at]!]!) !== NONE).length;
  const added = overlapOf(after, before).onlyHere.length;
  diff.spaces.push({ set: now.set.name, space: role, shared, sameId, added, removed: onlyHere.length, reused });
  const subject = `${quoted(now.set.name)} ${role}`;
  if (sameId < shared)
    diff.conflicts.push(`${subject}: ${figure(shared - sameId)} of ${figure(shared)} shared names have another ID.`);
  else if (reused > 0) diff.conflicts.push(`${subject}: ${figure(reused)} of the IDs now stand for another name.`);
}

/** Rows show a renumbering that no list does: most of them differ, or they differ and yet have the same structure. */
function diffRows({ set }: SetPair, { what, now, earlier }: RowsPair, diff: Diff, data: Data): void {
  const [before, after] = [NamedEdges.of(data, ...earlier), NamedEdges.of(data, ...now)];
  const { shared, contradicted, onlyThere } = compareByName(before, after);
  const replaced = Math.min(contradicted().length, onlyThere().length);
  const byName = goesByName(now[0]!) && goesByName(earlier[0]!);
  const subject = `${quoted(set.name)} ${what}`;
  const shapeOf = (splits: Edges[]): number =>
    signatureOf(
      structuresOf(
        unionOf(
          splits.map((split) => data.edges(split)),
          2,
        ),
      )[0]!,
    );
  if (byName) {
    if (replaced > shared && before.spaces.some(Boolean))
      diff.conflicts.push(`${subject}: most of them differ by name, as when a list is renumbered without its rows.`);
  } else if (replaced > shared || (replaced > 0 && what === 'likes' && shapeOf(now) === shapeOf(earlier))) {
    diff.conflicts.push(`${subject}: ${figure(replaced)} differ by ID, in a way that points to a renumbering.`);
  } else
    diff.notes.push(
      `${subject} have no names. They are consistent with one numbering, which can't be verified by name.`,
    );
}

/** A row that was left out could be the one that differs, so a bad row stops the comparison. */
async function loadWhole(part: Part, release: OpenRelease): Promise<void> {
  const side = `In ${quoted(release.files.source.label)},`;
  const outcome = await attempt(() => release.load(part));
  if (outcome instanceof Problem) throw new Problem(`${side} ${outcome.message}`, outcome.remedy);
  const [bad] = release.data.content(part).badRows.examples;
  if (bad)
    throw new Problem(
      `${side} ${placeText(bad)}: ${bad.message}`,
      'Mend the row. `benchlint check` counts all such rows.',
    );
}

function stop([problem]: readonly Problem[]): never {
  throw problem;
}

/** Compares two releases that share their `data`. `onLists` sees each pair of lists while it is loaded. */
export async function diffReleases(
  a: OpenRelease,
  b: OpenRelease,
  onLists?: (lists: NumberingPair) => unknown,
): Promise<Diff> {
  for (const release of [a, b])
    if (release.sets.length === 0 || release.problems.length > 0) throw release.problems[0] ?? nothingToAudit(release);
  const { pairs, added, removed } = pairSets(b.sets, a.sets);
  const { data } = a;
  const diff: Diff = {
    schemaVersion: 1,
    a: a.files.source.label,
    b: b.files.source.label,
    compatible: true,
    conflicts: [],
    spaces: [],
    changes: [],
    addedSets: added.map(({ name }) => name),
    removedSets: removed.map(({ name }) => name),
    notes: [],
  };
  const tasks = pairs.flatMap((pair): Task[] =>
    [
      ...numberingPairsOf(pair).map((lists) => ({
        needs: [lists.now.space.part, lists.earlier.space.part],
        run: () => {
          diffSpace(lists, diff, data);
          return onLists?.(lists);
        },
      })),
      ...rowsPairsOf(pair).map((rows) => ({
        needs: [...rows.now, ...rows.earlier].flatMap(partsWithNames),
        run: () => diffRows(pair, rows, diff, data),
      })),
      ...comparisonsOf(pair).map(({ needs, compare }) => ({ needs, run: () => diff.changes.push(compare(data)) })),
    ].map((task) => ({ ...task, set: pair.set.name, blocked: stop })),
  );
  if (tasks.length === 0)
    throw new Problem('The two releases have no file set in common.', 'Name the folder of one file set on each side.');
  const earlierParts = new Set(a.sets.flatMap(({ parts }) => parts));
  await runTasks(tasks, (part) => loadWhole(part, earlierParts.has(part) ? a : b), data);
  return { ...diff, compatible: diff.conflicts.length === 0, changes: diff.changes.filter(isChange) };
}
