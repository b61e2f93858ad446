// Globs as Python's tools read them. Matching never backtracks, so no pattern can make it slow.

/** `datasets` uses fsspec, where only `**` crosses folders. mlcroissant uses fnmatch, where every wildcard does. */
export type GlobDialect = 'fsspec' | 'fnmatch';

/** From the places in a path where a part of a glob may start, ascending, to those where it may end. */
type Step = (path: string, starts: readonly number[]) => number[];
type Test = (character: string) => boolean;

const TOKEN = /(?<=^|\/)\*\*\/|\*+|\[!?\]?[^\]]*\]|./gs;

export const hasWildcard = (glob: string): boolean => /[*?[]/.test(glob);

/** fsspec refuses `**.csv`. */
export const hasPartialGlobstar = (glob: string): boolean => /[^/]\*\*|\*\*[^/]/.test(glob);

function one(fits: Test): Step {
  return (path, starts) => starts.filter((at) => at < path.length && fits(path[at]!)).map((at) => at + 1);
}

function anyNumberOf(fits: Test): Step {
  return (path, starts) => {
    const ends: number[] = [];
    for (const start of starts) {
      if (start <= (ends.at(-1) ?? -1)) continue;
      ends.push(start);
      for (let at = start; at < path.length && fits(path[at]!); at++) ends.push(at + 1);
    }
    return ends;
  };
}

const anything = anyNumberOf(() => true);

function classOf(token: string): Test {
  const isNegated = token[1] === '!';
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return (character) =>
    ranges.some(([, first, last = first]) => character >= first! && character <= last!) !== isNegated;
}

function stepOf(token: string, dialect: GlobDialect): Step {
  const isWild: Test = (character) => dialect === 'fnmatch' || character !== '/';
  if (token === '**/') {
    const mayBeNone = dialect === 'fsspec';
    return (path, starts) =>
      anything(path, starts).filter((end) => (end === starts[0] ? mayBeNone : path[end - 1] === '/'));
  }
  if (token.startsWith('*')) return token === '*' ? anyNumberOf(isWild) : anything;
  if (token === '?') return one(isWild);
  return one(token.length > 2 ? classOf(token) : (character) => character === token);
}

export function globTest(glob: string, dialect: GlobDialect): (path: string) => boolean {
  const [plainStart] = /^[^*?[]*/.exec(glob)!;
  const steps = (glob.match(TOKEN) ?? []).map((token) => stepOf(token, dialect)).slice(plainStart.length);
  return (path) => {
    let places = path.startsWith(plainStart) ? [plainStart.length] : [];
    for (let at = 0; at < steps.length && places.length > 0; at++) places = steps[at]!(path, places);
    return places.includes(path.length);
  };
}
