import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  configFrom,
  readConfigText
} from "./chunk-SGH77IWX.js";
import {
  CONFIG_NAMES
} from "./chunk-NWXYK2TZ.js";

// src/nightly/settings.ts
import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
function withCheckoutConfig(folder, options) {
  const paths = CONFIG_NAMES.map((name) => posix.join(folder, name));
  return { ...options, fallbackConfig: paths.find((path) => existsSync(resolve(options.cwd ?? ".", path))) };
}
async function publishedOf(given, options) {
  const path = options.config ?? options.fallbackConfig;
  if (given.length > 0 || path === void 0) return given;
  return (await configFrom(await readConfigText(path, options.cwd), path)).config.published ?? [];
}
function optionsFor({ files }, options) {
  const hasOwn = files.some(({ path }) => CONFIG_NAMES.some((name) => name === path));
  return { ...options, config: options.config ?? (hasOwn ? void 0 : options.fallbackConfig) };
}

export {
  withCheckoutConfig,
  publishedOf,
  optionsFor
};
