// Tables of results as a README has them: among prose and other tables, with the best scores in bold.

import { Lexer, type Token, type Tokens, walkTokens } from 'marked';
import type { Input } from '../../formats/input.ts';
import { plainName, Sheet, USUAL_NAMES } from '../../formats/tables/sheet.ts';
import { textOf } from '../../release/release-files.ts';
import { LIMITS } from '../../shared/limits.ts';

/** What follows a score and is no part of it: its spread, or a mark of significance. */
const AFTER_SCORE = /(?<=\d)(\s?%)?(?:\s?(?:±|\+\/?-|&plusmn;)\s?[\d.,]+(\s?%)?)?\s?[*†‡]*$/;
/** An arrow that says which way is better. */
const AFTER_METRIC = /\s?\(?[↑↓]\)?$/;

export function isMarkdown(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

/** Emphasis, links and tags show only their text. A superscript or a subscript is a note. */
function shownText(tokens: readonly Token[]): string {
  const pieces = tokens.map((token, at) => {
    if (token.type === 'html' || /^<su[bp]>$/.test(tokens[at - 1]?.raw ?? '')) return '';
    return 'tokens' in token && token.tokens ? shownText(token.tokens) : 'text' in token ? token.text : ' ';
  });
  return pieces.join('');
}

function sheetOf(path: string, table: Tokens.Table, headerLine: number): Sheet {
  const cellText = ({ text }: Tokens.TableCell): string => shownText(Lexer.lexInline(text)).trim();
  const header = table.header.map((cell) => cellText(cell).replace(AFTER_METRIC, ''));
  const has = (names: readonly string[], among: string[]): boolean =>
    among.some((name) => names.includes(plainName(name)));
  // The methods come first, under a blank header or any other.
  if (!has(USUAL_NAMES.method, header) && !has(Object.values(USUAL_NAMES).flat(), header.slice(0, 1)))
    header[0] = 'method';
  const rows = table.rows
    .map((cells, at) => ({
      line: headerLine + 2 + at,
      cells: cells.map((cell) => cellText(cell).replace(AFTER_SCORE, (_, own, ofSpread) => own ?? ofSpread ?? '')),
    }))
    // A row of one cell heads a group.
    .filter(({ cells }) => cells.slice(1).some(Boolean));
  return new Sheet(path, header, rows);
}

/** Every table of the page. */
export async function readMarkdownTables(input: Input): Promise<Sheet[]> {
  const text = await textOf(input, LIMITS.descriptorBytes);
  const lines = text.split('\n');
  const sheets: Sheet[] = [];
  let line = 0;
  walkTokens(new Lexer().blockTokens(text), (token) => {
    if (token.type !== 'table') return;
    const header = token.raw.split('\n', 1)[0]!.trim();
    while (line < lines.length && !lines[line++]!.includes(header));
    sheets.push(sheetOf(input.path, token as Tokens.Table, line));
  });
  return sheets;
}
