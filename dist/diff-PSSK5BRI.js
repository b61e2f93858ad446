import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changesAmong,
  comparisonsOf
} from "./chunk-CEDDLTOH.js";
import {
  runTasks
} from "./chunk-EVBTPVWF.js";
import {
  nothingToAudit
} from "./chunk-D34KBUII.js";
import "./chunk-JLFEZYK7.js";
import "./chunk-MX6JPQZU.js";
import "./chunk-SGH77IWX.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-QHCJLFQX.js";
import "./chunk-MU4DX2CQ.js";
import {
  pairSets
} from "./chunk-YW2MIIVZ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-ZVJR33EM.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem,
  attempt,
  placeText
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";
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
