import { describe, expect, test } from '@jest/globals';
import { dialectOf } from '../../src/formats/dialect/dialect.ts';
import { tableFormOf } from '../../src/formats/dialect/table-form.ts';
import { listsIn, rowsMemberOf } from '../../src/formats/tables/json-member.ts';
import { clean, ITEMS, inputOf, read, refusal, summary, table } from './reading.ts';

const JSON_FILE = { path: 'a.json' };
const formOf = (text) => tableFormOf(dialectOf(text.slice(0, -1).split('\n')), 'txt');
const faultsOf = async (...args) =>
  (await read(...args)).badRows.examples.map(({ line, message }) => `${line} ${message}`);

const COCO = `{"info": {"note": "a \\"images\\": [ trap", "images": [{"id": 9, "name": "inner"}]},
"images": [
  {"id": 1, "name": "a]"},
  {"id": 9007199254740993, "name": "b"}],
"categories": [], "\\u00e9": [{"id": 3, "name": "c"}]}`;
const SQUAD = JSON.stringify({
  version: '1.1',
  data: [
    {
      title: 'T',
      paragraphs: [
        { id: 'p', context: 'one', qas: [{ id: 'a' }, { id: 'b' }] },
        { context: 'none', qas: [] },
      ],
    },
    { title: 'U', paragraphs: [{ context: 'two', qas: [{ id: 'c' }] }] },
  ],
});

describe('a member of a JSON document', () => {
  describe.each([1, 7, 2 ** 20])('in chunks of %i bytes', (size) => {
    test.each([
      ['images', ['1|a]', '9007199254740993|b']],
      ['images[]', ['1|a]', '9007199254740993|b']],
      ['info.images', ['9|inner']],
      ['é', ['3|c']],
    ])('%s', async (member, rows) => {
      // The first KiB always comes whole.
      const text = ' '.repeat(1024) + COCO;
      expect(await summary(text, { ...ITEMS, member }, { ...JSON_FILE, size })).toEqual(clean(rows));
    });
  });

  test('its rows know their lines', async () => {
    expect((await read(COCO, { ...ITEMS, member: 'images' }, JSON_FILE)).locate(1).line).toBe(4);
  });

  const QUESTIONS = table({ id: 'id', title: 'name', context: 'name' }, { member: 'data[].paragraphs[].qas' });

  test('a nested row has the fields of the records around it', async () => {
    expect(await summary(SQUAD, QUESTIONS, JSON_FILE)).toEqual(clean(['a|T|one', 'b|T|one', 'c|U|two']));
  });

  test('a record without the inner list is bad', async () => {
    const faults = await faultsOf(SQUAD.replace('"qas":[]', '"qa":[]'), QUESTIONS, JSON_FILE);
    expect(faults).toEqual([expect.stringContaining('has no list of objects at `paragraphs[].qas`')]);
  });

  test.each([
    [COCO, 'image', /no list `image`. Its lists are `info.images`, `images`, `categories` and `é`.*`member`/],
    [COCO, 'categories', /holds no rows/],
    [COCO.slice(0, -1), 'images', /a.json:5: .*truncated/],
    [`{"other": ${'['.repeat(100)}`, 'images', /limit of 100 levels/],
    [`{"a": [{"name": "${'x'.repeat(2 ** 16)}", "b": [${Array(1024).fill('{}')}]}]}`, 'a[].b', /limit of 64 MiB/],
    ['id,name\n1,a\n', 'images', /not a JSON array or object/],
    [COCO, undefined, /no column `id`.*`member`/],
  ])('refusal %#', async (text, member, cause) => {
    expect(await refusal(read(text, { ...ITEMS, member }, JSON_FILE))).toMatch(cause);
  });

  test('the lists of a document are known by their first element', async () => {
    expect(await listsIn(inputOf(COCO))).toMatchObject([
      { member: 'images', first: { id: 1 } },
      { member: 'categories', first: undefined },
      { member: 'é' },
    ]);
  });

  const padded = (length) => `{"a":"${'x'.repeat(length)}","rows":[{"id":"123456789"}]}`;

  test.each([
    [SQUAD, 'data'],
    ['{"tags": ["a"], "examples": [{"id": 1}, {"id": 2}, {"id": 3}]}', 'examples'],
    [padded(3), 'rows'],
    [padded(4), undefined],
    [COCO, undefined],
    ['{"turns": [{"id": 1}, {"id": 2}]}\n{"turns": []}\n', undefined],
    ['[{"id": 1}]', undefined],
  ])('the rows of %s are under %s', async (text, member) => {
    expect(await rowsMemberOf(inputOf(text))).toBe(member);
  });
});

