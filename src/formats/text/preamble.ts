/** How many lines of title, comment and header may stand above the data. */
export const LONGEST_PREAMBLE = 30;

/** A line that holds nothing: blanks, or the separators of a spreadsheet's empty row. */
export function isEmptyLine(line: string): boolean {
  return /^[\s,;|"\x1a]*$/.test(line);
}

export function isComment(line: string): boolean {
  return /^\s*"?(#|\/\/|%)/.test(line);
}

/** A rule drawn under a header, such as `---- ----`. */
export function isRuler(line: string): boolean {
  return /^[-=\s,;|+]+$/.test(line) && /[-=]{3}/.test(line);
}

/** Whether a header starts with the unnamed column that pandas writes for its index. */
export function startsWithIndexColumn(header: string): boolean {
  return /^(""|"?Unnamed: 0"?)?[\t,;|]|^(""|"Unnamed: 0")? [^ ]/i.test(header);
}

/** Whether the cells count up by one from 0 or from 1. */
export function countsUp(cells: readonly (string | undefined)[]): boolean {
  const first = Number(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, row) => cell === String(first + row));
}

export function mostCommon<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((left, right) => right[1] - left[1])[0]?.[0];
}
