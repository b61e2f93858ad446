import { statSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { prepare } from '../../bench/audit/data.ts';
import { isMissed, ratiosOf } from '../../bench/audit/tables.ts';
import { WORKLOADS } from '../../bench/audit/workloads.ts';
import { folderWith, readFiles } from '../support/folders.ts';

const SCALE = 0.005;
const filesOf = (name, scale = SCALE) => readFiles(prepare(folderWith(), name, scale), 'latin1');

describe('a pull request of the benchmark', () => {
  test.each([
    ['labelled', { 'train.jsonl': { gained: 3 + 5, lost: 3 } }],
    ['added-facts', { 'kg/2hop/kg_final.txt': { gained: 5, lost: 0 } }],
    ['edited-cell', { 'ratings.csv': { gained: 1, lost: 1 } }],
  ])('%s changes only the lines that it says', (name, expected) => {
    const [head, base] = [filesOf(WORKLOADS[name].data), filesOf(WORKLOADS[name].base)];
    const onlyIn = (one, other) => {
      const known = new Set(other.split('\n'));
      return one.split('\n').filter((line) => !known.has(line)).length;
    };
    const changes = Object.keys(head)
      .filter((path) => head[path] !== base[path])
      .map((path) => [path, { gained: onlyIn(head[path], base[path]), lost: onlyIn(base[path], head[path]) }]);
    expect(Object.fromEntries(changes)).toEqual(expected);
  });
});

test('each set of the misaligned release numbers its users, items and entities its own way', () => {
  const files = filesOf('misaligned');
  for (const list of ['user', 'item', 'entity']) {
    const [one, other] = ['1hop', '2hop'].map((set) => files[`kg/${set}/${list}_list.txt`].split('\n').slice(1, -1));
    expect(one.filter((line, id) => line === other[id]).length).toBeLessThan(6);
  }
});

test('data is written once for each scale', () => {
  const root = folderWith();
  const written = (scale) => statSync(`${prepare(root, 'small-tables', scale)}/part0/topic0.csv`).mtimeMs;
  const first = written(SCALE);
  written(2 * SCALE);
  expect(written(SCALE)).toBe(first);
  expect(Object.keys(filesOf('small-tables', 2 * SCALE))).toHaveLength(8);
});

test('a figure is missed above its target', () => {
  const costs = new Map([
    ['benchlint', { cpuSeconds: 5, peakBytes: 21 }],
    ['alone', { cpuSeconds: 2, peakBytes: 10 }],
  ]);
  expect(ratiosOf({ workload: WORKLOADS['edited-cell'], costs }).map(isMissed)).toEqual([false, true]);
});
