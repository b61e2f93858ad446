import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-6DFI7LEK.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";
export {
  decode
};
