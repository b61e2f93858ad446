// The audit reads only whether a row has text, so a table is read again for the text itself.
import { BLANK } from '../../columns/codebook.ts';
import { differing } from '../../columns/int-column.ts';
import type { Content } from '../../model/content.ts';
import { type Part, pathOf, type Space } from '../../model/declarations.ts';
import { vectorsOf } from '../../model/file-set.ts';
import type { TableColumn } from '../../model/reading.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { Problem } from '../../shared/problem.ts';

/** A column's name in the file, and its text in each of the table's rows. */
export interface TextColumn {
  name: string;
  codes: Int32Array;
}

/** One letter may be a number's exponent, or part of a time. */
const WORD = /[\p{L}\p{M}]{2}|\p{sc=Han}/u;

async function readAgain(release: OpenRelease, table: Space, columns: readonly TableColumn[]): Promise<Content> {
  const { paths, reading } = table.part;
  const plain = reading.format === 'table' ? reading : { format: 'table' as const, columns: [] };
  const part: Part = { paths, reading: { ...plain, schema: undefined, columns: [...plain.columns, ...columns] } };
  await release.loadWhole([table.part, part]);
  const content = release.data.content(part);
  release.data.release(part);
  if (content.rows === release.data.content(table.part).rows) return content;
  throw new Problem('Its text runs across rows.', 'Look for a quote that is not closed.', { path: pathOf(table) });
}

export async function readText(release: OpenRelease, table: Space, names: readonly string[]): Promise<TextColumn[]> {
  const wanted = names.map((name) => ({ as: `text:${name}`, from: [name], kind: 'text' as const }));
  const { columns } = await readAgain(release, table, wanted);
  return wanted.map(({ as, from }) => ({ name: from[0]!, codes: columns.get(as)! }));
}

/** Whether most of the filled cells have a word, which years, prices and foreign keys don't. */
export function holdsWords({ codes }: TextColumn, { data }: OpenRelease): boolean {
  const filled = codes.filter((code) => code !== BLANK);
  return filled.filter((code) => WORD.test(data.codebook.text(code))).length > filled.length / 2;
}

/** The columns of words in a table that no promise says has text. Its IDs and its vectors are none. */
export async function findText(release: OpenRelease, table: Space): Promise<TextColumn[]> {
  if (table.part.reading.format !== 'table') return [];
  const vectors = release.sets.flatMap(vectorsOf).filter((one) => pathOf(one) === pathOf(table));
  const isVector = (name: string): boolean =>
    vectors.some(({ part: { reading } }) => reading.format === 'vectors' && reading.column === name);
  const { header = [] } = await readAgain(release, table, []);
  const names = [...new Set(header)].filter((name) => name !== '' && !isVector(name));
  const { ids } = release.data.space(table);
  const columns = await readText(release, table, names);
  return columns.filter((column) => holdsWords(column, release) && differing(column.codes, ids).length > 0);
}
