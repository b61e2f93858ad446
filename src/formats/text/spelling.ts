/** A whole number as pandas, NumPy, R or a spreadsheet may have written it: `12.0`, `12,0`, `1.2e+01`. */
const SPELLED_NUMBER = /^\+?(\d{1,40})(?:[.,](\d{0,40}))?(?:e\+?(\d{1,2}))?$/i;
/** A thousand, far more often than it is 1 with three decimals. */
const ROUND_THOUSANDS = /^[1-9]\d{0,2},000$/;
/** The marks that macOS and some exports store apart from their letter: accents, Hangul vowels, kana voicing. */
const LOOSE_MARK = /[\u1161-\u11c2\u3099\u309a]|[\u0300-\u036f]/;

/** `%g` and spreadsheets round to six digits, so `1.23457e+06` stands for no one ID. R's `1e+06` is exact. */
function mayBeRounded(fractionDigits: number, shift: number): boolean {
  return fractionDigits < shift && shift > (fractionDigits > 1 ? 5 : 9);
}

/** The digits of a whole number that is not negative, or undefined. Exact at any size. */
export function integerDigits(text: string): string | undefined {
  const [, whole, fraction = '', exponent = '0'] = SPELLED_NUMBER.exec(text) ?? [];
  if (whole === undefined || ROUND_THOUSANDS.test(text)) return undefined;
  const shift = Number(exponent);
  const significant = fraction.replace(/0+$/, '');
  if (significant.length > shift || mayBeRounded(fraction.length, shift)) return undefined;
  return (whole + significant.padEnd(shift, '0')).replace(/^0+(?=\d)/, '');
}

/** Text that may be a key. A whole number that went through a float is itself again; `007` and `12e3` stay text. */
export function withoutFloatSpelling(text: string): string {
  const [, sign, number] = /^(-?)((?:0|[1-9]\d*)(?:[.,]0+|(?:[.,]\d+)?e\+\d+))$/i.exec(text) ?? [];
  const digits = number === undefined ? undefined : integerDigits(number);
  return digits === undefined ? text : sign + digits;
}

/** `é` is one name whether it was stored as one character or as two. */
export function composed(text: string): string {
  return LOOSE_MARK.test(text) ? text.normalize('NFC') : text;
}

/** Whether these UTF-8 bytes could hold one of the marks that `composed` joins. */
export function mayHoldLooseMark(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    if (byte < 0xcc) continue;
    if (byte <= 0xcd || byte === 0xe1 || (byte === 0xe3 && bytes[at + 1] === 0x82)) return true;
  }
  return false;
}
