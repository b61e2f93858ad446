// Which of the files that no check could read hold no data. The signs are too weak to keep a file from being tried.

import { extname } from 'node:path/posix';
import { most } from '../formats/dialect/values.ts';
import { groupBy } from '../shared/lists.ts';
import { baseNameOf, folderOf, foldersAbove } from '../shared/paths.ts';
import { hasUnreadSyntax, isDataFile, isNamedAsTable } from './data-files.ts';
import { isScript } from './sample.ts';
import { extensionOf, splitPathOf, wordsOf } from './split-names.ts';
import type { Files } from './tree.ts';

type Texts = Pick<Files, 'get' | 'dialect' | 'open'>;

const OF_A_PROGRAM =
  /^(output|pred(iction)?|submission|baseline|result|performance|metric|scorer|model|checkpoint|pretrain(ed)?|vocab|stopword|config|template|sample|cached?)s?$/;
/** In the name of a large file or of a split, these words may as well speak of data. */
const OF_A_NOTE =
  /^((h|hyper)?param(eter)?|setting|weight|scaler|encoder|normali[sz]ation|meta(data)?|manifest|info|stat(istic)?)s?$|^(prompt|rubric)$/;
const TWO_WORDS = /\p{L}\S* +\S*\p{L}/u;
/** In public folders, unread prose of up to this size was a note or a script, and longer prose mostly a corpus. */
const LARGEST_NOTE = 8192;
/** More short texts of one kind are examples. */
const MOST_NOTES_OF_A_KIND = 3;
/** Up to so many lines, under no extension of data, are a score, a flag or a remark. */
const MOST_LINES_OF_A_SCRAP = 10;

/** By a word of its name, or by the last of a folder's above it. */
function isOfAProgram(path: string): boolean {
  const ofFolders = foldersAbove(path).flatMap((folder) => wordsOf(baseNameOf(folder)).slice(-1));
  const words = [...wordsOf(baseNameOf(path)), ...ofFolders];
  return words.some((word) => OF_A_PROGRAM.test(word)) || (path.endsWith('.out') && !splitPathOf(path));
}

/** Whether its lines are words, or too few to be rows. */
async function readsAsNote(files: Texts, path: string): Promise<boolean> {
  const lines = (await files.dialect(path))?.lines.filter((line) => line.trim() !== '');
  if (!lines || extensionOf(path) === 'json' || hasUnreadSyntax(path)) return false;
  if (lines.length <= (isDataFile(path) ? 0 : MOST_LINES_OF_A_SCRAP)) return true;
  return most(lines, (line) => TWO_WORDS.test(line) && !line.trim().includes('\t'));
}

/** Any folder may have its notes in `.txt`. An ending that many files have in any folders is a format. */
function kindOf(path: string): string {
  return (isDataFile(path) ? '' : extname(path)) || folderOf(path);
}

export async function asidesAmong(unread: readonly string[], files: Texts): Promise<Set<string>> {
  const isShort = (path: string): boolean => files.get(path)!.bytes <= LARGEST_NOTE && !splitPathOf(path);
  const open = unread.filter((path) => !isNamedAsTable(path) && !files.get(path)!.refused);
  const isNamedAsNote = (path: string): boolean => wordsOf(baseNameOf(path)).some((word) => OF_A_NOTE.test(word));
  // UCI describes each dataset in a `.names` file.
  const isAside = (path: string): boolean =>
    isOfAProgram(path) || path.endsWith('.names') || (isShort(path) && isNamedAsNote(path));
  const asides = new Set(open.filter(isAside));
  const rest = open.filter((path) => !asides.has(path));
  for (const path of rest) if (await isScript(files, path)) asides.add(path);
  for (const own of groupBy(rest, kindOf).filter(({ length }) => length <= MOST_NOTES_OF_A_KIND))
    for (const path of own.filter(isShort)) if (await readsAsNote(files, path)) asides.add(path);
  return asides;
}
