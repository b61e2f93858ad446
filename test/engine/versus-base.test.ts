import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { exitCodeOf } from '../../src/report/verdict.ts';
import { auditFiles, checkOf, failuresOf, within } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const triples = (numbers) => numbers.map((n) => `a${n}\tr\tb${n}\n`).join('');
/** A release whose test split starts with these triples of training. */
const leaking = (numbers, trained = 100) => ({
  'train.txt': triples(range(0, trained)),
  'test.txt': `${triples(numbers)}a1\tr\tb2\n`,
});
const leakIn = (report) => checkOf(report, 'splits/disjoint');

describe('leaks against the base', () => {
  const base = leaking(range(0, 30));

  test('mending some makes none new', async () => {
    const report = await auditFiles(leaking(range(20, 30)), { base });
    expect(leakIn(report)).toMatchObject({ sinceBase: 'existing', versusBase: { new: 0, mended: 20, old: 10 } });
    expect([exitCodeOf(report, 'new'), exitCodeOf(report, 'error')]).toEqual([0, 1]);
  });

  test('others on the lines of mended ones are new, and are the examples', async () => {
    const report = await auditFiles(leaking([...range(0, 10), 50, 51]), { base });
    expect(leakIn(report)).toMatchObject({ sinceBase: 'new', versusBase: { new: 2, mended: 20, old: 10 } });
    expect(leakIn(report).examples.map(({ line }) => line)).toEqual([11, 12]);
    expect(exitCodeOf(report, 'new')).toBe(1);
  });

  test('mending all is counted', async () => {
    const leak = leakIn(await auditFiles(leaking([]), { base }));
    expect(leak).toMatchObject({ sinceBase: 'mended', versusBase: { new: 0, mended: 30, old: 0 } });
  });

  test('a new one is found and worded behind more old ones than memory holds', async () => {
    const report = await auditFiles(leaking(range(0, 9001), 9001), { base: leaking(range(0, 9000), 9001) });
    expect(leakIn(report).examples).toEqual([
      { path: 'test.txt', line: 9001, message: '`a9000 r b9000` is also in train.txt:9001.' },
    ]);
  });
});

describe('bad values', () => {
  const coins = (digits) => ({
    'benchlint.yml': 'tables: { coins: { path: coins.csv, id: code, schema: coin.json } }',
    'coin.json': '{ "properties": { "digits": { "type": "number" } } }',
    'coins.csv': `code,digits\n${digits.map((value, at) => `c${at},${value}\n`).join('')}`,
  });
  const versus = async (digits) =>
    checkOf(await auditFiles(coins(digits), { base: coins([1, 'N.A.', 2, 'N.A.']) }), 'schema/rows').versusBase;

  test('another bad value in the same row is old', async () => {
    expect(await versus([1, 'none', 2, 0])).toEqual({ new: 0, mended: 1, old: 1 });
  });

  test('one that every row has stays old as rows come', async () => {
    const report = await auditFiles(coins(['a', 'b', 'c']), { base: coins(['a', 'b']) });
    expect(checkOf(report, 'schema/rows').versusBase).toEqual({ new: 0, mended: 0, old: 3 });
  });

  test('the same bad value in another row is new', async () => {
    expect(await versus(['N.A.', 'N.A.', 2, 0])).toEqual({ new: 1, mended: 1, old: 1 });
  });
});

test('a fault in a row that the base could not read is old, and one in another row is new', async () => {
  const release = (rows) => ({
    'benchlint.yml':
      'tables: { firms: { path: firms.csv, id: firm }, staff: { path: staff.csv, references: { firm: firms } } }',
    'firms.csv': 'firm,town\nf1,x\nf2,y\n',
    'staff.csv': `who,firm,age\n${rows.join('\n')}\n`,
  });
  const base = release(['ann,f1,30', 'bob,f9', 'cyd,f2,40']);
  const versus = async (rows) => checkOf(await auditFiles(release(rows), { base }), 'keys/in-range').versusBase;
  expect(await versus(['ann,f1,30', 'bob,f9,50', 'cyd,f2,40'])).toEqual({ new: 0, mended: 0, old: 1 });
  expect(await versus(['ann,f8,30', 'bob,f9,50', 'cyd,f2,40'])).toEqual({ new: 1, mended: 0, old: 1 });
});

test("one dataset's unread row excuses nothing in another", async () => {
  const other = within('a', { ...leaking([]), 'test.txt': `a1\tr\n${triples(range(200, 220))}` });
  const report = await auditFiles(
    { ...other, 'a/train.txt': triples(range(0, 99)), ...within('b', leaking([3])) },
    { base: { ...other, ...within('b', leaking([200])) } },
  );
  expect(checkOf(report, 'schema/well-formed', 'test.txt', 'a').violations).toBe(1);
  expect(checkOf(report, 'splits/disjoint', undefined, 'b').sinceBase).toBe('new');
});

