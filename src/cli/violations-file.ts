import { appendFileSync, writeFileSync } from 'node:fs';
import type { Violation } from '../report/report.ts';
import { VIOLATIONS_HEADER, violationsCsv } from '../reporters/violations.ts';
import { writing } from './output.ts';

/** Starts the CSV, and returns what appends to it. With several sources, each path is written under its `source`. */
export function violationsFile(path: string): (violations: Iterable<Violation>, source?: string) => void {
  writing(path, () => writeFileSync(path, VIOLATIONS_HEADER));
  return (violations, source) => {
    for (const rows of violationsCsv(violations, source)) writing(path, () => appendFileSync(path, rows));
  };
}
