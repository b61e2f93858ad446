import { isComment } from '../text/preamble.ts';
import { LEAST_SHARE_WITH_EMPTY_CELLS } from './thresholds.ts';
import { evenShareOf, most, usualWidth } from './values.ts';

const CONLLU_WIDTH = 10;
/** A document, its part and a place come before the word. A sentence may be wider, by a column for each predicate. */
export const CONLL_2012 = { wordAt: 3, width: 7 } as const;
const DOCUMENT_MARK = /^(-DOCSTART-|#(begin|end) document)/;
/** As in `# sent_id = 7` and `# id 7 domain=en`. */
export const METADATA = /^# \w[^=]*=/;
/** As `<BODY>` and `<doc id="7">` are. */
const MARKUP = /^<[^<>]+>\s*$/;

/** Where each character is a token, so is a space. */
const TAGGED_SPACE = /^ {2}(O|[BIESM]-\S+)$/;

/** How the lines of a CoNLL file are written. */
export interface SentenceLayout {
  /** Where tabs part the cells, a token may hold spaces. */
  hasTabs: boolean;
  /** Whether each tab starts a cell, which may be empty. Else several may line the columns up. */
  countsEachTab: boolean;
  width: number;
  /** The cells before the word: none, its place in the sentence, or those of CoNLL-2012. */
  wordAt: number;
  /** Whether a line of one cell ends each sentence, with the class of the whole. */
  hasIntents: boolean;
  /** Whether a line of one cell starts each sentence, such as the ID of its image. */
  hasHeadings: boolean;
  /** Whether the first line names the columns, above the metadata of the first sentence. */
  hasHeader: boolean;
}

export function cellsIn(line: string, hasTabs: boolean): string[] {
  // Other blanks, such as the ideographic space, are tokens.
  let end = line.length;
  while (line[end - 1] === ' ' || line[end - 1] === '\t') end--;
  const filled = line.slice(0, end);
  if (TAGGED_SPACE.test(filled)) return [' ', filled.trim()];
  return hasTabs ? filled.split(/\t+/).map((cell) => cell.trim()) : filled.split(/[ \t]+/).filter(Boolean);
}

/** A token has a further tag for each entity that it is nested in. */
export function withNestedTagsAsOne(cells: string[], width: number): string[] {
  const isNested = cells.length > width && cells.slice(width - 1).every((cell) => /^[BIES]-\S/.test(cell));
  return isNested ? [...cells.slice(0, width - 1), cells.slice(width - 1).join('|')] : cells;
}

function isConll2012(tokens: readonly string[][]): boolean {
  const isNext = ([document, part, place]: readonly string[], at: number): boolean => {
    const [sameDocument, samePart, before] = tokens[at - 1] ?? [];
    const goesOn = document === sameDocument && part === samePart && Number(place) === Number(before) + 1;
    return /^\d+$/.test(part!) && (place === '0' || goesOn);
  };
  const fits = (cells: readonly string[], at: number): boolean =>
    cells.length >= CONLL_2012.width && isNext(cells, at) && cells.some((cell) => cell.includes('*'));
  return most(tokens, fits, 0.9) && most(tokens, ([, , place]) => place !== '0');
}

export function sentenceLayoutOf(sample: readonly string[]): SentenceLayout {
  const lines = sample.filter((line) => line.trim() !== '' && !isComment(line));
  const hasTabs = most(lines, (line) => line.trimEnd().includes('\t'));
  const [filled, all] = [lines.map((line) => cellsIn(line, hasTabs)), lines.map((line) => line.split('\t'))];
  const hasEmptyCells = hasTabs && evenShareOf(all) - evenShareOf(filled) >= LEAST_SHARE_WITH_EMPTY_CELLS;
  const tokens = hasEmptyCells ? all : filled;
  const usual = usualWidth(tokens);
  const isNumbered = usual > 2 && most(tokens, ([id]) => /^\d+([-.]\d+)?$/.test(id!));
  const { width, wordAt } = isConll2012(tokens) ? CONLL_2012 : { width: usual, wordAt: Number(isNumbered) };
  const isOneCellAt = (side: 1 | -1): boolean => {
    const ends = sample.filter((line, at) => line.trim() !== '' && sample[at + side]?.trim() === '');
    return width > 1 && most(ends, (line) => !isComment(line) && cellsIn(line, hasTabs).length === 1, 0.9);
  };
  const [hasHeadings, hasIntents] = [isOneCellAt(-1), isOneCellAt(1)];
  const hasHeader = METADATA.test(sample[1] ?? '');
  const countsEachTab = hasEmptyCells || (hasTabs && isConllu({ width, wordAt }));
  return { hasTabs, countsEachTab, width, hasIntents, hasHeadings, hasHeader, wordAt };
}

export function isConllu({ width, wordAt }: Pick<SentenceLayout, 'width' | 'wordAt'>): boolean {
  return wordAt === 1 && width === CONLLU_WIDTH;
}

/** A remark or a heading. `#` and `#hashtag` are tokens too. */
function standsAboveSentence(line: string, cells: readonly string[], layout: SentenceLayout): boolean {
  if (line.startsWith('#') && (layout.wordAt > 0 || cells.length !== layout.width)) return true;
  return layout.width > 1 && (MARKUP.test(line) || (layout.hasHeadings && cells.length === 1));
}

/** The cells of a token. Undefined for a line that stands between sentences: a blank one, a comment or a document's start. */
export function tokenCellsOf(line: string, layout: SentenceLayout, isFirst: boolean): string[] | undefined {
  if (line.trim() === '' || DOCUMENT_MARK.test(line) || METADATA.test(line)) return undefined;
  const cells = layout.countsEachTab ? line.split('\t') : cellsIn(line, layout.hasTabs);
  while (cells.length > layout.width && cells.at(-1)!.trim() === '') cells.pop();
  const token = withNestedTagsAsOne(cells, layout.width);
  return isFirst && standsAboveSentence(line, token, layout) ? undefined : token;
}
