// Which of the files that no check could read hold no data. The signs are too weak to keep a file from being tried.

import { extname } from 'node:path/posix';
import { most } from '../formats/dialect/values.ts';
import { groupBy, sumOf } from '../shared/lists.ts';
import { baseNameOf, folderOf, foldersAbove } from '../shared/paths.ts';
import { hasUnreadSyntax, isDataFile, isNamedAsTable } from './data-files.ts';
import { isAnswerName } from './inference/words.ts';
import { isScript } from './sample.ts';
import { extensionOf, splitPathOf, stemOf, wordsOf } from './split-names.ts';
import type { Files } from './tree.ts';

type Texts = Pick<Files, 'get' | 'dialect' | 'open'>;

interface Surroundings {
  files: Texts;
  /** The size of the files that checks read. */
  bytesRead: number;
  /** The files that can be read as tables, and have no key and no join. */
  readable: ReadonlySet<string>;
}

const OF_A_PROGRAM =
  /^(out(put)?|codebook|pred(iction)?|submission|baseline|result|performance|metric|scorer|model|checkpoint|pretrain(ed)?|vocab|stopword|config|template|sample|cached?)s?$/;
/** In the name of a large file or of a split, these words may as well speak of data. */
const OF_A_NOTE =
  /^((h|hyper)?param(eter)?|setting|weight|scaler|encoder|normali[sz]ation|meta(data)?|manifest|info|stat(istic)?)s?$|^(prompt|rubric)$/;
const TWO_WORDS = /\p{L}\S* +\S*\p{L}/u;
/** In public folders, unread prose of up to this size was a note or a script, and longer prose mostly a corpus. */
const LARGEST_NOTE = 8192;
/** More short texts of one kind are examples. */
const MOST_NOTES_OF_A_KIND = 3;
/** Unread data and unread notes were about as common below this share of the bytes read, and neither was worth a look. */
const LARGEST_SLIVER = 0.01;

/** By a word of its name, or by the last of a folder's above it. */
function isOfAProgram(path: string): boolean {
  const ofFolders = foldersAbove(path).flatMap((folder) => wordsOf(baseNameOf(folder)).slice(-1));
  const words = [...wordsOf(baseNameOf(path)), ...ofFolders];
  return words.some((word) => OF_A_PROGRAM.test(word));
}

/** Whether its lines are words. */
async function readsAsNote(files: Texts, path: string): Promise<boolean> {
  const lines = (await files.dialect(path))?.lines.filter((line) => line.trim() !== '');
  if (!lines || extensionOf(path) === 'json' || hasUnreadSyntax(path)) return false;
  return most(lines, (line) => TWO_WORDS.test(line) && !line.trim().includes('\t'));
}

/** Any folder may have its notes in `.txt`. An ending that many files have in any folders is a format. */
function kindOf(path: string): string {
  return (isDataFile(path) ? '' : extname(path)) || folderOf(path);
}

/** Whether they are only counts, settings or scores. Labels, and files of a format for data, may matter at any size. */
function areSliver(paths: readonly string[], { files, bytesRead, readable }: Surroundings): boolean {
  const isPlain = (path: string): boolean =>
    readable.has(path) &&
    (/\.(txt|json)$/i.test(path) || !isDataFile(path)) &&
    !wordsOf(stemOf(path)).some(isAnswerName);
  return paths.every(isPlain) && sumOf(paths, (path) => files.get(path)!.bytes) <= LARGEST_SLIVER * bytesRead;
}

export async function asidesAmong(unread: readonly string[], around: Surroundings): Promise<Set<string>> {
  const { files } = around;
  const isShort = (path: string): boolean => files.get(path)!.bytes <= LARGEST_NOTE && !splitPathOf(path);
  const open = unread.filter((path) => !isNamedAsTable(path) && !files.get(path)!.refused);
  const isNamedAsNote = (path: string): boolean => wordsOf(baseNameOf(path)).some((word) => OF_A_NOTE.test(word));
  const asides = new Set(open.filter((path) => isOfAProgram(path) || (isShort(path) && isNamedAsNote(path))));
  const rest = open.filter((path) => !asides.has(path));
  for (const path of rest) if (await isScript(files, path)) asides.add(path);
  for (const own of groupBy(rest, kindOf).filter(({ length }) => length <= MOST_NOTES_OF_A_KIND))
    for (const path of own.filter(isShort)) if (await readsAsNote(files, path)) asides.add(path);
  const left = unread.filter((path) => !asides.has(path));
  return left.every(isShort) && areSliver(left, around) ? new Set(unread) : asides;
}
