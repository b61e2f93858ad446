import { printable } from '../../shared/wording.ts';
import { LOG_COMMAND } from '../terminal.ts';

const ZERO_WIDTH_SPACE = '\u200b';
const LONGEST_TEXT = 1000;
const COMMAND = /^benchlint /;
/** The Hugging Face Hub looks for formulas before it reads the Markdown, so code spans and escapes don't stop it. */
const FORMULA_START = /\$(?=\$)|\\(?=\()/g;

function oneLine(text: string): string {
  const clipped = text.length > LONGEST_TEXT ? `${[...text.slice(0, LONGEST_TEXT)].slice(0, -1).join('')}…` : text;
  return printable(clipped);
}

/**
 * A code span. Mentions notify even from there in replies by mail, and comment markers are searched for in the raw
 * text, so both are broken up. `NAME@REV` is no mention, and stays fit to copy. In a command, the
 * break is a pair of quotes, which a shell reads as nothing, inside single quotes or outside.
 */
export function code(text: string): string {
  const gap = COMMAND.test(text) ? "''" : ZERO_WIDTH_SPACE;
  const safe = oneLine(text)
    .replaceAll('`', 'ˋ')
    .replace(/(?<![a-z0-9])@|<(?=!--)/gi, `$&${gap}`)
    .replace(FORMULA_START, `$&${gap}`)
    .replace(LOG_COMMAND, `${gap}#`);
  return safe.trim() === '' ? '(blank)' : `\`${safe}\``;
}

/** GitHub finds mentions, references, addresses and emoji after it has undone escapes, so those are broken up. */
function words(text: string): string {
  return text
    .replace(FORMULA_START, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[@#]|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*[\]~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** A message, whose pairs of backticks become code spans. Nothing else in it is markup, but at the start of a line. */
export function inline(message: string): string {
  const parts = oneLine(message)
    .trim()
    .split(/`([^`]+)`/);
  // Two spans that touch would read as one with a double backtick inside, and a stray one could end a span early.
  const between = (part: string, index: number): string =>
    part === '' && index > 0 && index < parts.length - 1 ? ' ' : words(part.replaceAll('`', 'ˋ'));
  return parts.map((part, index) => (index % 2 === 1 ? code(part) : between(part, index))).join('');
}

/** Escaped text, made fit to start a line, where more characters have a meaning. */
export function atLineStart(markdown: string): string {
  return markdown
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/^:/, '\\:');
}

/** Escaped text, made fit for a table. A pipe ends a cell even inside a code span. */
export function cell(markdown: string): string {
  return markdown.replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`).replaceAll('|', '\\|');
}
