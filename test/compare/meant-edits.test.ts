// Edits that are meant, beside the faults that look like them.
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { auditFiles } from '../support/audit.ts';
import {
  asCsv,
  asJsonLines,
  CLASSES,
  csvOf,
  edited,
  errorsOf,
  jsonLinesOf,
  newErrorsOf,
  one,
  SPLITS,
  slipped,
} from './tickets.ts';

const lines = (texts) => texts.map((text) => `${text}\n`).join('');

describe('tagged tokens', () => {
  const random = new Random(7);
  const tags = range(1600).map(() => `tag${random.below(20)}`);
  const sentenceOf = (own, first) => lines(range(8).map((at) => `${at + 1}\tw${first + at}\t${own[first + at]}`));
  const saved = (own) => ({
    'train.iob2': lines(range(150).map((at) => sentenceOf(own, 8 * at))),
    'test.iob2': lines(range(50).map((at) => sentenceOf(own, 1200 + 8 * at))),
  });

  test('with their places are sentences, and no triples', async () => {
    const few = tags.map((tag) => (tag > 'tag2' ? '_' : 'B-PER'));
    const { checks } = await auditFiles(saved(few));
    expect(checks.map(({ rule }) => rule)).toContain('splits/no-shared-text');
  });

  test('may exchange tags within corrected sentences', async () => {
    const corrected = tags.map((_, at) => tags[at % 32 === 1 ? at + 4 : at % 32 === 5 ? at - 4 : at]);
    expect(await errorsOf(saved(corrected), saved(tags))).toEqual([]);
  });

  test('may bring a rare tag in a sentence that was mended', async () => {
    const sound = saved(tags.with(1, 'SYM').with(2, 'SYM'));
    const broken = { ...sound, 'train.iob2': sound['train.iob2'].replace('w3\t', 'w3\tx\t') };
    expect(await errorsOf(sound, broken)).toEqual([]);
  });

  test('may not have all their tags shuffled', async () => {
    const shuffled = tags.map((_, at) => tags[(at * 7) % 1600]);
    expect(await errorsOf(saved(shuffled), saved(tags))).toEqual(one('was shuffled'));
  });
});

describe('a new value among the seven of a column', () => {
  const LANDS = ['Nigeria', 'Ghana', 'Kenya', 'Senegal', 'Morocco', 'Tunisia', 'Namibia'];
  const rows = edited(SPLITS.train, (_, at) => ({ land: LANDS[at % 7] }));

  test.each([
    ['Senegl', one('spells a value in a second way')],
    ['Niger', []],
    ['Kanya', []],
  ])('that is %s gives %j', async (land, errors) => {
    expect(await errorsOf(asCsv({ all: edited(rows, (_, at) => at === 3 && { land }) }), asCsv({ all: rows }))).toEqual(
      errors,
    );
  });
});

test('a column that is mostly blank holds no classes, so its texts may end in a blank', async () => {
  const remarked = (last) =>
    asCsv({ all: edited(SPLITS.train, (_, at) => ({ remark: at < 3 ? `see ${at}` : at === 9 ? last : '' })) });
  expect(await errorsOf(remarked('call back '), remarked(''))).toEqual([]);
});

test('a list that is written out may escape a character', async () => {
  const listed = (text) => asCsv({ all: edited(SPLITS.train, (_, at) => ({ names: `['${text} ${at}']` })) });
  expect(await errorsOf(listed('caf\\u00e9'), listed('café'))).toEqual([]);
});

test('a sample of a table may correct a text by itself', async () => {
  const rows = SPLITS.train.map(({ text, label }) => ({ question: text, answer: label }));
  const saved = (sample) => ({ 'quiz-120.csv': csvOf(rows), 'quiz-60.csv': csvOf(sample) });
  const sample = rows.slice(0, 60);
  const corrected = edited(sample, ({ question }, at) => at === 3 && { question: `${question} again` });
  expect(await newErrorsOf(saved(corrected), saved(sample))).toEqual([]);
});

test('texts that get other IDs are paired by their texts, where few of the IDs stay in use', async () => {
  const saved = (step) =>
    asCsv({ all: SPLITS.train.map(({ text }, at) => ({ tweet_id: 1 + step * ((at * 7) % 120), text })) });
  const { base } = await auditFiles(saved(11), { base: saved(10) });
  expect(base.files[0].rows).toMatchObject({ added: 0, removed: 0 });
});

