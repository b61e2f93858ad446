/** `007` and `+49` are codes, not numbers. */
export const NUMBER = /^-?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
