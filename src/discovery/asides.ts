// Which of the files that no check could read hold no data. The signs are too weak to keep a file from being tried.

import { most } from '../formats/dialect/values.ts';
import { groupBy } from '../shared/lists.ts';
import { baseNameOf, folderOf, foldersAbove } from '../shared/paths.ts';
import { isNamedAsTable } from './data-files.ts';
import { extensionOf, splitPathOf, wordsOf } from './split-names.ts';
import type { Files } from './tree.ts';

type Texts = Pick<Files, 'get' | 'dialect'>;

const OF_A_PROGRAM =
  /^(output|pred(iction)?|submission|baseline|result|performance|scorer|model|checkpoint|pretrain(ed)?|vocab|config|template|sample|cached?)s?$/;
/** In the name of a large file or of a split, these words may as well speak of data. */
const OF_A_NOTE =
  /^((hyper)?param(eter)?|setting|weight|scaler|encoder|normali[sz]ation|metadata|manifest|info|stat(istic)?)s?$/;
const TWO_WORDS = /\p{L}\S* +\S*\p{L}/u;
/** In public folders, unread prose of up to this size was a note or a script, and longer prose mostly a corpus. */
const LARGEST_NOTE = 8192;
/** More short texts in one folder are its examples. */
const MOST_NOTES_A_FOLDER = 3;

/** By a word of its name, or by the last of a folder's above it. */
function isOfAProgram(path: string): boolean {
  const words = [
    ...wordsOf(baseNameOf(path)),
    ...foldersAbove(path).flatMap((folder) => wordsOf(baseNameOf(folder)).slice(-1)),
  ];
  return words.some((word) => OF_A_PROGRAM.test(word));
}

/** A script, or a short file that is named for no split, and has lines of words or a note's name. */
async function isNote(path: string, files: Texts): Promise<boolean> {
  const lines = (await files.dialect(path))?.lines.filter((line) => line.trim() !== '');
  if (lines?.[0]?.startsWith('#!')) return true;
  if (files.get(path)!.bytes > LARGEST_NOTE || splitPathOf(path)) return false;
  if (wordsOf(baseNameOf(path)).some((word) => OF_A_NOTE.test(word))) return true;
  if (!lines || extensionOf(path) === 'json') return false;
  return lines.length === 0 || most(lines, (line) => TWO_WORDS.test(line) && !line.trim().includes('\t'));
}

export async function asidesAmong(unread: readonly string[], files: Texts): Promise<Set<string>> {
  const open = unread.filter((path) => !isNamedAsTable(path) && !files.get(path)!.refused);
  const asides = new Set(open.filter(isOfAProgram));
  const rest = open.filter((path) => !asides.has(path));
  for (const own of groupBy(rest, folderOf).filter(({ length }) => length <= MOST_NOTES_A_FOLDER))
    for (const path of own) if (await isNote(path, files)) asides.add(path);
  return asides;
}
