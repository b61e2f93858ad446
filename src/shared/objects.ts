import { compareText } from './wording.ts';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A nested value with each of its leaves converted. A time and bytes are leaves, and a typed array becomes a plain list. */
export function mapLeaves(value: unknown, convert: (leaf: unknown) => unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Date || value instanceof Uint8Array)
    return convert(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from(value as ArrayLike<unknown>, (inner) => mapLeaves(inner, convert));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, convert)]));
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([left], [right]) => compareText(left, right)))
      : part,
  );
}
