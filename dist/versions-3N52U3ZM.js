import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareVersionNames,
  namesCommit
} from "./chunk-MRFRE7II.js";
import {
  commitOf,
  findRepository
} from "./chunk-XFGJQJB7.js";
import {
  git,
  recordsOf
} from "./chunk-RDK5NXKL.js";
import {
  addressAt
} from "./chunk-SL3PI5SC.js";
import "./chunk-TJ556MQM.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/sources/git/versions.ts
async function listGitVersions(address, options) {
  const repository = await findRepository(options.cwd ?? ".", address.path);
  const tags = await tagsOf(repository);
  const name = address.revision;
  if (name !== void 0) {
    const revision = await commitOf(repository, name);
    const fixed = tags.has(name.replace(/^(refs\/)?tags\//, "")) || namesCommit(name, revision);
    return [{ name, source: addressAt(address, name), kind: fixed ? "tag" : "branch", revision }];
  }
  if (tags.size === 0 && repository.shallow) {
    throw new SourceFailure(
      "unreachable",
      "This checkout is shallow and has no tags.",
      "Set `fetch-depth: 0` on actions/checkout, or run `git fetch --tags`."
    );
  }
  return [...tags.keys()].sort(compareVersionNames).map((tag) => ({ name: tag, source: addressAt(address, tag), kind: "tag", revision: tags.get(tag) }));
}
async function tagsOf({ location }) {
  const names = recordsOf(await git(location, ["for-each-ref", "--format=%(refname:strip=2)", "refs/tags"]), "\n");
  const questions = names.map((name) => `refs/tags/${name}^{}
`).join("");
  const answers = recordsOf(await git(location, ["cat-file", "--batch-check"], questions), "\n");
  const tags = /* @__PURE__ */ new Map();
  for (const [index, name] of names.entries()) {
    const [id = "", type] = answers[index]?.split(" ") ?? [];
    if (type === "commit") tags.set(name, id);
  }
  return tags;
}
export {
  listGitVersions
};
