import { describe, expect, test } from '@jest/globals';
import { sha256Of } from '../../src/report/verdict.ts';
import { render, renderHtml } from '../../src/reporters/render.ts';
import { DIGEST_MARK, quotedApart } from '../../src/shared/wording.ts';
import { baseWith, checkWith, fileWith, misaligned, reportWith } from './reports.ts';

const ROWS = { base: 200, now: 200, added: 0, removed: 0 };
const changedFile = (fields) => ({
  path: 'test.csv',
  baseSha256: sha256Of('old'),
  sha256: sha256Of('test.csv'),
  rows: ROWS,
  ...fields,
});
const failed = (rule, message, fields) =>
  checkWith({
    rule,
    set: '.',
    subject: 'test',
    status: 'failed',
    examined: 200,
    message,
    nextStep: 'Mend it.',
    ...fields,
  });
const aged = (fresh, mended, old) => ({
  violations: fresh + old,
  sinceBase: fresh > 0 ? 'new' : 'existing',
  versusBase: { new: fresh, mended, old },
});

const relabelled = {
  path: 'test.csv',
  line: 3,
  message: '',
  change: { column: '`intent`', row: '`it broke`', base: '`repair`', now: '`returns`' },
};
const SLIP = '`intent` of `test.csv` slipped by one row from line 2: 157 of 200 rows have another value';
const slip = failed('provenance/stable-pairing', `${SLIP}. Each has the next row's.`, {
  ...aged(157, 0, 0),
  examples: [relabelled],
});
const edited = (rows) =>
  failed('provenance/stable-test', 'The split changed.', {
    ...aged(rows, 0, 0),
    severity: 'warning',
    examples: [relabelled],
  });
const repeats = (fresh) =>
  failed('keys/unique-rows', '38 of 200 rows repeat.', { ...aged(fresh, 0, 38 - fresh), severity: 'warning' });
const leaks = (...counts) =>
  failed('splits/disjoint', `${counts[0] + counts[2]} of 200 rows are in train.`, aged(...counts));

const reportOf = (
  checks,
  files = [changedFile({ columns: [{ name: 'intent', kind: 'edited', rows: 2 }] })],
  fields = {},
) =>
  reportWith({
    checks: [checkWith(), ...checks],
    files: ['test.csv', 'train.csv', 'valid.csv'].map((path) => fileWith(path)),
    base: baseWith({ files }),
    ...fields,
  });
const aboveTheFold = (report, options) => render(report, 'markdown', options).split('<details>')[0];

test.each(
  [
    ['✅ 2 `intent` values changed in `test.csv`, and nothing new is wrong', [edited(2), repeats(0)]],
    ['✅ 2 `intent` values changed in `test.csv`, and nothing new is wrong', [edited(10)]],
    ['⚠️ No new errors, but the split changed', [edited(11)]],
    ['⚠️ No new errors, but a held-out split changed', [edited(11), edited(12)]],
    ['⚠️ No new errors, but 38 of 200 rows repeat (1 new, 37 old)', [repeats(1)]],
    [`❌ ${SLIP}`, [repeats(0), edited(157), slip]],
    [`❌ ${SLIP}, and 1 other check fails`, [leaks(2, 0, 0), slip]],
    ['❌ 13 of 200 rows are in train (2 new, 11 old)', [leaks(2, 20, 11)]],
    ['❌ No new errors, but 1 check fails as on the base', [leaks(0, 20, 11)]],
    [
      '✅ 2 `intent` values changed in `test.csv`: 20 violations mended, and nothing new is wrong',
      [leaks(0, 20, 11)],
      'new',
    ],
    ['❌ No new errors, but 1 check fails as on the base', [repeats(0)], 'warning'],
    ["❌ The graph gives items another entity's facts", [misaligned('kg', { sinceBase: 'new' })]],
  ].map(([headline, checks, failOn]) => [headline, checks, failOn]),
)('the headline is "%s"', (headline, checks, failOn) => {
  expect(aboveTheFold(reportOf(checks), { failOn }).split('\n')[0]).toBe(`### ${headline}`);
});

