import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { fixed } from '../repair/support.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import {
  asCsv,
  asJsonLines,
  asLines,
  CLASSES,
  csvOf,
  edited,
  errorsOf,
  inEach,
  jsonLinesOf,
  one,
  SPLITS,
  slipped,
} from './tickets.ts';

const { train, test: heldOut } = SPLITS;
const SLIPPED = { train, test: slipped(heldOut, 'label') };
const MOVED = SLIPPED.test.filter(({ label }, at) => label !== heldOut[at].label).length;

describe('labels that slip by a row', () => {
  test.each([
    ['CSV', asCsv, '`label` of `test.csv`'],
    ['JSON Lines', asJsonLines, '`label` of `test.jsonl`'],
    ['files of lines', asLines, '`test_labels.txt`'],
  ])('fail in %s, and fix restores every byte', async (_, write, subject) => {
    const [files, base] = [write(SLIPPED), write(SPLITS)];
    expect(await errorsOf(files, base)).toEqual(
      one(`^${subject} slipped by one row from line \\d: ${MOVED} of 80 rows`),
    );
    expect((await fixed(files, { base })).files).toMatchObject(base);
  });

  test('fail in another format and order, amid rows that came and went', async () => {
    const rows = [...SLIPPED.test.filter((_, at) => at % 9), { text: 'a ticket that is new', label: 'repair' }];
    const files = asJsonLines({ train, test: new Random(1).shuffle(rows) });
    expect(await errorsOf(files, asCsv(SPLITS))).toEqual(one('`label` of `test.jsonl` slipped by one row'));
  });

  test('fail where every text was tidied too', async () => {
    const test = edited(SLIPPED.test, ({ text }) => ({ text: `${text.toUpperCase()}.` }));
    expect(await errorsOf(asCsv({ train, test }), asCsv(SPLITS))).toEqual(one('slipped by one row'));
  });

  test('fail where files of lines become one table, and back', async () => {
    expect(await errorsOf(asCsv(SLIPPED), asLines(SPLITS))).toEqual(one('slipped by one row'));
    expect(await errorsOf(asLines(SLIPPED), asCsv(SPLITS))).toEqual(one('slipped by one row'));
  });

  test('are told in the report of their file', async () => {
    const report = await auditFiles(asCsv(SLIPPED), { base: asCsv(SPLITS) });
    expect(report.base.files).toMatchObject([
      { path: 'test.csv', rows: { base: 80, now: 80 }, columns: [{ name: 'label', kind: 'shifted', rows: MOVED }] },
    ]);
  });
});