test('a mended repeat excuses no new fault beside it', async () => {
  const rows = range(40).map((at) => ({
    id: at,
    question: `which is number ${at}`,
    A: `x${at}`,
    B: `y${at}`,
    C: `z${at}`,
  }));
  const answered = edited(rows, (_, at) => ({ answer: at === 7 ? 'E' : 'ABC'[at % 3] }));
  const config = { 'benchlint.yml': 'tables:\n  quiz: { path: quiz.csv, id: id }\n' };
  const now = { ...config, 'quiz.csv': csvOf(answered) };
  expect(await newErrorsOf(now, { ...config, 'quiz.csv': csvOf([...rows, rows[0]]) })).toEqual(['rows/consistent']);
});

describe('a graph whose entities get numbers for their names, in its map too', () => {
  const random = new Random(3);
  const facts = range(900).map((at) => [at % 600, `r${at < 600 ? 0 : 1}`, 600 + random.below(at < 600 ? 900 : 40)]);
  const saved = (idOf, linkOf = (item) => item) => ({
    'item_index2entity_id.txt': lines(range(600).map((item) => `b${item}\t${idOf(linkOf(item))}`)),
    'kg.txt': lines(facts.map(([head, relation, tail]) => `${idOf(head)}\t${relation}\t${idOf(tail)}`)),
  });
  const [named, numbered] = [(entity) => `e-${entity}`, (entity) => (entity * 7) % 1501];

  test('passes, though it cannot tell some of them apart', async () => {
    expect(await errorsOf(saved(numbered), saved(named))).toEqual([]);
  });

  test('fails where the map slipped', async () => {
    expect(
      await errorsOf(
        saved(numbered, (item) => (item + 1) % 600),
        saved(named),
      ),
    ).toEqual(one('items have the entity'));
  });
});

test('lines that go with a bare list fail where that list slips', async () => {
  const words = range(300).map((at) => `w${(at * 7919) % 10007}`);
  const saved = (list) => ({
    'benchlint.yml':
      'tables:\n  words: { path: words.txt, form: lines, id: text }\n  senses: { path: senses.txt, form: lines, same-ids-as: words }\n',
    'words.txt': lines(list),
    'senses.txt': lines(words.map((word) => `what ${word} means`)),
  });
  expect(await errorsOf(saved([...words.slice(1), words[0]]), saved(words))).toEqual(
    one('have the row that another had'),
  );
});

test('options that are dealt anew pair no question with another that has the same ones', async () => {
  const saved = (deal) => {
    const rows = range(200).map((at) => {
      const [own, turn] = [at < 40 ? at >> 1 : at, (at + deal) % 2];
      const options = ['a', 'b', 'c', 'd'].map((name, place) => [name, `choice ${own} ${(place + turn) % 4}`]);
      return { question: `what is number ${at}`, ...Object.fromEntries(options) };
    });
    return asCsv({ quiz: rows });
  };
  const { base } = await auditFiles(saved(1), { base: saved(0) });
  expect(base.files[0].columns.map(({ name }) => name)).not.toContain('question');
});

test('measurements that are all revised stay with their years', async () => {
  const saved = (seed) => {
    const random = new Random(seed);
    const rowAt = (at) => ({ source: `lab ${at % 2}`, year: 1800 + (at >> 1), mean: random.below(400) / 100 });
    return asCsv({ annual: range(300).map(rowAt) });
  };
  const { base } = await auditFiles(saved(2), { base: saved(1) });
  expect(base.files[0].columns.map(({ name }) => name)).toEqual(['mean']);
});

