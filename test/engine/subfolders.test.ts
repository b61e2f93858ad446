import { describe, expect, test } from '@jest/globals';
import { sha256Of } from '../../src/report/verdict.ts';
import { auditFiles, checkOf, failuresOf, TINY, within } from '../support/audit.ts';

const LEAKY = { ...TINY, 'test.txt': '0 2 0\n1 3\n2 1\n' };

function lockOf(files, more = {}) {
  const listed = Object.entries(files).map(([path, text]) => ({ path, bytes: text.length, sha256: sha256Of(text) }));
  return {
    'benchlint.lock.json': JSON.stringify({ version: 1, digest: '0'.repeat(64), sets: [], files: listed, ...more }),
  };
}

describe("a subfolder's config", () => {
  const SETTINGS = {
    sets: { main: { layout: 'kgat', path: 'kg' } },
    tables: { items: { path: 'films.csv', id: 'id', references: { id: 'main' }, schema: 'film.json' } },
    expect: { users: 4 },
    ignore: ['old'],
    rules: { 'keys/in-range': 'warning' },
  };
  const folder = (more = {}) => ({
    ...within('kg', LEAKY),
    ...within('old', LEAKY),
    'films.csv': 'id,year\n0,1979\n9,x\n',
    'film.json': '{ "properties": { "year": { "type": "integer" } } }',
    'extra.h5': 'x',
    'benchlint.yml': JSON.stringify({ ...SETTINGS, ...more }),
  });
  const outcomes = ({ checks }) =>
    checks.map(({ rule, subject, status, severity, fingerprint }) => [rule, subject, status, severity, fingerprint]);

  test('gives the checks and the digests that the folder gets alone', async () => {
    const [alone, fromRoot] = [await auditFiles(folder()), await auditFiles(within('data', folder()))];
    expect(failuresOf(alone).length).toBeGreaterThan(4);
    expect(outcomes(fromRoot)).toEqual(outcomes(alone));
    expect(fromRoot.sets.map(({ name }) => name)).toEqual(['data/main', 'data/items']);
    expect(checkOf(fromRoot, 'schema/rows').examples[0].path).toBe('data/films.csv');
  });

  test('holds the waivers that were written in the folder, and they cover no other folder', async () => {
    const failed = (await auditFiles(folder())).checks.filter(({ status }) => status === 'failed');
    const waivers = failed.map(({ rule, set, subject, fingerprint }) => ({
      rule,
      set,
      subject,
      reason: 'x',
      digest: fingerprint,
    }));
    const report = await auditFiles({ ...within('a', folder({ waivers })), ...within('b', folder()) });
    expect(report.summary.waived).toBe(failed.length);
    expect(failuresOf(report).map((line) => line.split(' ')[1][0])).toEqual(failed.map(() => 'b'));
  });

  test('sets the rules of its own folder only, which is a reduction until the base has it', async () => {
    const plain = { ...within('a', LEAKY), ...within('b', LEAKY) };
    const files = { ...plain, 'a/benchlint.yml': 'rules: { splits/disjoint: off }' };
    const report = await auditFiles(files, { base: plain });
    expect(failuresOf(report, /disjoint/)).toEqual(['splits/disjoint b train and test 1']);
    expect(report.reductions).toEqual(['`a`: The rule splits/disjoint is switched off.']);
    expect((await auditFiles(files, { base: files })).reductions).toEqual([]);
  });

  test('applies on the base too', async () => {
    const files = within('data', folder());
    const { checks, base } = await auditFiles(files, { base: files });
    expect(new Set(checks.filter(({ status }) => status === 'failed').map(({ sinceBase }) => sinceBase))).toEqual(
      new Set(['existing']),
    );
    expect([base.addedSets, base.removedSets]).toEqual([[], []]);
  });

  test("leaves what the root's config declares and expects", async () => {
    const files = { ...within('a', TINY), 'a/benchlint.yml': 'expect: { items: 4 }' };
    const expecting = await auditFiles({ ...files, 'benchlint.yml': 'expect: { users: 5, items: 9 }' });
    expect(failuresOf(expecting)).toEqual(['schema/expected-counts a users 2']);
    const declaring = await auditFiles({ ...files, 'benchlint.yml': 'sets: { main: { layout: kgat, path: a } }' });
    expect(declaring.sets.map(({ name }) => name)).toEqual(['main']);
  });

  test("may name a set that a waiver in the root's config knows by its folder", async () => {
    const { rule, set, subject, fingerprint } = checkOf(await auditFiles(within('a', LEAKY)), 'splits/disjoint');
    const report = await auditFiles({
      ...within('a', { ...LEAKY, 'benchlint.yml': 'sets: { main: { layout: kgat } }' }),
      'benchlint.yml': JSON.stringify({ waivers: [{ rule, set, subject, reason: 'x', digest: fingerprint }] }),
    });
    expect(checkOf(report, rule)).toMatchObject({ set: 'a/main', status: 'waived' });
  });

  test('infers nothing where an outer config says so, unless it says otherwise itself', async () => {
    const sets = async (config) => {
      const table = { 'films.csv': 'id,year\n0,1979\n1,1985\n', 'benchlint.yml': config };
      return (await auditFiles({ ...TINY, 'benchlint.yml': 'infer: false', ...within('a', table) })).sets.length;
    };
    expect([await sets(''), await sets('infer: true')]).toEqual([1, 2]);
  });

  test('is an obstacle if it is broken, and one on the base does not stop its mending', async () => {
    const broken = within('a', { ...TINY, 'benchlint.yml': 'nonsense: 1' });
    expect(await auditFiles(broken)).toMatchObject({
      verdict: 'incomplete',
      obstacles: [{ path: 'a/benchlint.yml', line: 1 }],
    });
    expect((await auditFiles(within('a', TINY), { base: broken })).verdict).toBe('pass');
  });
});

