import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { addSlice, packSlice } from './dense.ts';
import { sharedIntegers } from './sparse.ts';
import { fillBlock, sweepColumn, sweepPanel } from './sweep.ts';
import { gatherWeights, scoreUsers } from './top-items.ts';
import { type SharedWorkspace, Workspace } from './workspace.ts';

/** Each does one numbered task. The tasks of a job write to different places, so any thread may take any. */
const STEPS = { fillBlock, packSlice, addSlice, sweepPanel, sweepColumn, gatherWeights, scoreUsers };

type Step = keyof typeof STEPS;
type InputOf<Name extends Step> = Parameters<(typeof STEPS)[Name]>[1];

export interface Job<Name extends Step = Step> {
  step: Name;
  input: InputOf<Name>;
  tasks: number;
  /** One shared counter: the next task that nobody has taken. */
  nextTask: Int32Array;
}

export function work(space: Workspace, { step, input, tasks, nextTask }: Job): void {
  const run = STEPS[step] as (space: Workspace, input: Job['input'], task: number) => void;
  for (let task = Atomics.add(nextTask, 0, 1); task < tasks; task = Atomics.add(nextTask, 0, 1))
    run(space, input, task);
}

/** This thread and the workers that help it. */
export class Team {
  readonly space: Workspace;
  readonly #workers: Worker[];
  readonly #nextTask = sharedIntegers(1);

  constructor(shared: SharedWorkspace, threads: number) {
    this.space = new Workspace(shared, 0);
    this.#workers = Array.from({ length: threads - 1 }, (_, index) => {
      const workerData = { shared, thread: index + 1 };
      return new Worker(new URL('./solver.worker.js', import.meta.url), { workerData });
    });
  }

  async run<Name extends Step>(step: Name, input: InputOf<Name>, tasks: number): Promise<void> {
    Atomics.store(this.#nextTask, 0, 0);
    const job: Job<Name> = { step, input, tasks, nextTask: this.#nextTask };
    const replies = this.#workers.map((worker) => once(worker, 'message'));
    for (const worker of this.#workers) worker.postMessage(job);
    work(this.space, job);
    await Promise.all(replies);
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}
