import { partsToTellApart } from '../compare/counterparts.ts';
import type { NumberingPair } from '../compare/sets.ts';
import { listsIn, type SpaceDiff } from '../engine/base/conflicts.ts';
import { Differences } from '../engine/base/differences.ts';
import { type Check, planChecks } from '../engine/checks.ts';
import { runTasks, type Task } from '../engine/tasks.ts';
import type { Data } from '../model/data.ts';
import type { Part } from '../model/declarations.ts';
import type { SetPair } from '../model/provenance.ts';
import { nothingToAudit, type OpenRelease } from '../release/open-release.ts';
import { ReleasePair } from '../release/release-pair.ts';
import type { Change } from '../report/report.ts';
import { traitsOf } from '../rules/registry.ts';
import { EMPTY_RELEASE } from '../rules/rule.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';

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

/** Says in which of the two releases a fault lies. */
async function loadFrom(release: OpenRelease, part: Part): Promise<void> {
  const outcome = await attempt(() => release.loadWhole([part]));
  if (outcome instanceof Problem)
    throw new Problem(`In ${quoted(release.files.source.label)}, ${outcome.message}`, outcome.remedy);
}

function stop([problem]: readonly Problem[]): never {
  throw problem;
}

/** The checks that hold rows to their IDs, whatever the config makes of them. */
function pairingChecksOf(base: readonly SetPair[], data: Data): Check[] {
  const release = { ...EMPTY_RELEASE, provenance: { mappings: [], base } };
  return planChecks(release, { scopes: [], data }).filter(({ result }) => traitsOf(result.rule).topic === 'identity');
}

/** Compares two releases that share their `data`. `onLists` sees each pair of lists while it is loaded. */
export async function diffReleases(
  a: OpenRelease,
  b: OpenRelease,
  onLists?: (lists: NumberingPair) => unknown,
): Promise<Diff> {
  for (const release of [a, b])
    if (release.sets.length === 0 || release.problems.length > 0) throw release.problems[0] ?? nothingToAudit(release);
  await b.inheritFrom(a);
  const versions = new ReleasePair(b, a);
  const { pairs, added, removed, tables } = versions;
  const differences = new Differences();
  const checks = pairingChecksOf(pairs, a.data);
  const listTasks = (onLists ? tables : []).flatMap((table): Task[] => {
    const lists = listsIn(table);
    const needs = lists && [...table.needs, ...[lists.now, lists.earlier].flatMap(partsToTellApart)];
    return needs ? [{ set: table.set.name, needs, run: () => onLists!(lists) }] : [];
  });
  const tasks = [...tables.map((table) => differences.ofTable(table, a.data)), ...listTasks, ...checks].map(
    (task): Task => ({ set: task.set, needs: task.needs, run: () => task.run(), blocked: stop }),
  );
  if (tasks.length === 0)
    throw new Problem('The two releases have no file set in common.', 'Name the folder of one file set on each side.');
  await runTasks(tasks, (part) => loadFrom(versions.releaseOf(part), part), a.data);
  const { changes, compatibility } = differences;
  const conflicts = [
    ...compatibility.flatMap(({ conflict }) => conflict ?? []),
    ...checks.flatMap(({ result: { examples, message } }) =>
      examples[0] ? `In ${quoted(examples[0].path)}: ${message}` : [],
    ),
  ];
  return {
    schemaVersion: 1,
    a: a.files.source.label,
    b: b.files.source.label,
    compatible: conflicts.length === 0,
    conflicts,
    spaces: compatibility.flatMap(({ space }) => space ?? []),
    changes,
    addedSets: added.map(({ name }) => name),
    removedSets: removed.map(({ name }) => name),
    notes: compatibility.flatMap(({ caveat }) => caveat ?? []),
  };
}
