// CoNLL: a token and its tags on each line, and a blank line after each sentence.
import { hash } from 'node:crypto';
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import {
  CONLL_2012,
  isConllu,
  type SentenceLayout,
  sentenceLayoutOf,
  tokenCellsOf,
} from '../dialect/sentence-layout.ts';
import { notesOf } from '../dialect/text-notes.ts';
import { usualWidth } from '../dialect/values.ts';
import type { Input } from '../input.ts';
import type { RecordSink } from '../tables/records.ts';
import { LineBlocks, linesIn } from '../text/lines.ts';
import { sampleOf } from '../text/sample.ts';
import { composed } from '../text/spelling.ts';

/** The columns of CoNLL-U after its ID. The universal part of speech is the label. */
const CONLLU_COLUMNS = ['text', 'lemmas', 'label', 'xpos', 'feats', 'heads', 'deprels', 'deps', 'misc'];
const HEAD = 6;
/** In CoNLL-U, `1-2` spells the words that follow it as one, and `5.1` is a word that was left out. */
const NO_WORD = /^\d+[-.]\d+$/;

interface Token {
  cells: string[];
  text: string;
  line: number;
}

function namesOf(layout: SentenceLayout): string[] {
  if (isConllu(layout)) return CONLLU_COLUMNS;
  const first = layout.wordAt + 2;
  const between = Array.from({ length: Math.max(0, layout.width - first) }, (_, at) => `column_${first + at}`);
  return ['text', ...between, 'label', ...(layout.hasIntents ? ['intent'] : [])];
}

/** What is wrong with the word at a place in its sentence, if anything. */
function faultOf({ cells, text }: Token, at: number, words: number, layout: SentenceLayout): string | undefined {
  if (cells.length !== layout.width)
    return cells.length < layout.width && text.split('\t').length === layout.width
      ? 'has an empty field, which other tokens fill.'
      : `has ${counted(cells.length, 'field')}, and other tokens have ${layout.width}.`;
  if (!isConllu(layout)) return undefined;
  if (cells.includes('')) return 'has an empty field, for which CoNLL-U has `_`.';
  if (cells[0] !== String(at + 1)) return `is word ${at + 1} of its sentence, and has another ID.`;
  const head = cells[HEAD]!;
  const isWord = /^\d+$/.test(head) && Number(head) <= words;
  return isWord || ['_', '-1'].includes(head)
    ? undefined
    : `has the head ${quoted(head)}, which is no word of its sentence.`;
}

/** In CoNLL-2012, each sentence has a width of its own. */
function layoutOfSentence(words: readonly Token[], layout: SentenceLayout): SentenceLayout {
  if (layout.wordAt !== CONLL_2012.wordAt) return layout;
  return { ...layout, width: Math.max(layout.width, usualWidth(words.map(({ cells }) => cells))) };
}

/** The cells that `namesOf` names. Those that a wider sentence has before its last are joined. */
function namedCells(cells: readonly string[], { width, wordAt }: SentenceLayout): string[] {
  if (width === 1) return [...cells, ''];
  if (cells.length === width) return cells.slice(wordAt);
  return [...cells.slice(wordAt, width - 2), cells.slice(width - 2, -1).join('|'), cells.at(-1)!];
}

/** A token may hold a space, and each column must keep one part for each token. */
const asOnePart = (cell: string): string => cell.replace(/\s|^$/g, '_');

/** Hands on the cells of each sentence's words, as `namesOf` names them. One bad token makes its sentence bad. */
async function scanWords(
  input: Input,
  sink: Pick<RecordSink, 'header' | 'bad'>,
  take: (words: Pick<Token, 'cells' | 'line'>[], intent: string[]) => void,
): Promise<void> {
  notesOf(input).readAsLines();
  let layout: SentenceLayout | undefined;
  let tokens: Token[] = [];
  let line = 0;
  const endSentence = (own: SentenceLayout): void => {
    const intent = own.hasIntents ? (tokens.at(-1)?.cells.length === 1 ? tokens.pop()!.cells : ['']) : [];
    const words = isConllu(own) ? tokens.filter(({ cells }) => !NO_WORD.test(cells[0]!)) : tokens;
    const ofSentence = layoutOfSentence(words, own);
    const faults = words.map((word, at) => faultOf(word, at, words.length, ofSentence));
    const bad = faults.findIndex(Boolean);
    if (bad >= 0) sink.bad(words[bad]!.text, faults[bad]!, words[bad]!.line);
    else if (words.length > 0)
      take(
        words.map((word) => ({ cells: namedCells(word.cells, own), line: word.line })),
        intent,
      );
    tokens = [];
  };
  for await (const block of new LineBlocks(input, () => line)) {
    if (!layout) {
      layout = sentenceLayoutOf(sampleOf(block, input.path));
      sink.header(namesOf(layout), true);
    }
    for (const text of linesIn(block)) {
      if (line++ === 0 && layout.hasHeader) continue;
      const cells = tokenCellsOf(text, layout, tokens.length === 0);
      if (cells) tokens.push({ cells, text, line });
      else endSentence(layout);
      if (tokens.length > LIMITS.sentenceTokens) throw tooLong(input.path, tokens[0]!.line);
    }
  }
  if (layout) endSentence(layout);
}

function joined(words: readonly Pick<Token, 'cells'>[], column: number): string {
  const cells = words.map((word) => word.cells[column]!);
  return column > 0 && cells.every((cell) => cell === '') ? '' : cells.map(asOnePart).join(' ');
}

/** A row for each sentence, with each column's values joined by spaces. */
export function scanSentences(input: Input, sink: RecordSink): Promise<void> {
  return scanWords(input, sink, (words, intent) => {
    const { cells, line } = words[0]!;
    sink.cells([...cells.map((_, column) => joined(words, column)), ...intent], line);
  });
}

/** A row for each word, after a digest of its `sentence` and its `position` there, from 1. */
export function scanTokens(input: Input, sink: RecordSink): Promise<void> {
  const withPlace: Pick<RecordSink, 'header' | 'bad'> = {
    header: (names) => sink.header(['sentence', 'position', ...names], true),
    bad: (text, reason, line) => sink.bad(text, reason, line),
  };
  return scanWords(input, withPlace, (words, intent) => {
    const sentence = hash('sha1', composed(joined(words, 0)), 'base64url');
    for (const [at, { cells, line }] of words.entries()) sink.cells([sentence, at + 1, ...cells, ...intent], line);
  });
}

function tooLong(path: string, line: number): Problem {
  const cause = `A sentence has more than the limit of ${figure(LIMITS.sentenceTokens)} tokens.`;
  return new Problem(cause, 'Put a blank line after each sentence.', { path, line });
}