describe('a second spelling', () => {
  const typed = (count, valueAt) =>
    asCsv({ all: range(count).map((at) => ({ text: `ticket ${at} is open`, topic: valueAt(at) })) });
  const nameOf = (at) =>
    `the ${[at % 26, Math.floor(at / 26)].map((one) => String.fromCharCode(97 + one).repeat(3)).join('')}s`;

  test('fails beside values that stand alone', async () => {
    const topicAt = (at) => (at < 5 ? nameOf(at) : CLASSES[at % 4]);
    expect(
      await errorsOf(
        typed(60, (at) => (at === 8 ? 'Billing' : topicAt(at))),
        typed(60, topicAt),
      ),
    ).toEqual(one('spells a value in a second way'));
  });

  test('passes where the base has many', async () => {
    const topicAt = (at) => (at % 10 === 0 ? 'Repair' : at < 5 ? nameOf(at) : CLASSES[at % 4]);
    expect(
      await errorsOf(
        typed(60, (at) => (at === 8 ? 'Billing' : topicAt(at))),
        typed(60, topicAt),
      ),
    ).toEqual([]);
  });

  test.each([
    [200, 1],
    [201, 0],
  ])('by a typo, among %i common values, gives %i errors', async (values, errors) => {
    const topicAt = (at) => nameOf(at % values);
    const now = typed(4 * values, (at) => (at === 0 ? `${topicAt(at)}x` : topicAt(at)));
    expect(await errorsOf(now, typed(4 * values, topicAt))).toHaveLength(errors);
  });

  test.each([
    [1000, 1],
    [999, 0],
  ])('is not needed: after %i rows with one lone value, a stray word gives %i errors', async (count, errors) => {
    const topicAt = (at) => (at === 0 ? 'other' : CLASSES[at % 4]);
    const now = typed(count, (at) => (at === 8 ? 'why' : topicAt(at)));
    expect(await errorsOf(now, typed(count, topicAt))).toHaveLength(errors);
  });
});

test('numbers that a spreadsheet wrote with 15 digits are not edited', async () => {
  const measured = (write) => asCsv({ all: edited(SPLITS.train, (_, at) => ({ score: write(Math.log(at + 2)) })) });
  const rounded = (digits) =>
    auditFiles(
      measured((score) => score.toPrecision(digits)),
      { base: measured(String) },
    );
  expect((await rounded(15)).base.files[0].columns).toEqual([]);
  expect((await rounded(12)).base.files[0].columns).toMatchObject([{ name: 'score', kind: 'edited' }]);
});

describe('answers that slipped', () => {
  const random = new Random(3);
  const questions = range(120).map((at) => {
    const answer = random.below(4);
    const candidate_answers = range(4).map((place) =>
      place === answer ? `about order${at}` : `about other${at}x${place}`,
    );
    return { question: `where is order${at} now`, candidate_answers, label: answer };
  });
  const [sound, faulty] = [questions, slipped(questions, 'label')].map((rows) => asJsonLines({ all: rows }));

  test('fail, and their repair passes by the words of their options', async () => {
    expect(await errorsOf(faulty, sound)).toHaveLength(1);
    expect(await errorsOf(sound, faulty)).toEqual([]);
  });
});

test('splits in folders such as `dev-0` and `test-A` are held apart', async () => {
  const saved = (train) => ({
    'train/in.tsv': lines(train.map(({ text }) => text)),
    'test-A/in.tsv': lines(SPLITS.test.map(({ text }) => text)),
  });
  expect(await newErrorsOf(saved([...SPLITS.train, SPLITS.test[3]]), saved(SPLITS.train))).toEqual([
    'splits/no-shared-text',
  ]);
});

describe('files that are renamed', () => {
  const saved = (version, rows) =>
    Object.fromEntries(
      ['de', 'fr'].map((language, at) => [
        `tickets_${version}_${language}.csv`,
        csvOf(edited(at === 0 ? rows : SPLITS.test, ({ text }) => ({ text: `${language} ${text}` }))),
      ]),
    );

  test('are told apart by the words that stay', async () => {
    expect(await errorsOf(saved('v2', slipped(SPLITS.train, 'label')), saved('v1', SPLITS.train))).toEqual(
      one('`label` of `tickets_v2_de.csv` slipped'),
    );
  });

  test('are compared though they promise nothing', async () => {
    const words = SPLITS.train.map(({ text, label }, at) => `${text.split(' ')[at % 4]}\t${label}`);
    const base = { ...asCsv(SPLITS), 'old/words.txt': lines(words) };
    expect(await errorsOf({ ...asCsv(SPLITS), 'new/words.txt': lines(words.with(3, 'cafÃ©\trepair')) }, base)).toEqual(
      one('is garbled'),
    );
  });
});

