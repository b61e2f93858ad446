import type { Verdict } from '../../report/report.ts';
import { Problem } from '../../shared/problem.ts';
import { quotedWhole } from '../../shared/wording.ts';
import { type Configuration, meanScore, readResults } from '../tables/results.ts';
import { compareRankings, type Ordering, type Rankings } from './compare.ts';

export interface RankingsReport extends Rankings {
  schemaVersion: 1;
  verdict: Verdict;
  summary: { changed: number; orderings: number; reversedInEverySeed: number; reversedInSomeSeeds: number };
}

/** A table with no seeds holds means, so the other's seeds are averaged too. */
function withLikeSeeds(tables: Configuration[][]): Configuration[][] {
  if (!tables.some((table) => table.every(({ scores }) => scores.has('')))) return tables;
  return tables.map((table) => table.map((one) => ({ ...one, scores: new Map([['', meanScore(one.scores)]]) })));
}

export async function auditRankings(before: string, after: string, metric?: string): Promise<RankingsReport> {
  const [first, second] = withLikeSeeds(await readResults([before, after], metric));
  const rankings = compareRankings(first!, second!);
  const { changes, orderings, carriedOver, withoutSharedSeed } = rankings;
  if (changes.length === carriedOver.length) {
    const cause = `${quotedWhole(before)} and ${quotedWhole(after)} have no method, graph and seed in common.`;
    throw new Problem(cause, 'Spell them the same way in both tables.');
  }
  const reversing = (how: Ordering['reverses']): number => orderings.filter(({ reverses }) => reverses === how).length;
  const summary = {
    changed: changes.filter(({ changed }) => changed).length,
    orderings: orderings.length,
    reversedInEverySeed: reversing('every-seed'),
    reversedInSomeSeeds: reversing('some-seeds'),
  };
  const verdict = summary.reversedInEverySeed > 0 ? 'fail' : withoutSharedSeed.length > 0 ? 'incomplete' : 'pass';
  return { schemaVersion: 1, verdict, summary, ...rankings };
}
