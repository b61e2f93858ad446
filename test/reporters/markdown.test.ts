import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { render } from '../../src/reporters/render.ts';
import { shellWord } from '../../src/shared/paths.ts';
import { baseWith, checkWith, fileWith, joinWith, misaligned, reportSaying, reportWith } from './reports.ts';

const FILES_URL = 'https://github.example/acme/bench/blob/abc';
const markdown = (fields, options) => render(reportWith(fields), 'markdown', options);
const aboveTheFold = (text) => text.split('<details>')[0];
const aligned = checkWith({ rule: 'identity/item-is-entity' });
const overlap = checkWith({ rule: 'splits/disjoint', subject: 'train and test', status: 'failed', violations: 1 });
const warning = checkWith({ rule: 'keys/unique-rows', severity: 'warning', status: 'failed', violations: 7 });
const suspect = { ...warning, rule: 'plausibility/relations-match-tails', message: 'The relations fit no tails.' };
const inferred = { ...warning, rule: 'keys/in-range', witness: 'inferred', evidence: '99% of `film` are in `id`.' };
const graphs = [aligned, misaligned('kg/1hop'), misaligned('kg/2hop'), misaligned('kg/publish')];

test.each([
  ["❌ 3 of 4 graphs give items another entity's facts", graphs],
  ["❌ 1 of 2 graphs gives items another entity's facts", [aligned, misaligned('a')]],
  ["❌ The graph gives items another entity's facts, and 1 other check fails", [misaligned('a'), overlap]],
  ['❌ 1 of 2 checks fails, with 1 violation', [aligned, overlap]],
  ['✅ All 2 checks pass', [aligned, checkWith()]],
  ['✅ No errors in 2 checks, with 1 warning', [aligned, warning]],
  ['⚠️ No errors, but the splits were not compared', [aligned, { ...overlap, status: 'skipped', violations: 0 }]],
  ['⚠️ No errors, but IDs may be misaligned', [warning, suspect]],
  ['⚠️ No errors, but IDs may be misaligned and 1 inferred promise is broken', [inferred, suspect]],
  ['✅ No errors in 2 checks, with 1 warning', [aligned, { ...warning, witness: 'inferred' }]],
  ['❌ IDs are misaligned', [aligned, { ...suspect, severity: 'error' }]],
  ['❌ 1 of 2 checks fails, with 1 violation, as on the base', [aligned, { ...overlap, sinceBase: 'existing' }]],
  ['❌ The audit is incomplete: 1 check could not run', [aligned, checkWith({ status: 'blocked' })]],
  ['❌ The audit is incomplete', []],
])('the headline is "%s"', (headline, checks) => {
  expect(markdown({ checks }).split('\n')[0]).toBe(`### ${headline}`);
});

test.each([
  ['the audit looks at less', { reductions: ['A rule is off.'] }],
  ['1 join is suspect', { joins: [joinWith('a', { state: 'suspect' })] }],
  ['the base could not be read', { base: baseWith({ state: 'unreadable' }) }],
])('a pass asks for a look when %s', (reason, fields) => {
  expect(markdown(fields).split('\n')[0]).toBe(`### ⚠️ No errors, but ${reason}`);
});

test('two tables are not called a graph', () => {
  const sets = [{ name: 'features', layout: 'tables', folder: '.', counts: { features: 6 } }];
  expect(markdown({ checks: [misaligned('features')], sets }).split('\n')[0]).toBe('### ❌ IDs are misaligned');
});

test('a misalignment comes first, and a routine warning stays folded', () => {
  const checks = [{ ...overlap, message: 'They overlap. By one row.' }, warning, inferred, suspect, misaligned('a')];
  const text = markdown({ checks });
  expect(aboveTheFold(text).match(/^#### .*/gm)).toEqual([
    '#### ❌ Item i is not entity i',
    '#### ❌ They overlap',
    '#### ⚠️ The relations fit no tails',
    '#### ⚠️ Fine',
  ]);
  expect(aboveTheFold(text)).toContain('1 of 25,080\n\nBy one row.');
  expect(aboveTheFold(text)).toContain('This promise is inferred, so it only warns. 99% of `film` are in `id`.');
  expect(text).toMatch(/<summary>1 more warning<[\s\S]*keys\/unique-rows/);
});

