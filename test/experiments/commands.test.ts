import { describe, expect, test } from '@jest/globals';
import { generateRelease, writeRelease } from '../../scripts/generator/index.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';
import { historyCsv, peaking, sslrecLog } from './logs.ts';
import { easeInverse, easeScores, largestGap, naiveMetrics, tastefulInteractions } from './naive.ts';

async function jsonOf(args, cwd, spawned) {
  const { code, stdout, stderr } = await benchlint([...args, '--format', 'json'], { cwd, spawned });
  return { code, stderr, ...JSON.parse(stdout) };
}

describe('runs', () => {
  const cwd = folderWith({
    'logs/a.log': sslrecLog({ scores: peaking(34, 28), best: 84 }),
    'logs/deep/b.csv': historyCsv([['kgat', 1, peaking(50, 47)]]),
    'logs/plot.png': 'x',
  });

  test('a folder of logs, with flags for those that give no limits', async () => {
    expect(await jsonOf(['runs', 'logs', 'logs/a.log', '--epoch-cap', '50', '--patience', '3'], cwd)).toMatchObject({
      code: 1,
      summary: { runs: 2, cutOffShare: 0.5 },
      runs: [
        { path: 'logs/a.log', bestEpoch: 84, lastEpoch: 99, cap: 100, outcome: 'converged' },
        { path: 'logs/deep/b.csv', bestEpoch: 48, lastEpoch: 50, cap: 50, outcome: 'cut-off' },
      ],
    });
  });

  test.each([
    [['logs/a.log'], 0, /^The budget ran out in 0 of 1 run \(1 converged\)/],
    [['logs'], 2, /Pass --epoch-cap and --patience/],
    [['logs/a.log', 'gone.log'], 2, /gone\.log: There is no such file/],
    [['logs', '--patience', '1.5'], 2, /whole number above 0/],
  ])('%j exits with %i', async (args, code, said) => {
    const result = await benchlint(['runs', ...args], { cwd });
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringMatching(said)]);
  });
});

describe('rankings', () => {
  const table = (score) => `method,graph,seed,score\na,g,1,0.2\nb,g,1,${score}\n`;
  const cwd = folderWith({ 'before.csv': table(0.1), 'after.csv': table(0.3) });
  const writingTo = (output) => benchlint(['rankings', 'before.csv', 'after.csv', '--output', output], { cwd });

  test('a reversal is a finding', async () => {
    expect(await writingTo('out/page.txt')).toMatchObject({ code: 1, stdout: '' });
    expect(readFiles(cwd)['out/page.txt']).toContain('1 of 1 ordering reversed in every seed');
  });

  test('a result that cannot be written is printed', async () => {
    const { code, stdout, stderr } = await writingTo('before.csv/page.txt');
    expect([code, stdout, stderr]).toEqual([2, expect.stringContaining('1 of 1'), expect.stringContaining('written')]);
  });
});

const adjacencyOf = (interactions) => interactions.map((own, user) => `${[user, ...own].join(' ')}\n`).join('');

describe('baseline', () => {
  test('--controls ranks the repaired graph above the shuffled ones and the released one', async () => {
    const cwd = folderWith();
    writeRelease(
      generateRelease({ users: 600, items: 230, interactions: 3000, misaligned: true, graphs: ['1hop'] }),
      cwd,
    );
    const { code, set, models, controls, stderr } = await jsonOf(['baseline', '.', '--controls'], cwd);
    expect([code, set, controls.misaligned, controls.shuffled.length]).toEqual([0, 'kg/1hop', 230, 3]);
    expect(stderr).toContain('takes 33 solves of 230 items');
    expect(models.map(({ name }) => name)).toEqual([
      'popularity',
      'ease',
      'ease+text',
      'ease+graph',
      'ease+text+graph',
    ]);
    for (const other of [controls.released, ...controls.shuffled]) {
      expect(controls.repaired.test['recall@10']).toBeGreaterThan(other.test['recall@10']);
      expect(controls.repaired.test['ndcg@10']).toBeGreaterThan(other.test['ndcg@10']);
    }
  });

  test('worker threads match a naive version', async () => {
    // Items with no interaction score zero and change no other score, so the naive version solves only the rest.
    const [used, stride] = [150, 13];
    const items = used * stride;
    const interactions = tastefulInteractions(300, used);
    const spread = (split) => split.map((own) => own.map((item) => item * stride));
    const cwd = folderWith({
      'train.txt': adjacencyOf(spread(interactions.train)),
      'test.txt': adjacencyOf(spread(interactions.test)),
      'item_list.txt': Array.from({ length: items }, (_, item) => `item${item} ${item}\n`).join(''),
    });
    const scoresOf = easeScores(easeInverse(interactions.train, used, 10));
    const spreadScores = (own) => {
      const scores = scoresOf(own.map((item) => item / stride));
      return Array.from({ length: items }, (_, item) => (item % stride === 0 ? scores[item / stride] : 0));
    };
    const result = await jsonOf(['baseline', '.', '--lambda', '10'], cwd, true);
    expect([result.items, result.solves]).toEqual([items, 1]);
    const expected = naiveMetrics(spreadScores, spread(interactions.train), spread(interactions.test));
    expect(largestGap(result.models[1].test, expected)).toBeLessThan(1e-4);
  });

  const cwd = folderWith({
    'data/train.txt': '0 0 1\n1 0 1 2\n2 2 3\n',
    'data/test.txt': '0 2\n',
    'results.csv': 'method,seed,score\nKGAT,1,0.4\nKGAT,2,0.5\n',
    'percent.csv': 'method,score\nKGAT,12.5\n',
  });

  test('--against names the methods that do not beat it', async () => {
    const { code, stdout } = await benchlint(['baseline', 'data', '--against', 'results.csv', '--format', 'markdown'], {
      cwd,
    });
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining('`KGAT` does not beat popularity (1.0000 in Recall at 10)'),
    ]);
  });

  test.each([
    [['--lambda', '0'], /λ must be above 0/],
    [['--weight', '1,000'], /as in 30,100,300/],
    [['--metric', 'mrr'], /no metric `mrr`/],
    [['--against', 'percent.csv'], /scores 12\.5, but recall@10 lies between 0 and 1/],
    [['--controls'], /it has no graph/],
  ])('%j is refused before any solve', async (flags, message) => {
    const { code, stdout, stderr } = await benchlint(['baseline', 'data', ...flags], { cwd });
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
    expect(stderr).not.toContain('solves');
  });
});
