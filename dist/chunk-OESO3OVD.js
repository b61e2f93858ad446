import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-OLVTG7TK.js";

// src/experiments/page.ts
function pathText(path) {
  return `\`${printable(path).replaceAll("`", "\u02CB")}\``;
}
var scoreText = (score) => score.toFixed(4);
function signedText(value) {
  const digits = value !== 0 && Math.abs(value) < 5e-5 ? value.toExponential(0) : scoreText(value);
  return value > 0 ? `+${digits}` : digits;
}
function shareText(share) {
  return share === null ? "" : `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}%`;
}

export {
  pathText,
  scoreText,
  signedText,
  shareText
};
