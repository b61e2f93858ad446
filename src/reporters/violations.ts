import { appendFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { Violation } from '../report/report.ts';
import { writing } from '../shared/disk.ts';
import { printable } from '../shared/wording.ts';
import { pathOf } from './places.ts';

const ROWS_AT_ONCE = 4096;

/** What a spreadsheet takes for a formula, in ASCII and at full width. It gets a `'` before it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const HEADER = 'rule,set,path,line,since_base,message\n';

/** Starts the CSV, and returns what appends to it. Each row is one line. With a `source`, paths are written under it. */
export function violationsFile(file: string): (violations: Iterable<Violation>, source?: string) => void {
  const append = (rows: string[][]): void =>
    writing(file, () => appendFileSync(file, `${Papa.unparse(rows, { newline: '\n', escapeFormulae: FORMULA })}\n`));
  writing(file, () => writeFileSync(file, HEADER));
  return (violations, source) => {
    const rows: string[][] = [];
    for (const { rule, set, path, line = '', sinceBase = '', message } of violations) {
      const place = source === undefined ? path : pathOf({ path, source });
      rows.push([rule, printable(set), printable(place), String(line), sinceBase, printable(message)]);
      if (rows.length === ROWS_AT_ONCE) append(rows.splice(0));
    }
    if (rows.length > 0) append(rows);
  };
}
