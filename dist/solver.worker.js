import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Workspace,
  work
} from "./chunk-Z26FPD7P.js";
import "./chunk-MFAMRQCZ.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/solver/solver.worker.ts
import { parentPort, workerData } from "node:worker_threads";
var space = new Workspace(workerData.shared, workerData.thread);
parentPort?.on("message", (job) => {
  work(space, job);
  parentPort?.postMessage("done");
});
