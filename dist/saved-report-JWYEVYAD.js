import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readSavedReport,
  readSavedReports,
  reportSchema
} from "./chunk-3N35EOQG.js";
import "./chunk-E7LYREJL.js";
import "./chunk-QJWLYLEW.js";
import "./chunk-6SLXQ2W2.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  readSavedReport,
  readSavedReports,
  reportSchema
};
