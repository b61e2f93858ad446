const MIB = 2 ** 20;
const GIB = 2 ** 30;

/** What untrusted input may cost. Each is far above what real releases need; docs/formats.md lists them. */
export const LIMITS = {
  lineBytes: 64 * MIB,
  rowCells: 1_000_000,
  sentenceTokens: 1_000_000,
  nesting: 100,
  documentBytes: 256 * MIB,
  /** Lists, objects and keys in one JSON value. */
  documentParts: 10_000_000,
  /** Its elements of any kind, told by the commas. */
  documentElements: 30_000_000,
  /** The fields of one JSON record, times the nested rows that each get a copy of them. */
  repeatedBytes: 64 * MIB,
  unpackedBytes: 16 * GIB,
  /** Unpacked over packed size, enforced only past `unpackRatioFromBytes`. */
  unpackRatio: 200,
  unpackRatioFromBytes: 256 * MIB,
  archiveEntries: 100_000,
  /** Also for all the arrays of a `.pt`, `.mat` or `.npz` file together. */
  pickleBytes: 2 * GIB - 1,
  pickleSteps: 1_000_000,
  /** For a pickle of lists, in which each value is an instruction. It bounds the cells too. */
  pickledTableSteps: 10_000_000,
  /** Labels, nodes or edges that a shape or a list of sizes declares, and that take no bytes in the file. */
  declaredRows: 2 ** 27,
  /** Kept of a feature matrix, as its sketch or whole. A larger one is only counted. */
  vectorValues: 2 ** 29,
  configBytes: MIB,
  descriptorBytes: 8 * MIB,
  yamlAliases: 100,
  savedReportBytes: 32 * MIB,
  schemaSeconds: 5,
  /** For a footer or a row group, plus a second for each MiB that it declares. */
  parquetSeconds: 30,
  /** For finding the columns of an Arrow file, plus a second for each MiB. That takes milliseconds unless a count is damaged. */
  arrowSeconds: 2,
  /** For a schema that describes the whole array of rows, which must then be held at once. */
  arraySchemaRows: 1_000_000,
} as const;

export function mostUnpacked(packedBytes: number): number {
  return Math.min(LIMITS.unpackedBytes, Math.max(LIMITS.unpackRatioFromBytes, packedBytes * LIMITS.unpackRatio));
}

export function mayUnpack(unpackedBytes: number, packedBytes: number): boolean {
  return unpackedBytes <= mostUnpacked(packedBytes);
}
