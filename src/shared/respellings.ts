// Why two columns that hold the same IDs don't match.

export interface Respelling {
  /** Completes "They would match …". */
  how: string;
  apply(id: string): string;
}

/** The narrowest first, since it says the most. */
const RESPELLINGS: readonly Respelling[] = [
  {
    how: 'with their leading zeros, which a spreadsheet or a reader of numbers drops',
    apply: (id) => id.replace(/^0+(?=\d+$)/, ''),
  },
  { how: 'in the same case', apply: (id) => id.toLowerCase() },
  {
    how: 'with the same punctuation and spaces',
    apply: (id) =>
      id
        .replace(/[\p{P}\p{Z}]+/gu, ' ')
        .trim()
        .toLowerCase(),
  },
  { how: 'with the same extension, or none', apply: (id) => id.replace(/\.[a-z]\w{1,3}$/i, '') },
  { how: 'with their numbers padded alike', apply: (id) => id.replace(/(?<!\d)0+(?=\d)/g, '') },
];

/** The respelling under which the most of the values that the keys lack are keys, and one such pair. */
export function bestRespelling(
  unlisted: readonly string[],
  keys: readonly string[],
): { how: string; matches: number; pair: [value: string, key: string] } | undefined {
  const results = RESPELLINGS.flatMap(({ how, apply }) => {
    const known = new Map(keys.map((key) => [apply(key), key]));
    const matched = unlisted.filter((value) => known.has(apply(value)));
    const [first] = matched;
    return first === undefined
      ? []
      : { how, matches: matched.length, pair: [first, known.get(apply(first))!] as [string, string] };
  });
  return results.sort((left, right) => right.matches - left.matches)[0];
}
