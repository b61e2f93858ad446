import Papa from 'papaparse';
import type { Violation } from '../report/report.ts';
import { printable } from '../shared/wording.ts';
import { pathOf } from './places.ts';

const ROWS_AT_ONCE = 4096;

/** What a spreadsheet takes for a formula, in ASCII and at full width. It gets a `'` before it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export const VIOLATIONS_HEADER = 'rule,set,path,line,since_base,message\n';

function linesOf(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: '\n', escapeFormulae: FORMULA })}\n`;
}

/** The rows of the CSV, some thousands at a time. Each is one line. */
export function* violationsCsv(violations: Iterable<Violation>, source?: string): Generator<string> {
  const rows: string[][] = [];
  for (const { rule, set, path, line = '', sinceBase = '', message } of violations) {
    const place = source === undefined ? path : pathOf({ path, source });
    rows.push([rule, printable(set), printable(place), String(line), sinceBase, printable(message)]);
    if (rows.length === ROWS_AT_ONCE) yield linesOf(rows.splice(0));
  }
  if (rows.length > 0) yield linesOf(rows);
}
