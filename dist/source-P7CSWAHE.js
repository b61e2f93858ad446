import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openArchive,
  openLocalArchive
} from "./chunk-RFNF6VBH.js";
import "./chunk-MRG37ATS.js";
import "./chunk-G327IBVG.js";
import "./chunk-S4GLUH6N.js";
import "./chunk-VG7GS6OZ.js";
import "./chunk-CQQU33B5.js";
import "./chunk-P6P4GVAK.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  openArchive,
  openLocalArchive
};
