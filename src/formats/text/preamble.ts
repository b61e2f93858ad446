/** How many lines of title, comment and header may stand above the data. */
export const LONGEST_PREAMBLE = 30;

/** A line that holds nothing: blanks, or the separators of a spreadsheet's empty row. */
export function isEmptyLine(line: string): boolean {
  return /^[\s,;|"]*$/.test(line);
}

/** A spreadsheet's `#N/A` or `#REF!` stands for a lost value, and is no comment. */
export function isComment(line: string): boolean {
  return /^\s*"?(#(?!N\/A|[A-Z/0]+[!?])|\/\/|%)/.test(line);
}

/** A rule drawn under a header, such as `---- ----`. */
export function isRuler(line: string): boolean {
  return /^[-=\s,;|+]+$/.test(line) && /[-=]{3}/.test(line);
}

/** What surrounds text that was copied from a Markdown page. */
export function isFence(line: string): boolean {
  return /^```\w*\s*$/.test(line);
}

/** A line that can be neither a row nor a header. */
export function isDecoration(line: string): boolean {
  return isEmptyLine(line) || isRuler(line) || isFence(line);
}

/** The names in a header, without that of an unnamed index. A name may hold spaces, as `Org Id` does. */
export function headerWords(header: string): string[] {
  const line = header
    .replace(/^"?Unnamed: 0"?/i, '')
    .replaceAll('"', '')
    .trim();
  const spaced = /^(\S+ id( |$)){2,}$/i.test(line) ? line.replace(/ (?=id( |$))/gi, '_') : line;
  const words = spaced.split(/[^\s,;|] *[\t,;|]+ *[^\s,;|]/.test(line) ? /[\t,;|]/ : /[\s,;|]/);
  return words.map((word) => word.trim()).filter(Boolean);
}

/** Whether a header starts with the unnamed column that pandas writes for its index. */
export function startsWithIndexColumn(header: string): boolean {
  return /^(""|"?Unnamed: 0"?)?[\t,;|] ?[^\s,;|]|^(""|"Unnamed: 0")? [^ ]/i.test(header);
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
