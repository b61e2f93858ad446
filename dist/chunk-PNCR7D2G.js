import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/sources/failure.ts
var SourceFailure = class extends Problem {
  kind;
  constructor(kind, cause, remedy, place) {
    super(cause, remedy, place);
    this.name = "SourceFailure";
    this.kind = kind;
  }
};
function systemCodeOf(error) {
  const code = error?.code;
  return typeof code === "string" ? code : void 0;
}

export {
  SourceFailure,
  systemCodeOf
};
