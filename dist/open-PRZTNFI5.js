import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listVersions,
  openSource,
  openVersion
} from "./chunk-MX6JPQZU.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";
export {
  listVersions,
  openSource,
  openVersion
};
