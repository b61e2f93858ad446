import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareText
} from "./chunk-OLVTG7TK.js";

// src/model/verdict.ts
import { createHash } from "node:crypto";
var FAIL_ON = ["error", "warning", "never"];
function isError({ status, severity }) {
  return status === "failed" && severity === "error";
}
function isWarning({ status, severity }) {
  return status === "failed" && severity === "warning";
}
function summarize(checks) {
  const having = (status) => checks.filter((check) => check.status === status).length;
  const errors = checks.filter(isError);
  return {
    checks: checks.length,
    passed: having("passed"),
    failed: errors.length,
    warnings: checks.filter(isWarning).length,
    waived: having("waived"),
    blocked: having("blocked"),
    skipped: having("skipped"),
    violations: errors.reduce((sum, check) => sum + check.violations, 0)
  };
}
function isIncomplete(summary, obstacles) {
  return summary.blocked > 0 || obstacles.length > 0 || summary.checks === summary.skipped;
}
function verdictOf(summary, obstacles) {
  if (summary.failed > 0) return "fail";
  return isIncomplete(summary, obstacles) ? "incomplete" : "pass";
}
function exitCodeOf({ summary, obstacles, untouched }, failOn) {
  if (untouched) return 0;
  const findings = { error: summary.failed, warning: summary.failed + summary.warnings, never: 0 }[failOn];
  if (findings > 0) return 1;
  return isIncomplete(summary, obstacles) ? 2 : 0;
}
function digestOf(files) {
  const sorted = files.toSorted((left, right) => compareText(left.path, right.path));
  return sha256Of(sorted.map(({ path, sha256 }) => `${sha256}  ${path}
`).join(""));
}
function sha256Of(content) {
  return createHash("sha256").update(content).digest("hex");
}
function checkKey({ rule, set, subject }) {
  return JSON.stringify([rule, set, subject]);
}

export {
  FAIL_ON,
  isError,
  isWarning,
  summarize,
  verdictOf,
  exitCodeOf,
  digestOf,
  sha256Of,
  checkKey
};
