import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/sources/remote/service.ts
function endpointFrom(variable, fallback) {
  const text = process.env[variable] || fallback;
  const url = URL.canParse(text) ? new URL(text) : void 0;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return url.origin + url.pathname.replace(/\/+$/, "");
  }
  throw new Problem(
    `${variable} is not an http(s) address without a password.`,
    `Set it like ${fallback}, or unset it.`
  );
}
function checkedToken(text, variable) {
  const token = text?.trim() || void 0;
  if (token === void 0 || /^[!-~]+$/.test(token)) return token;
  throw new Problem(`The token (${variable}) holds a space or a character that no token has.`, "Copy it again.");
}

// src/sources/remote/patience.ts
var MOST_ATTEMPTS = 5;
var LONGEST_RATE_WAIT_MS = 10 * 6e4;
var SIGN_OF_LIFE_BYTES = 16 * 1024;
function milliseconds(variable, fallback) {
  const text = process.env[variable];
  if (!text) return fallback;
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new Problem(`${variable} is not a number of milliseconds.`, "Set it to at most 7 digits, or unset it.");
}
function pauseAfter(attempt) {
  return milliseconds("BENCHLINT_RETRY_MS", 500) * 2 ** (attempt - 1);
}
function requestedWait(headers, now = Date.now()) {
  const retryAfter = headers.get("retry-after") ?? "";
  const hubSeconds = /\bt=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1];
  const githubReset = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset") : null;
  const waits = [
    /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - now,
    Number(hubSeconds) * 1e3,
    Number(githubReset ?? void 0) * 1e3 - now
  ];
  const wait = waits.find((candidate) => !Number.isNaN(candidate));
  return wait === void 0 ? void 0 : Math.max(0, wait);
}
var Watchdog = class {
  controller = new AbortController();
  signal = this.controller.signal;
  timer = setTimeout(() => this.controller.abort(), milliseconds("BENCHLINT_TIMEOUT_MS", 3e4));
  bytes = 0;
  heard(bytes) {
    this.bytes += bytes;
    if (this.bytes < SIGN_OF_LIFE_BYTES) return;
    this.bytes = 0;
    this.timer.refresh();
  }
  /** Also drops whatever is left of the reply. */
  stop() {
    clearTimeout(this.timer);
    this.controller.abort();
  }
};

export {
  MOST_ATTEMPTS,
  LONGEST_RATE_WAIT_MS,
  pauseAfter,
  requestedWait,
  Watchdog,
  endpointFrom,
  checkedToken
};
