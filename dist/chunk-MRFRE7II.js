import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareText
} from "./chunk-OLVTG7TK.js";

// src/sources/version.ts
var PRERELEASE = /(?<=\d)[-._]?(?=(?:alpha|beta|rc|pre|preview|dev)(?![a-z])|[ab]\d+$)/i;
function compareVersionNames(left, right) {
  const [leftRelease = "", leftStage] = left.replace(/^v(?=\d)/i, "").split(PRERELEASE);
  const [rightRelease = "", rightStage] = right.replace(/^v(?=\d)/i, "").split(PRERELEASE);
  return compareNaturally(leftRelease, rightRelease) || Number(leftStage === void 0) - Number(rightStage === void 0) || compareNaturally(leftStage ?? "", rightStage ?? "") || compareText(left, right);
}
function compareNaturally(left, right) {
  const padded = (text) => text.replace(/\d+/g, (digits) => digits.padStart(24, "0"));
  return compareText(padded(left), padded(right));
}
function namesCommit(revision, commit) {
  return revision.length >= 7 && commit.startsWith(revision.toLowerCase());
}

export {
  compareVersionNames,
  namesCommit
};
