import { inert } from './terminal.ts';

/** `inert` writes only `\uXXXX` escapes, so the parsed value is unchanged and the text is safe to print. */
export function renderJson(value: object): string {
  return `${JSON.stringify(value, null, 2).split('\n').map(inert).join('\n')}\n`;
}
