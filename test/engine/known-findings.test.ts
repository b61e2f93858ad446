import { describe, expect, test } from '@jest/globals';
import { auditSource } from '../../src/engine/audit.ts';
import { exitCodeOf } from '../../src/report/verdict.ts';
import { auditFiles, checkOf, listOf, memorySource, TINY, within } from '../support/audit.ts';

/** Ann has `alien` in both splits. */
const LEAKY = { ...TINY, 'test.txt': '0 2 0\n1 3\n2 1\n' };
/** The same, with Ann and Bob under each other's IDs. */
const RENUMBERED = {
  ...TINY,
  'user_list.txt': listOf(['bob', 'ann', 'cyd']),
  'train.txt': '1 0 1\n0 1 2\n2 3 0\n',
  'test.txt': '1 2 0\n0 3\n2 1\n',
};
const OTHER_LEAK = { ...RENUMBERED, 'test.txt': '1 2 1\n0 3\n2 1\n' };

const leakIn = async (files, options) => checkOf(await auditFiles(files, options), 'splits/disjoint');

describe('fail-on: new', () => {
  const exitCode = async (files, options) => exitCodeOf(await auditFiles(files, options), 'new');

  test("one dataset's old leak does not block work on another, and a further leak does", async () => {
    const base = within('a', LEAKY);
    const other = { 'b/train.txt': 'a\tr\tb\nb\tr\tc\n', 'b/test.txt': 'a\tr\tc\n' };
    expect(await exitCode({ ...base, ...other }, { base })).toBe(0);
    expect(await exitCode({ ...base, 'a/test.txt': '0 2 0\n1 3 1\n2 1\n' }, { base })).toBe(1);
  });

  test('every error is new without a base, or with one that cannot be read', async () => {
    expect(await exitCode(LEAKY)).toBe(1);
    const report = await auditSource(memorySource(LEAKY), { base: 'no/such/folder' });
    expect([report.base.state, exitCodeOf(report, 'new')]).toEqual(['unreadable', 1]);
  });

  test('an obstacle fails unless the base has it, in a file that the change left alone', async () => {
    const files = { ...LEAKY, 'kg_final.txt': '' };
    const edited = { ...files, 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']) };
    const report = await auditFiles(edited, { base: files });
    expect(report.obstacles).toMatchObject([{ path: 'kg_final.txt', sinceBase: 'existing' }]);
    expect([exitCodeOf(report, 'new'), exitCodeOf(report, 'never')]).toEqual([0, 2]);
    expect(await exitCode(files, { base: LEAKY })).toBe(2);
    expect(await exitCode({ ...files, 'kg_final.txt': '\n' }, { base: files })).toBe(2);
  });

  test('an audit that read nothing is still no success', async () => {
    const files = { 'train.txt': '', 'test.txt': '', 'benchlint.yml': 'sets: { main: { layout: kgat, path: . } }' };
    expect(await exitCode(files, { base: files })).toBe(2);
  });
});

describe('through a renumbering', () => {
  async function waiving(byName) {
    const { rule, set, subject, fingerprint, fingerprintByName } = await leakIn(LEAKY);
    const waiver = {
      rule,
      set,
      subject,
      reason: 'x',
      digest: fingerprint,
      ...(byName && { 'digest-by-name': fingerprintByName }),
    };
    return { 'benchlint.yml': JSON.stringify({ waivers: [waiver] }) };
  }

  test('a finding that is the same by name is already on the base, and another is new', async () => {
    expect((await leakIn(RENUMBERED)).fingerprint).not.toBe((await leakIn(LEAKY)).fingerprint);
    expect((await leakIn(RENUMBERED, { base: LEAKY })).sinceBase).toBe('existing');
    expect((await leakIn(OTHER_LEAK, { base: LEAKY })).sinceBase).toBe('new');
  });

  test('it keeps its waiver, which covers no other finding', async () => {
    const config = await waiving(true);
    expect((await leakIn({ ...RENUMBERED, ...config })).status).toBe('waived');
    expect((await leakIn({ ...OTHER_LEAK, ...config })).status).toBe('failed');
  });

  test('a waiver from 1.0 follows it by way of the base, and a note says how to keep it', async () => {
    const config = await waiving(false);
    const base = { ...LEAKY, ...config };
    const report = await auditFiles({ ...RENUMBERED, ...config }, { base });
    const { status, fingerprintByName } = checkOf(report, 'splits/disjoint');
    expect(status).toBe('waived');
    expect(report.notes).toContainEqual(expect.stringContaining(`digest-by-name: "${fingerprintByName}"`));
    expect((await leakIn({ ...OTHER_LEAK, ...config }, { base })).status).toBe('failed');
  });
});