test('an old leak stays old when its column is renamed', async () => {
  const saved = (prefix, train) =>
    asJsonLines(
      Object.fromEntries(
        Object.entries({ train, test: SPLITS.test }).map(([name, rows]) => [
          name,
          rows.map(({ text }, at) => ({
            translation: { [`${prefix}en`]: `${name} ${at} ${text}`, [`${prefix}de`]: text },
          })),
        ]),
      ),
    );
  const leaky = [...SPLITS.train, SPLITS.test[3]];
  expect(await newErrorsOf(saved('x_', leaky), saved('', leaky))).toEqual([]);
});

test('columns of the same few values may be renamed and reordered at once', async () => {
  const votes = edited(SPLITS.train, (_, at) => ({ yes: at % 3, no: (at >> 1) % 3 }));
  const renamed = votes.map(({ yes, no, ...rest }) => ({ ...rest, against: no, in_favour: yes }));
  expect(await errorsOf(asCsv({ all: renamed }), asCsv({ all: votes }))).toEqual([]);
});

test('an answer in another case fails in a file that moved', async () => {
  const quiz = (first) =>
    csvOf(
      SPLITS.train.map(({ text }, at) => ({
        question: text,
        A: `yes ${at}`,
        B: `no ${at}`,
        answer: at ? 'AB'[at % 2] : first,
      })),
    );
  expect(await errorsOf({ 'v2/quiz.csv': quiz('a') }, { 'v1/quiz.csv': quiz('A') })).toEqual(one('in a second way'));
});

test('in a sparse table, rows that share only their blanks are not the same row', async () => {
  const rowOf = (id) => ({
    id: `w${id}`,
    ...Object.fromEntries(range(8).map((at) => [`form${at}`, at === id % 8 ? `word ${id}` : ''])),
  });
  const saved = (ids) => ({ 'forms.csv': csvOf(ids.map(rowOf)) });
  const { base } = await auditFiles(saved([...range(100).slice(8), ...range(8).map((id) => 200 + id), 208]), {
    base: saved(range(100)),
  });
  expect(base.files[0].rows).toMatchObject({ added: 9, removed: 8 });
});

test('a header that shows what old cells mean brings no new fault, and new cells do', async () => {
  const saved = (name, rows = 30) => ({
    'posts.csv': `${name},label\n${lines(range(rows).map((at) => `1.30814010214${100 + at}5e+18,${CLASSES[at % 4]}`))}`,
  });
  expect((await auditFiles(saved('tweet_id'))).verdict).toBe('fail');
  expect(await newErrorsOf(saved('tweet_id'), saved('text'))).toEqual([]);
  expect(await newErrorsOf(saved('tweet_id', 31), saved('text'))).toEqual(['rows/intact-ids']);
});

test('one mark of a missing class may replace another', async () => {
  const marked = (mark) => asCsv({ all: edited(SPLITS.train, ({ label }, at) => ({ label: at < 2 ? mark : label })) });
  expect(await errorsOf(marked('_'), marked(''))).toEqual([]);
  expect(await errorsOf(marked('_'), asCsv({ all: SPLITS.train }))).toEqual(one('that the base lacks'));
});

test.each([
  [101, 1],
  [99, 0],
  [105, 0],
  [128, 0],
])(
  'of two files that are named alike and had %i rows each, one may lose a row with %i errors',
  async (rows, errors) => {
    const file = (word, size) => csvOf(range(size).map((id) => ({ id, text: `they are ${word} at ${id}` })));
    const base = { 'pro_cases.csv': file('early', rows), 'anti_cases.csv': file('late', rows) };
    expect(await errorsOf({ ...base, 'anti_cases.csv': file('late', rows - 1) }, base)).toHaveLength(errors);
  },
);

test('a further test split may be removed, and the main one may not', async () => {
  const subset = { 'test_short_subset.csv': csvOf(SPLITS.test.slice(0, 30)) };
  const base = { ...asCsv(SPLITS), ...subset };
  expect(await newErrorsOf(asCsv(SPLITS), base)).toEqual([]);
  expect(await newErrorsOf(asCsv({ train: SPLITS.train }), base)).toEqual(['coverage/complete']);
});

