// A line of a page, and how each format writes it. In its text, backticks mark what comes from the data.

import { inline } from './markdown/escape.ts';
import { escaped, tag } from './markup.ts';
import { inert } from './terminal.ts';

/** A link's `url` is written as it is, so it must be encoded already. */
export type Span = string | { strong: string } | { text: string; url?: string };

/** Several spans are joined by spaces, but for one that starts with a colon. */
export type Line = Span | Span[];

interface Writer {
  text(text: string): string;
  strong(written: string): string;
  link(written: string, url: string | undefined): string;
}

function written(line: Line, { text, strong, link }: Writer): string {
  const write = (span: Span): string => {
    if (typeof span === 'string') return text(span);
    return 'strong' in span ? strong(text(span.strong)) : link(text(span.text), span.url);
  };
  const gapBefore = (span: Span, at: number): string =>
    at === 0 || (typeof span === 'string' && span.startsWith(': ')) ? '' : ' ';
  return [line]
    .flat()
    .map((span, at) => gapBefore(span, at) + write(span))
    .join('');
}

/** A place loses its backticks, so that a terminal can open it. */
export function textLine(line: Line): string {
  return inert(written(line, { text: String, strong: String, link: (text) => text.replaceAll('`', '') }));
}

export function markdownLine(line: Line): string {
  return written(line, {
    text: inline,
    strong: (text) => `**${text}**`,
    link: (text, url) => (url ? `[${text}](${url})` : text),
  });
}

export function htmlLine(line: Line): string {
  return written(line, {
    text: (text) => escaped(text).replace(/`([^`]+)`/g, '<code>$1</code>'),
    strong: (text) => tag('strong', {}, text),
    link: (text, href) => (href ? tag('a', { href }, text) : text),
  });
}
