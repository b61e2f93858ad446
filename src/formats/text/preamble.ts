/** A line that holds nothing: blanks, or the separators of a spreadsheet's empty row. */
export function isEmptyLine(line: string): boolean {
  return /^[\s,;|"]*$/.test(line);
}

/** A spreadsheet's `#N/A` or `#REF!` stands for a lost value, and is no comment. */
export function isComment(line: string): boolean {
  return /^\s*"?(#(?!N\/A|[A-Z/0]+[!?])|\/\/|%)/.test(line);
}

/** Below a header, `#hashtag` and `//host` start the text of a row, unless the rows are numbers. */
export function startsWithTag(line: string): boolean {
  return /^\s*"?(#|\/\/|%)[\p{L}\p{N}]/u.test(line);
}

/** What surrounds text that was copied from a Markdown page. */
export function isFence(line: string): boolean {
  return /^```\w*\s*$/.test(line);
}

/** A line that can be neither a row nor a header: an empty one, a fence, a rule such as `----`, or Excel's `sep=;`. */
export function isDecoration(line: string): boolean {
  const isRule = /^[-=\s,;|+]+$/.test(line) && /[-=]{3}/.test(line);
  return isEmptyLine(line) || isRule || isFence(line) || /^"?sep=.?"?$/.test(line);
}