describe('a column that moves', () => {
  const WORDS = {
    billing: 'invoice charged',
    delivery: 'parcel late',
    repair: 'broken noise',
    returns: 'refund label',
  };
  const sound = edited([...train, ...heldOut], ({ text, label }) => ({ text: `${WORDS[label]} ${text}` }));
  const sorted = sound.map(({ label }) => label).sort();

  test.each([
    ['back into place is a repair', sound, slipped(sound, 'label'), 0],
    ['out of place is not', slipped(sound, 'label'), sound, 1],
    ['further out of place is not', slipped(slipped(sound, 'label'), 'label'), slipped(sound, 'label'), 1],
    ['into sorted order is not', edited(sound, (_, at) => ({ label: sorted[at] })), slipped(sound, 'label'), 1],
  ])('%s', async (_, now, base, errors) => {
    expect(await errorsOf(asCsv({ test: now }), asCsv({ test: base }))).toHaveLength(errors);
  });

  const OPPOSITE = { billing: 'delivery', delivery: 'billing', repair: 'returns', returns: 'repair' };
  const [trained, tested] = [sound.slice(0, train.length), sound.slice(train.length)];

  const flipped = edited(tested, ({ label }) => ({ label: OPPOSITE[label] }));
  const crossed = edited(tested, ({ text, label }) => ({ text: label, label: text }));
  const besideTraining = (rows) => asCsv({ train: trained, test: rows });
  const besideSibling = (rows) => asCsv({ 'british_english/tickets': trained, 'scots/tickets': rows });

  test.each([
    ['classes agree with training', flipped, besideTraining, 0],
    ['columns agree with training', crossed, besideTraining, 0],
    ['columns agree with a sibling', crossed, besideSibling, 0],
    ['classes agree with a sibling, which may mean others by them', flipped, besideSibling, 1],
  ])('so that its %s', async (_, wrong, saved, errors) => {
    expect(await errorsOf(saved(tested), saved(wrong))).toHaveLength(errors);
    expect(await errorsOf(saved(wrong), saved(tested))).toHaveLength(1);
  });

  test('is no repair where the common class became the one with longer texts', async () => {
    const random = new Random(9);
    const rows = range(1500).map((at) => {
      const label = Number(random.below(10) === 0);
      return {
        text: `${range(label ? 30 : 8)
          .map(() => `w${random.below(300)}`)
          .join(' ')} n${at}`,
        label,
      };
    });
    const saved = (test) => asCsv({ train: rows.slice(500), test });
    const heldBack = rows.slice(0, 500);
    expect(
      await errorsOf(saved(edited(heldBack, ({ label }) => ({ label: 1 - label }))), saved(heldBack)),
    ).toHaveLength(1);
  });

  test.each([
    ['lists of flags may be dealt anew', ['"[0, 1]"', '"[1, 0]"'], 0],
    ['names may not', ['yes', 'no'], 1],
    ['ranges may not', ['18-24', '35-49'], 1],
  ])('in every split, %s', async (_, classes, errors) => {
    const labelled = (first) =>
      asCsv({ test: edited(sound, ({ label }) => ({ label: classes[Number(label < 'c') ^ first] })) });
    expect(await errorsOf(labelled(1), labelled(0))).toHaveLength(errors);
  });

  test.each([
    ['one of its own values', 'v1', 1],
    ['a new version', 'v3', 0],
    ['a new word', 'label', 1],
  ])('without a name, filled with %s', async (_, value, errors) => {
    const saved = (last) => ({ 'all.tsv': sound.map(({ text }, at) => `${text}\t${last(at)}\n`).join('') });
    const base = saved((at) => `v${1 + (at % 2)}`);
    expect(
      await errorsOf(
        saved(() => value),
        base,
      ),
    ).toHaveLength(errors);
  });

  test('is no repair where its labels went with the length of the texts', async () => {
    const random = new Random(5);
    const rows = range(600).map((at) => {
      const label = Number(random.below(6) === 0);
      const words = range(label ? 40 : 3).map(() => `w${random.below(300)}`);
      return { text: `${words.join(' ')} n${at}`, label };
    });
    expect(await errorsOf(asCsv({ test: slipped(rows, 'label') }), asCsv({ test: rows }))).toHaveLength(1);
  });
});

describe('fix', () => {
  const numbered = { ...SPLITS, test: edited(heldOut, (_, at) => ({ note: `"${'long, '.repeat(20)}${at}"` })) };

  test('takes a value that no row has any more from the base', async () => {
    const test = slipped(numbered.test, 'note').with(-1, { ...numbered.test.at(-1), note: 'anything' });
    const base = asCsv(numbered);
    expect((await fixed(asCsv({ train, test }), { base })).files).toMatchObject(base);
  });

  test('overwrites no correction that moved along', async () => {
    const test = edited(
      slipped(numbered.test, 'note'),
      (_, at) => (at === 30 || at === 50) && { note: `better ${at}` },
    );
    await expect(fixed(asCsv({ train, test }), { base: asCsv(numbered) })).rejects.toThrow('guessing');
  });
});

