// CoNLL: a token and its tags on each line, and a blank line after each sentence.
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { isConllu, type SentenceLayout, sentenceLayoutOf, tokenCellsOf } from '../dialect/sentence-layout.ts';
import { notesOf } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import type { RecordSink } from '../tables/records.ts';
import { LineBlocks, linesIn, sampleOf } from '../text/lines.ts';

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
  const first = Number(layout.isNumbered) + 2;
  const between = Array.from({ length: Math.max(0, layout.width - first) }, (_, at) => `column_${first + at}`);
  return ['text', ...between, 'label'];
}

/** What is wrong with the word at a place in its sentence, if anything. */
function faultOf({ cells }: Token, at: number, words: number, layout: SentenceLayout): string | undefined {
  if (cells.length !== layout.width)
    return `has ${counted(cells.length, 'field')}, and other tokens have ${layout.width}.`;
  if (!isConllu(layout)) return undefined;
  if (cells[0] !== String(at + 1)) return `is word ${at + 1} of its sentence, and has another ID.`;
  const head = cells[HEAD]!;
  const isWord = /^\d+$/.test(head) && Number(head) <= words;
  return isWord || head === '_' ? undefined : `has the head ${quoted(head)}, which is no word of its sentence.`;
}

function deliver(tokens: readonly Token[], layout: SentenceLayout, sink: RecordSink): void {
  const words = isConllu(layout) ? tokens.filter(({ cells }) => !NO_WORD.test(cells[0]!)) : tokens;
  for (const [at, word] of words.entries()) {
    const fault = faultOf(word, at, words.length, layout);
    if (fault === undefined) continue;
    sink.bad(word.text, fault, word.line);
    return;
  }
  // A token may hold a space, and each column must keep one part for each token.
  const columnAt = (at: number): string => words.map(({ cells }) => cells[at]!.replace(/\s|^$/g, '_')).join(' ');
  const columns = Array.from({ length: layout.width }, (_, at) => columnAt(at)).slice(Number(layout.isNumbered));
  sink.cells(columns.length > 1 ? columns : [...columns, ''], tokens[0]!.line);
}

/** Gives a row for each sentence, with each column's values joined by spaces. One bad token makes its sentence bad. */
export async function scanSentences(input: Input, sink: RecordSink): Promise<void> {
  notesOf(input).readAsLines();
  let layout: SentenceLayout | undefined;
  const tokens: Token[] = [];
  let line = 0;
  for await (const block of new LineBlocks(input, () => line)) {
    if (!layout) {
      layout = sentenceLayoutOf(sampleOf(block, input.path));
      sink.header(namesOf(layout), true);
    }
    for (const text of linesIn(block)) {
      line++;
      const cells = tokenCellsOf(text, layout, tokens.length === 0);
      if (cells) tokens.push({ cells, text, line });
      else if (tokens.length > 0) deliver(tokens.splice(0), layout, sink);
      if (tokens.length > LIMITS.sentenceTokens) throw tooLong(input.path, tokens[0]!.line);
    }
  }
  if (tokens.length > 0) deliver(tokens, layout!, sink);
}

function tooLong(path: string, line: number): Problem {
  const cause = `A sentence has more than the limit of ${figure(LIMITS.sentenceTokens)} tokens.`;
  return new Problem(cause, 'Put a blank line after each sentence.', { path, line });
}
