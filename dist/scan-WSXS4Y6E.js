import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  spool
} from "./chunk-CNMOMLSH.js";
import {
  findColumn
} from "./chunk-CEGW7JFQ.js";
import {
  LIMITS,
  mayUnpack
} from "./chunk-SWDVQTA7.js";
import {
  Problem,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  figure,
  printable,
  sizeText
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/formats/tables/parquet/guard.ts
import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
var MIB = 2 ** 20;
var LEAST_HEAP_MIB = 256;
var MOST_HEAP_MIB = 4096;
var HEAP_PER_DECLARED_BYTE = 16;
var IS_BUNDLED = !import.meta.url.endsWith(".ts");
var idle;
function decoderFor(declaredBytes) {
  let heapMiB = LEAST_HEAP_MIB;
  while (heapMiB < MOST_HEAP_MIB && heapMiB * MIB < declaredBytes * HEAP_PER_DECLARED_BYTE) heapMiB *= 2;
  const spare = idle;
  idle = void 0;
  if (spare && spare.heapMiB >= heapMiB && spare.child.connected) return spare;
  spare?.child.kill();
  const child = fork(fileURLToPath(new URL("./parquet.worker.js", import.meta.url)), {
    execArgv: [`--max-old-space-size=${heapMiB}`],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"]
  });
  child.unref();
  child.channel?.unref();
  return { child, heapMiB };
}
function ask({ child, heapMiB }, request, seconds) {
  let timer;
  return new Promise((resolve, reject) => {
    const stop = (limit) => {
      child.kill("SIGKILL");
      reject(new Error(`a part of it was not decoded within the limit of ${limit}`));
    };
    timer = setTimeout(() => stop(`${seconds} seconds`), seconds * 1e3);
    child.once("message", resolve).once("error", reject);
    child.once("exit", () => stop(`${figure(heapMiB)} MiB of memory`));
    child.send(request);
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ["message", "error", "exit"]) child.removeAllListeners(event);
  });
}
async function decodeWithinLimits(request, declaredBytes) {
  if (!IS_BUNDLED) return (await import("./decoder-DQY2N6DM.js")).decode(request);
  const decoder = decoderFor(declaredBytes);
  const answer = await ask(decoder, request, LIMITS.parquetSeconds + Math.floor(declaredBytes / MIB));
  idle?.child.kill();
  idle = decoder;
  if (typeof answer === "string") throw new Error(answer);
  return answer;
}

// src/formats/tables/parquet/scan.ts
var BYTES_PER_VALUE = 8;
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function decodedBytesOf({ rows, chunks }, columns) {
  const read = chunks.filter(({ column }) => columns.has(column));
  return Math.max(
    sum(read.map(({ bytes, values }) => Math.max(bytes, values * BYTES_PER_VALUE))),
    rows * BYTES_PER_VALUE
  );
}
function refuseOversized(sizes, packedBytes, path) {
  if (sizes.every((size) => size <= LIMITS.pickleBytes) && mayUnpack(sum(sizes), packedBytes)) return;
  const limit = `${sizeText(LIMITS.pickleBytes)} for a row group, or ${LIMITS.unpackRatio} times the file's size`;
  throw new Problem(
    `It unpacks to more than the limit of ${limit}.`,
    "Write it with smaller row groups, or in shards.",
    { path }
  );
}
function* valuesOf(pages) {
  for (const page of pages) for (let at = 0; at < page.length; at++) yield page[at];
  throw new Error("a column has fewer values than its row group has rows");
}
async function scanGroups({ file, bytes }, wanted, sink, path) {
  const { columns: all, groups, rows } = await decodeWithinLimits({ file, bytes }, 0);
  if (groups.some((group) => group.rows < 0) || sum(groups.map((group) => group.rows)) !== rows)
    throw new Error("its row groups don't hold the rows that it declares");
  const picked = wanted?.map((name) => findColumn(all, name));
  const columns = !picked || picked.includes(-1) ? all : all.filter((_, at) => picked.includes(at));
  sink.header(columns, false);
  const sizes = groups.map((group) => decodedBytesOf(group, new Set(columns)));
  refuseOversized(sizes, bytes, path);
  let rowStart = 0;
  for (const [at, { rows: count }] of groups.entries()) {
    const group = { columns, rowStart, rowEnd: rowStart + count };
    const pages = columns.length === 0 ? [] : await decodeWithinLimits({ file, bytes, group }, sizes[at]);
    const cursors = pages.map(valuesOf);
    for (; rowStart < group.rowEnd; rowStart++) sink.cells(cursors.map((cursor) => cursor.next().value));
  }
}
async function scanParquet({ chunks, path }, wanted, sink) {
  const spooled = await spool(chunks);
  try {
    await scanGroups(spooled, wanted, sink, path);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const cause = `The Parquet file is truncated or damaged (${printable(messageOf(error).slice(0, 200))}).`;
    throw new Problem(cause, "Export or download it again.", { path });
  } finally {
    await spooled.remove();
  }
}
export {
  scanParquet
};
