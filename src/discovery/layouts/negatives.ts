import { cellsAt, most, type Rows } from '../../formats/dialect/values.ts';
import type { TableForm } from '../../model/reading.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { quoted } from '../../shared/wording.ts';
import { isText } from '../split-group.ts';
import { extensionOf, isNegativeWord, stemOf, useOf, useOfWord, wordsOf } from '../split-names.ts';
import { negativeLists } from '../tables/declare-splits.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import { type Holds, isSplit, joinsBy, type TableFiles, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Folder } from './folder.ts';

interface Owner {
  set: SetSpec;
  table: TableSpec;
  files: TableFiles;
}

const COMPARED_ROWS = 50;

/** `test_with_neg.txt` holds the positives too. */
function isNegativesName(words: readonly string[]): boolean {
  return words.some(isNegativeWord) && !words.some((word) => /^(with|pos|positives?)$/.test(word));
}

function otherWords(path: string): string[] {
  return wordsOf(stemOf(path)).filter((word) => !useOfWord(word) && !isNegativeWord(word));
}

/** The split whose name has most in common with the file's. Negatives that name no split go with the test split. */
function ownerOf(path: string, sets: readonly SetSpec[]): Owner | undefined {
  const words = otherWords(path);
  const candidates = sets.flatMap((set) => {
    const table = set.tables.find(isSplit);
    const files = table?.files.find(({ use }) => use === (useOf(stemOf(path)) ?? 'test'));
    const theirs = files ? otherWords(files.paths[0]!) : [];
    const shared = theirs.filter((word) => words.includes(word)).length;
    const isRelated = shared === Math.min(words.length, theirs.length);
    return table && files && isRelated
      ? { set, table, files, distance: words.length + theirs.length - 2 * shared }
      : [];
  });
  return candidates.sort((left, right) => left.distance - right.distance)[0];
}

/** What stands before the negatives on a line: the test split's user and item, its user, or nothing. */
function formOf(lines: readonly string[], positives: Rows): TableForm | undefined {
  const rows = lines
    .slice(0, COMPARED_ROWS)
    .flatMap((line) => (/^[\d\s,;:()[\]]+$/.test(line) ? [line.match(/\d+/g) ?? []] : []));
  if (rows.length * 2 <= Math.min(lines.length, COMPARED_ROWS)) return undefined;
  const beginsWith = (cells: number): boolean => {
    const known = new Set(positives.map((row) => row.slice(0, cells).join()));
    return most(rows, (row) => known.has(row.slice(0, cells).join()), 0.8);
  };
  if (/^\(/.test(lines[0]!) || (beginsWith(2) && rows[0]!.length > 2)) return 'pair and items';
  const firstsOf = (all: Rows): string[] => [...new Set(cellsAt(all, 0))];
  const users = firstsOf(positives);
  const followsUsers = most(firstsOf(rows), (first, at) => first === users[at], 0.8);
  return followsUsers || rows.every((row) => row.length === 2) ? 'user and items' : 'items';
}

/** Lines that start with a pair of the split. Where the first ones follow it row by row, each of its pairs has a line. */
async function pairsIn(folder: Folder, path: string, split: string): Promise<(Holds & { kind: 'negatives' })['pairs']> {
  const [{ lines }, { rows }] = [await folder.sample(path), await folder.sample(split)];
  const drawnFor = new Set(lines.map((line) => line.match(/\d+/g)?.slice(0, 2).join()));
  const compared = rows.slice(0, Math.min(lines.length, COMPARED_ROWS));
  const evidence = `The lines of ${quoted(baseNameOf(path))} start with pairs of ${quoted(baseNameOf(split))}.`;
  return {
    areAll: most(compared, (row) => drawnFor.has(row.slice(0, 2).join()), 0.8),
    witness: { by: 'inferred', evidence },
  };
}

async function negativesAt(folder: Folder, path: string, { set, table, files }: Owner): Promise<TableSpec[]> {
  const [splitPath, usual] = [files.paths[0]!, `${files.split} negatives`];
  const name = set.tables.some((other) => other.name === usual) ? stemOf(path) : usual;
  const holds: Holds = { kind: 'negatives', split: files.split! };
  const { key, joins } = table;
  if (!key?.includes('user')) {
    const isAlike = (await folder.widthOf(path)) === (await folder.widthOf(splitPath));
    return isAlike ? [tableOf(name, [{ paths: [path], reading: files.reading }], { key, joins, holds })] : [];
  }
  const form = formOf((await folder.sample(path)).lines.filter(Boolean), (await folder.sample(splitPath)).rows);
  if (!form) return [];
  if (form === 'pair and items') holds.pairs = await pairsIn(folder, path, splitPath);
  const lists = negativeLists(name, [path], form);
  return [{ ...lists, holds, joins: joinsBy(table, 'key').filter(({ columns }) => lists.key!.includes(columns[0]!)) }];
}

/** Negatives in files of their own. */
export async function addNegatives(sets: readonly SetSpec[], folder: Folder): Promise<void> {
  for (const path of folder.paths) {
    const isNegatives = isText({ extension: extensionOf(path) }) && isNegativesName(wordsOf(stemOf(path)));
    const owner = isNegatives ? ownerOf(path, sets) : undefined;
    owner?.set.tables.push(...(await negativesAt(folder, path, owner)));
  }
}