describe('IDs that come to match another file', () => {
  const questions = { 'questions.jsonl': jsonLinesOf(SPLITS.test.map(({ text }, at) => ({ id: `q_${at}`, text }))) };
  const answers = (idOf) => ({
    ...questions,
    'answers.jsonl': jsonLinesOf(range(80).map((at) => ({ ...idOf(at), answer: `it takes ${at} days` }))),
  });
  const sound = answers((at) => ({ id: `q_${at}` }));

  test.each([
    ['were misspelt', (at) => ({ id: `q__${at}` })],
    ['were missing', () => ({})],
  ])('are a repair where they %s', async (_, idOf) => {
    expect(await newErrorsOf(sound, answers(idOf))).toEqual([]);
  });

  test('are none where they had other rows', async () => {
    const base = answers((at) => ({ id: `q_${(at + 1) % 80}` }));
    expect(await newErrorsOf(sound, base)).toEqual(['provenance/stable-pairing']);
  });
});

test.each([
  [45, 1],
  [46, 0],
])('five values that follow their neighbours amid %i new ones make %i errors', async (edits, errors) => {
  const scores = (scoreOf) => ({ 'scores.csv': csvOf(range(800).map((id) => ({ id, score: scoreOf(id) / 8 }))) });
  const now = scores((id) => (id < edits ? 9001 + 3 * id : id >= 750 && id < 755 ? id + 1 : id));
  expect(await errorsOf(now, scores(Number))).toHaveLength(errors);
});

test('the first repeats of a split of triples fail', async () => {
  const triples = (from, count) => lines(range(count).map((at) => `e${from + at}\tr${at % 3}\te${(at * 7) % 50}`));
  const base = { 'train.txt': triples(0, 200), 'test.txt': triples(300, 40) };
  expect(await newErrorsOf({ ...base, 'test.txt': base['test.txt'].repeat(2) }, base)).toEqual([
    'provenance/stable-rows',
  ]);
});

test.each([
  [1, 0],
  [3, 1],
])('where %i of 120 texts were blank, `nan` in their place makes %i errors', async (blanks, errors) => {
  const saved = (mark) =>
    asCsv({
      all: edited(SPLITS.train, (_, at) => ({ note: at < blanks ? mark : `a customer called about order ${at}` })),
    });
  expect(await errorsOf(saved('nan'), saved(''))).toHaveLength(errors);
});

test('a loop in test is no reversal of one in training', async () => {
  const triples = (count, tailOf) => lines(range(count).map((at) => `e${at}\tr${(at + count) % 3}\te${tailOf(at)}`));
  const files = { 'train.txt': triples(200, (at) => (at < 20 ? at : at - 19)), 'test.txt': triples(19, Number) };
  const { checks } = await auditFiles(files);
  expect(checks.find(({ rule }) => rule === 'splits/no-reversed-leak')).toMatchObject({ examined: 19, violations: 0 });
});

test.each([
  ['has none', [], one('a value that the base lacks')],
  ['has a class of one row', ['spam'], []],
])('added rows with a rare class, where the base %s', async (_, lone, errors) => {
  const labelled = (labels) => labels.map((label, at) => ({ text: `a further ticket on ${label} ${at}`, label }));
  const rows = [...SPLITS.train, ...labelled(lone)];
  expect(await errorsOf(asCsv({ all: [...rows, ...labelled(['praise'])] }), asCsv({ all: rows }))).toEqual(errors);
});

test.each([
  ['garbled', 'R\ufffdunion', []],
  ['sound', 'Reunion', ['keys/in-range']],
])('a name that is corrected in its list, and stays %s in another file', async (_, name, errors) => {
  const lands = (last) => [...range(40).map((at) => `Land ${at}`), last];
  const saved = (listed) => ({
    'lands.csv': csvOf(lands(listed).map((land, at) => ({ name: land, area: at * 1.5 }))),
    'ports.csv': csvOf([...lands(name), ...lands(name)].map((land, at) => ({ port: `p${at}`, land }))),
  });
  expect(await newErrorsOf(saved('Réunion'), saved(name))).toEqual(errors);
});

test('a new column of file names with gaps is no key', async () => {
  const votes = range(1000).map((at) => ({ usage: at < 800 ? 'train' : 'test', yes: at % 200 ? at % 7 : 0, no: 1 }));
  const named = edited(votes, (_, at) => ({ image: at % 200 ? `face${at}.png` : '' }));
  const inOrder = named.map(({ usage, image, ...rest }) => ({ usage, image, ...rest }));
  expect(await newErrorsOf(asCsv({ votes: inOrder }), asCsv({ votes }))).toEqual([]);
});