test('what is new comes first, then the files, then the balance, and old warnings and notes fold', () => {
  const files = [changedFile({ columns: [{ name: 'intent', kind: 'shifted', rows: 157 }] })];
  const report = reportOf([repeats(0), slip], files, { notes: ['An old note.'] });
  expect(aboveTheFold(report).trim().split('\n\n')).toEqual([
    `### ❌ ${SLIP}`,
    '`provenance/stable-pairing` · test · new',
    "Each has the next row's.",
    '| Where | Row | Base | Now |\n|---|---|---|---|\n| `test.csv:3` | `it broke` | `repair` | `returns` |',
    '**Fix:** Mend it.',
    '**Changed files**',
    `| File | Change | SHA-256 |\n|---|---|---|\n| \`test.csv\` | 157 of 200 rows slipped in \`intent\` | \`cba06b5\` → \`${sha256Of('test.csv').slice(0, 7)}\` |`,
    '**Violations:** 157 new, 0 mended, 38 as on the base · **Checks:** 1 passed, 1 failed, 1 warning · 2 other files are unchanged',
  ]);
  expect(render(report, 'markdown')).toMatch(/As on the base: 1 warning<.*rows repeat.*An old note.*cba06b5736faf67e/s);
});

test('beside a fault, a changed split takes one line', () => {
  const text = aboveTheFold(reportOf([edited(157), slip]));
  expect(text).not.toContain('####');
  expect(text).toContain('\n- The split changed.\n');
});

test('the terminal, the page and the Hub have the same order', async () => {
  const report = reportOf([repeats(0), leaks(0, 0, 5), slip]);
  const order = /Each has the next.*edited in.*Violations:.*5 of 200 rows are in train.*38 of 200 rows repeat/s;
  for (const text of [render(report, 'text'), await renderHtml(report), render(report, 'markdown', { host: 'hub' })])
    expect(text).toMatch(order);
});

test('a harmless edit amid old warnings is short, and shows the edit and the classes', () => {
  const classes = [
    { name: 'billing', base: 100, now: 100 },
    { name: 'repair', base: 50, now: 48 },
    { name: 'returns', base: 50, now: 52 },
  ];
  const files = [
    changedFile({ columns: [{ name: 'intent', kind: 'edited', rows: 2, classes }], examples: [relabelled] }),
  ];
  const text = aboveTheFold(reportOf([edited(2), ...Array(30).fill(repeats(0))], files));
  expect(text).toContain('- Rows by `intent` in `test.csv`: `repair` 50 → 48, `returns` 50 → 52\n');
  expect(text).toContain('| `it broke` | `repair` | `returns` |');
  expect(text).toContain('**Violations:** 0 new');
  expect(text.length).toBeLessThan(1500);
});

test.each([
  ['new, with 200 rows', { baseSha256: undefined }],
  ['removed, with 200 rows', { sha256: undefined }],
  ['was `old/test.csv`', { basePath: 'old/test.csv', baseSha256: sha256Of('test.csv') }],
  ['was `test.tsv`; the same rows, in another order or form', { basePath: 'test.tsv' }],
  ['changed', { rows: undefined }],
  ['200 → 183 rows: 3 added, 20 removed', { rows: { ...ROWS, now: 183, added: 3, removed: 20 } }],
  ['200 → 190 rows: 5 moved in, 15 moved out', { rows: { ...ROWS, now: 190, moved: 5 } }],
  [
    '0 → 200 rows: 200 added',
    { rows: { ...ROWS, base: 0, added: 200 }, columns: [{ name: 'a', kind: 'added', rows: 200 }] },
  ],
  ['1 of 200 rows edited in column `7`', { columns: [{ name: '7', kind: 'recoded', rows: 1 }] }],
  [
    '9 of 200 rows edited in `d`, 4 in `b` and `c`, and some in 1 more column',
    { columns: Object.entries({ a: 1, b: 4, c: 4, d: 9 }).map(([name, rows]) => ({ name, kind: 'edited', rows })) },
  ],
  ['columns `a` and `b` added', { columns: ['a', 'b'].map((name) => ({ name, kind: 'added', rows: 0 })) }],
])('a file is described as "%s"', (words, fields) => {
  expect(aboveTheFold(reportOf([], [changedFile(fields)]))).toContain(`| \`test.csv\` | ${words} |`);
});

