import { type Code, type Codebook, NONE } from '../../model/codebook.ts';
import type { IdListReading, ListColumns } from '../../model/reading.ts';
import { cellsOf, integerDigits } from './cells.ts';
import type { Preamble } from './line-reader.ts';
import { type ListForm, ListRow } from './list-row.ts';
import {
  countsUp,
  isComment,
  isEmptyLine,
  isRuler,
  LONGEST_PREAMBLE,
  mostCommon,
  startsWithIndexColumn,
} from './preamble.ts';

export interface ListDialect extends ListForm {
  preamble: Preamble;
}

const DELIMITERS = ['\t', ';', ',', '|', ' '];
const SAMPLED_ROWS = 200;
const HEADER_WORD = /(^|[^a-z]|user|item|entity|relation|org|remap)(id|idx|index|name)s?([^a-z]|$)/i;
const ID_HEADER = /^((remap|new|mapped|inner)[ _]?)?(id|idx|index)$/i;

function formOf(delimiter: string, columns: ListColumns, indexColumn = false): ListForm {
  return { delimiter: delimiter.charCodeAt(0), columns, indexColumn, inOrder: false, moreColumns: false };
}

/** The ID of each line; NONE where the line doesn't have every column of the form. */
function idsOf(lines: readonly string[], form: ListForm, codebook: Codebook): Code[] {
  const row = new ListRow(form, codebook);
  return lines.map((line) => {
    const bytes = Buffer.from(line);
    if (!bytes.includes(form.delimiter) || !row.parse(bytes, 0, bytes.length)) return NONE;
    return form.columns === 'name id name' && row.joinStart === row.joinEnd ? NONE : row.id;
  });
}

/** The delimiter that yields the most distinct IDs: `name;12,0` split at the comma would give every row the ID 0. */
function delimiterOf(lines: readonly string[], codebook: Codebook): string {
  const scores = DELIMITERS.map((delimiter) => {
    const forms = (['name id', 'name id name', 'id name'] as const).map((columns) => formOf(delimiter, columns));
    return Math.max(...forms.map((form) => new Set([NONE, ...idsOf(lines, form, codebook)]).size - 1));
  });
  const best = Math.max(...scores);
  return DELIMITERS.find((_, at) => scores[at]! >= best * 0.6 && scores[at]! > 0) ?? ' ';
}

function hasNumber(line: string, delimiter: string): boolean {
  return cellsOf(line, delimiter).some((cell) => /^\d/.test(cell)) || /\s\d+\s*$/.test(line);
}

