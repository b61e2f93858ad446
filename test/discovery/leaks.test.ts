import { auditFiles, checkOf, failuresOf } from '../support/audit.ts';

const RULE = 'splits/no-shared-text';
const times = (count, make, from = 0) => Array.from({ length: count }, (_, at) => make(from + at));
const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const csv = (header, rows) => `${[header, ...rows].join('\n')}\n`;
const sentence = (at) => `The parcel number ${at} came late`;
const examples = (texts) => jsonl(texts.map((text, at) => ({ text, label: at % 2 })));
const splits = (train, test) => ({ 'train.jsonl': examples(train), 'test.jsonl': examples(test) });
const [TRAIN, TEST] = [times(60, sentence), times(30, sentence, 100)];
const leakOf = async (files, options) => checkOf(await auditFiles(files, options), RULE);

describe('a copy of test in train is an error', () => {
  const chat = (prefix) => (at) => ({ id: `${prefix}${at}`, turns: [{ role: 'user', content: sentence(at) }] });
  const withId = (prefix) => (text, at) => ({ id: `${prefix}${at}`, text, label: text.length % 2 });
  const wide = (at) => [...times(70, (column) => (at * column) % 7), sentence(at)].join();
  const wideHeader = [...times(70, (column) => `f${column}`), 'text'].join();
  const posts = (from) => (at) => `u${at % 9},t${from + at},${sentence(at)}`;
  const twice = TRAIN.slice(0, 10);

  test.each([
    ['under other IDs, in nested cells', jsonl(times(60, chat('a'))), jsonl(times(30, chat('b'))), 'jsonl'],
    [
      'where train repeats rows',
      jsonl([...TRAIN, ...twice, ...twice, ...twice].map(withId('a'))),
      jsonl(TRAIN.slice(0, 30).map(withId('b'))),
      'jsonl',
    ],
    ['past column 64', csv(wideHeader, times(60, wide)), csv(wideHeader, times(30, wide)), 'csv'],
    [
      'under a header in another case',
      csv(
        'id,Text',
        times(60, (at) => `a${at},${sentence(at)}`),
      ),
      csv(
        'id,text',
        times(30, (at) => `b${at},${sentence(at)}`),
      ),
      'csv',
    ],
    [
      'beside a user and an item',
      csv('user_id,post_id,text', times(60, posts(0))),
      csv('user_id,post_id,text', times(30, posts(500))),
      'csv',
    ],
    [
      'under a key that the first 1,000 rows lack',
      jsonl([...times(1000, (at) => ({ id: `a${at}` })), ...times(5000, (at) => ({ text: sentence(at) }))]),
      jsonl(times(30, (at) => ({ text: sentence(at) }))),
      'jsonl',
    ],
  ])('%s', async (_, train, held, extension) => {
    const leak = await leakOf({ [`train.${extension}`]: train, [`test.${extension}`]: held });
    expect(leak).toMatchObject({ status: 'failed', severity: 'error', violations: 30 });
  });

  test('beside a declared key, whose labels are words', async () => {
    const rows = (prefix, count) => times(count, (at) => `${prefix}${at},${sentence(at)},${at % 2 ? 'good' : 'bad'}`);
    const report = await auditFiles({
      'train.csv': csv('id,text,label', rows('a', 60)),
      'test.csv': csv('id,text,label', rows('b', 30)),
      'benchlint.yml':
        'version: 1\ntables:\n  t:\n    splits: { train: train.csv, test: test.csv }\n    key: [id]\n    text: [text]\n    label: label\n',
    });
    expect(failuresOf(report)).toEqual([`${RULE} t train and test 30`]);
  });

  test('where the split column first says test past the sample', async () => {
    const rows = times(300_030, (at) => (at < 300_000 ? `a b${at},train` : `a b${at - 300_000},test`));
    expect(await leakOf({ 'all.csv': csv('text,split', rows) })).toMatchObject({ severity: 'error', violations: 30 });
  }, 60_000);
});