describe('long paths', () => {
  const folder = 'tasks/statutory_reasoning_assessment/version_2/';
  const files = ['dev.csv', 'test.csv'].map((name) =>
    changedFile({
      path: folder + name,
      columns: [{ name: 'what the annotators meant'.repeat(2), kind: 'edited', rows: 2 }],
    }),
  );
  const message = `\`${folder}test.csv\` is cut short.`;
  const examples = [{ path: `${folder}test.csv`, line: 9, message }];
  const report = reportOf([failed('provenance/stable-rows', message, { ...aged(1, 0, 0), examples })], files);

  test('are shortened in the headline, and their folder is named once', () => {
    const text = aboveTheFold(report);
    expect(text).toMatch(/^### ❌ `…\/version_2\/test.csv` is cut short\n/);
    expect(text).toContain(`**Changed files** in \`${folder}\`\n`);
    expect(text).toContain('\n| `dev.csv` |');
  });

  test('an example that repeats the heading gives only its place', () => {
    expect(aboveTheFold(report).match(/cut short/g)).toHaveLength(1);
    expect(aboveTheFold(report)).toContain(`· \`${folder}test.csv:9\` ·`);
  });

  test('a table too wide for a terminal has a cell on each line', () => {
    expect(render(report, 'text')).toContain(`\n  ${folder}dev.csv\n    Change:   2 of 200 rows edited`);
  });
});

test('changed splits take one line, however many they are', () => {
  const other = { ...edited(2), examples: [{ ...relabelled, path: 'valid.csv' }] };
  expect(aboveTheFold(reportOf([edited(2), other]))).toContain('\n- The split changed. Likewise `valid.csv`.\n');
});

const [HEAD, TAIL] = ['a'.repeat(50), 'z'.repeat(50)];
test.each([
  ['repair', 'returns', ['`repair`', '`returns`']],
  [`${HEAD}1${TAIL}`, `${HEAD}22${TAIL}`, ['1', '22'].map((own) => `\`…${HEAD.slice(30)}${own}${TAIL.slice(30)}…\``)],
  [TAIL + TAIL, `+${TAIL}${TAIL}`, [`\`${TAIL.slice(30)}…\``, `\`+${TAIL.slice(30)}…\``]],
  [
    `${HEAD}${TAIL}${DIGEST_MARK}x`,
    `${HEAD}${TAIL}${DIGEST_MARK}y`,
    [`\`${HEAD.slice(10)}…\``, '(differs further on)'],
  ],
  [`${HEAD}${TAIL}${DIGEST_MARK}x`, `${HEAD}${TAIL}more`, [`\`${HEAD.slice(10)}…\``, '(differs further on)']],
])('an edited value is quoted where it differs (%#)', (base, now, quotes) => {
  expect(quotedApart(base, now)).toEqual(quotes);
});

test('past ten changed files, the one with a finding stays above the fold', () => {
  const files = [...Array(12).keys()].map((at) => changedFile({ path: `${at}.csv` }));
  const report = reportOf([slip], [...files, changedFile()]);
  expect(aboveTheFold(report)).toContain('|---|---|---|\n| `test.csv` |');
  expect(render(report, 'markdown')).toMatch(/3 more changed files<.*`11\.csv`/s);
});

describe('a change of many files with long names', () => {
  const files = [...Array(9).keys()].map((at) => changedFile({ path: `${at}-${'tale-'.repeat(20)}.csv` }));
  const warning = { ...edited(50), examples: [3, 4, 5].map((line) => ({ ...relabelled, line })) };
  const rowsIn = (text) => text.match(/^\| \[?`\d-tale/gm).length;

  test('takes under 1,500 characters, and a fold counts and holds the rest of the longest list', () => {
    const [shown, fold] = render(reportOf([warning], files), 'markdown').split('<details>');
    expect(shown.length).toBeLessThan(1500);
    expect(shown).toMatch(/the split changed.*test\.csv:5.*Mend it.*Violations/s);
    expect([rowsIn(shown), rowsIn(fold)]).toEqual([5, 4]);
    expect(fold).toMatch(/^<summary>4 more changed files</);
  });

  test('shows as many where its files are linked', () => {
    const filesUrl = `https://github.com/o/r/blob/${'0'.repeat(40)}`;
    expect(rowsIn(aboveTheFold(reportOf([warning], files), { filesUrl }))).toBe(5);
  });

  test('shows all where it fails, and on the Hub, which has no folds', () => {
    expect(rowsIn(aboveTheFold(reportOf([slip], files)))).toBe(9);
    expect(render(reportOf([warning], files), 'markdown', { host: 'hub' })).not.toContain('more changed');
  });
});

test('a changed file that nothing reads asks for a look, and an untouched one does not', () => {
  const unread = failed('coverage/read', '1 file was not read.', { ...aged(0, 0, 1), severity: 'warning' });
  const files = [fileWith('test.csv'), fileWith('x.pt', { checked: false })];
  expect(aboveTheFold(reportOf([unread], [changedFile()], { files }))).toMatch(/^### ✅/);
  expect(aboveTheFold(reportOf([unread], [changedFile({ path: 'x.pt', rows: undefined })], { files }))).toMatch(
    /^### ⚠️ No new errors, but 1 changed file was not read\n.*changed \(not read\)/s,
  );
});

describe('an old error', () => {
  const report = reportOf([leaks(0, 0, 11)]);

  test('stays above the fold while it fails the build, with the way to go on', () => {
    expect(aboveTheFold(report, { root: 'my data' })).toMatch(
      /11 of 200 rows are in train.*`fail-on: new`.*`benchlint waive splits\/disjoint 'my data' --reason TEXT`/s,
    );
    expect(render(report, 'markdown', { host: 'hub' })).toMatch(/To go on:\*\* `--fail-on new` fails/);
  });

  test('folds under fail-on: new, and the terminal says that it passes', () => {
    expect(render(report, 'markdown', { failOn: 'new' })).toMatch(/^### ✅.*As on the base: 1 error<.*in train/s);
    expect(render(report, 'text', { failOn: 'new' })).toContain('\nPASS  ');
  });

  test('beside a new one gets no such advice', () => {
    expect(render(reportOf([leaks(0, 0, 11), slip]), 'markdown')).not.toContain('To go on');
  });
});

test('an old obstacle is never a plain pass', () => {
  const obstacles = [{ message: 'x.csv is empty.', remedy: 'Export it.', sinceBase: 'existing' }];
  const report = reportOf([], [], { obstacles });
  expect(aboveTheFold(report)).toMatch(/^### ❌ The audit is incomplete, as on the base\n.*x\.csv is empty.*To go on/s);
  expect(aboveTheFold(report, { failOn: 'new' })).toMatch(/^### ⚠️ .*could not run, as on the base\n.*x\.csv is empty/s);
});

test('what a change does to the config stands above the fold', () => {
  const notes = ['The schema differs.'];
  const report = reportOf([], [], { reductions: ['A rule is off.'], notes, base: baseWith({ files: [], notes }) });
  expect(aboveTheFold(report)).toMatch(
    /^### ⚠️ No new errors, but the audit looks at less.*rule is off.*schema differs/s,
  );
});

test('a saved report that knows no files gives its changes by name', () => {
  const base = baseWith({
    counts: [{ set: 'a', what: 'likes', base: 100_836, now: 40_334 }],
    changes: [{ set: 'a', what: 'likes', added: 0, removed: 60_502, examples: ['`x`'] }],
    removedSets: ['old'],
  });
  const checks = [misaligned('a', { sinceBase: 'new' }), misaligned('b', { sinceBase: 'existing' })];
  const text = aboveTheFold(reportWith({ checks, base }));
  expect(text).toContain('- File set `old` is removed.\n- `a`, interactions: 100,836 → 40,334, 60,502 removed (`x`)');
  expect(text).toContain('**Violations:** 25,076 new, 0 mended, 25,076 as on the base');
});

test('the page plots a moved column against the base, and magnifies a slip', async () => {
  const points = [...Array(100).keys()].map((row) => [row, row + 1]);
  const files = [changedFile({ columns: [{ name: 'intent', kind: 'shifted', rows: 157, points }] })];
  const page = await renderHtml(reportOf([slip], files));
  expect(page.match(/<figure><h3><code>intent<\/code> of <code>test\.csv/g)).toHaveLength(2);
  expect(page).toContain('row on the base − row');
});
