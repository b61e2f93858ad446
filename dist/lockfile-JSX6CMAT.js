import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  lockSchema,
  lockText,
  parseLock
} from "./chunk-ZZ7TWJ63.js";
import "./chunk-E7LYREJL.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";
export {
  lockSchema,
  lockText,
  parseLock
};
