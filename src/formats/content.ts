import type { Codebook } from '../columns/codebook.ts';
import type { Locate } from '../columns/row-origins.ts';
import { Tally } from '../columns/tally.ts';
import type { Content } from '../model/content.ts';

/** 96 bits, which no two files share by chance. */
const DIGITS = 24;

/** The content of a file in which no single row can be bad, such as an array. */
export function contentWithoutFaults(
  rows: number,
  locate: Locate,
  codebook: Codebook,
  columns: Record<string, Int32Array> = {},
): Content {
  const badRows = new Tally(codebook);
  return { rows, columns: new Map(Object.entries(columns)), locate, records: rows, badRows, quirks: [] };
}

/** An image or a recording as one row, which is known by its bytes. They are never decoded. */
export function fileAsRow(path: string, sha256: string, codebook: Codebook): Content {
  const bytes = Int32Array.of(codebook.ofText(`sha256:${sha256.slice(0, DIGITS)}`));
  return contentWithoutFaults(1, () => ({ path }), codebook, { bytes });
}
