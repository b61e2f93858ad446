import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-2CG2TMIA.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  decode
};
