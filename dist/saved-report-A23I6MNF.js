import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readSavedReport,
  readSavedReports,
  reportSchema
} from "./chunk-ZRZEAB7T.js";
import "./chunk-E7LYREJL.js";
import "./chunk-GBFXBYL4.js";
import "./chunk-YBT27MJO.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";
export {
  readSavedReport,
  readSavedReports,
  reportSchema
};
