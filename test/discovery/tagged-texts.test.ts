import { auditFiles, checkOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

const wordsOf = (at) => ['We', 'saw', wordFor(at), 'in', 'Oslo'];
const tagOf = (word) => (word === 'Oslo' ? 'B-LOC' : 'O');
const conll = (words, tag = tagOf) => `${words.map((word) => `${word}\t${tag(word)}\n`).join('')}\n`;
const sentences = (from, count, spell = conll) =>
  Array.from({ length: count }, (_, at) => spell(wordsOf(from + at))).join('');
const sharedIn = async (files) => checkOf(await auditFiles(files), 'splits/no-shared-text').message;

test.each([
  ['a full stop and its tag', conll([...wordsOf(3), '.']), /punctuation\.$/],
  ['other tags', conll(wordsOf(3), () => 'O'), /1 of them has another label there\.$/],
])('a shared sentence with %s', async (_, shared, ending) => {
  expect(await sharedIn({ 'train.conll': sentences(0, 30), 'test.conll': sentences(50, 20) + shared })).toMatch(ending);
});

test('CoNLL-2012 is compared by its words, however many predicates a sentence has', async () => {
  const split = (name, from) =>
    sentences(from, 20, (words) => {
      const id = `${name}/${words[2]}`;
      const predicates = '\t*'.repeat(words[2].charCodeAt(words[2].length - 1) % 3);
      const tokens = lines(words.length, (at) => `${id}\t0\t${at}\t${words[at]}\t-\t*${predicates}\t-`);
      return `#begin document (${id}); part 000\n${tokens}\n#end document\n`;
    });
  const train = split('train', 0);
  expect(await warningsOn({ 'train.gold_conll': train, 'test.gold_conll': split('test', 20) })).toEqual([]);
  const lost = await warningsOn({
    'train.gold_conll': train.replace('saw\t-', 'saw'),
    'test.gold_conll': split('test', 20),
  });
  expect(lost).toEqual([expect.stringMatching(/^schema\/well-formed .* train 1$/)]);
  expect(await sharedIn({ 'train.gold_conll': train, 'test.gold_conll': split('test', 18) })).toMatch(/^2 of 20 /);
});

test('offsets after each word are not the places of CoNLL-2012', async () => {
  const spell = (words) => `${lines(5, (at) => `${words[at]} ${at * 4} ${at * 4 + 3} NN x y ${tagOf(words[at])}`)}\n`;
  const split = (from) => `-DOCSTART- 0 0 -X- x y O\n\n${sentences(from, 20, spell)}`;
  expect(await warningsOn({ 'train.conll': split(0), 'test.conll': split(20) })).toEqual([]);
});

test('a token whose last cell is empty is not said to lack a field', async () => {
  const report = await auditFiles({ 'train.conll': `${sentences(0, 30)}Bergen\t\n`, 'test.conll': sentences(50, 20) });
  expect(checkOf(report, 'schema/well-formed', 'train').examples[0].message).toMatch(/has an empty field/);
});

test('a numbered essay is one sentence, however long', async () => {
  const essay = (from) => `${lines(400, (at) => `${at + 1}\t${wordFor((from + at * at) % 50)}\t_\t_\tO`)}\n`;
  const essays = (from) => [0, 1, 2].map((at) => essay(from + at)).join('');
  expect(await sharedIn({ 'train.dat': essays(0), 'test.dat': essays(2) })).toMatch(/^1 of 3 distinct test texts/);
});

test('a blank line makes no sentences of a CSV file whose texts are equally long', async () => {
  const rows = (from) => lines(20, (at) => `${from + at},${wordsOf(from + at).join(' ')},l${at % 3}`);
  const { checks } = await auditFiles({ 'data.csv': `id,text,label\n${rows(0)}\n${rows(20)}` });
  expect(checkOf({ checks }, 'keys/unique-ids')).toMatchObject({ status: 'passed', examined: 40 });
});

test('numbered words without a blank line between their sentences stay rows', async () => {
  const words = (from) => lines(300, (at) => `${(at % 10) + 1}\t${wordFor(from + at)}\t_\t_\tO`);
  const { sets } = await auditFiles({ 'train.tsv': words(0), 'test.tsv': words(300) });
  expect(sets[0].counts).toMatchObject({ train: 300, test: 300 });
});

test('without a header, a split that withholds its second column is paired by a part of its values', async () => {
  const features = (at) => `V;F${wordFor(at)}`;
  const row = (at) => `${wordFor(at >> 1)}en\t${wordFor(at >> 1)}t\t${features(at % 100)}`;
  const test = lines(100, (at) => `${wordFor(900 + at)}en\t${features(70 + at)}`);
  expect(await warningsOn({ 'verbs.train': lines(600, row), 'verbs.test': test })).toEqual([]);
});

test('a further file of IDs and answers leaves the texts of the splits compared', async () => {
  const split = (count, make) => lines(count, (id) => JSON.stringify({ id, ...make(id) }));
  const text = (from) => (id) => ({ sentences: wordsOf(from + id).join(' ') });
  const files = {
    'train.jsonl': split(40, text(0)),
    'test.jsonl': split(20, text(38)),
    'test_with_answers.jsonl': split(20, (id) => ({ spans: [[0, id]] })),
  };
  expect(await warningsOn(files)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 2$/)]);
});
