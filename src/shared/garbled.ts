/** The bytes 80 to BF, as Latin-1 or Windows-1252 shows them. */
const TAIL = '[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

/** `groß“` and `é »` are sound, so only the first bytes that no language ends a word with count alone. */
const TWICE_ENCODED = new RegExp(`[ÂÃÄÅÎÏÐÑØÙ]${TAIL}|[âãïð]${TAIL}{2}|(?:[Â-ß]${TAIL}){2}|(?:[à-ï]${TAIL}{2}){2}`);

/** The same for punctuation and accented letters, as Excel on a Mac shows them. */
const AS_MAC_ROMAN = /‚Ä[ìîòôúù¶¢]|√[©®™´†°¢§ßº∂≠≥∫±]/;

/** And for dashes, quotes and Chinese punctuation, as GBK shows them. In Chinese these are rare words, and follow no Latin letter. */
const AS_GBK = /[a-z][鈥銆锛]/;

/** A control character for a quote or a dash of Windows-1252, or for the `\f` of `\frac`, or the mark of a lost one. */
const DAMAGED = /[\u0091-\u0097\ufffd]|[\u0007\u0008\u000b\u000c][a-z]/;
const GARBLED = new RegExp([TWICE_ENCODED, AS_MAC_ROMAN, AS_GBK, DAMAGED].map(({ source }) => source).join('|'));

/** Where the text shows UTF-8 that was read as a code page, a character that was lost, or an escape that was not meant; -1 if nowhere. */
export function garbledAt(text: string): number {
  return text.search(GARBLED);
}