test.each([
  [8, { new: 0, mended: 3, old: 2 }],
  [3, { new: 2, mended: 0, old: 5 }],
])('%d rows in place of 5, where 10 are stated, are %j', async (rows, counts) => {
  const release = (count) => ({
    'benchlint.yml': 'tables: { things: { path: things.csv, id: id, expect: { rows: 10 } } }',
    'things.csv': `id,name\n${range(0, count)
      .map((id) => `${id},n${id}\n`)
      .join('')}`,
  });
  const report = await auditFiles(release(rows), { base: release(5) });
  expect(checkOf(report, 'schema/expected-counts').versusBase).toEqual(counts);
});

describe('with no config', () => {
  const exitOf = async (files, base) => exitCodeOf(await auditFiles(files, { base }), 'new');
  const towns = (line) => ({
    'towns.csv': `id,name,people\n${range(0, 200)
      .map((id) => `${line(id) || `${id},Town ${id},${7 * id}`}\n`)
      .join('')}`,
  });

  test.each([
    [1, 2, 0],
    [1, 3, 1],
    [3, 8, 0],
  ])('%i repeated IDs in 200 that become %i give exit %i', async (old, now, exit) => {
    const repeating = (count) => towns((id) => id >= 200 - count && `${199 - id},Town ${id},${7 * id}`);
    expect(await exitOf(repeating(now), repeating(old))).toBe(exit);
  });

  test('a new row that cannot be read fails beside old ones', async () => {
    const ragged = (count) => towns((id) => id >= 200 - count && `${id},Town ${id}, Ohio,${7 * id}`);
    expect([await exitOf(ragged(10), ragged(9)), await exitOf(ragged(9), ragged(10))]).toEqual([1, 0]);
  });

  test('a stray quote that loaders stumble on fails where the base had none', async () => {
    const [stray, sound] = [towns((id) => id === 9 && '9,"Town 9,63'), towns(() => '')];
    expect([await exitOf(stray, sound), await exitOf(sound, stray)]).toEqual([1, 0]);
  });

  const rows = (from, to) => range(from, to).map((n) => ({ text: `this is review number ${n}`, label: n % 2 }));
  const splits = { 'train.json': JSON.stringify(rows(0, 60)), 'test.json': JSON.stringify(rows(59, 90)) };

  test('a leak that the repair of a file uncovers is old, and one that a new file brings is not', async () => {
    expect(await exitOf(splits, { ...splits, 'train.json': `7${splits['train.json']}` })).toBe(0);
    expect(await exitOf(splits, { 'test.json': splits['test.json'] })).toBe(1);
  });

  test('a mended row of training may uncover one leak, and no more', async () => {
    const sheet = (some) => `text,label\n${some.map(({ text, label }) => `${text},${label}\n`).join('')}`;
    const files = (last) => ({ 'train.csv': sheet(rows(0, last)), 'test.csv': sheet(rows(59, 90)) });
    const base = { ...files(60), 'train.csv': files(60)['train.csv'].replace('59,', '59 ') };
    expect([await exitOf(files(60), base), await exitOf(files(61), base)]).toEqual([0, 1]);
  });

  test('a document that promises nothing must stay JSON', async () => {
    const notes = JSON.stringify({ a: { tone: 'dry' }, b: { tone: 'warm' } });
    const [sound, broken] = [notes, `notes = ${notes};`].map((text) => ({ ...splits, 'notes.json': text }));
    expect([await exitOf(broken, sound), await exitOf(sound, broken)]).toEqual([1, 0]);
  });

  test('a file that was read must be read after its edit', async () => {
    const report = await auditFiles(
      { ...splits, 'notes.txt': '\u0000\u0001' },
      { base: { ...splits, 'notes.txt': towns(() => '')['towns.csv'] } },
    );
    expect(failuresOf(report)).toContain('coverage/complete notes files of the base 1');
  });
});

describe('a split that is only a header', () => {
  const header = 'text,label\n';
  const rows = (from) =>
    header +
    range(from, from + 40)
      .map((n) => `is this text number ${n} or not,l${n % 3}\n`)
      .join('');

  test('is a warning in training, as in a zero-shot task', async () => {
    const report = await auditFiles({ 'train.csv': header, 'test.csv': rows(0) });
    expect([report.verdict, report.obstacles]).toEqual(['pass', []]);
    expect(failuresOf(report)).toEqual([expect.stringMatching(/^schema\/well-formed .* 1$/)]);
  });

  test('is an obstacle if it is held out', async () => {
    expect((await auditFiles({ 'train.csv': rows(0), 'test.csv': header })).verdict).toBe('incomplete');
  });

  test('fails the change that empties it', async () => {
    const base = { 'train.csv': rows(100), 'test.csv': rows(0) };
    expect(exitCodeOf(await auditFiles({ ...base, 'train.csv': header }, { base }), 'new')).toBe(1);
  });
});

