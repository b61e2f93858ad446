import { ownEntityRows } from '../../analysis/join.ts';
import { chainTo } from '../../analysis/sides.ts';
import { BLANK } from '../../columns/codebook.ts';
import { differing, gatherOr } from '../../columns/int-column.ts';
import type { Content } from '../../model/content.ts';
import type { Data } from '../../model/data.ts';
import { type Part, pathOf, type Space } from '../../model/declarations.ts';
import { type FileSet, followersIn, promisesOf, vectorsOf } from '../../model/file-set.ts';
import type { Text } from '../../model/promises.ts';
import type { TableColumn } from '../../model/reading.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { attempt, explanationOf, Problem } from '../../shared/problem.ts';
import { counted, figure, listed, quoted, quotedWhole } from '../../shared/wording.ts';
import type { Dataset } from './dataset.ts';
import type { Items } from './items-of-set.ts';

interface Source {
  name: string;
  byItem: string[];
}

// The audit reads only whether a row has text, so a table is read again for the text itself.

/** A column's name in the file, and its text in each of the table's rows. */
interface TextColumn {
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

async function readText(release: OpenRelease, table: Space, names: readonly string[]): Promise<TextColumn[]> {
  const wanted = names.map((name) => ({ as: `text:${name}`, from: [name], kind: 'text' as const }));
  const { columns } = await readAgain(release, table, wanted);
  return wanted.map(({ as, from }) => ({ name: from[0]!, codes: columns.get(as)! }));
}

/** Whether most of the filled cells have a word, which years, prices and foreign keys don't. */
function holdsWords({ codes }: TextColumn, { data }: OpenRelease): boolean {
  const filled = codes.filter((code) => code !== BLANK);
  return filled.filter((code) => WORD.test(data.codebook.text(code))).length > filled.length / 2;
}

/** The columns of words in a table that no promise says has text. Its IDs and its vectors are none. */
async function findText(release: OpenRelease, table: Space): Promise<TextColumn[]> {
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

/** Each item's row in a table. Names join where both sides have them, so a renumbered table still serves. */
function rowsIn(table: Space, { list, numbering }: Items, data: Data): Int32Array {
  if (!(list?.nameColumn && table.nameColumn)) return data.space(table).byId.rowsOf(numbering.codes);
  const own = ownEntityRows(data.space(list), data.space(table));
  return gatherOr(own, data.space(list).byId.rowsOf(numbering.codes), -1);
}

function sourceOf(name: string, table: Space, columns: readonly TextColumn[], items: Items, data: Data): Source[] {
  const textAt = (row: number): string => columns.map(({ codes }) => data.codebook.text(codes[row]!)).join(' ');
  const byItem = Array.from(rowsIn(table, items, data), (row) => (row < 0 ? '' : textAt(row).trim()));
  return byItem.some(Boolean) ? [{ name, byItem }] : [];
}

/** A table that was promised for another set has that set's numbering, so only names can join it to this one. */
function isAboutItems({ items, table }: Text, set: FileSet, { list }: Items, sets: readonly FileSet[]): boolean {
  if (items === list || (list?.nameColumn && table.nameColumn)) return true;
  const owners = sets.flatMap(followersIn).filter(({ part }) => part === table.part);
  return owners.some(({ owner }) => chainTo(owner, set, 'item', sets));
}

async function promisedText(release: OpenRelease, { table, columns }: Text, items: Items): Promise<Source[]> {
  const read = await readText(release, table, columns);
  if (!read.some((column) => holdsWords(column, release))) return [];
  return sourceOf(quotedWhole(pathOf(table)), table, read, items, release.data);
}

async function textOfList(release: OpenRelease, list: Space, items: Items): Promise<Source[]> {
  const columns = await findText(release, list);
  const name = `${listed(columns.map((column) => quoted(column.name)))} in ${quotedWhole(pathOf(list))}`;
  return sourceOf(name, list, columns, items, release.data);
}

function joined(sources: readonly Source[]): Dataset['text'] {
  const byItem = sources[0]!.byItem.map((_, item) => sources.flatMap((source) => source.byItem[item] || []).join(' '));
  const covered = `${figure(byItem.filter(Boolean).length)} of ${counted(byItem.length, 'item')}`;
  return { source: `${listed(sources.map(({ name }) => name))} (${covered})`, byItem };
}

function namesOf({ list, numbering }: Items, data: Data, why: string): Dataset['text'] {
  if (!list?.nameColumn) return undefined;
  const { byId, names } = data.space(list);
  const byItem = Array.from(byId.rowsOf(numbering.codes), (row) => (row < 0 ? '' : data.codebook.text(names[row]!)));
  return { source: `the item names${why}`, byItem };
}

/** The items' text: what the config declares, else the words in their own table and in those that join it, else their names. */
export async function textOfSet(
  release: OpenRelease,
  set: FileSet,
  items: Items,
): Promise<{ text: Dataset['text']; notes: string[] }> {
  const all = release.sets.flatMap((one) => promisesOf(one, 'text'));
  const promised = all.filter((text) => isAboutItems(text, set, items, release.sets));
  const isDeclared = ({ witness }: Text): boolean => witness.by === 'config';
  const [sources, notes]: [Source[], string[]] = [[], []];
  for (const text of promised.filter(isDeclared)) sources.push(...(await promisedText(release, text, items)));
  if (sources.length > 0) return { text: joined(sources), notes };

  // Nobody asked for this text, so a fault in it doesn't stop the other models.
  const gather = async (read: () => Promise<Source[]>): Promise<void> => {
    const found = await attempt(read);
    if (found instanceof Problem) notes.push(`Some text was left out. ${explanationOf(found)}`);
    else sources.push(...found);
  };
  const { list } = items;
  if (list) await gather(() => textOfList(release, list, items));
  for (const text of promised.filter((one) => !isDeclared(one) && one.table.part !== list?.part))
    await gather(() => promisedText(release, text, items));
  const why = all.some(isDeclared)
    ? ', because no declared table has text for these items (see its `same-ids-as` and `name`)'
    : '';
  return { text: sources.length > 0 ? joined(sources) : namesOf(items, release.data, why), notes };
}