function preambleOf(sample: readonly string[], delimiter: string): { preamble: Preamble; header: string } {
  const top = sample.slice(0, LONGEST_PREAMBLE);
  const startsData = (line: string): boolean => cellsOf(line, delimiter).some((cell) => /^[01]([.,]0+)?$/.test(cell));
  const firstData = top.findIndex((line) => !isComment(line) && startsData(line));
  // A title may end in a year and so look like a row. Whatever stands above a header is a title.
  const above = top.slice(0, firstData < 0 ? undefined : firstData);
  const headerAt = above.findLastIndex(
    (line) =>
      HEADER_WORD.test(line) &&
      !isComment(line) &&
      !/\d/.test(line.replace(/^"?Unnamed: 0/i, '')) &&
      cellsOf(line, delimiter).length > 1,
  );
  const preamble: Preamble = { lines: headerAt + 1 };
  let header = top[headerAt] ?? '';
  for (const line of top.slice(preamble.lines)) {
    const cells = cellsOf(line, delimiter);
    const isRemark = isComment(line) && (!hasNumber(line, delimiter) || (/^\S+ /.test(line) && !startsData(line)));
    if (/^"?\d+"?[\s,;]*$/.test(line) && preamble.statedRows === undefined) preamble.statedRows = Number(cells[0]);
    else if (!isEmptyLine(line) && !isRuler(line) && !isRemark) {
      const unnamedColumns = cells[0] === '' && cells.length > 2 && countsUp(cells.slice(1));
      if (headerAt >= 0 || (hasNumber(line, delimiter) && !unnamedColumns)) break;
      header = line;
    }
    preamble.lines++;
  }
  return { preamble, header };
}

function hasIndexColumn(header: string, rows: readonly string[][], delimiter: string): boolean {
  if (rows.length === 0 || rows.some((cells) => cells.length < 3)) return false;
  if (startsWithIndexColumn(header) && rows.every((cells) => /^\d+$/.test(cells[0]!))) return true;
  if (rows.length < 2 || !countsUp(rows.map((cells) => cells[0]))) return false;
  const words = cellsOf(header, delimiter);
  if (words.length > 2) return /^(index|idx|row)$/i.test(words[0]!);
  if (!rows.every((cells) => cells.slice(2).some((cell) => integerDigits(cell) !== undefined))) return false;
  // Otherwise the counting column is a name, and the second column is the ID.
  const seconds = rows.map((cells) => integerDigits(cells[1]!));
  return seconds.includes(undefined) || (!countsUp(seconds) && countsUp(rows.map((cells) => cells[2])));
}

/** The order of columns that the most rows fit. The header, and then the layout's convention, settles a tie. */
function columnsOf(
  fitting: (columns: ListColumns) => number,
  words: string[],
  width: number,
  usual?: ListColumns,
): ListColumns {
  const [idLast, idBetween, idFirst] = [fitting('name id'), fitting('name id name'), fitting('id name')];
  const saysIdFirst =
    words.length >= 2 && ID_HEADER.test(words[0]!) && !words.slice(1).some((word) => /id$|index|idx/i.test(word));
  const prefersIdFirst = saysIdFirst || /^remap/i.test(words[0] ?? '') || (usual === 'id name' && words.length === 0);
  if (idFirst > 0 && (prefersIdFirst ? idFirst >= idLast : idFirst > 2 * Math.max(idLast, idBetween))) return 'id name';
  if (words.length >= 3 && idBetween * 3 > idLast) return 'name id name';
  return idBetween > idLast || (idBetween === idLast && idLast > 0 && width >= 3 && words.length !== 2)
    ? 'name id name'
    : 'name id';
}

/** Tells how an ID list is written, from its first lines. */
export function listDialectOf(sample: readonly string[], reading: IdListReading, codebook: Codebook): ListDialect {
  const filled = (lines: readonly string[]): string[] =>
    lines.filter((line) => !isEmptyLine(line)).slice(0, SAMPLED_ROWS);
  const delimiter = delimiterOf(filled(sample), codebook);
  const { preamble, header } = preambleOf(sample, delimiter);
  const lines = filled(sample.slice(preamble.lines));
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const indexColumn = hasIndexColumn(header, rows, delimiter);
  const skipped = indexColumn ? 1 : 0;
  const words = cellsOf(header.replace(/^"?Unnamed: 0"?/i, ''), delimiter).filter(
    (word, at) => word !== '' && !(indexColumn && at === 0 && /^(index|idx|row)$/i.test(word)),
  );
  // Spaces are common inside names, so there the number of cells says nothing.
  const width = delimiter === ' ' ? 0 : (mostCommon(rows.map((cells) => cells.length)) ?? 0) - skipped;
  const ids = (columns: ListColumns): Code[] => idsOf(lines, formOf(delimiter, columns, indexColumn), codebook);
  const fitting = (columns: ListColumns): number => ids(columns).filter((id) => id !== NONE).length;
  const columns = reading.columns ?? columnsOf(fitting, words, width, reading.usualColumns);
  const read = columns.split(' ').length;
  return {
    ...formOf(delimiter, columns, indexColumn),
    preamble,
    inOrder: ids(columns).filter((id, row) => id === row).length * 2 > lines.length,
    moreColumns: delimiter === '\t' || (words.length > read && (delimiter === ' ' || width > read)),
  };
}