test('names of classes are no texts, though a small test split has each once', async () => {
  const rows = (count) => times(count, (at) => `photo${count}-${at}.jpg,breed number ${at % 40}`);
  const report = await auditFiles({
    'train.csv': csv('file,breed', rows(400)),
    'test.csv': csv('file,breed', rows(30)),
  });
  expect(failuresOf(report, /^splits/)).toEqual([]);
});

describe('no leak is', () => {
  const table = (header, row) => ({
    'train.csv': csv(header, times(60, row)),
    'test.csv': csv(header, times(30, row, 100)),
  });
  const leaksIn = async (files) => failuresOf(await auditFiles(files), /^splits\/(no-shared|disjoint)/);

  test('a header of phrases', async () => {
    const row = (at) => `${sentence(at)},It was the ${at}th parcel that week`;
    expect(failuresOf(await auditFiles(table('What was said,What it was about', row)))).toEqual([]);
  });

  test('a word that sounds like another', async () => {
    const word = (at) => [...String(at)].map((digit) => 'abcdefghij'[digit]).join('');
    const row = (at) => `${word(at)}\t${[...word(100 + (at % 100))].join(' ')}\n`;
    expect(await leaksIn({ 'train.tsv': times(60, row).join(''), 'test.tsv': times(30, row, 100).join('') })).toEqual(
      [],
    );
  });

  test('a title that stands for many rows', async () => {
    const titles = (count) => times(count, (at) => `History of the town ${at % 250}\n`).join('');
    expect((await auditFiles({ 'train.txt': titles(1500), 'test.txt': titles(200) })).summary.failed).toBe(0);
  });

  test('a namesake', async () => {
    const row = (at) => `Kelly ${at % 100} James,${at}.5,${at % 3},${at % 2},${at * 2}`;
    expect(await leaksIn(table('name,fare,deck,survived,ticket', row))).toEqual([]);
  });

  test('the same options for another question', async () => {
    const row = (at) => ({ options: [`${at % 100} days`, 'a week'], question: sentence(at) });
    expect(await leaksIn({ 'train.jsonl': jsonl(times(60, row)), 'test.jsonl': jsonl(times(30, row, 100)) })).toEqual(
      [],
    );
  });
});

describe('whole rows beside an ID', () => {
  const table = (header, make, copied) => ({
    'train.csv': csv(
      `index,${header}`,
      times(200, (at) => `${at * 3},${make(at)}`),
    ),
    'test.csv': csv(
      `index,${header}`,
      times(50, (at) => `${1000 + at * 3},${make(at < copied ? at : at + 200)}`),
    ),
  });
  const measured = (at) => `${20 + (at % 47)},${1000 + at * 17.25},${at % 2}`;
  const coarse = (at) => `${20 + (at % 61)},${'FM'[at % 2]},${at % 5}`;

  test('one copy is found, where chance gives none', async () => {
    expect(await leakOf(table('age,income,churn', measured, 1))).toMatchObject({ severity: 'warning', violations: 1 });
  });

  test('a few equal rows of few values are chance, and most of a split is not', async () => {
    expect(failuresOf(await auditFiles(table('age,sex,view', coarse, 12)))).toEqual([]);
    expect((await leakOf(table('age,sex,view', coarse, 45))).violations).toBe(45);
  });

  test('codes that differ in case are other rows', async () => {
    const code = (at) => `${at < 200 ? 'C' : 'c'}${at % 200}NO,${at % 2},${(at % 200) * 1.5}`;
    expect((await leakOf(table('smiles,active,weight', code, 0))).status).toBe('passed');
  });
});

