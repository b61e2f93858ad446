import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  auditPlan,
  auditShare,
  mergeShares
} from "./chunk-OLIKWOUR.js";
import "./chunk-TYCTJZIP.js";
import "./chunk-QJWLYLEW.js";
import "./chunk-B65KSEN4.js";
import "./chunk-BPYT4AGQ.js";
import "./chunk-E6I5HM4T.js";
import "./chunk-ID35H7OW.js";
import "./chunk-EVBTPVWF.js";
import "./chunk-YOTL53DY.js";
import "./chunk-JLFEZYK7.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-A6XBBF6X.js";
import "./chunk-W4NP7D22.js";
import "./chunk-IU2O2CP2.js";
import "./chunk-RECOF73Q.js";
import "./chunk-EH4O5I6J.js";
import "./chunk-SAUNETKH.js";
import "./chunk-E4YXIQRR.js";
import "./chunk-UTU7KF3Z.js";
import "./chunk-W5LOYXXZ.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-PHAHFYM3.js";
import "./chunk-G327IBVG.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-C4I2BEOH.js";
import "./chunk-Y4F22C5Q.js";
import "./chunk-MXDQBV6U.js";
import "./chunk-V3AV2WYA.js";
import "./chunk-6SLXQ2W2.js";
import "./chunk-QSLECQP6.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-P6P4GVAK.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-3434ZAIM.js";
import "./chunk-LQK3ML4U.js";
export {
  auditPlan,
  auditShare,
  mergeShares
};
