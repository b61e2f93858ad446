import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  entriesAt,
  openGit
} from "./chunk-RN44W3DR.js";
import "./chunk-J6YF4WKJ.js";
import "./chunk-XFGJQJB7.js";
import "./chunk-RDK5NXKL.js";
import "./chunk-4OIXIRP6.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";
export {
  entriesAt,
  openGit
};