test('a full stop in a name does not end a heading', () => {
  const checks = [{ ...overlap, message: '`Dr. No` is in both. Move it.' }];
  expect(markdown({ checks })).toContain('#### ❌ `Dr. No` is in both\n');
});

test('the examples of a misalignment are a table', () => {
  const examples = [{ path: 'a/items.txt', line: 2, message: '', pairing: { id: '0', item: '`x`', entity: '`y`' } }];
  expect(markdown({ checks: [misaligned('a', { examples })] }, { filesUrl: FILES_URL })).toContain(
    `| ID | Item | Entity | Where |\n|--:|---|---|---|\n| 0 | \`x\` | \`y\` | [\`items.txt:2\`](${FILES_URL}/a/items.txt#L2) |`,
  );
});

test.each(['@scope/data', "it's @a <!-- ##[b]", 'data@v1'])('a command for the folder %s can be pasted', (folder) => {
  const nextStep = `\`benchlint ${shellWord(folder)}\` mends it.`;
  const [, command] = /\*\*Fix:\*\* `(.*)`/.exec(markdown({ checks: [misaligned('a', { nextStep })] }));
  const script = `benchlint() { printf %s "$1"; }; ${command}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(folder);
});

describe('the line on identity, leaks and files read', () => {
  const lineOf = (fields) => markdown(fields).split('\n\n')[1].replaceAll('**', '');
  const disjoint = { ...overlap, status: 'passed', violations: 0 };

  test('says what was verified, and what was not read', () => {
    const files = [fileWith('a.txt'), fileWith('vectors.pt', { checked: false })];
    expect(lineOf({ checks: [disjoint], files, joins: [joinWith('a'), joinWith('b')] })).toBe(
      'Identity: 200 of 200 IDs verified by name · Leaks: none in 1 check · Read: 1 of 2 files, not `vectors.pt`',
    );
  });

  test('accounts for every file of the folder, also inside an archive', () => {
    const examples = [{ path: 'a.zip/x.pt', message: '' }];
    const checks = [{ ...warning, rule: 'coverage/read', examined: 13, violations: 2, examples }];
    expect(markdown({ checks })).toContain('### ⚠️ No errors, but 2 files were not read\n');
    const notData = [{ reason: 'code', files: 4, examples: ['train.py'] }];
    const coverage = { read: 11, unread: 2, checksumOnly: 1, notData };
    expect(lineOf({ checks, coverage })).toContain(
      'Read: 11 of 14 data files, not `a.zip/x.pt` and 1 more; 1 is only checksummed; 4 other files are not data',
    );
    expect(markdown({ checks, coverage })).toContain('- 4 files, code: `train.py` and 3 more');
  });

  test('counts the joins in each state, and takes no sound reference for identity', () => {
    const joins = [
      joinWith('a'),
      joinWith('b', { kind: 'reference', state: 'suspect' }),
      joinWith('c', { kind: 'reference' }),
    ];
    expect(lineOf({ joins })).toContain('Identity: 1 of 2 joins suspect, 1 verified by name ·');
  });

  test.each([
    [{}, 'found by 1 of 2 checks'],
    [{ severity: 'warning' }, '1 warning'],
    [{ rule: 'splits/no-reversed-leak', severity: 'warning' }, '1 warning'],
    [{ status: 'waived' }, 'waived in 1 check'],
    [{ status: 'skipped' }, 'none in 1 check, 1 not checked'],
  ])('does not hide a check of leaks with %j', (fields, words) => {
    expect(lineOf({ checks: [disjoint, { ...overlap, ...fields }] })).toContain(`Leaks: ${words} ·`);
  });
});

describe('a failure', () => {
  const text = markdown({ checks: [...graphs, warning] }, { root: 'data', filesUrl: FILES_URL, commit: 'a1b2c3d4e5' });

  test('has the counts, a linked example and the next step above the fold', () => {
    expect(aboveTheFold(text)).toContain('| `kg/2hop` | items | 25,076 of 25,080 |');
    expect(aboveTheFold(text)).toContain(`(${FILES_URL}/data/kg/1hop/item_list.txt#L2): ID 0 is \`a/b\`.`);
    expect(aboveTheFold(text)).toContain('**Fix:** `benchlint fix data --out fixed` renumbers');
    expect(aboveTheFold(text)).not.toContain('unique-rows');
  });

  test('gives the next step once', () => {
    expect(text.match(/benchlint fix/g)).toHaveLength(1);
  });

  test('folds the families, the warnings and the checksums', () => {
    expect(text).toContain('| identity | 4 | 1 | 3 | 0 | 0 | 75,228 |');
    expect(text).toContain('`keys/unique-rows` · `kg/homo`, items · 7 of 25,080');
    expect(text).toContain(fileWith('kg/homo/train.txt').sha256);
    expect(text).toContain(reportWith().digest);
    expect(text).toMatch(/1 passed · 3 failed · 1 warning .* commit `a1b2c3d`\n$/);
  });
});

