import { cellsOf, unquoted } from '../text/cells.ts';
import { isComment, isDecoration } from '../text/preamble.ts';
import { isUsualName } from './header.ts';
import { RecordScanner, type Splitting } from './record-scanner.ts';
import { isEven, isNumeric, shareOf, usualWidth, withoutBlankEnd } from './values.ts';

/** A sampled record, and the line at which it starts. */
export interface SampledRecord {
  line: number;
  text: string;
  cells: string[];
}

/** Of two that split the rows equally well, the earlier is less likely to be part of a value. */
const MARKS = ['\t', '::', ';', ',', '|'];
const COMPARED_LINES = 100;
const ROUND_OR_THOUSANDS = /^\d+,0+(e[-+]?\d+)?$|^[1-9]\d{0,2}(,\d{3})+$/i;
const DECIMAL_COMMA = /^-?\d+,\d+(e[-+]?\d+)?$/i;
const DATE_AND_TIME = /^\d+[-/.]\d+[-/.]\d+ \d\d?:\d\d/;
/** Marks that part no cells, as in `(7,3) 1 2` and `Gene::12 binds Gene::7`. */
const MARKS_IN_IDS = /^\(\d+, ?\d+\)|^\p{L}\w*::\S+ [^\s:]+ \p{L}\w*::\S+$/u;
const ENDS_IN_ID = /^(.*[^\s,;|]) +("?\d[\d.e+]*"?)\s*$/;
const STARTS_WITH_ID = /^\s*(\d+) +([^ ].*)$/;

