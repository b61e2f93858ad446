import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Problem,
  attempt
} from "./chunk-3YCPJSHE.js";

// src/engine/checksums.ts
async function checksumsOf(release) {
  const files = [];
  const problems = [];
  for (const path of release.dataPaths()) {
    const sha256 = await attempt(() => release.files.checksum(path));
    if (sha256 instanceof Problem) problems.push(sha256);
    else files.push({ path, bytes: release.files.get(path).bytes, sha256, checked: release.readPaths.has(path) });
  }
  return { files, problems };
}

// src/engine/set-summaries.ts
function summaryOf(set, data) {
  const summary = { name: set.name, layout: set.layout, folder: set.folder, counts: {} };
  const spaces = /* @__PURE__ */ new Set([...set.spaces, ...set.itemMap && set.items ? [set.items] : []]);
  const edgeSets = /* @__PURE__ */ new Set([...set.edges, ...set.interactions ? [set.interactions] : []]);
  const counters = [
    ...[...spaces].map((space) => ({ declared: space, count: () => data.space(space).rows })),
    ...[...edgeSets].map((edges) => ({ declared: edges, count: () => data.edges(edges).rows }))
  ];
  const tasks = counters.map(({ declared, count }) => ({
    set: set.name,
    needs: [declared.part],
    run: () => Object.defineProperty(summary.counts, declared.label, { value: count(), enumerable: true, writable: true })
  }));
  return { summary, tasks };
}

export {
  checksumsOf,
  summaryOf
};
