import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnpackAllowance,
  openArchive
} from "./chunk-QO2WAKNH.js";
import {
  LONGEST_RATE_WAIT_MS,
  MOST_ATTEMPTS,
  Watchdog,
  pauseAfter,
  requestedWait
} from "./chunk-43ROH7PG.js";
import {
  ContentCheck,
  SHA256,
  fileMatches
} from "./chunk-J6YF4WKJ.js";
import {
  fileChunks
} from "./chunk-G327IBVG.js";
import {
  movedEntry,
  sourceOf
} from "./chunk-4OSIWGCT.js";
import {
  childPath,
  escapesFolder,
  inSkippedFolder,
  isArchiveName,
  pathWithin,
  stepsOf
} from "./chunk-TJ556MQM.js";
import {
  SourceFailure,
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  printable,
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/sources/remote/request.ts
import { setTimeout as sleep } from "node:timers/promises";
var MOST_REDIRECTS = 10;
var REDIRECTS = /* @__PURE__ */ new Set([301, 302, 303, 307, 308]);
var TRY_LATER = "Try again later. If it lasts, check the network and the service's status.";
var Setback = class extends SourceFailure {
  waitMs;
};
function unreachable(service, reason) {
  return new SourceFailure("unreachable", `Can't read from ${service.name}: ${reason}.`, TRY_LATER);
}
function setback(service, reason, waitMs) {
  const { kind, message, remedy } = unreachable(service, reason);
  return Object.assign(new Setback(kind, message, remedy), { waitMs });
}
async function request(service, url, headers, consume) {
  let waitedMs = 0;
  for (let attempt = 1; ; attempt++) {
    const watchdog = new Watchdog();
    let pauseMs;
    try {
      return await consume(await replyTo(service, url, headers, watchdog));
    } catch (error) {
      if (!(error instanceof Setback) || attempt === MOST_ATTEMPTS) throw error;
      waitedMs += error.waitMs ?? 0;
      if (waitedMs > LONGEST_RATE_WAIT_MS) {
        const minutes = counted(Math.ceil((error.waitMs ?? 0) / 6e4), "minute");
        const remedy = service.token ? "Try again then." : "Try again then, or give a token, which has a higher limit.";
        throw new SourceFailure("unreachable", `${error.message} It asks for a wait of ${minutes}.`, remedy);
      }
      pauseMs = Math.max(error.waitMs ?? 0, pauseAfter(attempt));
      service.progress?.(`${error.message} Trying again in ${counted(Math.ceil(pauseMs / 1e3), "second")}`);
    } finally {
      watchdog.stop();
    }
    await sleep(pauseMs);
  }
}
function onwardUrl(service, from, target) {
  const url = target !== null && URL.canParse(target, from.href) ? new URL(target, from) : void 0;
  if (url && (url.protocol === "https:" || url.protocol === from.protocol)) return url;
  throw unreachable(service, "it points to an address that is malformed or not secure");
}
async function replyTo(service, start, extra, watchdog) {
  const home = new URL(service.endpoint).origin;
  let url = start;
  let atHome = true;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    atHome &&= url.origin === home;
    const headers = { "user-agent": "benchlint", ...extra };
    if (atHome && service.token) headers.authorization = `Bearer ${service.token}`;
    const response = await fetch(url, { headers, redirect: "manual", signal: watchdog.signal }).catch((error) => {
      throw brokenConnection(service, error, watchdog);
    });
    const body = watchedBody(service, response, watchdog);
    if (response.status === 200) return { url, headers: response.headers, body };
    if (!REDIRECTS.has(response.status)) throw await failureOf(service, response, body, atHome);
    await response.body?.cancel().catch(() => void 0);
    url = onwardUrl(service, url, response.headers.get("location"));
  }
  throw unreachable(service, `it redirects more than ${MOST_REDIRECTS} times`);
}
async function* watchedBody(service, response, watchdog) {
  try {
    for await (const chunk of response.body ?? []) {
      watchdog.heard(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw brokenConnection(service, error, watchdog);
  }
}
function brokenConnection(service, error, watchdog) {
  if (watchdog.signal.aborted) return setback(service, "the request timed out");
  const code = systemCodeOf(error.cause);
  return setback(service, code ? `the connection failed (${code})` : "the connection failed");
}
async function failureOf(service, { status, headers }, body, atHome) {
  if (status === 429 || status === 403 && await isRateLimit(headers, body)) {
    return setback(service, "its rate limit is used up", requestedWait(headers));
  }
  if (!atHome) return setback(service, `a host that it points to answers ${status}`);
  if (status >= 500 || status === 408) {
    return setback(service, `it answers ${status}`, headers.has("retry-after") ? requestedWait(headers) : void 0);
  }
  return service.explain(status, headers) ?? unreachable(service, `it answers ${status}`);
}
async function isRateLimit(headers, body) {
  if (headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0") return true;
  for await (const chunk of body) return /rate limit/i.test(Buffer.from(chunk).toString());
  return false;
}

// src/sources/remote/api.ts
var MOST_PAGES = 1e3;
async function getJson(service, path, shape) {
  return (await getPage(service, new URL(service.endpoint + path), shape)).value;
}
async function getList(service, path, shape) {
  const pages = /* @__PURE__ */ new Map();
  let url = new URL(service.endpoint + path);
  while (url) {
    if (pages.has(url.href)) throw unreachable(service, "the pages of its list run in a circle");
    if (pages.size === MOST_PAGES)
      throw unreachable(service, `its list passes the limit of ${figure(MOST_PAGES)} pages`);
    const page = await getPage(service, url, shape.array());
    pages.set(url.href, page.value);
    url = page.next;
  }
  return [...pages.values()].flat();
}
function getPage(service, start, shape) {
  return request(service, start, { accept: "application/json" }, async ({ url, headers, body }) => {
    const parsed = shape.safeParse(await jsonOf(service, body));
    if (!parsed.success) throw unreachable(service, "its reply is not what its API describes");
    const next = /<([^>]*)>[^<]*;\s*rel="?next\b/i.exec(headers.get("link") ?? "")?.[1];
    return { value: parsed.data, next: next === void 0 ? void 0 : onwardUrl(service, url, next) };
  });
}
async function jsonOf(service, body) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > LIMITS.documentBytes) {
      throw unreachable(service, `its reply passes the limit of ${sizeText(LIMITS.documentBytes)}`);
    }
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw setback(service, "its reply is not JSON");
  }
}

