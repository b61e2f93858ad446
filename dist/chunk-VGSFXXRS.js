import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkKey
} from "./chunk-YBT27MJO.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/engine/waivers.ts
var NEEDS_BASE = /^provenance\/stable-/;
function waiverName({ rule, set, subject }) {
  return `${rule} for ${quoted(subject)} of ${quoted(set)}`;
}
function today() {
  return (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
}
function idleReason(waiver, check, hasBase) {
  if (check?.status === "blocked" || !check && !hasBase && NEEDS_BASE.test(waiver.rule)) return void 0;
  if (waiver.expires !== void 0 && waiver.expires < today())
    return `expired on ${waiver.expires}. Mend the fault or waive it again, and remove it otherwise.`;
  if (check?.status !== "failed") return "is unused. Remove it.";
  return "no longer applies, because the violations have changed. Look at them, and waive them again if they are still acceptable.";
}
function applyWaivers(results, waivers, hasBase) {
  const byKey = new Map(results.map((result) => [checkKey(result), result]));
  const notes = [];
  for (const waiver of waivers) {
    const { reason, expires, digest } = waiver;
    const check = byKey.get(checkKey(waiver));
    if (check?.status === "failed" && check.fingerprint === digest && (expires === void 0 || expires >= today())) {
      byKey.set(checkKey(waiver), { ...check, status: "waived", waiver: expires ? { reason, expires } : { reason } });
      continue;
    }
    const idle = idleReason(waiver, check, hasBase);
    if (idle) notes.push(`The waiver of ${waiverName(waiver)} ${idle}`);
  }
  return {
    checks: results.map(
      (result) => byKey.get(checkKey(result)).status === "waived" ? byKey.get(checkKey(result)) : result
    ),
    notes
  };
}

// src/model/tool.ts
var TOOL = { name: "benchlint", version: "1.0.0" };

export {
  TOOL,
  waiverName,
  today,
  applyWaivers
};
