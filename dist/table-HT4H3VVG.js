import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readTable,
  scanTable,
  sniffTable
} from "./chunk-XHL4TTAA.js";
import "./chunk-PJ4FJ5QU.js";
import "./chunk-A6XBBF6X.js";
import "./chunk-W4NP7D22.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-C4I2BEOH.js";
import "./chunk-Y4F22C5Q.js";
import "./chunk-MXDQBV6U.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  readTable,
  scanTable,
  sniffTable
};
