import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { warningsOf } from '../../src/experiments/runs/report.ts';
import { kgatLog, kgclLog, kginLog, peaking, recboleLog, runsIn, sslrecLog } from './logs.ts';

/** Each case: what it shows, the log, the flags, then the outcome, best epoch, last epoch and cap. */
const CASES = {
  SSLRec: [
    ['patience runs out', sslrecLog({ scores: peaking(9, 3), best: 9 }), {}, ['converged', 9, 24, 100]],
    ['best at the cap', sslrecLog({ scores: peaking(34, 33), best: 99 }), {}, ['cut-off', 99, 99, 100]],
    ['best shortly before the cap', sslrecLog({ scores: peaking(34, 29), best: 87 }), {}, ['cut-off', 87, 99, 100]],
    ['patience ends at the cap', sslrecLog({ scores: peaking(34, 28), best: 84 }), {}, ['converged', 84, 99, 100]],
    ['no evaluation left', sslrecLog({ scores: peaking(20, 19), step: 5 }), {}, ['cut-off', 95, 95, 100]],
    ['one evaluation left', sslrecLog({ scores: peaking(33, 32) }), {}, ['interrupted', 96, 96, 100]],
    ['selection on another metric', sslrecLog({ scores: peaking(9, 8), best: 9 }), {}, ['converged', 9, 24, 100]],
    [
      'the log wins over the flags',
      sslrecLog({ scores: peaking(34, 31), best: 93 }),
      { epochCap: 500, patience: 1 },
      ['cut-off', 93, 99, 100],
    ],
    [
      'the counter wins over rounded scores',
      `${sslrecLog({ scores: peaking(34, 20) })}Early stop counter: 2 out of 5\n`,
      {},
      ['cut-off', 93, 99, 100],
    ],
  ],
  RecBole: [
    ['stopped early', recboleLog({ scores: peaking(7, 2), best: 2 }), {}, ['converged', 2, 6, 20]],
    ['stopped at the cap', recboleLog({ scores: peaking(20, 15), best: 15 }), {}, ['converged', 15, 19, 20]],
    ['it waits one more than its patience', recboleLog({ scores: peaking(20, 16) }), {}, ['cut-off', 16, 19, 20]],
    ['lower is better', recboleLog({ scores: [0.5, 0.3, 0.4], bigger: false }), {}, ['interrupted', 1, 2, 20]],
    ['no evaluation', recboleLog({ scores: [null, null] }), {}, ['unknown', null, 1, 20]],
    ['no epoch', recboleLog({ scores: [] }), {}, ['unknown', null, null, 20]],
    ['a model that needs no training', recboleLog({ scores: [0.2], finished: true }), {}, ['unknown', 0, 0, 20]],
    ['a cap of one epoch', recboleLog({ scores: [0.2], cap: 1, finished: true }), {}, ['unknown', 0, 0, 1]],
  ],
  KGAT: [
    [
      'Best Iter is a position',
      kgatLog({ scores: peaking(8, 2), stoppedAfter: 5, best: 2 }),
      {},
      ['converged', 29, 79, null],
    ],
    ['finished without a trigger', kgatLog({ scores: peaking(10, 8), best: 8 }), {}, ['cut-off', 89, 99, null]],
    ['no ending and no cap', kgatLog({ scores: peaking(10, 8) }), {}, ['unknown', 89, 99, null]],
    ['no ending, at the cap', kgatLog({ scores: peaking(10, 8) }), { epochCap: 100 }, ['cut-off', 89, 99, 100]],
    ['no ending, before the cap', kgatLog({ scores: peaking(10, 8) }), { epochCap: 110 }, ['interrupted', 89, 99, 110]],
  ],
  KGIN: [
    [
      'the closing line is not the best',
      kginLog({ scores: peaking(13, 2), stoppedAfter: 10, finished: true }),
      {},
      ['converged', 29, 129, null],
    ],
    [
      'the closing line at the cap',
      kginLog({ scores: peaking(13, 9), finished: true }),
      {},
      ['cut-off', 99, 129, null],
    ],
  ],
  KGCL: [
    ['epochs count from 1', kgclLog({ scores: peaking(8, 2), stopped: true }), {}, ['converged', 3, 8, 20]],
    ['stopped at the cap', kgclLog({ scores: peaking(20, 14), stopped: true }), {}, ['converged', 15, 20, 20]],
    ['at the cap', kgclLog({ scores: peaking(20, 17) }), {}, ['cut-off', 18, 20, 20]],
    ['one epoch short', kgclLog({ scores: peaking(19, 17) }), {}, ['interrupted', 18, 19, 20]],
  ],
};

