import type { TableForm } from '../../model/reading.ts';
import type { Dialect } from './dialect.ts';
import { evenRows } from './row-form.ts';
import { CONLL_2012, cellsIn, isConllu, METADATA, sentenceLayoutOf, withNestedTagsAsOne } from './sentence-layout.ts';
import { LEAST_DISTINCT_USERS } from './thresholds.ts';
import { distinctAt, evenShareOf, isEven, isNumber, most, type Rows, usualWidth } from './values.ts';

/** Even the longest sentences leave a blank line this often. */
const MOST_TOKENS_A_SENTENCE = 200;
/** More words than this in every line are a sentence, unless they are numbers. */
const MOST_SPACED_COLUMNS = 3;
/** Only the start is looked at, since one lost line puts all later records out of step. */
const ASPECT_LINES = 30;

/** Whether the file is records between tags, each with an ID. */
function startsWithTags(lines: readonly string[], record: string, id: string): boolean {
  const start = lines.join('\n').trimStart().toLowerCase();
  return start.startsWith('<') && new RegExp(`<${record}[ >]`).test(start) && start.includes(`<${id}>`);
}

/** Whether each line is a numbered word, and the count starts from 1 only after a blank line. */
function countsWords(lines: readonly string[]): boolean {
  const isInPlace = (line: string, at: number): boolean => !line.startsWith('1\t') || !lines[at - 1]?.trim();
  return lines[0]!.startsWith('1\t') && lines.every(isInPlace) && !most(lines, (line) => line.includes(' '));
}

function isSentences(lines: readonly string[]): boolean {
  const layout = sentenceLayoutOf(lines);
  // Any table may end in blank lines.
  const inner = lines.slice(
    1,
    lines.findLastIndex((line) => line.trim() !== ''),
  );
  const blanks = inner.filter((line) => line.trim() === '').length;
  if (layout.wordAt === CONLL_2012.wordAt) return blanks > 0;
  // Where a blank line ends a whole document, the sample may have none. CoNLL's mark for no value still shows it.
  const isSparse = most(lines, (line) => line.includes('\t_\t_\t'));
  if (isSparse && (isConllu(layout) || countsWords(lines) || lines.some((line) => METADATA.test(line)))) return true;
  if (isConllu(layout) && layout.hasTabs && blanks > 0) return true;
  // Some tokens may hold a space. Where most lines have one, they are a table of texts with a blank line in it.
  const mayHoldSpaces = layout.hasTabs && !most(lines, (line) => line.trim().includes(' '));
  const tokens = lines
    .filter((_, at) => (!layout.hasIntents || lines[at + 1]?.trim()) && (!layout.hasHeadings || lines[at - 1]?.trim()))
    .filter((line) => line.trim() !== '' && !line.startsWith('# '))
    .map((line) => (mayHoldSpaces && layout.countsEachTab ? line.split('\t') : cellsIn(line, mayHoldSpaces)))
    .map((cells) => withNestedTagsAsOne(cells, layout.width));
  const tags = new Set(tokens.map((cells) => cells.at(-1)));
  // No title stands above tokens, so even a short file has few odd lines.
  const isAnnotated = usualWidth(tokens) > 1 && evenShareOf(tokens) >= 0.9 && tags.size * 2 < tokens.length;
  return isAnnotated && blanks > 0 && blanks * MOST_TOKENS_A_SENTENCE > tokens.length && blanks < tokens.length * 0.9;
}

/** Every third line is one of a few classes, and the first of each three is a sentence. */
function isAspects(lines: readonly string[]): boolean {
  const [texts, , labels] = [0, 1, 2].map((place) => lines.slice(0, ASPECT_LINES).filter((_, at) => at % 3 === place));
  const isShort = (line: string): boolean => /^\S+$/.test(line.trim());
  const areClasses = labels!.every(isShort) && new Set(labels).size * 2 <= labels!.length;
  return lines.length >= ASPECT_LINES && areClasses && most(texts!, (line) => line.trim().includes(' '));
}

/** A sequence is wrapped at one width. Other lines below it are its labels, which FASTA has no place for. */
function isFasta(filled: readonly string[]): boolean {
  const isTitle = (line = '>'): boolean => line.startsWith('>');
  if (!isTitle(filled[0])) return false;
  const wrapped = filled.filter((line, at) => !isTitle(line) && !isTitle(filled[at + 1]));
  const areLetters = most(
    filled.filter((line) => !isTitle(line)),
    (line) => /^[A-Za-z*-]+$/.test(line.trim()),
    0.9,
  );
  return areLetters && new Set(wrapped.map((line) => line.trim().length)).size <= 1;
}