export function isLineOfNumbers(line: string): boolean {
  return /^[\d\s]*$/.test(line) || line.split(/[\s,;|:"]+/).every((cell) => cell === '' || isNumeric(cell));
}

/** Whether the commas of a line belong to its numbers, as in `12,0`, `1,234` and `7 3 4,5`, and not in `7 3,4`. */
function hasCommasInNumbers(line: string): boolean {
  const cells = line.split(/[\s;|:"]+/).filter(Boolean);
  const isOneNumber = (cell: string): boolean =>
    !cell.includes(',') || ROUND_OR_THOUSANDS.test(cell) || (cells.length > 2 && DECIMAL_COMMA.test(cell));
  return cells.length > 1 && cells.every(isOneNumber);
}

/** What parts numbers. Blanks always do. A mark does only where many rows have it or are `user:items`, so that a stray `1,5` is not two IDs. */
export function separatorsOf(lines: readonly string[]): string {
  const rows = lines.slice(0, COMPARED_LINES).filter((line) => /^[\s",;|]*\d/.test(line) && !/^\s*\d+\s*$/.test(line));
  const areLists = shareOf(rows, (line) => /^\d+:/.test(line)) > 0.5;
  const marks = [...';|,'].filter((mark) => areLists || shareOf(rows, (line) => line.includes(mark)) >= 1 / 3);
  const withCommas = rows.filter((line) => line.includes(','));
  const parting = marks.filter((mark) => mark !== ',' || shareOf(withCommas, hasCommasInNumbers) <= 0.5);
  return ` \t"${parting.join('')}${areLists ? ':' : ''}`;
}

export function recordsOf(lines: readonly string[], splitting: Splitting): SampledRecord[] {
  const records: SampledRecord[] = [];
  const scanner = new RecordScanner(splitting, '', (cells, line) => {
    const text = lines[line - 1]!;
    if (!isDecoration(text)) records.push({ line, text, cells: cells.map((cell) => cell.trim()) });
  });
  scanner.scan(`${lines.join('\n')}\n`, false);
  // Where cells span lines, a quote that is still open was cut by the end of the sample.
  if (!records.some(({ cells }) => cells.some((cell) => cell.includes('\n')))) scanner.scan('', true);
  return records;
}

/** The lines that are compared, or all if those end inside quotes. */
function firstLines(sample: readonly string[]): readonly string[] {
  const first = sample.slice(0, COMPARED_LINES);
  return first.join('').split('"').length % 2 === 0 ? sample : first;
}

/** The cells of the first records. A cell may span lines, so comments are told only after the cut. */
function firstRows(compared: readonly string[], splitting: Splitting): string[][] {
  const records = recordsOf(compared, splitting).slice(0, COMPARED_LINES);
  const plain = records.filter(({ text }) => !isComment(text));
  return (plain.length > 0 ? plain : records).map(({ cells }) => cells);
}

function splittingAt(mark: string, lines: readonly string[], compared: readonly string[]): Splitting {
  const width = usualWidth(lines.map((line) => line.split(mark)));
  // A spreadsheet that took each line for one cell has put it in quotes.
  if (lines.every((line) => /^"[^"]*"[\s,;]*$/.test(line)) && width > 1)
    return { delimiter: mark, width, splitLine: (line) => cellsOf(line, mark) };
  // With a space after each delimiter, a quote opens a cell only if the space counts as part of the delimiter.
  const isSpaced = width > 1 && lines.every((line) => line.split(mark).length === line.split(`${mark} `).length);
  const delimiter = isSpaced && mark !== '\t' ? `${mark} ` : mark;
  return { delimiter, width: usualWidth(firstRows(compared, { delimiter, width: 0 })) };
}

/** Runs of spaces part cells. In a ragged list of names and IDs, only the one beside the ID does. */
function splittingAtSpaces(lines: readonly string[]): Splitting & { fits: boolean } {
  const words = (line: string): string[] => cellsOf(line, ' ');
  const rows = lines.map(words);
  const width = usualWidth(rows);
  const isNumbers = shareOf(lines, isLineOfNumbers) >= 0.5;
  const holdsIds = shareOf(rows.flat(), (cell) => /\d/.test(cell)) > 0.9;
  const list = [ENDS_IN_ID, STARTS_WITH_ID].find((form) => shareOf(lines, (line) => form.test(line)) > 0.6);
  if (!list || isNumbers || (width > 2 && (holdsIds || isEven(rows)))) {
    const isOneName = rows[0]?.length === 1 && isUsualName(rows[0][0]!);
    const isRagged = isNumbers || holdsIds || shareOf(rows, (cells) => cells.some(isNumeric)) > 0.7;
    const fits = isRagged
      ? shareOf(rows, (cells) => cells.length > 1) >= 1 / 3
      : width > 1 && isEven(rows) && !isOneName;
    return { delimiter: ' ', width, splitLine: words, fits };
  }
  const nameAndId = (line: string): string[] =>
    list.test(line) ? list.exec(line)!.slice(1).map(unquoted) : words(line);
  return { delimiter: ' ', width: 2, splitLine: nameAndId, fits: true };
}

/** Whether the cells part two quotes that belong together, as a `;` inside a quoted cell does. */
function partsQuotes(cells: readonly string[]): boolean {
  return cells.filter((cell) => cell.split('"').length % 2 === 0).length > 1;
}

/** How well a mark splits the lines: the share that it gives one width, or 0 if it is no delimiter. */
function evennessOf(splitting: Splitting, compared: readonly string[]): number {
  const all = firstRows(compared, splitting);
  // A header alone may fill the last column, as in a test split without its labels.
  const isHeaded = withoutBlankEnd(all[0] ?? []).length > 1;
  const whole = splitting.delimiter === '\t' ? all : all.filter((cells) => !partsQuotes(cells));
  const split = whole.filter((cells) => (isHeaded ? cells : withoutBlankEnd(cells)).length > 1);
  const width = usualWidth(split);
  const evenness = whole.filter((cells) => cells.length === width).length / Math.max(1, all.length);
  if (split.length * 4 < all.length) return 0;
  // Tabs win over a mark that is more even, unless the first line has none: then they stand in the cells.
  if (evenness >= 0.5) return splitting.delimiter === '\t' && all[0]!.length > 1 ? 2 : evenness;
  // Rows may be ragged, but so is prose, which has a space after each comma.
  const isProse = shareOf(split, (cells) => cells.some((cell) => /\p{L} \p{L}/u.test(cell))) > 0.5;
  return split.length * 2 > all.length && (!isProse || splitting.delimiter === '\t') ? 0.5 : 0;
}

/** Numbers that are indented, or parted in two ways as in `user:item item`, are split at any run of separators. */
function splittingOfLooseNumbers(lines: readonly string[], best: Splitting): Splitting[] {
  if (!isLineOfNumbers(lines[0] ?? '-') || shareOf(lines, isLineOfNumbers) < 0.5) return [];
  const between = new RegExp(`[${separatorsOf(lines)}]+`);
  const splitLine = (line: string): string[] => line.split(between).filter(Boolean);
  const records = recordsOf(lines, best);
  // Two IDs and then a list are three columns, and the list is no part of the first ID's items.
  if (
    best.delimiter === '\t' &&
    shareOf(records, ({ cells }) => cells.length === 3 && cells.slice(0, 2).every((cell) => /^\d+$/.test(cell))) > 0.9
  )
    return [];
  const isLoose =
    shareOf(records, ({ cells }) => cells.some((cell) => splitLine(cell).length > 1 && !DATE_AND_TIME.test(cell))) >=
      1 / 3 || shareOf(records, ({ cells }) => cells[0] === '') > 0.5;
  return isLoose ? [{ delimiter: ' ', width: usualWidth(lines.map(splitLine)), splitLine }] : [];
}

/** The ways to split a file, the likeliest first. The `likely` ones split every row alike. */
export function splittingsOf(sample: readonly string[], stated?: string): { all: Splitting[]; likely: Splitting[] } {
  const compared = firstLines(sample);
  const filled = compared.filter((line) => !isDecoration(line));
  const lines = filled.every(isComment) ? filled : filled.filter((line) => !isComment(line));
  const spaces = splittingAtSpaces(lines);
  if (stated) return { all: [stated === ' ' ? spaces : splittingAt(stated, lines, compared)], likely: [] };
  const marks = MARKS.filter((mark) => lines.some((line) => line.replace(MARKS_IN_IDS, '').includes(mark)))
    .map((mark) => splittingAt(mark, lines, compared))
    .map((splitting) => ({ ...splitting, evenness: evennessOf(splitting, compared) }))
    .sort((left, right) => right.evenness - left.evenness);
  // In `Smith, John 7` the comma is part of a name.
  const listShare = shareOf(lines, (line) => ENDS_IN_ID.test(line));
  const likely: Splitting[] = marks.filter(({ evenness }) => evenness > 0 && evenness >= listShare);
  if (likely.length === 0 && spaces.fits) likely.push(spaces);
  const all = [...new Set([...likely, { delimiter: '\t', width: 1 }, spaces, ...marks])];
  return {
    all: [...splittingOfLooseNumbers(lines, all[0]!), ...all],
    likely: marks.filter(({ evenness }) => evenness === 1),
  };
}
