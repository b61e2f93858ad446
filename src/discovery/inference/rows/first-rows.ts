import { correlationOf, logLengthOf, zOfCorrelation } from '../../../columns/correlation.ts';
import { most } from '../../../formats/dialect/values.ts';
import { textOf } from '../../../formats/tables/cell-codes.ts';
import { countEach } from '../../../shared/lists.ts';
import { Problem } from '../../../shared/problem.ts';
import { scanFirstRows, withMembersLifted } from '../../sample.ts';
import { dialectIn, type TableFiles, type TableSpec } from '../../tables/spec.ts';
import type { Files } from '../../tree.ts';
import { FEWEST_LENGTHS, LEAST_CORRELATION, LEAST_SHARE_OF_A_FIELD, LEAST_Z, NOTICE_LINES } from './thresholds.ts';

const ROWS = 300;
/** A text that slips soon still agrees over its first lines, and one that slips at once agrees at a small offset. */
const FIRST_LINES = [20, 40, ROWS];
const OFFSETS = [0, 1, -1, 2, -2, 3, -3];
const FAR_OFFSET = 10;

/** The cells of a file's first rows, as they are written, by column. */
export type FirstRows = ReadonlyMap<string, readonly unknown[]>;

export async function firstRowsOf(files: Files, spec: TableSpec, own: TableFiles): Promise<FirstRows> {
  const rows: Map<string, unknown>[] = [];
  const scanned = await scanFirstRows(files, own.paths[0]!, dialectIn(spec, own), ROWS, (...row) => {
    const [cells, names] = withMembersLifted(...row);
    rows.push(new Map(names.map((name, at) => [name, cells[at]])));
  });
  const names = new Set(scanned instanceof Problem ? [] : rows.flatMap((row) => [...row.keys()]));
  return new Map([...names].map((name) => [name, rows.map((row) => row.get(name))]));
}

export function textsIn(rows: FirstRows | undefined, column: string): string[] {
  return (rows?.get(column) ?? []).map((cell) => textOf(cell)?.trim() ?? '');
}

/** Whether most lines are a few fields of a form, such as `start = 12`, whose lengths are alike in any file of that form. */
function areFields(lines: readonly string[]): boolean {
  const shapes = lines.map((line) => line.replace(/[\d.]+/g, '0'));
  const counts = countEach(shapes);
  return most(shapes, (shape) => shape !== '' && counts.get(shape)! > LEAST_SHARE_OF_A_FIELD * lines.length);
}

/** Whether long lines of one text go with long lines of the other, and not only because both are sorted by length. */
export function lengthsAgree(left: readonly string[], right: readonly string[], maySlip = true): boolean {
  // A text that can't have slipped must agree past its start, where any two files may have one notice.
  const start = maySlip ? 0 : Math.min(NOTICE_LINES, Math.max(0, Math.min(left.length, right.length) - NOTICE_LINES));
  const lengthsOf = (texts: readonly string[]): Float32Array => Float32Array.from(texts.slice(start), logLengthOf);
  const [ours, theirs] = [lengthsOf(left), lengthsOf(right)];
  const correlate = (maySlip ? FIRST_LINES : [ROWS]).some((lines) => {
    if (new Set(ours.subarray(0, lines)).size < FEWEST_LENGTHS) return false;
    const at = (offset: number): number =>
      correlationOf(ours.subarray(Math.max(0, -offset), lines), theirs.subarray(Math.max(0, offset), lines));
    const best = Math.max(...OFFSETS.map(at));
    const rows = Math.min(lines, ours.length, theirs.length);
    return best - Math.max(0, at(FAR_OFFSET)) >= LEAST_CORRELATION && zOfCorrelation(best, rows) >= LEAST_Z;
  });
  return correlate && !(areFields(left) && areFields(right));
}

export function areMostlyShared(left: readonly string[], right: readonly string[]): boolean {
  const known = new Set(right);
  return left.filter((text) => known.has(text)).length * 2 > left.length;
}
