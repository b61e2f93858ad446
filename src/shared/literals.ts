/** `007` and `+49` are codes, not numbers. */
export const NUMBER = /^-?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Whether the text spells a number or a truth value, which JSON can write without quotes. */
export function isLiteral(text: string): boolean {
  return NUMBER.test(text) || /^(true|false)$/i.test(text);
}
