import type { Codebook } from '../columns/codebook.ts';
import { Tally } from '../columns/tally.ts';
import type { Content } from '../model/content.ts';

/** 96 bits, which no two files share by chance. */
const DIGITS = 24;

/** An image or a recording as one row, which is known by its bytes. They are never decoded. */
export function fileAsRow(path: string, sha256: string, codebook: Codebook): Content {
  return {
    rows: 1,
    columns: new Map([['bytes', Int32Array.of(codebook.ofText(`sha256:${sha256.slice(0, DIGITS)}`))]]),
    locate: () => ({ path }),
    records: 1,
    badRows: new Tally(codebook),
    quirks: [],
  };
}