test.each([
  ['rows in another order', { train, test: new Random(2).shuffle([...heldOut]) }],
  ['texts that are all rewritten', inEach(SPLITS, ({ text }) => ({ text: `${text}.` }))],
  ['a class with a new name', inEach(SPLITS, ({ label }) => label === 'returns' && { label: 'refunds' })],
  ['numbers in place of names', inEach(SPLITS, ({ label }) => ({ label: CLASSES.indexOf(label) }))],
  ['rows that change their split', { train: [...train, ...heldOut.slice(60)], test: heldOut.slice(0, 60) }],
])('%s pass', async (_, splits) => {
  expect(await errorsOf(asCsv(splits), asCsv(SPLITS))).toEqual([]);
});

test('a few corrected labels pass, with their count', async () => {
  const test = edited(heldOut, ({ label }, at) => at % 20 === 3 && { label: CLASSES.at(CLASSES.indexOf(label) - 1) });
  const report = await auditFiles(asLines({ train, test }), { base: asLines(SPLITS) });
  expect(report.verdict).toBe('pass');
  expect(checkOf(report, 'provenance/stable-test')).toMatchObject({
    violations: 4,
    examples: expect.arrayContaining([expect.objectContaining({ path: 'test_labels.txt', line: 4 })]),
  });
});

test('row numbers may be handed out anew after rows are removed', async () => {
  const counted = (rows) => ({
    'benchlint.yml': 'tables: { t: { path: t.csv } }',
    't.csv': csvOf(rows.map((row, id) => ({ id, text: row.text }))),
  });
  expect(await errorsOf(counted(train.filter((_, at) => at % 40 !== 5)), counted(train))).toEqual([]);
});

describe('classes that have numbers', () => {
  const numberedBy = (names, rows) => edited(rows, ({ label }) => ({ label: names.indexOf(label) }));
  const OTHER = ['delivery', 'billing', 'repair', 'returns'];
  const release = (named, inTrain = named, inTest = inTrain) => ({
    ...asCsv({ train: numberedBy(inTrain, train), test: numberedBy(inTest, heldOut) }),
    ...(named && { 'mapping.txt': named.map((name, id) => `${id}\t${name}\n`).join('') }),
  });

  test.each([
    ['may all get new ones with their names', release(OTHER), []],
    [
      'fail where only the names change places',
      release(OTHER, CLASSES),
      one('^Classes of .* by the names in `mapping.txt`'),
    ],
    ['fail where only the rows get new ones', release(CLASSES, OTHER), one('^Classes of ')],
    ['fail where one split gets new ones', release(CLASSES, CLASSES, OTHER), one('was recoded, and `train` not alike')],
  ])('%s', async (_, files, errors) => {
    expect(await errorsOf(files, release(CLASSES))).toEqual(errors);
  });

  test('may be counted from 0 in the one split that counted from 1', async () => {
    const [sound, faulty] = [release(null, CLASSES), release(null, CLASSES, ['', ...CLASSES])];
    expect([await errorsOf(sound, faulty), await errorsOf(faulty, sound)]).toEqual([[], one('was recoded')]);
  });
});

describe('options that are dealt anew', () => {
  const questions = range(60).map((at) => ({
    question: `What is ${at} and ${at}?`,
    choices: range(4).map((by) => `${2 * at + by} things`),
    right: `${2 * at} things`,
  }));
  const dealt = (seed) => {
    const random = new Random(seed);
    return questions.map((row) => ({ ...row, choices: random.shuffle([...row.choices]) }));
  };
  const filesOf = (rows, answered, spell) => ({
    'test.jsonl': jsonLinesOf(
      rows.map(({ question, choices }, at) => ({
        question,
        choices,
        answer: spell(answered[at].choices.indexOf(answered[at].right)),
      })),
    ),
  });

  test.each([
    ['letter', (at) => 'ABCD'[at]],
    ['index', (at) => at],
    ['number from 1', (at) => at + 1],
  ])('pass where the %s follows, and fail where it stays', async (_, spell) => {
    const base = filesOf(dealt(1), dealt(1), spell);
    expect(await errorsOf(filesOf(dealt(2), dealt(2), spell), base)).toEqual([]);
    expect(await errorsOf(filesOf(dealt(2), dealt(1), spell), base)).toEqual(
      one('^The options of `test.jsonl` were dealt anew'),
    );
  });
});

