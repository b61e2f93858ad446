import { baseNameOf } from '../shared/paths.ts';
import { matcherIn, type Scope } from './scopes.ts';

/** The files that GroupLens publishes in Latin-1: the films of MovieLens 100K and 1M. */
const MOVIELENS_FILMS = /^(u\.item|movies\.dat)(\.gz|\.zip)?$/;

/** The encoding in which a well-known layout is published. */
export function layoutEncodingOf(path: string): string | undefined {
  return MOVIELENS_FILMS.test(baseNameOf(path)) ? 'latin1' : undefined;
}

/** The `encoding` that the innermost config gives a file: one for all files, or that of the first glob that matches. */
export function statedEncodings(scopes: readonly Scope[]): (path: string) => string | undefined {
  const stated = scopes.toReversed().flatMap(({ folder, config: { encoding = {} } }) =>
    Object.entries(typeof encoding === 'string' ? { '**': encoding } : encoding).map(([glob, name]) => ({
      name,
      matches: matcherIn(folder, [glob]),
    })),
  );
  return (path) => stated.find(({ matches }) => matches(path))?.name;
}
