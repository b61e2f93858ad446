import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Plan
} from "./chunk-5PTIL5KG.js";
import "./chunk-PHAHFYM3.js";
import "./chunk-G327IBVG.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-P6P4GVAK.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  Plan
};
