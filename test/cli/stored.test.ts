import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { checkOf, listOf, TINY } from '../support/audit.ts';
import { folderWith, readFiles, writeFiles } from '../support/folders.ts';
import { benchlint, ROOT } from '../support/run.ts';

const LEAKY = { ...TINY, 'test.txt': '0 2 0\n1 3 1\n2 1\n' };

describe('lock', () => {
  async function locked(files = TINY) {
    const cwd = folderWith(files);
    const { code } = await benchlint(['lock'], { cwd });
    return { cwd, code, text: readFiles(cwd)['benchlint.lock.json'] };
  }

  test('is the same each time, and records counts, numberings and origin', async () => {
    const { cwd, text } = await locked({ ...TINY, 'benchlint.yml': 'upstream: the source\nscript: make.py' });
    await benchlint(['lock'], { cwd });
    expect(readFiles(cwd)['benchlint.lock.json']).toBe(text);
    const report = await audit(cwd);
    expect(JSON.parse(text)).toMatchObject({
      version: 1,
      dataFiles: 3,
      upstream: 'the source',
      script: 'make.py',
      digest: report.digest,
      sets: [{ counts: { items: 4, train: 6 } }],
    });
    expect(checkOf(report, 'provenance/checksums')).toMatchObject({ status: 'passed', examined: 7 });
  });

  test("a numbering's digest ignores dialect and row order, and sees a swap", async () => {
    const digest = async (list) =>
      JSON.parse((await locked({ ...TINY, 'user_list.txt': list })).text).sets[0].numberings.users;
    const usual = await digest(TINY['user_list.txt']);
    expect(await digest('cyd\t2\r\nann\t0\r\nbob\t1\r\n')).toBe(usual);
    expect(await digest(listOf(['bob', 'ann', 'cyd']))).not.toBe(usual);
  });

  test('counts each changed, missing and unlisted file, and says when only line ends differ', async () => {
    const { cwd } = await locked();
    writeFiles(cwd, {
      'new.csv': 'a\n',
      'test.txt': '0 2\n',
      'train.txt': TINY['train.txt'].replaceAll('\n', '\r\n'),
      'README.md': 'not data',
    });
    rmSync(join(cwd, 'relation_list.txt'));
    const { violations, examples } = checkOf(await audit(cwd), 'provenance/checksums');
    expect(violations).toBe(4);
    expect(examples.map(({ path, message }) => `${path} ${message}`)).toEqual([
      'new.csv It is not in the lockfile.',
      'relation_list.txt It is in the lockfile, but missing.',
      'test.txt It has changed: 4 bytes, and 12 in the lockfile.',
      'train.txt Only its line ends differ.',
    ]);
  });

  test('refuses to lock what it cannot read', async () => {
    expect(await locked({ ...TINY, 'test.txt': '' })).toMatchObject({ code: 2, text: undefined });
  });

  test.each([
    ['{', /not valid JSON/],
    ['{\n<<<<<<< ours\n', /lock.json:2: .*merge conflict/],
    ['{"version": 2}', /version 2/],
    ['{"version": 1}', /damaged/],
  ])('the lockfile %j makes the audit incomplete', async (text, message) => {
    expect(await audit(folderWith({ ...TINY, 'benchlint.lock.json': text }))).toMatchObject({
      verdict: 'incomplete',
      obstacles: [{ message: expect.stringMatching(message) }],
    });
  });
});

