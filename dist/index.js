import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  audit
} from "./chunk-VYU267UG.js";
import "./chunk-BPYT4AGQ.js";
import "./chunk-QNVZVEEQ.js";
import "./chunk-CEDDLTOH.js";
import "./chunk-EVBTPVWF.js";
import "./chunk-D34KBUII.js";
import "./chunk-JLFEZYK7.js";
import "./chunk-MX6JPQZU.js";
import "./chunk-SGH77IWX.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-QHCJLFQX.js";
import "./chunk-MU4DX2CQ.js";
import "./chunk-YW2MIIVZ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-VGSFXXRS.js";
import "./chunk-YBT27MJO.js";
import "./chunk-ZVJR33EM.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/index.ts
function audit2(source, { config, base, cwd } = {}) {
  return audit(source, { config, base, cwd });
}
export {
  audit2 as audit
};
