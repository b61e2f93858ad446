import { isComment, startsWithTag } from '../text/preamble.ts';
import { type Body, LONGEST_PREAMBLE } from './body.ts';
import { isLineOfNumbers, type SampledRecord } from './delimiter.ts';
import { endsInYear, type Header, namedHeader, unlikeHeader } from './header.ts';
import { SIZES } from './thresholds.ts';
import { isNumeric, shareOf, withoutBlankEnd } from './values.ts';

/** What a merge leaves of a conflict is a bad row, wherever it stands. */
const CONFLICT_MARK = /^(<{7}|>{7}) /;

/** A line that is read neither as a row nor as the header. */
export interface SkippedLine {
  line: number;
  text: string;
  mayBeRow: boolean;
}

/** What stands above the rows. */
export interface Top {
  /** How many lines. */
  preamble: number;
  header?: Header;
  /** Where the file starts by stating its number of rows. */
  count?: { line: number; rows: number };
  skipped: SkippedLine[];
}

/** `# Exported in 2024` is a remark. `#1 Hits 0` is a row, and so is `# of days` before a tab. */
function isRemark(record: SampledRecord, body: Body, isBelowHeader: boolean): boolean {
  if (!isComment(record.text) || (isBelowHeader && !body.isAllNumbers && startsWithTag(record.text))) return false;
  if (!body.admits(record) || (body.isAllNumbers && !isBelowHeader && !/^#\d/.test(record.text))) return true;
  const hasColumns = /\t\S/.test(record.text);
  return /^\s*"?(#+|\/\/|%) /.test(record.text) && !isBelowHeader && !hasColumns && !body.claims(record);
}

/** Above rows of text, `#id` and a word for each further column are no remark. */
function mayBeHeader({ text, cells }: SampledRecord, body: Body, delimiter: string): boolean {
  const hasColumns = delimiter !== ' ' && body.width > 2 && cells.length === body.width;
  return /^#\w\S*(\t\S+)*$/.test(text) && hasColumns && !body.isAllNumbers;
}

/** A first row that lost a cell or its delimiters still holds numbers, or a name that other rows have. */
function isTitle(record: SampledRecord, standsApart: boolean, body: Body, delimiter: string): boolean {
  const cells = withoutBlankEnd(record.cells);
  if (CONFLICT_MARK.test(record.text)) return false;
  if (body.width === 1) return body.isAllNumbers && /\p{L} \p{L}/u.test(record.text);
  if (body.claims(record)) return false;
  if (cells.length === 1) return !body.repeats(record, true);
  const fits = cells.length === body.width;
  if (body.isAllNumbers)
    return !isNumeric(cells[0]!) && (endsInYear(record.text) || (!fits && shareOf(cells, isNumeric) < 0.5));
  if (standsApart && cells.length * 2 < body.width) return true;
  if (body.isTyped) return !body.admits(record) && (standsApart || !fits);
  return !fits && body.isEven && (standsApart || (delimiter === ' ' && !body.repeats(record, true)));
}

/** OpenKE starts a file with its number of rows, and word2vec with that and the width of its vectors. */
function isCount({ text, cells }: SampledRecord, isAlone: boolean, body: Body): boolean {
  if (/^ *"?\d+"?[\s,;]*$/.test(text)) return isAlone || (body.width > 1 && Number(cells[0]) !== 0);
  return /^\d+ \d+\s*$/.test(text) && body.isEven && body.width > 5 && Number(text.split(' ')[1]) === body.width - 1;
}

/** An edge list may start with its numbers of nodes and edges, each of which lies past all values of its column. */
function statesSizes(record: SampledRecord, below: readonly SampledRecord[], body: Body): boolean {
  const sizes = withoutBlankEnd(record.cells).map(Number);
  const fits = body.isAllNumbers && body.isEven && sizes.length === body.width && [2, 3].includes(body.width);
  const isPast = (size: number, at: number): boolean => {
    const times = at === sizes.length - 1 ? SIZES.timesTheLast : 1;
    return Number.isInteger(size) && !below.some(({ cells }) => times * Math.abs(Number(cells[at])) >= size);
  };
  // A stand-in for a missing ID is the same in each column.
  return fits && below.length >= SIZES.fewestRows && sizes[0] !== sizes.at(-1) && sizes.every(isPast);
}

/** Whether a skipped line has the form of a row. A year at its end, or a blank line below, makes it a title. */
function mayBeRow(record: SampledRecord, standsApart: boolean, body: Body): boolean {
  if (body.isAllNumbers) return /\d\W+\d/.test(record.text) && isLineOfNumbers(record.text.replace(/^\W+/, ''));
  const fits = record.cells.filter(Boolean).length === body.width;
  return fits && body.admits(record) && !standsApart && !(body.isTyped && endsInYear(record.text));
}

/** Parts the titles, comments, count and header of a file from its rows. */
export function topOf(
  records: readonly SampledRecord[],
  body: Body,
  delimiter: string,
  wanted: readonly string[],
): Top {
  const first = records.slice(0, LONGEST_PREAMBLE);
  const top: Top = { preamble: 0, header: namedHeader(first, body, wanted), skipped: [] };
  for (const [at, record] of first.entries()) {
    const { line, text } = record;
    const next = records.slice(at + 1).find((other) => !isComment(other.text)) ?? records[at + 1];
    const standsApart = (records[at + 1]?.line ?? 0) > line + 1;
    if (next === records[at + 1] && mayBeHeader(record, body, delimiter))
      top.header ??= unlikeHeader(record, next, body);
    if (!top.header && statesSizes(record, records.slice(at + 1), body))
      return { ...top, preamble: line, skipped: [...top.skipped, { line, text, mayBeRow: false }] };
    let isSkipped = line < (top.header?.line ?? 0) || isRemark(record, body, top.header !== undefined);
    if (!isSkipped && !top.header) {
      if (!top.count && isCount(record, !next, body)) top.count = { line, rows: Number(/\d+/.exec(text)![0]) };
      else if (!standsApart || !next || body.admits(next)) top.header = unlikeHeader(record, next, body);
      isSkipped = !top.header && (top.count?.line === line || isTitle(record, standsApart, body, delimiter));
    }
    if (isSkipped)
      top.skipped.push({ line, text, mayBeRow: top.count?.line !== line && mayBeRow(record, standsApart, body) });
    else if (line !== top.header?.line) return { ...top, preamble: line - 1 };
    top.preamble = line;
  }
  // No row came. More than a title and a header are rows that are all bad.
  const areRows = !top.header && records.filter(({ text }) => !isComment(text)).length > 2;
  return areRows ? { preamble: 0, skipped: [] } : top;
}
