import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RULES,
  RULE_IDS
} from "./chunk-EH4O5I6J.js";
import "./chunk-SAUNETKH.js";
import "./chunk-E4YXIQRR.js";
import "./chunk-UTU7KF3Z.js";
import "./chunk-W5LOYXXZ.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-MXDQBV6U.js";
import "./chunk-5UTDECC3.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  RULES,
  RULE_IDS
};