describe('spelling', () => {
  test.each([
    ['case', 'THE PARCEL NUMBER 3 CAME LATE', 1],
    ['spacing', 'The parcel  number3 came\tlate', 1],
    ['end punctuation', 'The parcel number 3 came late ?!', 1],
    ['a number that a blank parts', 'The parcel number 1 2 came late', 0],
    ['punctuation within', 'The parcel, number 3, came late', 0],
  ])('%s', async (_, text, violations) => {
    expect((await leakOf(splits(TRAIN, [...TEST, text]))).violations).toBe(violations);
  });

  test('in other scripts', async () => {
    const leak = await leakOf(
      splits([...TRAIN, 'Где мой заказ?', '我的包裹在哪里'], [...TEST, 'где мой заказ', '我的包裹在哪里。']),
    );
    expect(leak.message).toContain('2 of them differ there only in case, spacing or punctuation.');
  });

  test.each([
    ['.', 0],
    ['Unbelievable', 0],
    ['Unbelievable!', 1],
    ['No way', 1],
  ])('%s among sentences counts %i', async (text, violations) => {
    expect((await leakOf(splits([...TRAIN, text], [...TEST, text]))).violations).toBe(violations);
  });
});

test.each([
  [15, 'warning'],
  [16, 'error'],
])('%i shared texts beside 30 others are a %s', async (count, severity) => {
  expect((await leakOf(splits(TRAIN, [...TEST, ...TRAIN.slice(0, count)]))).severity).toBe(severity);
});

describe('a change', () => {
  test('that brings one text is an error, beside old ones too', async () => {
    const old = [...TEST, TRAIN[0]];
    expect((await leakOf(splits(TRAIN, old))).severity).toBe('warning');
    for (const before of [TEST, old]) {
      const leak = await leakOf(splits(TRAIN, [...before, TRAIN[1].toLowerCase()]), { base: splits(TRAIN, before) });
      expect(leak).toMatchObject({ severity: 'error', versusBase: { new: 1 } });
    }
  });

  test('that leaves an old one alone, or brings a scrap, is none', async () => {
    const [train, held] = [
      [...TRAIN, '.'],
      [...TEST, TRAIN[0]],
    ];
    const leak = await leakOf(splits(train, [...held, '.']), { base: splits(train, held) });
    expect(leak).toMatchObject({ severity: 'warning', sinceBase: 'existing' });
  });

  test.each([
    [200, 9, 'warning'],
    [200, 10, 'error'],
    [2000, 19, 'warning'],
    [2000, 20, 'error'],
  ])('that adds, of %i test triples, %i inverses to train gives a %s', async (held, inverses, severity) => {
    const triple = (step) => (at) => `e${at}\tr${at % 3}\te${at + step}\n`;
    const base = { 'train.txt': times(held + 2, triple(1)).join(''), 'test.txt': times(held, triple(2)).join('') };
    const added = times(inverses, (at) => `e${at + 2}\tinverse\te${at}\n`).join('');
    const report = await auditFiles({ ...base, 'train.txt': base['train.txt'] + added }, { base });
    expect(checkOf(report, 'splits/no-reversed-leak')).toMatchObject({ violations: inverses, severity });
  });
});

describe('a waiver of 1.1, which counted scraps and only exact copies', () => {
  const waived = (files) => ({
    ...files,
    'benchlint.yml': `version: 1\nwaivers:\n  - { rule: ${RULE}, set: splits, subject: train and test, digest: "dc09f5432a39ecfc", reason: known }\n`,
  });
  const [train, held] = [
    [...TRAIN, '.'],
    [...TEST, '.', TRAIN[0]],
  ];
  const respelt = [...held, TRAIN[1].toUpperCase()];

  test('holds', async () => {
    expect((await leakOf(waived(splits(train, respelt)))).status).toBe('waived');
  });

  test("doesn't cover what a change brings", async () => {
    const leak = await leakOf(waived(splits(train, respelt)), { base: waived(splits(train, held)) });
    expect(leak).toMatchObject({ status: 'failed', severity: 'error' });
  });
});
