import { unwrappedName } from '../../../formats/unwrap.ts';
import type { TableDialect } from '../../../model/reading.ts';
import { groupsByKey } from '../../../shared/lists.ts';
import { baseNameOf, folderOf } from '../../../shared/paths.ts';
import { Problem } from '../../../shared/problem.ts';
import { scanFirstRows } from '../../sample.ts';
import type { Files } from '../../tree.ts';

const SAMPLED_ROWS = 100;

/** Text cells have no type of their own, and JSON has no header. Arrow counts as Parquet. */
export type TableKind = 'text' | 'json' | 'parquet';

export function tableKindOf(path: string): TableKind | undefined {
  const name = unwrappedName(path);
  if (/\.(csv|tsv)$/i.test(name)) return 'text';
  if (/\.(json|jsonl|ndjson)$/i.test(name)) return 'json';
  return /\.(parquet|arrow)$/i.test(name) ? 'parquet' : undefined;
}

/** The header of a table, or the keys of its first records. None if the file can't be read. */
export async function columnsOf(files: Files, path: string, dialect: TableDialect): Promise<readonly string[]> {
  const scanned = await scanFirstRows(files, path, dialect, SAMPLED_ROWS, () => {});
  return scanned instanceof Problem ? [] : scanned.names;
}

/** The only words that the Hub's loader knows, by the split that it makes of them. */
const HUB_SPLIT_WORDS = Object.entries({
  train: ['train', 'training'],
  validation: ['validation', 'valid', 'dev', 'val'],
  test: ['test', 'testing', 'eval', 'evaluation'],
});

function splitNamedIn(name: string): string | undefined {
  const words = name.split(/[-._ \d/]+/);
  return HUB_SPLIT_WORDS.find(([, known]) => known.some((word) => words.includes(word)))?.[0];
}

/** The Hub's patterns, in its order. */
const SPLIT_OF_PATH: readonly ((path: string) => string | undefined)[] = [
  (path) => /^data\/([^/]+?)-\d{5}-of-\d{5}[^/]*$/.exec(path)?.[1],
  (path) => splitNamedIn(folderOf(path)),
  (path) => splitNamedIn(baseNameOf(path)),
  () => 'train',
];

/** The files of each split, by the first pattern that any path fits. */
export function splitsByPath(paths: readonly string[]): Map<string, string[]> {
  const splitOf = SPLIT_OF_PATH.find((pattern) => paths.some((path) => pattern(path)));
  return groupsByKey(
    paths.filter((path) => splitOf!(path)),
    (path) => splitOf!(path)!,
  );
}