test('a pass is its headline and one line, which for a report of 1.0 claims nothing of identity', () => {
  expect(aboveTheFold(markdown({ checks: [aligned, checkWith()] }))).toBe(
    '### ✅ All 2 checks pass\n\n**Leaks:** no splits to compare · **Read:** the 1 file\n\n',
  );
});

test('an incomplete audit leads with each cause, and gives a shared remedy once', () => {
  const checks = ['a', 'b', 'c'].map((subject) => checkWith({ subject, status: 'blocked', message: 'Blocked.' }));
  const obstacles = ['x.txt', 'y.txt'].map((path) => ({
    path,
    message: `${path}: is a pointer.`,
    remedy: 'Fetch it.',
  }));
  expect(aboveTheFold(markdown({ checks, obstacles })).split('\n\n').slice(1, 3)).toEqual([
    '- x.txt: is a pointer.\n- y.txt: is a pointer.',
    '**Fix:** Fetch it.',
  ]);
});

test('reductions lead a pass, and follow the errors of a failure', () => {
  const reductions = ['The rule is off.'];
  const blocks = ['**⚠️ This audit looks at less**', '- The rule is off.'];
  expect(markdown({ reductions }).split('\n\n').slice(1, 3)).toEqual(blocks);
  expect(
    aboveTheFold(markdown({ checks: graphs, reductions }))
      .split('\n\n')
      .slice(-3, -1),
  ).toEqual(blocks);
});

test.each([
  [{ state: 'unreadable', unread: ['No git.'] }, /The base could not be read.*No git\./],
  [{ unread: ['x is a pointer.'] }, /Part of the base could not be read.*x is a pointer\./],
])('a base with %j never reads as unchanged', (base, warned) => {
  const text = markdown({ base: baseWith(base) });
  expect(aboveTheFold(text)).toMatch(warned);
  expect(text).not.toContain('What changed');
});

test.each([
  ['a (1).csv', '/a%20%281%29.csv?plain=1#L3)'],
  ['ä#?.txt', '/%C3%A4%23%3F.txt#L3)'],
  ['../../../x/y', undefined],
])('the link to %s is %s', (path, link) => {
  const text = markdown(
    { checks: [misaligned('a', { examples: [{ path, line: 3, message: 'Here.' }] })] },
    { filesUrl: FILES_URL },
  );
  expect(text.split(FILES_URL)[1]?.split(': ')[0]).toBe(link);
});

describe('under a size limit', () => {
  const files = Array.from({ length: 2000 }, (_, index) => fileWith(`数据/part-${index}.txt`));

  test('checksums give way before findings, and the text says how many', () => {
    const text = markdown({ checks: graphs, files }, { maxBytes: 65_000 });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_000);
    expect(aboveTheFold(text)).toBe(aboveTheFold(markdown({ checks: graphs, files })));
    expect(text).toContain('1,700 more in the JSON report');
  });

  test.each([2000, 10_000, 65_000])('any report fits in %d bytes, with its verdict and its reductions', (maxBytes) => {
    const huge = reportSaying('<&😀'.repeat(300));
    const checks = Array.from({ length: 12 }, () => huge.checks).flat();
    const text = render({ ...huge, checks }, 'markdown', { maxBytes });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    expect(text).toMatch(/^### ❌[\s\S]*looks at less/);
    expect(text.split('<details>')).toHaveLength(text.split('</details>').length);
  });
});
