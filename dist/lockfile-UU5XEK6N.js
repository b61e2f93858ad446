import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  lockSchema,
  lockText,
  parseLock
} from "./chunk-YKSN4Q6Y.js";
import "./chunk-E7LYREJL.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  lockSchema,
  lockText,
  parseLock
};
