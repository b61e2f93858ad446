/** The bytes 80 to BF, as Latin-1 or Windows-1252 shows them. */
const TAIL = '[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

/** `groß“` and `é »` are sound, so only the first bytes that no language ends a word with count alone. */
const TWICE_ENCODED = new RegExp(`[ÂÃÄÅÎÏÐÑØÙ]${TAIL}|[âãïð]${TAIL}{2}|(?:[à-ï]${TAIL}{2}){2}`);

/** The same for punctuation and accented letters, as Excel on a Mac shows them. */
const AS_MAC_ROMAN = /‚Ä[ìîòôúù¶¢]|√[©®™´†°¢§ßº∂≠≥∫±]/;

/** A control character where Windows-1252 has a quote or a dash, or the mark of one that was lost. */
const DAMAGED = /[\u0091-\u0097\ufffd]/;
const GARBLED = new RegExp(`${TWICE_ENCODED.source}|${AS_MAC_ROMAN.source}|${DAMAGED.source}`);

/** Where the text shows UTF-8 that was read as a code page, or a character that was lost; -1 if nowhere. */
export function garbledAt(text: string): number {
  return text.search(GARBLED);
}
