import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  recordsOf,
  tryGit
} from "./chunk-RDK5NXKL.js";
import {
  stepsOf
} from "./chunk-TJ556MQM.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/sources/git/repository.ts
import { existsSync } from "node:fs";
import { dirname, posix, relative, resolve, sep } from "node:path";
async function findRepository(cwd, path = "") {
  let location = resolve(cwd);
  while (!existsSync(location) && location !== dirname(location)) location = dirname(location);
  const questions = ["--is-shallow-repository", "--git-common-dir", "--show-prefix"];
  const { ok, output, complaint } = await tryGit(location, ["rev-parse", ...questions]);
  if (!ok) {
    throw new Problem(
      `git can't read a repository at ${quoted(cwd)}: ${complaint}.`,
      "Run benchlint in a git checkout that git trusts. In a workflow, run actions/checkout first."
    );
  }
  const [shallow, commonDir = "", prefix = ""] = recordsOf(output, "\n");
  const steps = stepsOf(posix.join(prefix, relative(location, resolve(cwd, path)).replaceAll(sep, "/")));
  if (steps[0] === ".." || /[\r\n\0]/.test(steps.join(""))) {
    throw new Problem(`${quoted(path || cwd)} is not a folder of the repository.`, "Name a folder inside it.");
  }
  return { location, folder: steps.join("/"), commonDir: resolve(location, commonDir), shallow: shallow === "true" };
}
async function findCommit({ location }, revision) {
  if (/^[-^]|\0/.test(revision)) {
    throw new Problem(`${quoted(revision)} is not a git revision.`, "Name a branch, a tag or a commit.");
  }
  const { ok, output } = await tryGit(location, ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  return ok ? output.toString().trim() : void 0;
}
async function commitOf(repository, revision) {
  const commit = await findCommit(repository, revision);
  if (commit !== void 0) return commit;
  const cause = `The repository has no commit, branch or tag ${quoted(revision)}.`;
  if (!repository.shallow) throw new SourceFailure("missing", cause, "Check the name, or fetch it.");
  throw new SourceFailure("unreachable", cause, "The checkout is shallow: fetch it, or set `fetch-depth: 0`.");
}

export {
  findRepository,
  findCommit,
  commitOf
};
