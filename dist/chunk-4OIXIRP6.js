import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REFUSALS,
  limitLinkedEntries,
  movedEntry,
  refusedEntry
} from "./chunk-4OSIWGCT.js";
import {
  childPath,
  isSkippedFolder,
  stepsOf
} from "./chunk-TJ556MQM.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/sources/link-tree.ts
var MOST_HOPS = 40;
var LONGEST_PATH = 4096;
var REPEATED = { reason: "is in the archive more than once", remedy: "Pack it again, each path once." };
function entriesOfTree(members, folder = "") {
  const top = {};
  const root = nodeAt(top, folder);
  root.children = /* @__PURE__ */ new Map();
  for (const member of members) {
    const node = nodeAt(root, "file" in member ? member.file.path : member.path);
    node.repeated = node.content !== void 0;
    node.content = member;
  }
  const walk = new TreeWalk(root);
  walk.list([root], "", false);
  return walk.entries;
}
function nodeAt(start, path) {
  const steps = stepsOf(path);
  limitNesting(steps.length, path);
  let node = start;
  for (const step of steps) {
    node.children ??= /* @__PURE__ */ new Map();
    const child = node.children.get(step) ?? { parent: node };
    node.children.set(step, child);
    node = child;
  }
  return node;
}
function limitNesting(depth, path) {
  if (depth <= LIMITS.nesting) return;
  throw new Problem(`${quoted(path)} lies deeper than the limit of ${LIMITS.nesting} folders.`, "Move it up.");
}
function holds(folder, node) {
  return node !== void 0 && (node === folder || holds(folder, node.parent));
}
var TreeWalk = class {
  entries = [];
  root;
  destinations = /* @__PURE__ */ new Map();
  seenBehindLinks = 0;
  constructor(root) {
    this.root = root;
  }
  /** `trail` holds the folders entered so far, and ends with the one to list. */
  list(trail, folderPath, behindLink) {
    limitNesting(trail.length, folderPath);
    for (const [name, child] of trail.at(-1)?.children ?? []) {
      const path = childPath(folderPath, name);
      if (behindLink) limitLinkedEntries(++this.seenBehindLinks, path);
      const node = this.destinationOf(child, 0);
      if ("reason" in node) {
        if (!isSkippedFolder(name)) this.entries.push(refusedEntry(path, node));
      } else if (!holds(this.root, node)) this.entries.push(refusedEntry(path, REFUSALS.leavingLink));
      else if (trail.some((folder) => holds(node, folder))) this.entries.push(refusedEntry(path, REFUSALS.loopingLink));
      else {
        if (node.repeated || node.content && node.children) this.entries.push(refusedEntry(path, REPEATED));
        else if (node.content && "file" in node.content) this.entries.push(movedEntry(node.content, path));
        if (node.children && !isSkippedFolder(name)) this.list([...trail, node], path, behindLink || node !== child);
      }
    }
  }
  destinationOf(node, hops) {
    if (!node.content || "file" in node.content || node.repeated || node.children) return node;
    if (hops === MOST_HOPS) return REFUSALS.loopingLink;
    if (!this.destinations.has(node)) {
      this.destinations.set(node, REFUSALS.loopingLink);
      this.destinations.set(node, this.follow(node.parent, node.content.target, hops + 1));
    }
    return this.destinations.get(node);
  }
  follow(start, target, hops) {
    if (/^([a-z]:)?[\\/]/i.test(target)) return REFUSALS.leavingLink;
    if (target === "" || target.length > LONGEST_PATH) return REFUSALS.danglingLink;
    let node = start;
    for (const step of stepsOf(target)) {
      const next = step === ".." ? node.parent : node.children?.get(step);
      if (!next) return step !== ".." && holds(this.root, node) ? REFUSALS.danglingLink : REFUSALS.leavingLink;
      const destination = this.destinationOf(next, hops);
      if ("reason" in destination) return destination;
      node = destination;
    }
    return node;
  }
};

export {
  LONGEST_PATH,
  entriesOfTree
};
