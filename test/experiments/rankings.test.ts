import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { rankingsPage } from '../../src/experiments/rankings/page.ts';
import { auditRankings } from '../../src/experiments/rankings/report.ts';
import { renderResult } from '../../src/experiments/render.ts';
import { folderWith } from '../support/folders.ts';

/** From `{ 'method graph': [a score for each seed] }`. */
function csvOf(scores) {
  const rows = Object.entries(scores).flatMap(([key, own]) =>
    own.map((score, seed) => `${key.replace(' ', ',')},${seed},${score}`),
  );
  return ['method,graph,seed,score', ...rows].join('\n');
}

function compare(before, after, metric) {
  const textOf = (table) => (typeof table === 'string' ? table : csvOf(table));
  const folder = folderWith({ 'before.csv': textOf(before), 'after.csv': textOf(after) });
  return auditRankings(join(folder, 'before.csv'), join(folder, 'after.csv'), metric);
}

test('3 methods on 4 graphs, 3 of them corrected, make 27 orderings', async () => {
  const keys = ['a', 'b', 'c'].flatMap((method) => ['homo', 'publish', '1hop', '2hop'].map((kg) => `${method} ${kg}`));
  const table = (gain) => Object.fromEntries(keys.map((key, at) => [key, [at + (key.endsWith('homo') ? 0 : gain)]]));
  const { summary, orderings, verdict } = await compare(table(0), table(0.5));
  expect(summary).toEqual({ changed: 9, orderings: 27, reversedInEverySeed: 0, reversedInSomeSeeds: 0 });
  expect(orderings.filter(({ kind }) => kind === 'method-on-two-graphs')).toHaveLength(18);
  expect(verdict).toBe('pass');
});

describe('two methods, of which the second changes', () => {
  test.each([
    ['passes the first in every seed', [1, 1], [3, 3], 'every-seed', ['0', '1'], 'fail'],
    ['passes it on average, but in one seed', [1, 1], [9, 1], 'some-seeds', ['0'], 'pass'],
    ['only draws level', [1, 1], [2, 2], 'no-seed', [], 'pass'],
    ['was level before', [2, 2], [3, 3], 'no-seed', [], 'pass'],
    ['flips both ways', [1, 3], [3, 1], 'some-seeds', ['0', '1'], 'pass'],
  ])('it %s', async (_, before, after, reverses, reversedSeeds, verdict) => {
    const report = await compare({ 'a g': [2, 2], 'b g': before }, { 'a g': [2, 2], 'b g': after });
    expect(report).toMatchObject({ verdict, orderings: [{ reverses, reversedSeeds }] });
  });
});

test('a change is a difference of means over the seeds that both tables have', async () => {
  const { changes } = await compare({ 'a g': [0.1, 0.3, 0.9] }, { 'a g': [0.2, 0.4] });
  expect(changes).toEqual([
    { method: 'a', graph: 'g', before: 0.2, after: 0.3, change: 0.1, relative: 0.5, seeds: 2, changed: true },
  ]);
});

test('the second table may hold only what was run again', async () => {
  const report = await compare({ 'a g': [2], 'a h': [1] }, { 'a h': [3], 'b h': [1] });
  expect(report).toMatchObject({
    summary: { reversedInEverySeed: 1 },
    carriedOver: [{ method: 'a', graph: 'g' }],
    added: [{ method: 'b', graph: 'h' }],
  });
});

test('a configuration that was run again with other seeds leaves the comparison incomplete', async () => {
  const report = await compare({ 'a g': [2], 'b g': [1] }, 'method,graph,seed,score\na,g,0,2\nb,g,7,3\n');
  expect(report).toMatchObject({ verdict: 'incomplete', withoutSharedSeed: [[{ method: 'b', graph: 'g' }]] });
});

test('a name is the same with another kind of space or accent', async () => {
  const table = (name, score) => `method,score\n${name},${score}\n`;
  const { changes } = await compare(table('gé nn', 1), table('ge\u0301\u00a0nn', 2));
  expect(changes).toMatchObject([{ method: 'gé nn', change: 1 }]);
});

test.each([
  ['other names and percentages', 'Model;KG;Seed;Recall@10\na;g;0.0;12,5%\n', undefined],
  ['a column for each metric', 'method,graph,seed,ndcg@10,recall@10\na,g,0,0.9,0.125\n', 'Recall@10'],
  ['a row for each metric', 'method,graph,seed,metric,value\na,g,0,mrr,0.9\na,g,0,recall@10,0.125\n', 'recall@10'],
  ['JSON Lines', '{"method":"a","graph":"g","seed":0,"score":0.125}\n', undefined],
])('a table with %s', async (_, table, metric) => {
  expect((await compare({ 'a g': [0.1] }, table, metric)).changes[0].after).toBe(0.125);
});

