// What the loader refuses of a card's files, beyond the features that the card states.
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { peekBytes } from '../../../formats/byte-reader.ts';

import { isList, textOf } from '../../../formats/tables/cell-codes.ts';
import type { TableDialect } from '../../../model/reading.ts';
import { getOrCreate } from '../../../shared/memo.ts';
import { Problem, unlessUnreadable } from '../../../shared/problem.ts';
import { quoted } from '../../../shared/wording.ts';
import { MOST_ROWS_SEEN, scanFirstRows } from '../../sample.ts';
import { isCastToNumber } from './cell-schemas.ts';
import type { Descriptor } from './descriptor.ts';
import { tableKindOf } from './table-files.ts';

const SAMPLED_ROWS = 1000;

interface Seen {
  hasValue?: boolean;
  hasList?: boolean;
  hasNumber?: boolean;
  /** Whether pandas takes its numbers for whole. */
  isWhole: boolean;
  /** The first of each. A word is any text that is no number. */
  fraction?: string;
  word?: string;
}

type Columns = Map<string, Seen>;

async function columnsIn(descriptor: Descriptor, path: string, dialect: TableDialect, rows: number): Promise<Columns> {
  const columns: Columns = new Map();
  const cellsAreText = tableKindOf(path) === 'text';
  const scanned = await scanFirstRows(descriptor.files, path, dialect, rows, (cells, names) => {
    for (const [at, name] of names.entries()) {
      const column = getOrCreate(columns, name, (): Seen => ({ isWhole: cellsAreText }));
      column.hasValue ||= cellsAreText ? cells[at] !== '' : cells[at] !== null && cells[at] !== undefined;
      column.hasList ||= isList(cells[at]);
      const text = column.word === undefined && textOf(cells[at])?.trim();
      column.isWhole &&= /^-?\d+$/.test(text || '');
      if (!text) continue;
      if (Number(text) % 1) column.fraction ??= text;
      if (!isCastToNumber(text) && !/^(true|false)$/i.test(text)) column.word = text;
      else column.hasNumber ||= /\d/.test(text) && (cellsAreText || typeof cells[at] !== 'string');
    }
  });
  return scanned instanceof Problem ? new Map() : columns;
}

/** Each follows the name of the later file, and is followed by that of the first. */
function clashesOf(later: Columns, first: Columns): string[] {
  return [...later].flatMap(([name, { word, fraction, hasList }]) => {
    const usual = first.get(name);
    if (!usual) return first.size > 0 ? `has the column ${quoted(name)}, which is not in` : [];
    if (usual.isWhole && fraction) return `has ${quoted(fraction)} in ${quoted(name)}, which holds whole numbers in`;
    if (usual.word !== undefined) return hasList ? `has lists in ${quoted(name)}, which holds texts in` : [];
    const held = { lists: usual.hasList, numbers: usual.hasNumber, nothing: !usual.hasValue };
    const [other] = Object.entries(held).find(([, isHeld]) => isHeld) ?? [];
    return other && word !== undefined ? `has ${quoted(word)} in ${quoted(name)}, which holds ${other} in` : [];
  });
}

/** Without features, the loader takes them from the first file, and casts the others to them. Each split gives its first. */
export async function checkAgainstFirstFile(
  descriptor: Descriptor,
  [first, ...others]: readonly string[],
  dialect: TableDialect,
): Promise<void> {
  if (others.length === 0) return;
  const start = await columnsIn(descriptor, first!, dialect, SAMPLED_ROWS);
  let whole: Columns | undefined;
  for (const path of others) {
    const columns = await columnsIn(descriptor, path, dialect, SAMPLED_ROWS);
    if (clashesOf(columns, start).length === 0) continue;
    // The loader sees more than the first rows, so a clash must hold against all that it may see.
    whole ??= await columnsIn(descriptor, first!, dialect, MOST_ROWS_SEEN);
    const [later, earlier] = [path, first!].map((one) => quoted(descriptor.relative(one)));
    for (const clash of clashesOf(columns, whole))
      descriptor.fault(`${later} ${clash} ${earlier}. Without \`features\`, that file's columns hold for all.`);
  }
}

/** The loader reads UTF-8 unless it is told otherwise, whatever a byte order mark says. */
export async function checkEncodings(descriptor: Descriptor, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const start = await unlessUnreadable(descriptor.files.open(path, ({ chunks }) => peekBytes(chunks, 2)));
    if (start && getBOMEncoding(start[0])?.startsWith('utf-16'))
      descriptor.fault(`${quoted(descriptor.relative(path))} is UTF-16, and its configuration states no \`encoding\`.`);
  }
}

/** The loader detects no delimiter and no title. It may then load each line as one cell, without an error. */
export async function checkDialect(descriptor: Descriptor, path: string, stated: TableDialect): Promise<void> {
  const seen = stated.isStrict ? await descriptor.files.dialect(path) : undefined;
  const header = seen?.top.header;
  if (!header || header.isGuess || seen.width < 2 || stated.header) return;
  const file = quoted(descriptor.relative(path));
  if (stated.headerLine === 1 && seen.top.skipped.some(({ line }) => line < header.line))
    descriptor.fault(`${file} has its header on line ${header.line}, and its configuration has no \`skiprows\`.`);
  else if (seen.splitting.delimiter !== ' ' && !seen.lines[header.line - 1]!.includes(stated.delimiter!))
    descriptor.fault(`${file} is parted by ${quoted(seen.splitting.delimiter)}, which \`sep\` must state.`);
}
