import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-MWVHHI2E.js";
import {
  checkKey
} from "./chunk-YBT27MJO.js";
import "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/config/add-waivers.ts
var import_yaml = __toESM(require_dist(), 1);
function sectionOf(text) {
  const top = (0, import_yaml.parseDocument)(text).contents;
  const isIndented = (0, import_yaml.isMap)(top) && text[top.range[0] - 1] === " ";
  const hasAnchor = /[&*]\w/.test(text.slice(text.indexOf("waivers:")));
  if ((0, import_yaml.isMap)(top) && (top.flow || isIndented || hasAnchor || /^\.\.\.\s*$/m.test(text))) return [0, text.length];
  const pair = (0, import_yaml.isMap)(top) ? top.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === "waivers") : void 0;
  if (!pair || !(0, import_yaml.isNode)(pair.key)) return [text.length, text.length];
  const last = (0, import_yaml.isNode)(pair.value) ? pair.value : pair.key;
  return [pair.key.range[0], text.indexOf("\n", last.range[1] - 1) + 1 || text.length];
}
function put(document, waiver) {
  if (!(0, import_yaml.isSeq)(document.get("waivers"))) document.set("waivers", document.createNode([]));
  const list = document.get("waivers");
  if (!(0, import_yaml.isSeq)(list)) return;
  list.flow &&= list.items.length > 0;
  const keyOf = (item) => (0, import_yaml.isMap)(item) ? checkKey({ rule: String(item.get("rule")), set: String(item.get("set")), subject: String(item.get("subject")) }) : void 0;
  const earlier = list.items.find((item) => keyOf(item) === checkKey(waiver));
  if (!(0, import_yaml.isMap)(earlier)) list.add(document.createNode(waiver));
  else
    for (const key of ["reason", "expires", "digest"])
      waiver[key] === void 0 ? earlier.delete(key) : earlier.set(key, waiver[key]);
}
function addWaivers(text, waivers) {
  const [start, end] = sectionOf(text);
  const document = (0, import_yaml.parseDocument)(text.slice(start, end));
  for (const waiver of waivers) put(document, waiver);
  return text.slice(0, start) + document.toString({ lineWidth: 0 }) + text.slice(end);
}
export {
  addWaivers
};
