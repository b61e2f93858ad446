import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changesAmong,
  comparisonsOf
} from "./chunk-ID35H7OW.js";
import {
  runTasks
} from "./chunk-EVBTPVWF.js";
import {
  nothingToAudit
} from "./chunk-YOTL53DY.js";
import "./chunk-JLFEZYK7.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-A6XBBF6X.js";
import "./chunk-W4NP7D22.js";
import "./chunk-IU2O2CP2.js";
import "./chunk-RECOF73Q.js";
import "./chunk-EH4O5I6J.js";
import "./chunk-SAUNETKH.js";
import {
  pairSets
} from "./chunk-E4YXIQRR.js";
import "./chunk-UTU7KF3Z.js";
import "./chunk-W5LOYXXZ.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-PHAHFYM3.js";
import "./chunk-G327IBVG.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-C4I2BEOH.js";
import "./chunk-Y4F22C5Q.js";
import "./chunk-MXDQBV6U.js";
import "./chunk-QSLECQP6.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-P6P4GVAK.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import {
  Problem,
  attempt,
  placeText
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";

// src/engine/diff.ts
async function loadWhole(part, release) {
  const side = `In ${quoted(release.files.source.label)},`;
  const outcome = await attempt(() => release.load(part));
  if (outcome instanceof Problem) throw new Problem(`${side} ${outcome.message}`, outcome.remedy);
  const [bad] = release.data.content(part).badRows.examples;
  if (bad)
    throw new Problem(
      `${side} ${placeText(bad)}: ${bad.message}`,
      "Mend the row. `benchlint check` counts all such rows."
    );
}
function stop([problem]) {
  throw problem;
}
async function diffReleases(a, b, onLists) {
  for (const release of [a, b])
    if (release.sets.length === 0 || release.problems.length > 0) throw release.problems[0] ?? nothingToAudit(release);
  const { pairs, added, removed } = pairSets(b.sets, a.sets);
  const differences = [];
  const tasks = pairs.flatMap(comparisonsOf).map(
    ({ set, needs, lists, compare }) => ({
      set,
      needs,
      run: () => {
        differences.push(compare(a.data));
        return lists && onLists?.(lists);
      },
      blocked: stop
    })
  );
  if (tasks.length === 0)
    throw new Problem("The two releases have no file set in common.", "Name the folder of one file set on each side.");
  const earlierParts = new Set(a.sets.flatMap(({ parts }) => parts));
  await runTasks(tasks, (part) => loadWhole(part, earlierParts.has(part) ? a : b), a.data);
  const conflicts = differences.flatMap(({ conflict }) => conflict ?? []);
  return {
    schemaVersion: 1,
    a: a.files.source.label,
    b: b.files.source.label,
    compatible: conflicts.length === 0,
    conflicts,
    spaces: differences.flatMap(({ space }) => space ?? []),
    changes: changesAmong(differences),
    addedSets: added.map(({ name }) => name),
    removedSets: removed.map(({ name }) => name),
    notes: differences.flatMap(({ caveat }) => caveat ?? [])
  };
}
export {
  diffReleases
};