describe('CoNLL', () => {
  const sentences = (...names) => table(Object.fromEntries(names.map((name) => [name, 'name'])), { form: 'sentences' });
  const TAGGED = sentences('text', 'label');

  test.each([
    ['spaces', '-DOCSTART- O\n\nEU B-ORG\nacts O\n\nSo O', ['EU acts|B-ORG O', 'So|O']],
    ['a # as a token', '# O\n1 O\n\n#tag O\n', ['# 1|O O', '#tag|O']],
    ['comments', '# id 1\tdomain=en\na _ _ O\n\n# newdoc\nb _ _ O\n', ['a|O', 'b|O']],
    ['blanks in tokens', 'New York\tB\n \tO\n\t\n\u3000\tO\n', ['New_York _|B O', '_|O']],
    ['numbered tokens', '1\tEU\tB\n2\tacts\tO\n', ['EU acts|B O']],
    ['no tags', 'EU\nacts\n\nSo\n', ['EU acts|', 'So|']],
  ])('%s', async (_, text, rows) => expect(await summary(text, TAGGED)).toEqual(clean(rows)));

  test('the columns between token and label are read', async () => {
    const text = 'EU NNP B-NP B-ORG\nacts VBZ B-VP O\n';
    expect(await summary(text, sentences('column_2', 'column_3'))).toEqual(clean(['NNP VBZ|B-NP B-VP']));
  });

  test('as tokens, each word is a row that knows its sentence, its position and its line', async () => {
    const reading = { ...sentences('sentence', 'position', 'text', 'label'), form: 'tokens' };
    const { texts, locate } = await read('a O\nb B\n\nc O\n\na B\nb O\n', reading);
    expect(texts.map((cells) => cells.slice(1).join(' '))).toEqual(['1 a O', '2 b B', '1 c O', '1 a B', '2 b O']);
    expect(texts.map(([sentence]) => sentence === texts[0][0])).toEqual([true, true, false, true, true]);
    expect(locate(3).line).toBe(6);
  });

  test('a token of another width makes its sentence bad', async () => {
    expect(await faultsOf('a O\nb\nc O\n\nd O\ne O O\n\nf O\n', TAGGED)).toEqual([
      '2 `b` has 1 field, and other tokens have 2.',
      '6 `e O O` has 3 fields, and other tokens have 2.',
    ]);
  });

  const word = (id, form, tag, head) =>
    `${[id, form, form, tag, '_', '_', head, 'dep', '_', `Gloss=${id}`].join('\t')}\n`;
  const CONLLU = `# newdoc\n# text = al mar\n${word('1-2', 'al', '_', '_')}${word(1, 'a', 'ADP', 3)}${word(2, 'el', 'DET', 3)}${word(3, 'mar azul', 'NOUN', 0)}${word('3.1', 'va', 'VERB', '_')}\n# text = Sí\n${word(1, 'Sí', 'INTJ', 0)}\n`;

  test('a line of one cell after each sentence is its intent', async () => {
    const text = 'to O\nOslo B-city\nbook#price\n\nfrom O\nhere O\nnow O\nto O\nthere O\nroute\n\n';
    expect(formOf(text)).toBe('sentences');
    expect(await summary(text, sentences('text', 'label', 'intent'))).toEqual(
      clean(['to Oslo|O B-city|book#price', 'from here now to there|O O O O O|route']),
    );
  });

  test('tokens may hold spaces where tabs part the cells', () => {
    expect(formOf('from\tO\nHa Noi\tB-LOC\nto\tO\nDa Nang\tB-LOC\n\n'.repeat(5))).toBe('sentences');
  });

  test("fastText's labels are a column", async () => {
    const text = '__label__a __label__b two words\n\n__label__c\tone\n';
    const reading = table({ label: 'text', text: 'text' }, { form: formOf(text) });
    expect(await summary(text, reading)).toEqual(clean(['a b|two words', 'c|one']));
  });

  test('CoNLL-U has a part for each word, and its part of speech for a label', async () => {
    expect(formOf(CONLLU)).toBe('sentences');
    expect(await summary(CONLLU, sentences('text', 'label', 'heads'))).toEqual(
      clean(['a el mar_azul|ADP DET NOUN|3 3 0', 'Sí|INTJ|0']),
    );
  });

  test.each([
    [CONLLU.replace('\t3\tdep', '\t4\tdep'), /^4 .*the head `4`, which is no word/],
    [CONLLU.replace(word(2, 'el', 'DET', 3), '').replace('\t3\tdep', '\t2\tdep'), /^5 .*is word 2 of its sentence/],
    [CONLLU.replace('\tDET\t', '\tDET\t\t'), /^5 .*has 11 fields/],
    [CONLLU.replace('\tDET\t', '\t\t'), /^5 .*has an empty field/],
  ])('bad CoNLL-U %#', async (text, fault) => {
    expect(await faultsOf(text, TAGGED)).toEqual([expect.stringMatching(fault)]);
  });
});

