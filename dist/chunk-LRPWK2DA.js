import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listVersions
} from "./chunk-MX6JPQZU.js";
import {
  addressAt,
  parseAddress
} from "./chunk-SL3PI5SC.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/nightly/plan.ts
var Plan = class _Plan {
  versions = [];
  listings;
  /** Versions that exist and are left out. */
  leftOut;
  excluded;
  constructor(listings, excluded) {
    this.listings = listings;
    this.excluded = excluded;
    const listed = new Map(listings.flatMap(({ versions }) => versions).map((version) => [version.source, version]));
    this.leftOut = [...excluded].filter((source) => listed.has(source));
    const latest = /* @__PURE__ */ new Map();
    for (const version of listed.values()) {
      if (excluded.has(version.source)) continue;
      const series = seriesOf(version.source);
      this.versions.push({ ...version, previous: latest.get(series) });
      latest.set(series, version);
    }
  }
  static async of(published, options) {
    const excluded = new Set(published.filter(isExclusion).map((entry) => excludedVersion(entry.slice(1))));
    const listings = [];
    for (const [index, entry] of published.entries()) {
      if (!isExclusion(entry)) listings.push(await listingOf(entry, index, options));
    }
    return new _Plan(listings, excluded);
  }
  /** The address of a version that the plan lists, leaves out, or could not ask about. */
  named(text) {
    const source = versionNamedBy(text);
    if (source !== void 0 && (this.leftOut.includes(source) || ["listed", "unknown"].includes(this.standingOf(source))))
      return source;
    throw new Problem(
      "That is no version of the published sources.",
      "Give an address that `benchlint versions` lists."
    );
  }
  standingOf(source) {
    if (this.versions.some((version) => version.source === source)) return "listed";
    const asked = this.listings.filter((listing) => listing.covers(source));
    if (asked.length === 0 || this.excluded.has(source)) return "unplanned";
    return asked.some(isConclusive) ? "vanished" : "unknown";
  }
};
function isExclusion(entry) {
  return entry.startsWith("!");
}
function isConclusive({ problem }) {
  return problem === void 0 || problem instanceof SourceFailure && problem.kind === "missing";
}
function seriesOf(source) {
  return JSON.stringify({ ...parseAddress(source), revision: void 0 });
}
function versionNamedBy(text) {
  const address = parseAddress(text);
  return address.kind === "local" || !address.revision ? void 0 : addressAt(address, address.revision);
}
function excludedVersion(text) {
  const source = versionNamedBy(text);
  if (source !== void 0) return source;
  throw new Problem("An entry of `published` starts with ! and names no version.", "Write !ADDRESS@VERSION.");
}
async function listingOf(entry, index, options) {
  const listing = { label: `entry ${index + 1} of published`, versions: [], covers: () => false };
  try {
    const only = versionNamedBy(entry);
    listing.label = only ?? entry;
    listing.covers = (source) => only ? source === only : seriesOf(source) === seriesOf(entry);
    options.progress?.(`Listing the versions of ${listing.label}`);
    return { ...listing, versions: await listVersions(entry, options) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...listing, problem: error };
  }
}

export {
  Plan
};