test.each([
  ['method,graph,seed,score\na,g,0,1\na,g,0,2\n', /after\.csv:3: `a` on `g` has a second score for seed `0`/],
  ['method,graph,seed,score\na,g,0,\n', /after\.csv:2: `score` is \(blank\)/],
  ['method,graph,seed,ndcg@5,recall@5\na,g,0,1,1\n', /no column `score`/],
  ['method,graph,seed,metric,value\na,g,0,mrr,1\na,g,0,auc,1\n', /rows are for `mrr` and `auc`/],
  ['method,graph,seed,score\nb,g,0,1\n', /no method, graph and seed in common/],
  ['method,graph,seed,score\nA,g,0,1\n', /`a` on `g` is also spelled `A` on `g`/],
  ['method,graph,seed,score\na,g,0,1\na,g,std,0.1\n', /after\.csv:3: `a` on `g` has `std` among its seeds/],
  ['method,graph,seed,score\na,g,0,1\nTotal,g,0,1\n', /after\.csv:3: `method` is `Total`/],
])('%j is refused', async (table, message) => {
  await expect(compare({ 'a g': [1] }, table)).rejects.toThrow(message);
});

describe('a README', () => {
  const readme = (walkOnSmall = '0.10') =>
    [
      '# Results',
      '| File | Holds |\n|---|---|\n| a.txt | pairs |',
      '```\n| | MRR |\n|-|-|\n| Quoted | 9 |\n```',
      '|  | Recall@5 ↑ | MRR |\n|--|--:|--:|\n| *Plain* |\n| [Top-Pop](https://example.org)<sup>1</sup> | 0.05 ± 0.01 | 0.3 |',
      '- With a graph\n\n  Approach | Recall@5\n  ---|---\n  Walk-big | **0.30**\n  `Hop-big` | <u>25% ± 1%</u>\n  Hop-small | 0.20\\*\n  Walk-small | SCORE\n',
    ]
      .join('\n\n')
      .replace('SCORE', walkOnSmall);
  const compareFiles = (files, metric?) => {
    const folder = folderWith(files);
    return auditRankings(...Object.keys(files).map((name) => join(folder, name)), metric);
  };

  test.each([
    ['a README', { 'new.md': `\ufeff${readme('0.22').replaceAll('\n', '\r\n')}` }],
    ['one row of it', { 'new.md': '| | Recall@5 |\n|-|-|\n| Walk-small | 0.22 |\n' }],
    ['the mean of new seeds', { 'new.csv': csvOf({ 'Walk small': [0.19, 0.25] }) }],
  ])('is compared with %s', async (_, after) => {
    const report = await compareFiles({ 'README.md': readme(), ...after }, 'recall@5');
    expect(report.changes.map(({ method, graph, before, after }) => [method, graph, before, after])).toEqual([
      ['Hop', 'big', 0.25, 0.25],
      ['Hop', 'small', 0.2, 0.2],
      ['Top-Pop', '', 0.05, 0.05],
      ['Walk', 'big', 0.3, 0.3],
      ['Walk', 'small', 0.1, 0.22],
    ]);
    expect(report.summary).toEqual({ changed: 1, orderings: 2, reversedInEverySeed: 1, reversedInSomeSeeds: 0 });
  });

  test.each([
    [readme(), 'ndcg@5', /No table has a column `ndcg@5`. They have `Recall@5`/],
    [readme('n/a'), undefined, /new\.md:25: `Recall@5` is `n\/a`/],
    [`${readme()}\n| | Recall@5 |\n|-|-|\n| Hop-big | 0.1 |`, undefined, /new\.md:29: `Hop-big` has a second score/],
    ['No results yet.', undefined, /no Markdown table/],
  ])('is refused with its cause (%#)', async (text, metric, message) => {
    await expect(compareFiles({ 'new.md': text, 'README.md': readme() }, metric)).rejects.toThrow(message);
  });
});

describe('the page', () => {
  const name = '@team|<b>##[error]';
  const reversed = () => compare({ 'a g': [2, 2], [`${name} g`]: [1, 1] }, { [`${name} g`]: [3, 3] });

  test('in text, names stay text', async () => {
    const text = await renderResult('text', await reversed(), rankingsPage);
    expect(text).toMatch(/^1 of 1 ordering reversed in every seed, and 0 in some\n/);
    expect(text).toMatch(/a on g +@team\|<b>#\\u0023\[error\] on g +\+1\.0000 +-1\.0000 +2 of 2/);
    expect(text).not.toContain('Reversed in some seeds');
  });

  test('in Markdown, a name breaks no table and mentions nobody', async () => {
    const markdown = await renderResult('markdown', await reversed(), rankingsPage);
    expect(markdown).toContain(
      '| `a` on `g` | `@\u200bteam\\|<b>#\u200b#[error]` on `g` | +1.0000 | -1.0000 | 2 of 2 |',
    );
  });
});

test.each([
  ['method,rmse', '', 'RMSE', 'a'],
  ['method,score', '', 'test loss', 'a'],
  ['method,value,metric', ',WER', undefined, 'a'],
  ['method,mrr', '', 'mrr', 'b'],
])('the leader under %s%s, for the metric %s, is %s', async (header, more, metric, method) => {
  const table = (a, b) => `${header}\na,${a}${more}\nb,${b}${more}\n`;
  const { orderings } = await compare(table(1, 2), table(4, 2), metric);
  expect(orderings).toMatchObject([{ first: { method }, leadBefore: 1, leadAfter: -2, reverses: 'every-seed' }]);
});
