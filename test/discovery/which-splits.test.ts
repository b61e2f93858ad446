import { EMPTY_DICT, integer, pickled, tuple } from '../../scripts/generator/opcodes.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

const texts = (from, count) => `text,label\n${lines(count, (at) => `This is text ${from + at},l${at % 3}`)}`;

test.each([
  ['sample-test.csv', []],
  ['test_predictions.csv', []],
  ['test_hard.csv', ['splits/no-shared-text splits train and test_hard 10']],
])('%s beside a plain test, with rows of training, gives %j', async (name, expected) => {
  const files = { 'train.csv': texts(0, 100), 'test.csv': texts(100, 40), [name]: texts(90, 40) };
  expect(await warningsOn(files)).toEqual(expected);
});

test('`test_samples` is the test split where there is no other', async () => {
  const found = await warningsOn({ 'train.csv': texts(0, 100), 'test_samples.csv': texts(90, 40) });
  expect(found).toEqual(['splits/no-shared-text splits train and test 10']);
});

test('a file without the header of the splits is read as a table of its own', async () => {
  const split = (from) =>
    `Right one1,Wrong one1\n${lines(30, (at) => `It is ${from + at} now,It is not ${from + at}`)}`;
  const answers = lines(30, (at) => `It is ${at + 900} now,So it is ${at}`);
  const { coverage } = await auditFiles({ 'train.csv': split(0), 'test.csv': split(50), 'test_key.csv': answers });
  expect(coverage).toMatchObject({ read: 3, unread: 0 });
});

describe.each(['csv', 'tsv', 'txt'])('a .%s split that is only a header of unusual names', (ending) => {
  const row = (...cells) => cells.join(ending === 'csv' ? ',' : '\t');
  const header = `${row('src', 'tgt', 'tgt_aug')}\n`;
  const full =
    header + lines(50, (at) => row(...['this is one', 'das ist', 'dies ist'].map((one) => `${one} ${at} a b c d e`)));

  test('warns as training', async () => {
    const report = await auditFiles({ [`train.${ending}`]: header, [`test.${ending}`]: full });
    expect(report.checks.filter(({ status }) => status === 'failed').map(({ message }) => message)).toEqual([
      'The training split is only a header.',
    ]);
  });

  test('is empty as a test split', async () => {
    const { obstacles } = await auditFiles({ [`train.${ending}`]: full, [`test.${ending}`]: header });
    expect(obstacles[0].message).toMatch(/holds no rows/);
  });
});

test('training without rows may lack a column', async () => {
  const held = (from) => `ID,tweet,label\n${lines(30, (at) => `t${from + at},This is text ${from + at},l${at % 3}`)}`;
  const report = await auditFiles({ 'train.csv': 'tweet,label\n', 'dev.csv': held(0), 'test.csv': held(30) });
  expect([report.verdict, failuresOf(report)]).toEqual(['pass', ['schema/well-formed splits train 1']]);
});

test('named triples without training are no labelled texts', async () => {
  const triples = (from) =>
    lines(60, (at) => `Drug ${(from + at) % 31}\t${['TREATS', 'CAUSES'][at % 2]}\tDrug ${(from + at) % 37} acid`);
  const found = await warningsOn({ 'valid_names.tsv': triples(0), 'test_names.tsv': triples(58) });
  expect(found).toEqual(['schema/well-formed . files 1', 'splits/disjoint . valid and test 2']);
});

test('a pickled dictionary that groups quadruples by their head keeps their times', async () => {
  const rowsOf = (head, from) =>
    [0, 1, 2].map((time) => tuple(...[head, head % 4, (head * 7 + 1) % 60, from + 24 * time].map(integer)));
  const grouped = (from) =>
    pickled(2, [
      EMPTY_DICT,
      ...Array.from({ length: 60 }, (_, head) => [...integer(head), ...tuple(...rowsOf(head, from)), 's']).flat(),
    ]);
  const report = await auditFiles({ 'kg_train.pkl': grouped(1000), 'kg_test.pkl': grouped(2000) });
  expect([failuresOf(report), report.coverage.read]).toEqual([[], 2]);
});

test('two documents on one form are no parallel text', async () => {
  const form = (seed) =>
    `${lines(12, (at) => `heading ${'long '.repeat((at * at) % 11)}is ${wordFor(at)}`)}${lines(70, (at) => {
      const words = 'word '.repeat((at * at * seed) % 13);
      return `interval [${at}] :\nstart = ${at * seed}.25\nend = ${at * seed}.8125\ntext = ${words}${wordFor(at * seed)}`;
    })}`;
  const { checks } = await auditFiles({ 'a.csv': texts(0, 30), 'first.txt': form(3), 'second.txt': form(5) });
  expect(checks.filter(({ rule }) => rule === 'rows/in-step')).toEqual([]);
});

test("beside a `target`, an `answer` may be a model's", async () => {
  const row = (at, target) =>
    JSON.stringify({ question: `Which is ${at}?`, choices: ['one', 'two'], answer: at % 9 ? 'A' : 'None', target });
  expect(await warningsOn({ 'traces.jsonl': lines(40, (at) => row(at, 'AB'[at % 2])) })).toEqual([]);
  expect(await warningsOn({ 'traces.jsonl': lines(40, (at) => row(at, at ? 'AB'[at % 2] : 'E')) })).toEqual([
    'rows/consistent traces traces target 1',
  ]);
});
