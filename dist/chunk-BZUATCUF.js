import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LONGEST_PATH
} from "./chunk-4OIXIRP6.js";
import {
  escapesFolder,
  stepsOf
} from "./chunk-TJ556MQM.js";
import {
  SourceFailure,
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  Problem,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  figure,
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/sources/archive/members.ts
function admitMember({ name, allowance }, rawPath) {
  allowance.spendEntry(name);
  const refuse = (why) => new SourceFailure(
    "corrupt",
    `${quoted(name)} holds ${quoted(rawPath)}, ${why}.`,
    "Pack it again without that path."
  );
  if (rawPath.length > LONGEST_PATH) throw refuse(`which passes the limit of ${figure(LONGEST_PATH)} characters`);
  if (escapesFolder(rawPath)) throw refuse("which leaves the archive");
  return stepsOf(rawPath).join("/");
}
function unpackingProblem(name, error) {
  if (error instanceof Problem) return error;
  if (error.syscall !== void 0) {
    return new Problem(
      `${quoted(name)} can't be unpacked (${systemCodeOf(error)}).`,
      "Check that you may read it, and that the temporary folder has room."
    );
  }
  const reason = printable(messageOf(error).replace(/\.$/, ""));
  return new SourceFailure("corrupt", `${quoted(name)} is damaged: ${reason}.`, "Get or pack the archive again.");
}

export {
  admitMember,
  unpackingProblem
};