describe('waive', () => {
  const waive = (cwd, ...args) =>
    benchlint(['waive', 'splits/disjoint', '--reason', 'Repeat purchases', ...args], { cwd });

  async function waived(files = LEAKY, ...args) {
    const cwd = folderWith(files);
    expect((await waive(cwd, ...args)).code).toBe(0);
    return cwd;
  }

  test('accepts those violations wherever they stand, and shows in the report', async () => {
    const cwd = await waived();
    const report = await audit(writeFiles(cwd, { 'test.txt': '2 1\n1 1 3\n0 0 2\n' }));
    expect(report.verdict).toBe('pass');
    expect(checkOf(report, 'splits/disjoint')).toMatchObject({
      status: 'waived',
      violations: 2,
      waiver: { reason: 'Repeat purchases' },
    });
  });

  test('one new violation fails again, even when the count is the same', async () => {
    const report = await audit(writeFiles(await waived(), { 'test.txt': '0 2 1\n1 3 1\n2 1\n' }));
    expect(checkOf(report, 'splits/disjoint')).toMatchObject({ status: 'failed', violations: 2 });
    expect(report.notes).toEqual([expect.stringContaining('no longer applies')]);
  });

  test('an unused and an expired waiver are reported', async () => {
    const cwd = await waived(LEAKY, '--expires', '2999-01-01');
    expect((await audit(folderWith({ ...readFiles(cwd), ...TINY }))).notes).toEqual([
      expect.stringContaining('is unused'),
    ]);
    writeFiles(cwd, { 'benchlint.yml': readFiles(cwd)['benchlint.yml'].replace('2999', '2020') });
    expect(await audit(cwd)).toMatchObject({
      verdict: 'fail',
      notes: [expect.stringContaining('expired on 2020-01-01')],
    });
  });

  test.each([
    ['# Top\nversion: 1   # spaced\n\nrules: {keys/unique-rows: off}\n# End\n'],
    ['# Top\r\nwaivers: []\r\n# Below\r\nignore: [a,b]\r\n'],
    [
      'waivers:\n  # Why\n  - { rule: keys/in-range, set: a, subject: b, reason: c, digest: d } # Kept\n\n# Below\nignore: [a,b]\n',
    ],
    ['waivers:\n# Below\nignore: [a,b]'],
    ['{ "version": 1 } # JSON\n'],
    ['# Only a comment\n'],
  ])('keeps the comments of %j, and replaces its own earlier waiver', async (config) => {
    const cwd = await waived({ ...LEAKY, 'benchlint.yml': config });
    await waive(writeFiles(cwd, { 'test.txt': '0 0\n' }));
    const text = readFiles(cwd)['benchlint.yml'];
    for (const kept of config.match(/#[^\n]*|^(rules|ignore).*/gm)) expect(text).toContain(kept);
    expect(text.match(/splits\/disjoint/g)).toHaveLength(1);
    expect(checkOf(await audit(cwd), 'splits/disjoint').status).toBe('waived');
  });

  test.each([
    [TINY, [], /nothing to waive/],
    [LEAKY, ['--set', 'other'], /nothing to waive/],
    [LEAKY, ['--expires', '2999-02-30'], /YYYY-MM-DD/],
    [LEAKY, ['--reason', ' '], /blank/],
  ])('refuses, and writes nothing (case %#)', async (files, args, message) => {
    const cwd = folderWith(files);
    expect(await waive(cwd, ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(readFiles(cwd)).toEqual(files);
  });
});

// Written by version 1.0.0. Never write these again: they stand for what users have stored.
describe('what version 1 stored still opens', () => {
  const folder = join(ROOT, 'test/fixtures/stored-v1');

  test('the config, its waivers, the lockfile and the mappings', async () => {
    const report = await audit(join(folder, 'release'));
    const statuses = (rule) => report.checks.filter((check) => check.rule === rule).map(({ status }) => status);
    expect([report.verdict, report.notes, report.summary.waived]).toEqual(['pass', [], 6]);
    expect([...statuses('provenance/checksums'), ...statuses('provenance/mappings')]).toEqual(Array(4).fill('passed'));
  });

  test('a saved report', async () => {
    const path = join(folder, 'report.json');
    const { code, stdout } = await benchlint(['report', path, '--format', 'json']);
    expect([code, JSON.parse(stdout)]).toEqual([0, JSON.parse(readFileSync(path, 'utf8'))]);
  });
});
