import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checksumsOf,
  summaryOf
} from "./chunk-BPYT4AGQ.js";
import {
  runTasks
} from "./chunk-EVBTPVWF.js";
import {
  nothingToAudit
} from "./chunk-D34KBUII.js";
import {
  numberingsOf,
  roleOf
} from "./chunk-YW2MIIVZ.js";
import {
  digestOf
} from "./chunk-YBT27MJO.js";
import {
  rowNumbers
} from "./chunk-JPHKBJNO.js";
import {
  compareText
} from "./chunk-OLVTG7TK.js";

// src/engine/lock.ts
import { createHash } from "node:crypto";
var CHUNK_LENGTH = 2 ** 16;
function numberingDigest({ ids, names, rows }, codebook) {
  const byId = (left, right) => {
    const [first, second] = [ids[left], ids[right]];
    if (first >= 0 && second >= 0) return first - second;
    return Number(first < 0) - Number(second < 0) || compareText(codebook.text(first), codebook.text(second));
  };
  const hash = createHash("sha256");
  let text = "";
  for (const row of rowNumbers(rows).sort(byId)) {
    text += `${codebook.text(ids[row])}	${codebook.text(names[row])}
`;
    if (text.length < CHUNK_LENGTH) continue;
    hash.update(text);
    text = "";
  }
  return hash.update(text).digest("hex");
}
async function lockOf(release) {
  const { data, config } = release;
  const problems = [...release.problems, ...release.sets.length === 0 ? [nothingToAudit(release)] : []];
  const tasks = [];
  const sets = release.sets.map((set) => {
    const { summary, tasks: counting } = summaryOf(set, data);
    const numberings = {};
    for (const numbering of numberingsOf(set).filter(({ space }) => space.idColumn || space.nameColumn)) {
      const run = () => Object.assign(numberings, { [roleOf(numbering)]: numberingDigest(data.space(numbering.space), data.codebook) });
      tasks.push({ set: set.name, needs: [numbering.space.part], run });
    }
    tasks.push(...counting, {
      set: set.name,
      needs: set.parts,
      run: () => {
      },
      blocked: (causes) => problems.push(...causes)
    });
    return { name: set.name, layout: set.layout, counts: summary.counts, numberings };
  });
  await runTasks(tasks, (part) => release.load(part), data);
  const checksums = await checksumsOf(release);
  const [problem] = [...problems, ...checksums.problems];
  if (problem) throw problem;
  const files = checksums.files.map(({ path, bytes, sha256 }) => ({ path, bytes, sha256 }));
  sets.sort((left, right) => compareText(left.name, right.name));
  return { version: 1, upstream: config.upstream, script: config.script, digest: digestOf(files), sets, files };
}

export {
  lockOf
};
