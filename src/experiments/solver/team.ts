import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type InputOf, type Job, type Step, work } from './jobs.ts';
import { sharedIntegers } from './sparse.ts';
import { type SharedWorkspace, Workspace } from './workspace.ts';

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
