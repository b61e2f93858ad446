import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsFor,
  publishedOf,
  withCheckoutConfig
} from "./chunk-TYCTJZIP.js";
import "./chunk-IU2O2CP2.js";
import "./chunk-RECOF73Q.js";
import "./chunk-EH4O5I6J.js";
import "./chunk-SAUNETKH.js";
import "./chunk-E4YXIQRR.js";
import "./chunk-UTU7KF3Z.js";
import "./chunk-W5LOYXXZ.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-Y4F22C5Q.js";
import "./chunk-MXDQBV6U.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  optionsFor,
  publishedOf,
  withCheckoutConfig
};
