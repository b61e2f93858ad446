import picomatch from 'picomatch';
import { naturalOrder } from './natural-order.ts';
import { baseNameOf, liesIn } from './paths.ts';

/** Tests a path against a glob, a file's own path, or a folder that holds it. */
export function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const matches = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, noextglob: true, nonegate: true },
  );
  return (path) => patterns.some((pattern) => liesIn(pattern, path)) || matches(path);
}

/** What Spark, macOS and authors leave among the shards of a table. */
const NO_SHARD = /^(\.|_(success|started|committed|(common_)?metadata)|readme|licen[cs]e)/i;

export function shardsMatching(paths: readonly string[], pattern: string): string[] {
  return filesMatching(paths, pattern).filter((path) => path === pattern || !NO_SHARD.test(baseNameOf(path)));
}

/** In natural order, so that the rows of `part-10` come after those of `part-9`. */
export function filesMatching(paths: readonly string[], pattern: string): string[] {
  return paths.filter(matcherOf([pattern])).sort(naturalOrder);
}