test('one column of options that slips fails', async () => {
  const rows = range(40).map((at) => ({
    question: `What is number ${at} called?`,
    A: `a ${at}`,
    B: `b ${at}`,
    C: `c ${at}`,
    D: `d ${at}`,
    answer: 'ABCD'[(at * at) % 3],
  }));
  expect(await errorsOf(asCsv({ test: slipped(rows, 'C') }), asCsv({ test: rows }))).toEqual(
    one('^`C` of `test.csv` slipped'),
  );
});

describe('lists of tags that a card names', () => {
  const random = new Random(6);
  const sentences = range(60).map((at) => ({
    tokens: range(6).map((word) => `w${at}x${word}`),
    tags: range(6).map(() => random.below(3)),
  }));
  const swapped = edited(sentences, ({ tags }) => ({ tags: tags.map((tag) => [0, 2, 1][tag]) }));
  const release = (names, inTrain, inTest = inTrain) => ({
    'README.md': `---
dataset_info:
  features: [{ name: tokens, sequence: string }, { name: tags, sequence: { class_label: { names: [${names}] } } }]
configs:
- { config_name: default, data_files: [{ split: train, path: train.jsonl }, { split: test, path: test.jsonl }] }
---
`,
    ...asJsonLines({ train: inTrain.slice(0, 40), test: inTest.slice(40) }),
  });

  test.each([
    ['pass where names and numbers change together', release('O, LOC, PER', swapped), []],
    ['fail where only the names do', release('O, LOC, PER', sentences), one('^Classes of `tags`')],
    ['fail where one split does', release('O, PER, LOC', sentences, swapped), one('was recoded')],
  ])('%s', async (_, files, errors) => {
    expect(await errorsOf(files, release('O, PER, LOC', sentences))).toEqual(errors);
  });
});

test.each([
  [3, 'warning'],
  [4, 'error'],
])('%i texts that pass round in an inferred table are an %s', async (count, severity) => {
  const titled = edited(heldOut, (_, id) => ({ id: `t${id}`, title: `title ${id}` }));
  const test = [...slipped(titled.slice(0, count), 'title'), ...titled.slice(count)];
  const report = await auditFiles(asCsv({ test }), { base: asCsv({ test: titled }) });
  expect(checkOf(report, 'provenance/stable-pairing')).toMatchObject({ violations: count, severity });
});

test('two columns that exchange their values fail', async () => {
  const ports = range(40).map((id) => ({ port_id: id, lat: (id * 7.3) % 90, lon: (id * 11.7) % 180 }));
  const files = { 'ports.csv': csvOf(edited(ports, ({ lat, lon }) => ({ lat: lon, lon: lat }))) };
  expect(await errorsOf(files, { 'ports.csv': csvOf(ports) })).toEqual(
    one('^`lat` and `lon` of `ports.csv` changed places'),
  );
});

describe('tagged tokens', () => {
  const random = new Random(4);
  const tokens = range(600).map(() => ({
    word: `word${random.below(200)}`,
    tag: ['O', 'O', 'B-PER', 'B-LOC'][random.below(4)],
  }));
  const conll = (rows) => rows.map(({ word, tag }, at) => `${word} ${tag}\n${at % 10 === 9 ? '\n' : ''}`).join('');
  const filesOf = (rows) => ({ 'train.txt': conll(tokens.slice(0, 300)), 'test.txt': conll(rows) });
  const own = tokens.slice(300);

  test.each([
    ['tag', slipped(own, 'tag'), one('`label` of `test.txt` slipped by one row')],
    ['word', slipped(own, 'word'), one('`text` of `test.txt` slipped by one row')],
    ['tag, with a sentence less', slipped(own, 'tag').slice(10), one('`label` of `test.txt` slipped by one row')],
    ['nothing, with some corrections', edited(own, (_, at) => at % 25 === 0 && { tag: 'B-LOC' }), []],
  ])('with a slip of the %s', async (_, rows, errors) => {
    expect(await errorsOf(filesOf(rows), filesOf(own))).toEqual(errors);
  });
});