describe('TREC', () => {
  const TOPICS =
    '<top>\n<num> Number: 051\n<title> Topic: Kites\n\n<desc> Description:\nWho flies\nthem?\n</top>\n<TOP><NUM>52</NUM><TITLE>a < b</TITLE></TOP>\n';
  const DOCUMENTS = '<DOC>\n<DOCNO> X-1 </DOCNO>\n<HEAD>Up</HEAD><TEXT>\nand away\n</TEXT>\n</DOC>\n';
  const READING = table({ id: 'id', text: 'name' }, { form: 'trec documents' });

  test('topics', async () => {
    const reading = table({ id: 'id', title: 'name', description: 'name' }, { form: formOf(TOPICS) });
    expect(await summary(TOPICS, reading)).toEqual(clean(['51|Kites|Who flies them?', '52|a < b|']));
  });

  test('documents', async () => {
    expect(formOf(DOCUMENTS)).toBe('trec documents');
    expect(await summary(DOCUMENTS, READING)).toEqual(clean(['X-1|Up and away']));
  });

  test('a record that lost a tag is bad, and a cut file is refused', async () => {
    const text = `<doc><docno>1</docno>\n${DOCUMENTS}<docno>2</docno></doc>\n<doc>no ID</doc>\n`;
    expect(await summary(text, READING)).toEqual({ ...clean(['X-1|Up and away']), badLines: [1, 8, 9] });
    expect(await refusal(read(DOCUMENTS.slice(0, -7), READING))).toMatch(/truncated/);
  });
});

describe('tags of nested entities', () => {
  const nested = (tokens) => `${'New B-ORG B-LOC\nTimes I-ORG\nsaid O\nit O\nwas O\n\n'.repeat(tokens)}It O\n`;
  const TAGGED = table({ text: 'name', label: 'name' }, { form: 'sentences' });

  test('are one label', async () => {
    expect(formOf(nested(5))).toBe('sentences');
    expect((await read(nested(1), TAGGED)).texts[0]).toEqual(['New Times said it was', 'B-ORG|B-LOC I-ORG O O O']);
  });

  test('keep a hashtag that starts its sentence', async () => {
    const { texts } = await read(nested(2).replaceAll('New', '#New'), TAGGED);
    expect(texts[1]).toEqual(['#New Times said it was', 'B-ORG|B-LOC I-ORG O O O']);
  });

  test('are faults, where one is no tag', async () => {
    expect(await faultsOf(nested(2).replace('B-LOC', 'York'), TAGGED)).toHaveLength(1);
  });
});

test('a line of one cell above each sentence is its heading', async () => {
  const tagged = table({ text: 'name', label: 'name' }, { form: 'sentences' });
  const text = Array.from({ length: 8 }, (_, at) => `IMGID:${at}\nRT\tO\nAnn\tB-PER\nwon\tO\n\n`).join('');
  expect([formOf(text), await faultsOf(text, tagged)]).toEqual(['sentences', []]);
  expect((await read(text, tagged)).texts[0]).toEqual(['RT Ann won', 'O B-PER O']);
});

describe('three lines for each example', () => {
  const example = (at) => `The $T$ of laptop ${at} is fine .\nscreen size\n${(at % 3) - 1}\n`;
  const examples = (count) => Array.from({ length: count }, (_, at) => example(at)).join('');
  const ASPECTS = table({ text: 'name', aspect: 'name', label: 'name' }, { form: 'aspects' });

  test('are known from ten examples on', () => {
    expect([formOf(examples(9)), formOf(`${examples(10)}\n\n\n`)]).toEqual(['lines', 'aspects']);
  });

  test('are one row', async () => {
    expect((await read(examples(2), ASPECTS)).texts[1]).toEqual(['The $T$ of laptop 1 is fine .', 'screen size', '0']);
  });

  test('lose only the example that lost a line', async () => {
    const { rows, badRows } = await read(examples(4).replace('\n0\n', '\n'), ASPECTS);
    expect([rows, badRows.examples.map(({ line }) => line)]).toEqual([3, [4]]);
  });

  test('are refused where the last breaks off', async () => {
    expect(await refusal(read(`${examples(2)}The end .\n`, ASPECTS))).toMatch(/truncated|ends/);
  });
});

test.each([
  ['_', 'sentences'],
  ['x', undefined],
])('ten numbered columns of %s with no blank line have the form %s', (cell, form) => {
  const rows = Array.from({ length: 50 }, (_, at) => [at + 1, `word${at}`, ...Array(8).fill(cell)].join('\t'));
  expect(formOf(`${rows.join('\n')}\n`)).toBe(form);
});

test('tokens under lines of metadata are sentences, which each such line ends', async () => {
  const tokens = (count) => 'Aias\tB-pers\t_\t_\tO\n'.repeat(count);
  const text = `TOKEN\tNE\tMETO\tFINE\tMISC\n# hipe:id = 1\n${tokens(30)}# hipe:link = 2\n${tokens(20)}`;
  expect(formOf(text)).toBe('sentences');
  expect(await read(text, table({ text: 'name' }, { form: 'sentences' }))).toMatchObject({ rows: 2, records: 2 });
});
