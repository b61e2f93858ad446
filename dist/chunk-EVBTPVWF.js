import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Problem,
  attempt
} from "./chunk-3YCPJSHE.js";

// src/engine/tasks.ts
async function loadAll(parts, load) {
  const problems = [];
  for (const part of parts) {
    const outcome = await attempt(() => load(part));
    if (outcome instanceof Problem) problems.push(outcome);
  }
  return problems;
}
async function runTasks(tasks, load, data) {
  const bySet = /* @__PURE__ */ new Map();
  for (const task of tasks) bySet.get(task.set)?.push(task) ?? bySet.set(task.set, [task]);
  const ordered = [...bySet.values()].flat();
  const lastUse = new Map(ordered.flatMap((task) => task.needs.map((part) => [part, task])));
  for (const task of ordered) {
    const problems = await loadAll(task.needs, load);
    const outcome = problems.length === 0 ? await attempt(() => task.run()) : void 0;
    if (outcome instanceof Problem) problems.push(outcome);
    if (problems.length > 0) task.blocked?.(problems);
    for (const part of task.needs) if (lastUse.get(part) === task) data.release(part);
  }
}

export {
  loadAll,
  runTasks
};