test('two texts that change places fail, though nothing else tells their rows apart', async () => {
  const pairs = heldOut.map(({ text, label }) => ({ premise: text, hypothesis: `So ${text}`, label }));
  const crossed = edited(pairs, ({ premise, hypothesis }) => ({ premise: hypothesis, hypothesis: premise }));
  expect(await errorsOf({ 'test.csv': csvOf(crossed) }, { 'test.csv': csvOf(pairs) })).toEqual(
    one('`premise` and `hypothesis` of `test.csv` changed places in 80 of 80 rows'),
  );
});

test('one class for every row of a split or a table fails', async () => {
  const filled = { train, test: edited(heldOut, () => ({ label: CLASSES[0] })) };
  expect(await errorsOf(asCsv(filled), asCsv(SPLITS))).toEqual(one('`label` of `test.csv` was recoded'));
  expect(await errorsOf(asCsv({ test: filled.test }), asCsv({ test: heldOut }))).toEqual(one('has one value left'));
});

describe('ratings after a user and an item', () => {
  const random = new Random(4);
  // Many items have one user, so that only their cells tell them apart.
  const itemAt = (at) => (at % 3 === 0 ? 100 + at : 6 * Math.floor(at / 40) + random.below(6));
  const ratings = range(600).map((at) => ({
    user: at % 40,
    item: itemAt(at),
    rating: 1 + random.below(5),
    time: 1e9 + random.below(1e8),
  }));
  const spaced = (rows) => rows.map((row) => `${Object.values(row).join(' ')}\n`).join('');
  const filesOf = (rows) => ({ 'train.txt': spaced(rows.slice(0, 500)), 'test.txt': spaced(rows.slice(500)) });

  test('fail where they slip', async () => {
    const head = [...slipped(ratings.slice(0, 500), 'rating'), ...ratings.slice(500)];
    expect(await errorsOf(filesOf(head), filesOf(ratings))).toEqual(
      one('Column `2` of `train.txt` slipped by one row'),
    );
  });

  test('pass where the items are renumbered in both splits', async () => {
    const ids = random.permutation(700);
    const head = edited(ratings, ({ item }) => ({ item: ids[item] }));
    expect(await errorsOf(filesOf(head), filesOf(ratings))).toEqual([]);
  });
});

test('labels that are renamed pass, unless they slip too, which fix leaves alone', async () => {
  const renamed = edited(train, ({ label }) => ({ label: label.toUpperCase() }));
  const [base, files] = [train, slipped(renamed, 'label')].map((rows) => ({ 'train.csv': csvOf(rows) }));
  expect(await errorsOf({ 'train.csv': csvOf(renamed) }, base)).toEqual([]);
  const check = checkOf(await auditFiles(files, { base }), 'provenance/stable-pairing');
  expect(check.message).toMatch('`label` of `train.csv` slipped by one row');
  expect(JSON.stringify(check)).toMatch('Restore the file from the base');
});

test('a column slips in sheets that share no telling column', async () => {
  const rows = heldOut.map(({ text, label }) => ({ intent: label, reference: text }));
  const filesOf = (dev) => ({ 'dev.csv': csvOf(dev), 'test.csv': csvOf(rows.map(({ intent }) => ({ intent }))) });
  expect(await errorsOf(filesOf(slipped(rows, 'intent')), filesOf(rows))).toEqual(one('`dev.csv` slipped by one row'));
});
