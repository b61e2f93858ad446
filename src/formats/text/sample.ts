// The start of a text file, from which its dialect is told.
import { Problem } from '../../shared/problem.ts';
import { NEWLINE, QUOTE } from './cells.ts';

const SAMPLE_BYTES = 2 ** 16;
const SAMPLE_LINES = 1000;
/** Where lines are long, the sample grows to hold a few. */
const FEWEST_SAMPLE_LINES = 8;
const MOST_SAMPLE_BYTES = 2 ** 20;
/** A quote that has no partner within so many bytes is a stray one. */
const LONGEST_CUT_CELL = 2 ** 23;
const CELL_BOUNDS = Buffer.from('\n\t,;|');

/** Where a sample that starts at `from` ends. With `isAll`, no more bytes follow. */
function usualEnd(bytes: Buffer, from: number, isAll: boolean): number | undefined {
  const head = bytes.subarray(from, from + MOST_SAMPLE_BYTES);
  let end = -1;
  for (let lines = 0; lines < SAMPLE_LINES; lines++) {
    const next = head.indexOf(NEWLINE, end + 1);
    if (next < 0 && !isAll && head.length < MOST_SAMPLE_BYTES) return undefined;
    if (next < 0 || (next >= SAMPLE_BYTES && lines >= FEWEST_SAMPLE_LINES)) break;
    end = next;
  }
  return from + (end < 0 ? head.length : end);
}

/** The nearest quote that isn't doubled, from `start` on in either direction; -1 if there is none. */
function loneQuote(bytes: Buffer, start: number, step: 1 | -1): number {
  const nextFrom = (at: number): number =>
    step > 0 ? bytes.indexOf(QUOTE, at) : bytes.subarray(0, Math.max(0, at + 1)).lastIndexOf(QUOTE);
  let at = nextFrom(start);
  while (at >= 0 && bytes[at + step] === QUOTE) at = nextFrom(at + 2 * step);
  return at;
}

/**
 * The ranges of the sample; undefined while the bytes are too few to tell. One that ends inside a quoted cell goes on
 * at that cell's last line, since the lines between say nothing of the rows.
 */
function sampleRanges(bytes: Buffer, isAll: boolean): [start: number, end: number][] | undefined {
  const end = usualEnd(bytes, 0, isAll);
  if (end === undefined) return undefined;
  const last = loneQuote(bytes, end, -1);
  if (last < 0 || !CELL_BOUNDS.includes(bytes[last - 1] ?? NEWLINE)) return [[0, end]];
  const closing = loneQuote(bytes.subarray(0, LONGEST_CUT_CELL), end, 1);
  if (closing < 0 || closing === bytes.length - 1)
    return isAll || bytes.length > LONGEST_CUT_CELL ? [[0, end]] : undefined;
  if (!CELL_BOUNDS.includes(bytes[closing + 1]!)) return [[0, end]];
  const [resumed, further] = [Math.max(end, bytes.lastIndexOf(NEWLINE, closing)), usualEnd(bytes, closing, isAll)];
  return further === undefined
    ? undefined
    : [
        [0, end],
        [resumed, further],
      ];
}

export function holdsSample(start: Buffer): boolean {
  return start.length >= SAMPLE_BYTES && sampleRanges(start, false) !== undefined;
}

/** The first lines of a first block, blank ones included. A first line that is longer than the sample is cut. */
export function sampleOf(block: Buffer, path: string): string[] {
  const text = sampleRanges(block, true)!
    .map(([start, end]) => block.toString('utf8', start, end))
    .join('');
  const controls = text.slice(0, 4096).match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  if (controls > 2 && controls * 50 > Math.min(text.length, 4096)) {
    throw new Problem('This is binary data, not text.', 'Export it again as text.', { path });
  }
  return text.split('\n');
}