// src/sources/remote/cache.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
var ABANDONED_AFTER_MS = 24 * 60 * 6e4;
function cacheFolder({ cacheDir, cwd = "." }) {
  const { BENCHLINT_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const chosen = cacheDir || BENCHLINT_CACHE;
  if (chosen) return resolve(cwd, chosen);
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, "benchlint");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "benchlint");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "benchlint");
}
var ContentCache = class {
  folder;
  prepared;
  constructor(folder) {
    this.folder = folder;
  }
  /** Where an intact copy lies. */
  async find(content) {
    const sha256 = content.sha256 ?? await readFile(this.aliasOf(content), "utf8").catch(() => "");
    if (!SHA256.test(sha256)) return void 0;
    const location = join(this.folder, "sha256", sha256);
    return await fileMatches(location, { ...content, sha256 }) ? location : void 0;
  }
  /** Keeps `chunks` and says where, unless they are not the expected content. */
  async store(content, chunks) {
    const partial = join(this.folder, "partial", randomUUID());
    try {
      this.prepared ??= this.prepare();
      await this.prepared;
      const sha256 = await writeChecked(partial, content, chunks);
      if (sha256 === void 0) return void 0;
      const location = join(this.folder, "sha256", sha256);
      await rename(partial, location).catch(async (error) => {
        if (!await fileMatches(location, { ...content, sha256 })) throw error;
      });
      if (content.sha256 === void 0) {
        await writeFile(partial, sha256);
        await rename(partial, this.aliasOf(content));
      }
      return location;
    } catch (error) {
      const code = systemCodeOf(error);
      if (code === void 0) throw error;
      throw new Problem(
        `The cache at ${quoted(this.folder)} can't be written (${code}).`,
        "Make room, or set BENCHLINT_CACHE to a folder that you may write."
      );
    } finally {
      await rm(partial, { force: true }).catch(() => void 0);
    }
  }
  aliasOf({ identity }) {
    return join(this.folder, "aliases", createHash("sha256").update(identity).digest("hex"));
  }
  /** Also clears away what killed runs left. */
  async prepare() {
    for (const part of ["sha256", "aliases", "partial"]) await mkdir(join(this.folder, part), { recursive: true });
    for (const name of await readdir(join(this.folder, "partial"))) {
      if (!/^[0-9a-f-]{36}$/.test(name)) continue;
      const location = join(this.folder, "partial", name);
      const stats = await stat(location).catch(() => void 0);
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await rm(location, { force: true });
    }
  }
};
async function writeChecked(location, expected, chunks) {
  const check = new ContentCheck(expected);
  const handle = await open(location, "wx");
  try {
    for await (const chunk of chunks) {
      check.add(chunk);
      if (check.bytes > expected.bytes) return void 0;
      await handle.writeFile(chunk);
    }
  } finally {
    await handle.close();
  }
  return check.finish();
}

