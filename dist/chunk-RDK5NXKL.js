import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  printable
} from "./chunk-OLVTG7TK.js";

// src/sources/git/command.ts
import { spawn } from "node:child_process";
import { dirname } from "node:path";
var LONGEST_RUN_MS = 10 * 6e4;
var LONGEST_COMPLAINT = 4096;
function start(folder, args, timeout) {
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
  const env = { ...inherited, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  const cwd = dirname(process.execPath);
  const child = spawn("git", ["-C", folder, "--literal-pathspecs", ...args], { cwd, env, timeout, windowsHide: true });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    if (errors.length < LONGEST_COMPLAINT) errors += text;
  });
  child.stdin.on("error", () => void 0);
  const ended = new Promise((resolve, reject) => {
    child.on(
      "error",
      (error) => reject(new Problem(`git can't be started (${systemCodeOf(error)}).`, "Install git, and put it on the PATH."))
    );
    child.on(
      "close",
      (code, signal) => resolve({ ok: code === 0, complaint: signal ? `stopped by ${signal}` : complaintIn(errors) })
    );
  });
  ended.catch(() => void 0);
  return { child, ended };
}
function complaintIn(errors) {
  const line = /^(?:fatal|error): (.*)/m.exec(errors)?.[1] ?? errors.trim().split("\n")[0] ?? "";
  return printable(line.replace(/\/\/[^/\s]*@/g, "//").replace(/\.$/, "")) || "no reason given";
}
function failed(args, complaint) {
  return new Problem(
    `git ${args[0]} failed: ${complaint}.`,
    "Check the repository with `git fsck`, or clone it again."
  );
}
async function tryGit(folder, args, input = "") {
  const { child, ended } = start(folder, args, LONGEST_RUN_MS);
  const chunks = [];
  child.stdout.on("data", (chunk) => chunks.push(chunk));
  child.stdin.end(input);
  const ending = await ended;
  return { ...ending, output: Buffer.concat(chunks) };
}
async function git(folder, args, input = "") {
  const { ok, output, complaint } = await tryGit(folder, args, input);
  if (!ok) throw failed(args, complaint);
  return output;
}
async function* gitChunks(folder, args) {
  const { child, ended } = start(folder, args);
  child.stdin.end();
  try {
    yield* child.stdout;
    const { ok, complaint } = await ended;
    if (!ok) throw failed(args, complaint);
  } finally {
    child.kill();
    await ended;
  }
}
function recordsOf(output, terminator) {
  return output.toString().split(terminator).slice(0, -1);
}

export {
  tryGit,
  git,
  gitChunks,
  recordsOf
};