describe('a waiver', () => {
  const files = leaking(range(0, 30));
  async function waiverOf(release) {
    const { rule, set, subject, fingerprint: digest } = leakIn(await auditFiles(release));
    return { 'benchlint.yml': JSON.stringify({ waivers: [{ rule, set, subject, reason: "It's old", digest }] }) };
  }

  test('follows its violations to another folder, with a base and after it', async () => {
    const config = await waiverOf(within('old', files));
    const moved = { ...config, ...within('new', files) };
    expect(leakIn(await auditFiles(moved, { base: { ...config, ...within('old', files) } })).status).toBe('waived');
    expect(leakIn(await auditFiles(moved)).status).toBe('waived');
  });

  test('covers no copy of its folder, and no other violations in a moved one', async () => {
    const config = await waiverOf(within('old', files));
    const copied = await auditFiles({ ...config, ...within('old', files), ...within('new', files) });
    expect(checkOf(copied, 'splits/disjoint', undefined, 'new').status).toBe('failed');
    expect(leakIn(await auditFiles({ ...config, ...within('new', leaking(range(1, 31))) })).status).toBe('failed');
  });

  test('whose fault shrinks is renewed by the command that the finding gives', async () => {
    const config = await waiverOf(files);
    const cwd = folderWith({
      ...within('base', { ...config, ...files }),
      ...within('head', { ...config, ...leaking(range(0, 10)) }),
    });
    const check = (...args) => benchlint(['check', 'head', '--format', 'json', ...args], { cwd });
    const { nextStep } = leakIn(JSON.parse((await check('--base', 'base')).stdout));
    const words = "waive splits/disjoint head --set . --subject 'train and test' --reason 'It'\\''s old'";
    expect(nextStep).toContain(`\`benchlint ${words}\``);
    const comment = await check('--base', 'base', '--fail-on', 'new', '--format', 'markdown');
    expect(comment.stdout.split('<details>')[0]).toContain(`\`benchlint ${words}\``);
    const flags = ['--set', '.', '--subject', 'train and test', '--reason', "It's old"];
    await benchlint(['waive', 'splits/disjoint', 'head', ...flags], { cwd });
    expect((await check()).code).toBe(0);
  });
});

describe('check --violations', () => {
  async function rowsOf(files, args) {
    const cwd = folderWith(files);
    const { stdout } = await benchlint(['check', ...args, '--violations', 'head/all.csv', '--format', 'json'], { cwd });
    const { data } = Papa.parse(readFileSync(join(cwd, 'head/all.csv'), 'utf8'), {
      header: true,
      skipEmptyLines: true,
    });
    return { report: JSON.parse(stdout), rows: data, leaks: data.filter(({ rule }) => rule === 'splits/disjoint') };
  }

  test('writes each violation with its line and its age, and is no part of the release', async () => {
    const files = {
      ...within('base', leaking(range(0, 5000), 5001)),
      ...within('head', leaking([5000, ...range(1, 5000)], 5001)),
    };
    const { report, rows, leaks } = await rowsOf(files, ['head', '--base', 'base']);
    expect(rows).toHaveLength(report.checks.reduce((sum, { violations }) => sum + violations, 0));
    expect(leaks[0]).toEqual({
      rule: 'splits/disjoint',
      set: '.',
      path: 'test.txt',
      line: '1',
      since_base: 'new',
      message: '`a5000 r b5000` is also in train.txt:5001.',
    });
    expect(leaks.slice(1).map(({ line, since_base }) => `${line} ${since_base}`)).toEqual(
      range(2, 5001).map((line) => `${line} existing`),
    );
    expect(report.files.map(({ path }) => path)).toEqual(['test.txt', 'train.txt']);
  });

  test('keeps a name that looks like a formula text, and claims no age without a base', async () => {
    const { leaks } = await rowsOf(within('head/=1+1', leaking([3])), ['head']);
    expect(leaks).toMatchObject([{ set: "'=1+1", path: "'=1+1/test.txt", since_base: '' }]);
  });

  test('tells several sources apart', async () => {
    const { leaks } = await rowsOf({ ...within('head', leaking([3])), ...within('other', leaking([4])) }, [
      'head',
      'other',
    ]);
    expect(leaks.map(({ path }) => path)).toEqual(['head/test.txt', 'other/test.txt']);
  });

  test('refuses a path that cannot be written before it audits', async () => {
    const cwd = folderWith(leaking([3]));
    const { code, stderr } = await benchlint(['check', '--violations', 'test.txt/all.csv'], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining("`test.txt/all.csv` can't be written")]);
  });
});