// src/sources/remote/download.ts
var NOTICE_EVERY_MS = 2e3;
var HEADERS = { accept: "application/octet-stream", "accept-encoding": "identity" };
async function localCopy(service, cache, file) {
  const cached = await cache.find(file);
  if (cached !== void 0) return cached;
  return request(service, file.url, HEADERS, async ({ body }) => {
    const location = await cache.store(file, withProgress(service, file, body));
    if (location !== void 0) return location;
    const promise = file.sha256 || file.blob ? "checksum" : "size";
    throw new Setback(
      "corrupt",
      `the download doesn't match the ${promise} that ${service.name} lists.`,
      "Try again. If it lasts, upload the file again.",
      { path: printable(file.path) }
    );
  });
}
async function* withProgress({ progress }, { path, bytes }, chunks) {
  let received = 0;
  let nextNotice = 0;
  for await (const chunk of chunks) {
    received += chunk.length;
    if (Date.now() >= nextNotice) {
      progress?.(`Downloading ${printable(path)}: ${sizeText(received)} of ${sizeText(bytes)}`);
      nextNotice = Date.now() + NOTICE_EVERY_MS;
    }
    yield chunk;
  }
}

// src/sources/remote/published.ts
var WRAPS_ONE_FILE = /\.(txt|dat|csv|tsv|json|jsonl|ndjson|parquet|npy|pkl|pickle|inter|item|user|kg|link)\.zip$/i;
var DOCUMENT = /(^|\/)(readme|licen[cs]e|citation|\.git)[^/]*$/i;
async function openPublication(publication, options) {
  const { service, label, revision, folder } = publication;
  checkListing(publication);
  const files = publication.files.filter(({ path }) => isWanted(path, folder));
  const packed = files.filter(({ path }) => opensAsFolder(path));
  const allowance = new UnpackAllowance();
  for (const { path, bytes } of packed) allowance.addArchive(path, bytes);
  const cache = new ContentCache(cacheFolder(options));
  const entries = files.filter(({ path }) => !opensAsFolder(path)).map((file) => lazyEntry(service, cache, file));
  const archives = [];
  const close = async () => {
    await Promise.all(archives.map((archive) => archive.close()));
  };
  try {
    for (const file of packed) {
      const location = await localCopy(service, cache, file);
      const archive = await openArchive({ location, name: file.path, allowance }, options);
      archives.push(archive);
      for (const entry of archive.entries) entries.push(movedEntry(entry, childPath(file.path, entry.file.path)));
    }
    const inside = entriesInFolder(entries, publication);
    const lone = packed.length === 1 ? pathWithin(folder, packed[0].path) : void 0;
    return sourceOf(lone ? unpackedInPlace(inside, lone) : inside, { label, revision, close });
  } catch (error) {
    await close();
    throw error;
  }
}
function checkListing({ service, files }) {
  const seen = /* @__PURE__ */ new Set();
  for (const { path } of files) {
    const plain = path !== "" && !escapesFolder(path) && stepsOf(path).join("/") === path;
    if (!plain || seen.has(path)) {
      const fault = plain ? " twice" : ", which is not a path inside the release";
      const cause = `The list of files from ${service.name} has ${quoted(path)}${fault}.`;
      throw new SourceFailure("corrupt", cause, "Try again. If it lasts, rename or remove that file.");
    }
    seen.add(path);
  }
}
function opensAsFolder(path) {
  return isArchiveName(path) && !WRAPS_ONE_FILE.test(path);
}
function isWanted(path, folder) {
  const inner = pathWithin(folder, path);
  if (inner !== void 0) return !inSkippedFolder(inner);
  return opensAsFolder(path) && pathWithin(path, folder) !== void 0;
}
function lazyEntry(service, cache, published) {
  const { path, bytes, sha256, blob } = published;
  let copy;
  return {
    file: { path, bytes, ...sha256 && { sha256 }, ...blob && { blob } },
    async *read() {
      copy ??= localCopy(service, cache, published);
      yield* fileChunks(await copy, path);
    }
  };
}
function entriesInFolder(entries, { folder, label }) {
  const inside = entries.flatMap((entry) => {
    const path = pathWithin(folder, entry.file.path);
    if (path === "") throw new Problem(`${quoted(folder)} is a file.`, "Name the folder that holds it.");
    return path === void 0 ? [] : [movedEntry(entry, path)];
  });
  if (inside.length > 0 || folder === "") return inside;
  throw new SourceFailure("missing", `${quoted(label)} has no files: its folder doesn't exist.`, "Check the path.");
}
function unpackedInPlace(entries, archive) {
  const parent = stepsOf(archive).slice(0, -1).join("/");
  const taken = new Set(entries.map(({ file }) => file.path));
  const moved = entries.map((entry) => {
    const inner = pathWithin(archive, entry.file.path);
    const path = inner === void 0 ? void 0 : childPath(parent, inner);
    return path === void 0 || taken.has(path) && DOCUMENT.test(path) ? entry : movedEntry(entry, path);
  });
  return new Set(moved.map(({ file }) => file.path)).size === entries.length ? moved : entries;
}

export {
  getJson,
  getList,
  openPublication
};
