import type { Input } from '../formats/input.ts';
import { textOf } from '../formats/tables/cell-codes.ts';
import {
  distinctNames,
  isIndexColumn,
  membersIn,
  type ObjectType,
  type RecordSink,
  recordOf,
} from '../formats/tables/records.ts';
import { scanTable } from '../formats/tables/table.ts';
import { LineBlocks } from '../formats/text/lines.ts';
import { sampleOf } from '../formats/text/sample.ts';
import type { TableDialect } from '../model/reading.ts';
import { attemptRead, Problem } from '../shared/problem.ts';
import { isDataFile } from './data-files.ts';
import type { Files } from './tree.ts';

const SAMPLED_ROWS = 1000;
const SAMPLED_COLUMNS = 8;
/** Evidence comes from this much of a table. The checks read all of it. */
export const MOST_ROWS_SEEN = 300_000;
const STRETCH_ROWS = 50;
const MOST_STRETCHES = 60;

/** The Hub's column for parallel text, as in `{ en: …, de: … }`. */
export const TRANSLATION = 'translation';

export interface Scanned {
  names: string[];
  objectTypes?: readonly ObjectType[];
  rows: number;
  badRows: number;
  /** What is wrong with the first of them, as in `line 7 has 3 fields`. */
  firstFault?: string;
  /** Whether the file has no more rows than were seen. */
  isWhole: boolean;
}

/** Shows `see` the first rows of a table in any format, until it returns `false`. The columns of objects are their keys, as they turn up. */
export async function scanFirstRows(
  files: Files,
  path: string,
  dialect: TableDialect,
  mostRows: number,
  see: (cells: readonly unknown[], names: readonly string[]) => unknown,
): Promise<Scanned | Problem> {
  const scanned: Scanned = { names: [], rows: 0, badRows: 0, isWhole: true };
  const keys = new Set<string>();
  const enough = new Problem('The sample is full.', '');
  const add = (cells: readonly unknown[]): void => {
    scanned.isWhole = scanned.rows < mostRows && see(cells, scanned.names) !== false;
    if (!scanned.isWhole) throw enough;
    scanned.rows++;
  };
  const sink: RecordSink = {
    header(names) {
      scanned.names = distinctNames(names);
    },
    objectTypes(types) {
      scanned.objectTypes = types;
    },
    cells: add,
    value(value, _line, exact = value) {
      const record = recordOf(exact);
      for (const key of Object.keys(record)) if (!keys.has(key) && keys.add(key)) scanned.names.push(key);
      add(scanned.names.map((name) => (Object.hasOwn(record, name) ? record[name] : undefined)));
    },
    bad(_text, reason, line) {
      scanned.badRows++;
      scanned.firstFault ??= `line ${line} ${reason}`;
    },
  };
  const outcome = await attemptRead(() =>
    files.open(path, (file) => scanTable(file, { ...dialect, expected: [] }, sink)),
  );
  return outcome instanceof Problem && scanned.isWhole ? outcome : scanned;
}

/** A row and its names, with a further column for each language of a translation, and for a split inside an object. */
export function withMembersLifted(
  cells: readonly unknown[],
  names: readonly string[],
): [readonly unknown[], readonly string[]] {
  if (!cells.some(membersIn)) return [cells, names];
  const lifted = names.flatMap((name, at) =>
    Object.entries(membersIn(cells[at]) ?? {})
      .filter(([key]) => name === TRANSLATION || key === 'split')
      .map(([key, value]) => ({ name: `${name}.${key}`, value })),
  );
  if (lifted.length === 0) return [cells, names];
  return [
    [...names.map((_, at) => cells[at]), ...lifted.map(({ value }) => value)],
    [...names, ...lifted.map(({ name }) => name)],
  ];
}

/** The first rows of an array or of a table that is no text, as the cells that a text file would have. */
export async function sampleTable(files: Files, path: string): Promise<{ header: string[]; rows: string[][] }> {
  const rows: string[][] = [];
  const see = (cells: readonly unknown[]): number =>
    rows.push(cells.slice(0, SAMPLED_COLUMNS).map((cell) => textOf(cell) ?? ''));
  const scanned = await scanFirstRows(files, path, {}, SAMPLED_ROWS, see);
  if (scanned instanceof Problem) return { header: [], rows: [] };
  const isNamed = scanned.names.some((name, at) => name !== String(at));
  const names = isNamed ? scanned.names.slice(0, SAMPLED_COLUMNS) : [];
  const isKept = (_: unknown, at: number): boolean => !isIndexColumn(names[at] ?? '0');
  return { header: names.filter(isKept), rows: rows.map((cells) => cells.filter(isKept)) };
}

/** Short stretches from all over a file, since the first rows of a sorted one show only a few values of some column. */
export async function spreadRows(files: Files, path: string): Promise<string[][]> {
  let stretches: string[][][] = [];
  let [row, stride] = [0, 1];
  await scanFirstRows(files, path, {}, MOST_ROWS_SEEN, (cells) => {
    const at = Math.floor(row++ / STRETCH_ROWS) / stride;
    if (!Number.isInteger(at)) return;
    stretches[at] ??= [];
    stretches[at].push(cells.map((cell) => textOf(cell)?.trim() ?? ''));
    if (at < MOST_STRETCHES) return;
    stretches = stretches.filter((_, kept) => kept % 2 === 0);
    stride *= 2;
  });
  return stretches.flat();
}

/** It is asked of files that nothing else reads, so it spares telling and keeping their dialect. */
export async function isScript(files: Pick<Files, 'open'>, path: string): Promise<boolean> {
  const startsAsOne = async (input: Input): Promise<boolean> => {
    for await (const block of new LineBlocks({ ...input, isLenient: true }, () => 0))
      return sampleOf(block, path)[0]!.startsWith('#!');
    return false;
  };
  return !isDataFile(path) && (await attemptRead(() => files.open(path, startsAsOne))) === true;
}
