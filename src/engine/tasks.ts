import type { Data } from '../model/data.ts';
import type { Part } from '../model/declarations.ts';
import type { Progress } from '../model/source.ts';
import { type Load, loadAll } from '../release/load.ts';
import { groupBy } from '../shared/lists.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { figure } from '../shared/wording.ts';

/** Work on some parts: a check, a count, a comparison. */
export interface Task {
  /** The name of the file set that it belongs to. */
  set: string;
  needs: readonly Part[];
  /** Loaded too where they can be read. It runs without them. */
  wants?: readonly Part[];
  run(): unknown;
  /** Called in place of `run` if a part can't be read, and if `run` throws a `Problem`. */
  blocked?(problems: readonly Problem[]): void;
}

function partsFor({ needs, wants = [] }: Task): Part[] {
  return [...needs, ...wants];
}

/** Runs one file set's tasks after another's, and frees each part after the last task that needs it. */
export async function runTasks(tasks: readonly Task[], load: Load, data: Data, progress?: Progress): Promise<void> {
  const ordered = groupBy(tasks, ({ set }) => set).flat();
  const lastUse = new Map(ordered.flatMap((task) => partsFor(task).map((part) => [part, task])));
  for (const [at, task] of ordered.entries()) {
    const problems = await loadAll(task.needs, load);
    await loadAll(task.wants ?? [], load);
    progress?.(`Checking ${task.set}: step ${figure(at + 1)} of ${figure(ordered.length)}`);
    const outcome = problems.length === 0 ? await attempt(() => task.run()) : undefined;
    if (outcome instanceof Problem) problems.push(outcome);
    if (problems.length > 0) task.blocked?.(problems);
    for (const part of partsFor(task)) if (lastUse.get(part) === task) data.release(part);
  }
}