const endingOf = ({ outcome, bestEpoch, lastEpoch, cap }) => [outcome, bestEpoch, lastEpoch, cap];

describe.each(Object.entries(CASES))('%s', (trainer, cases) => {
  test.each(cases)('%s', async (_, log, budget, expected) => {
    const runs = await runsIn(log, budget);
    expect(runs.map((run) => [run.trainer, ...endingOf(run)])).toEqual([[trainer, ...expected]]);
  });
});

describe('several runs in one log', () => {
  test('of every trainer, each with its line', async () => {
    const firsts = Object.values(CASES).map((cases) => cases[0]);
    const logs = [...firsts, ...firsts];
    const runs = await runsIn(logs.map(([, log]) => log).join(''));
    expect(runs.map(endingOf)).toEqual(logs.map((entry) => entry[3]));
    expect(runs.slice(0, 2).map(({ line }) => line)).toEqual([1, 13]);
  });

  test('a count that starts again keeps the limits above it', async () => {
    const again = sslrecLog({ scores: peaking(34, 33) }).replace(/.*\n/, '');
    const runs = await runsIn(sslrecLog({ scores: peaking(3, 2) }) + again);
    expect(runs.map(endingOf)).toEqual([
      ['interrupted', 6, 6, 100],
      ['cut-off', 99, 99, 100],
    ]);
  });

  test("SSLRec's tuner gives each choice a setting of its own", async () => {
    const [head, ...body] = sslrecLog({ scores: peaking(9, 3), best: 9 }).split('\n');
    const runs = await runsIn(
      [head, "hyperparameter: {'l': 1}", ...body, "hyperparameter: {'l': 2}", ...body].join('\n'),
    );
    expect(runs.map(({ name }) => name)).toEqual(["kgat on toys {'l': 1}", "kgat on toys {'l': 2}"]);
    expect(runs[0].setting).not.toBe(runs[1].setting);
  });
});

describe('the form of the file', () => {
  const log = sslrecLog({ scores: peaking(34, 29), best: 87 });

  test.each([
    ['CRLF', log.replaceAll('\n', '\r\n')],
    ['no-break spaces', log.replaceAll(' ', '\u00a0')],
    ['UTF-16', Buffer.from(`\ufeff${log}`, 'utf16le')],
    ['gzip', gzipSync(log)],
    ['each evaluation printed twice', log.replace(/.*Epoch +\d+ V.*\n/g, '$&$&')],
    ['test scores beside validation', log.replace(/.*(Epoch +\d+) V.*\n/g, '$&$1 Test set [recall@5: 0.9 ]\n')],
  ])('%s changes nothing', async (_, content) => {
    expect(await runsIn(content)).toEqual(await runsIn(log));
  });

  test.each([
    ['', /train\.log: The file is empty/],
    ['loss went down\nepochs = 3\n', /train\.log: It holds no run/],
  ])('%j is an error, not a pass', async (content, message) => {
    await expect(runsIn(content)).rejects.toThrow(message);
  });
});

describe('warnings', () => {
  const scores = peaking(9, 3);
  const warned = async (...logs) => warningsOf(await runsIn(logs.join(''))).map(({ kind, runs }) => [kind, runs]);

  test('two seeds of one setting raise none', async () => {
    expect(await warned(sslrecLog({ scores, seed: 1 }), sslrecLog({ scores, seed: 2 }))).toEqual([]);
    expect(await warned(recboleLog({ scores, seed: 1 }), recboleLog({ scores, seed: 2 }))).toEqual([]);
  });

  test('a repeat of one seed is still one seed', async () => {
    expect(await warned(sslrecLog({ scores }), sslrecLog({ scores }))).toEqual([['single-seed', [0, 1]]]);
  });

  test('another learning rate is another setting', async () => {
    const logs = [{ seed: 1 }, { seed: 2 }, { seed: 3, rate: 0.1 }].map((head) => recboleLog({ scores, ...head }));
    expect(await warned(...logs)).toEqual([['single-seed', [2]]]);
  });

  test('selection on test', async () => {
    const logs = [sslrecLog({ scores }), sslrecLog({ scores, seed: 2, split: 'Test' })];
    expect(await warned(...logs)).toEqual([['selected-on-test', [1]]]);
  });
});