test('a series may go on before its sibling does', async () => {
  const series = (days, scale) =>
    csvOf(days.map((day) => ({ Date: new Date(day * 864e5).toISOString().slice(0, 10), Price: day * scale })));
  const release = (end) => ({ 'brent.csv': series(range(end).slice(20), 1.5), 'wti.csv': series(range(120), 2.5) });
  expect(await newErrorsOf(release(121), release(120))).toEqual([]);
});

describe('splits that are dealt anew', () => {
  const ticket = (at) => ({ text: `ticket ${at} is about order ${at * 7}`, label: CLASSES[at % 4] });
  const release = (firstOfTest, leaks) => {
    const isTest = (at) => at >= firstOfTest && at < firstOfTest + 100;
    const test = range(400).filter(isTest);
    const train = [...range(400).filter((at) => !isTest(at)), ...test.slice(firstOfTest / 2).slice(0, leaks)];
    return asCsv({ train: train.map(ticket), test: test.map(ticket) });
  };

  test.each([
    ['may leak a few texts, where the base did', release(100, 5), release(0, 4), []],
    ['may not leak over 5%', release(100, 6), release(0, 4), ['splits/no-shared-text']],
    ['may not leak, where the base did not', release(100, 1), release(0, 0), ['splits/no-shared-text']],
    ['have over half of their rows from elsewhere', release(51, 1), release(0, 4), []],
    ['and not only half', release(50, 1), release(0, 4), ['splits/no-shared-text']],
  ])('%s', async (_, files, base, errors) => {
    expect(await newErrorsOf(files, base)).toEqual(errors);
  });
});

test('a leak that comes with much new training fails, though the base had one', async () => {
  const more = range(300).map((at) => ({ text: `a further ticket about order ${at}`, label: CLASSES[at % 4] }));
  const release = (added) => asCsv({ ...SPLITS, train: [...SPLITS.train, SPLITS.test[0], ...added] });
  expect(await newErrorsOf(release([...more, SPLITS.test[1]]), release([]))).toEqual(['splits/no-shared-text']);
});

describe('a column that a split lacks', () => {
  const all = [...SPLITS.train, ...SPLITS.test];
  const bare = ({ label, ...rest }) => rest;

  test('is not shuffled where rows move to and from that split', async () => {
    const release = (rows) => asJsonLines({ train: rows.slice(0, 100), test: rows.slice(100).map(bare) });
    const labelled = edited(all, (_, at) => ({ label: CLASSES[at % 2] }));
    expect(await errorsOf(release(new Random(3).shuffle([...labelled])), release(labelled))).toEqual([]);
  });
});

test('each split may come to count its own rows', async () => {
  const graded = (count, idOf) => range(count).map((at) => ({ id: idOf(at), grade: CLASSES[(at * at) % 4] }));
  const release = (train, test) => asCsv({ train: graded(200, train), test: graded(100, test) });
  const base = release(
    (at) => 70000 + 13 * at,
    (at) => 90000 + 13 * at,
  );
  expect(await newErrorsOf(release(Number, Number), base)).toEqual([]);
});

describe('sentences that were lower-cased, with one put in and the index counted anew', () => {
  const sentences = range(60).map((at) => ({
    sentence: `The Board met on day ${at * 7}`,
    label: 'xyz'[((at * at) % 7) % 3],
  }));
  const sheet = (rows) => ({ 'minutes.csv': csvOf(rows.map((row, at) => ({ '': at, ...row }))) });
  const lower = edited(sentences, ({ sentence }) => ({ sentence: sentence.toLowerCase() }));
  const grown = lower.toSpliced(9, 0, { sentence: 'growth slowed', label: 'x' });
  const bare = (rows) => rows.map(({ sentence }) => ({ sentence }));

  test('pass', async () => {
    expect(await errorsOf(sheet(bare(grown)), sheet(bare(sentences)))).toEqual([]);
    expect(await errorsOf(sheet(grown), sheet(sentences))).toEqual([]);
  });

  test('fail where the labels stayed on their lines', async () => {
    const apart = edited(grown, (_, at) => ({ label: sentences[at]?.label ?? 'x' }));
    expect(await errorsOf(sheet(apart), sheet(sentences))).toEqual(one('slipped by one row'));
  });
});
