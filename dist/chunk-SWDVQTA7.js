import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/limits.ts
var MIB = 2 ** 20;
var GIB = 2 ** 30;
var LIMITS = {
  lineBytes: 64 * MIB,
  rowCells: 1e6,
  nesting: 100,
  documentBytes: 256 * MIB,
  unpackedBytes: 16 * GIB,
  /** Unpacked over packed size, enforced only past `unpackRatioFromBytes`. */
  unpackRatio: 200,
  unpackRatioFromBytes: 256 * MIB,
  archiveEntries: 1e5,
  pickleBytes: 2 * GIB - 1,
  pickleSteps: 1e6,
  configBytes: MIB,
  yamlAliases: 100,
  savedReportBytes: 32 * MIB,
  schemaSeconds: 5,
  /** For a footer or a row group, plus a second for each MiB that it declares. */
  parquetSeconds: 30,
  /** For a schema that describes the whole array of rows, which must then be held at once. */
  arraySchemaRows: 1e6
};
function mayUnpack(unpackedBytes, packedBytes) {
  const byRatio = Math.max(LIMITS.unpackRatioFromBytes, packedBytes * LIMITS.unpackRatio);
  return unpackedBytes <= Math.min(LIMITS.unpackedBytes, byRatio);
}

export {
  LIMITS,
  mayUnpack
};
