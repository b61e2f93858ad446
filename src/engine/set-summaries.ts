import type { Data } from '../model/data.ts';
import type { FileSet } from '../model/release.ts';
import type { SetSummary } from '../model/report.ts';
import type { Task } from './tasks.ts';

/** A summary of the set, and the tasks that fill in its counts. */
export function summaryOf(set: FileSet, data: Data): { summary: SetSummary; tasks: Task[] } {
  const summary: SetSummary = { name: set.name, layout: set.layout, folder: set.folder, counts: {} };
  const spaces = new Set([...set.spaces, ...(set.itemMap && set.items ? [set.items] : [])]);
  const edgeSets = new Set([...set.edges, ...(set.interactions ? [set.interactions] : [])]);
  const counters = [
    ...[...spaces].map((space) => ({ declared: space, count: () => data.space(space).rows })),
    ...[...edgeSets].map((edges) => ({ declared: edges, count: () => data.edges(edges).rows })),
  ];
  const tasks = counters.map(({ declared, count }) => ({
    set: set.name,
    needs: [declared.part],
    run: () =>
      Object.defineProperty(summary.counts, declared.label, { value: count(), enumerable: true, writable: true }),
  }));
  return { summary, tasks };
}
