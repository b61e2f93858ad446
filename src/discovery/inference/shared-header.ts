// What only the other splits show of how a file is written.
import type { Dialect } from '../../formats/dialect/dialect.ts';
import { isUsualName } from '../../formats/dialect/header.ts';
import { isNumber } from '../../formats/dialect/values.ts';
import { isText } from '../split-group.ts';
import { extensionOf } from '../split-names.ts';
import type { TableFiles } from '../tables/spec.ts';
import type { Files } from '../tree.ts';

/** A first line with a phrase and no usual name is a row, where each other split starts with another row. */
function hasOnlyRows(dialects: readonly (Dialect | undefined)[]): boolean {
  const [header, ...further] = dialects.flatMap((one) => one?.top.header ?? []);
  if (!header?.isGuess || further.length > 0) return false;
  const { names } = header;
  const startsOtherwise = (one?: Dialect): boolean =>
    one?.width === names.length && one.rows[0]?.join() !== names.join();
  return dialects.every(startsOtherwise) && names.some((name) => name.includes(' ')) && !names.some(isUsualName);
}

/** The cells with which every split starts, if no split is a copy of another, and none of them recurs as a label would. */
function sharedFirstRowOf(dialects: readonly (Dialect | undefined)[]): string[] | undefined {
  const samples = dialects.map((dialect) => dialect?.rows ?? []);
  const [first = [], ...rows] = samples[0]!;
  const kindsOfRow = (at: number): number => new Set(samples.map((sample) => JSON.stringify(sample[at]))).size;
  const isName = (cell: string, at: number): boolean =>
    cell !== '' && !isNumber(cell) && !rows.some((cells) => cells[at] === cell);
  const isShared = kindsOfRow(0) === 1 && kindsOfRow(1) === samples.length;
  return isShared && first.length > 1 && first.every(isName) ? first : undefined;
}

/** The names of the columns, where the splits together show more than each alone. Without a header, those are their positions. */
export async function sharedHeaderOf(files: Files, own: readonly TableFiles[]): Promise<string[] | undefined> {
  const paths = own.map(({ paths: [path] }) => path!);
  const extensions = paths.map(extensionOf);
  if (paths.length < 2 || !extensions.every((extension) => isText({ extension }))) return undefined;
  const dialects = await Promise.all(paths.map((path) => files.dialect(path)));
  const named = dialects.find((dialect) => dialect?.header.length)?.header;
  // A split may have too few rows to show that it starts with this header.
  if (named && dialects.some((one) => one?.rows[0]?.join() === named.join())) return named;
  if (!extensions.every((extension) => ['csv', 'tsv'].includes(extension))) return undefined;
  if (hasOnlyRows(dialects)) return Array.from({ length: dialects[0]!.width }, (_, at) => String(at));
  return named ? undefined : sharedFirstRowOf(dialects);
}

export async function startsWithCells(files: Files, path: string, cells: readonly string[]): Promise<boolean> {
  const dialect = await files.dialect(path);
  return [dialect?.header, dialect?.rows[0]].some((first) => first?.join() === cells.join());
}

/** Beside training that has tabs, a bare split with none is one column. Its commas and spaces are those of a text. */
export async function hasSplitOfOneColumn(files: Files, own: readonly TableFiles[]): Promise<boolean> {
  if (own.length < 2 || !own.every(({ paths: [path] }) => ['tsv', 'txt'].includes(extensionOf(path!)))) return false;
  const [training, ...others] = await Promise.all(own.map(({ paths: [path] }) => files.dialect(path!)));
  const isBare = (one?: Dialect): boolean =>
    one !== undefined && one.top.header?.isGuess !== false && !one.isAllNumbers && !one.lines.join().includes('\t');
  return training?.splitting.delimiter === '\t' && training.width > 1 && others.some(isBare);
}