function isListsOfIds(lines: readonly string[]): boolean {
  const isId = (word: string): boolean => /^[A-Za-z_]*\d[\w-]*$/.test(word);
  const lists = lines.map((line) => line.split(/[\s,;|:"]+/).filter(Boolean));
  // In a sequence of tokens or a session, the first is no user.
  const hasLinePerUser = distinctAt(lists, 0).size > LEAST_DISTINCT_USERS * lists.length;
  return (
    hasLinePerUser &&
    most(lists, (words) => words.slice(1).every(isId), 0.95) &&
    most(lists, (words) => words.length > 1) &&
    isRagged(lists)
  );
}

/** A line for each user, which starts with how many items follow. */
function isCountedLists(lines: readonly string[]): boolean {
  const lists = lines.map((line) => line.trim().split(/\s+/));
  return (
    most(lists, ([count, ...items]) => Number(count) === items.length, 0.95) &&
    most(lists, (words) => words.length > 2, 0.1)
  );
}

/** Rows that are no sentences, since their second word is a path, as in N-Triples, or one of a few, as in TREC's judgments and runs. */
function hasRelations(rows: Rows): boolean {
  const areFew = [3, 4, 6].includes(evenRows(rows)?.[0]?.length ?? 0) && distinctAt(rows, 1).size * 10 < rows.length;
  return areFew || most(rows, ([, relation = '']) => /^<.+>$|^\/.+\//.test(relation));
}

/** A token and its tag in each line, with no blank line between the sentences. */
function isTagged(rows: Rows): boolean {
  const isTag = (cells: readonly string[]): boolean => cells.length === 2 && /^[A-Z][A-Z-]*(-\w+)?$/.test(cells[1]!);
  return most(rows, isTag, 0.9) && distinctAt(rows, 1).size * 10 < rows.length;
}

function isRagged(rows: readonly string[][]): boolean {
  return rows.length < 8 ? rows.some((cells) => cells.length !== rows[0]!.length) : !isEven(rows);
}

/** The form of a text file that is no plain table; undefined for one that is. */
export function tableFormOf(
  { lines, header, rows, splitting, top }: Dialect,
  extension: string,
): TableForm | undefined {
  const filled = lines.filter((line) => line.trim() !== '');
  if (startsWithTags(lines, 'top', 'num')) return 'trec topics';
  if (startsWithTags(lines, 'doc', 'docno')) return 'trec documents';
  if (most(filled, (line) => line.startsWith('__label__'), 0.9)) return 'fasttext';
  if (isFasta(filled)) return 'fasta';
  // Texts of equally many words, cut at their spaces, would pass for tokens and tags.
  const hasCommaHeader = header.length > 1 && /^[,;]/.test(splitting.delimiter) && extension === 'csv';
  if (!hasCommaHeader && isSentences(lines)) return 'sentences';
  const isSheet = extension === 'csv' || extension === 'tsv';
  if (!isSheet && isAspects(lines)) return 'aspects';
  if ((header.length > 1 && (isSheet || !top.header?.isGuess)) || (header.length === 1 && isSheet)) return undefined;
  if (isCountedLists(filled)) return 'count and items';
  const width = evenRows(rows)?.[0]?.length ?? 0;
  // With more columns, a list in the last is no list of the first one's items.
  if (width <= 2 && isListsOfIds(filled)) return 'user and items';
  const isSpaced = splitting.delimiter === ' ' && !hasRelations(rows) && !isTagged(rows);
  const isProse =
    isSpaced &&
    !most(rows, (cells) =>
      width <= MOST_SPACED_COLUMNS ? cells.some((cell) => /\d/.test(cell)) : most(cells, isNumber),
    );
  // Commas that some lines lack, and that always stand between phrases, are punctuation.
  const isPunctuated =
    !isSheet &&
    splitting.delimiter.startsWith(',') &&
    rows.some(({ length }) => length === 1) &&
    !filled.some((line) => /,\p{L}/u.test(line)) &&
    most(rows, (cells) => cells.every((cell) => cell.includes(' ')));
  return width > 1 && !isProse && !isPunctuated ? undefined : 'lines';
}