describe('a lockfile', () => {
  test('in a subfolder holds that folder, and its finding gives a command for it', async () => {
    const changed = { ...TINY, ...lockOf(TINY), 'test.txt': '0 2\n' };
    const check = checkOf(await auditFiles({ ...within('a', changed), ...within('b', TINY) }), 'provenance/checksums');
    expect(check).toMatchObject({
      set: 'a',
      violations: 1,
      examples: [{ path: 'a/test.txt' }],
      fingerprint: checkOf(await auditFiles(changed), 'provenance/checksums').fingerprint,
      nextStep: expect.stringContaining('`benchlint lock data/a`'),
    });
  });

  test('from 1.0 does not answer for a file that 1.0 did not count, and a new one does', async () => {
    const violations = async (more) =>
      checkOf(await auditFiles({ ...TINY, 'x.rating': 'x', ...lockOf(TINY, more) }), 'provenance/checksums').violations;
    expect([await violations(), await violations({ dataFiles: 2 })]).toEqual([0, 1]);
  });

  test('from 1.1 does not answer for the images that are read now', async () => {
    const files = { ...TINY, 'train/a.png': 'one', 'test/b.png': 'two' };
    const violations = async (dataFiles) =>
      checkOf(await auditFiles({ ...files, ...lockOf(TINY, { dataFiles }) }), 'provenance/checksums').violations;
    expect([await violations(2), await violations(3)]).toEqual([0, 2]);
  });

  test('from 1.0 still holds a file that no longer counts as data', async () => {
    const files = { ...TINY, 'results/scores.csv': 'a\n1\n' };
    const violations = async (now) =>
      checkOf(await auditFiles({ ...now, ...lockOf(files) }), 'provenance/checksums').violations;
    expect([await violations(files), await violations({ ...files, 'results/scores.csv': 'a\n2\n' })]).toEqual([0, 1]);
  });
});
