import { parentPort, workerData } from 'node:worker_threads';
import { type Job, work } from './team.ts';
import { Workspace } from './workspace.ts';

const space = new Workspace(workerData.shared, workerData.thread);

parentPort?.on('message', (job: Job) => {
  work(space, job);
  parentPort?.postMessage('done');
});
