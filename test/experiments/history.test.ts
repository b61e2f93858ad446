import { describe, expect, test } from '@jest/globals';
import { warningsOf } from '../../src/experiments/runs/report.ts';
import { historyCsv, peaking, runsIn } from './logs.ts';

const BUDGET = { epochCap: 100, patience: 5 };
const EVERY_THIRD = { first: 0, step: 3 };
const historyIn = (content, budget = BUDGET, path = 'history.csv') => runsIn(content, budget, path);
const oneRun = (scores, form) => historyCsv([['kgat', 1, scores]], form);

describe('the outcome of a history', () => {
  test.each([
    ['patience ran out early', oneRun(peaking(15, 9)), BUDGET, ['converged', 10, 15]],
    ['patience ran out exactly at the cap', oneRun(peaking(100, 94)), BUDGET, ['converged', 95, 100]],
    ['one evaluation of patience was left', oneRun(peaking(100, 95)), BUDGET, ['cut-off', 96, 100]],
    ['epochs count from 0', oneRun(peaking(100, 99), { first: 0 }), BUDGET, ['cut-off', 99, 99]],
    ['epochs count from 1, and one is left', oneRun(peaking(99, 98)), BUDGET, ['interrupted', 99, 99]],
    ['patience counts evaluations, not epochs', oneRun(peaking(34, 30), EVERY_THIRD), BUDGET, ['cut-off', 90, 99]],
    ['a tie is no gain', oneRun([0.1, 0.2, 0.2, 0.2]), { patience: 2 }, ['converged', 2, 4]],
    ...['loss', 'ppl', 'wer', 'mr', 'mape'].map((name) => [
      `a ${name} falls`,
      oneRun([3, 1, 2, 2], { header: `run,seed,epoch,val_${name}` }),
      { patience: 2 },
      ['converged', 2, 4],
    ]),
    ...['mrr', 'map'].map((name) => [
      `a ${name} rises`,
      oneRun([1, 3, 2, 2], { header: `run,seed,epoch,val_${name}` }),
      { patience: 2 },
      ['converged', 2, 4],
    ]),
    ['epochs without a score', oneRun([0.2, '', 'NaN', 0.1]), { epochCap: 4, patience: 2 }, ['cut-off', 1, 4]],
    ['best at the cap needs no patience', oneRun(peaking(100, 99)), { epochCap: 100 }, ['cut-off', 100, 100]],
    ['no patience', oneRun(peaking(100, 90)), { epochCap: 100 }, ['unknown', 91, 100, 'patience']],
    ['no limits', oneRun(peaking(100, 90)), {}, ['unknown', 91, 100, 'epoch-cap', 'patience']],
    ['its own limits win', 'epoch,score,cap,patience\n1,0.2,2,3\n2,0.1,2,3\n', { patience: 1 }, ['cut-off', 1, 2]],
  ])('%s', async (_, content, budget, expected) => {
    const runs = await historyIn(content, budget);
    expect(runs.map((run) => [run.outcome, run.bestEpoch, run.lastEpoch, ...run.lacks])).toEqual([expected]);
  });
});

describe('the form of a history', () => {
  const rows = [
    ['b', 1, 2, 0.1],
    ['a', 1, 1, 0.1],
    ['b', 1, 1, 0.3],
    ['a', 2, 1, 0.2],
    ['a', 1, 2, 0.2],
  ];
  const table = (header, delimiter) => [header, ...rows].map((row) => `${row.join(delimiter)}\n`).join('');
  const objects = rows.map(([run, seed, epoch, score]) => ({ run, seed, epoch, score }));
  const jsonLines = objects.map((row) => JSON.stringify(row)).join('\n');

  test.each([
    ['history.csv', table(['Run', 'Seed', 'Epoch', 'Validation score'], ',')],
    ['history.csv', table(['model', 'seed', 'epoch', 'val/recall@10'], ';').replaceAll('.', ',')],
    ['history.txt', table(['run', 'seed', 'epoch', 'score'], '\t')],
    ['history.jsonl', jsonLines],
    ['history.log', jsonLines],
    ['history.json', JSON.stringify(objects, null, 2)],
  ])('%s, case %#, with its rows in any order', async (path, content) => {
    const runs = await historyIn(content, BUDGET, path);
    expect(runs.map(({ name, seed, bestEpoch }) => [name, seed, bestEpoch])).toEqual([
      ['b', '1', 1],
      ['a', '1', 2],
      ['a', '2', 1],
    ]);
    expect(warningsOf(runs)).toMatchObject([{ kind: 'single-seed', runs: [0] }]);
  });

  test('a history with test scores alone was selected on test', async () => {
    const [run] = await historyIn('epoch,test_recall\n1,0.1\n');
    expect(run.selectedOn).toBe('test');
  });

  test.each([
    ['step,score\n1,0.1\n', /history\.csv:1: No header names `epoch`/, /with the columns `run`/],
    ['epoch,val_a,val_b\n1,0.1,0.2\n', /no column `score`/, /selects on/],
    ['epoch,score\n1,0.1\n2,high\n', /history\.csv:3: `score` is `high`/, /a number/],
    ['epoch,score\n1,0.1\n1,0.2\n', /history\.csv:3: .* epoch 1 twice/, /`run` and `seed`/],
    ['epoch,score\n1,0.1\n2\n3,0.1\n', /history\.csv:3: .* 1 field/, /Mend/],
    ['epoch,score\n', /no rows/, /history/],
  ])('%j is refused', async (content, message, remedy) => {
    await expect(historyIn(content)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      remedy: expect.stringMatching(remedy),
    });
  });
});
