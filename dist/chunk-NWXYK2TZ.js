import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/config/own-files.ts
var CONFIG_NAMES = ["benchlint.yml", "benchlint.yaml"];
var LOCK_NAME = "benchlint.lock.json";
var REPAIR_RECORD_NAME = "benchlint.provenance.json";

export {
  CONFIG_NAMES,
  LOCK_NAME,
  REPAIR_RECORD_NAME
};
