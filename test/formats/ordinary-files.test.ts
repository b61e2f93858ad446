import { describe, expect, test } from '@jest/globals';
import { dialectOf } from '../../src/formats/dialect/dialect.ts';
import { rowFormOf } from '../../src/formats/dialect/row-form.ts';
import { sampleOf } from '../../src/formats/text/sample.ts';
import { auditFiles } from '../support/audit.ts';
import { clean, ITEMS, read, summary, table } from './reading.ts';

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const told = (text) => dialectOf(text.slice(0, -1).split('\n'));
const word = (at) => [...String(at)].map((digit) => 'abcdefghij'[digit]).join('');
const sentence = (at) => `the ${word(at)} is near the ${word(7 * at)}`;
const mood = (at) => (at % 2 ? 'good' : 'bad');

describe('cells with tabs and line breaks', () => {
  test.each([
    ['a tab in each text of a CSV', 'key,text', (at) => `k${at},one\t${word(at)}`, ['k3', 'one\td']],
    [
      'quoted code in a CSV',
      'code,label',
      (at) => `"def f${at}():\n\t# x\n\treturn\n",up`,
      ['def f3():\n\t# x\n\treturn\n', 'up'],
    ],
    ['quoted tabs in a TSV', 'text\tlabel', (at) => `"a\t${word(at)}"\tup`, ['a\td', 'up']],
    ["pandas's TSV", '\ttext\tlabel', (at) => `${at}\t${at % 2 ? `"${word(at)}\nmore"` : 'a'}\tup`, ['d\nmore', 'up']],
  ])('%s', async (_, header, line, fourth) => {
    const text = `${header}\n${lines(60, line)}`;
    const { rows, badRows, quirks } = await read(text, table({ [header.match(/\w+/)[0]]: 'name' }));
    expect([rows, badRows.count, quirks]).toEqual([60, 0, []]);
    expect(told(text).rows[3]).toEqual(fourth.map((cell) => cell.trim()));
  });
});

describe('quotes', () => {
  const STRAY = [expect.stringContaining('stray quote')];

  test.each([
    ['never closes', '1,"""Up\n2,b\n', ['1|"""Up', '2|b']],
    ['meets the next quoted cell', '1,"Up\n2,"b, c"\n', ['1|"Up', '2|b, c']],
    ['meets an inch mark 4 lines on', '1,"Up\n2,b\n3,c\n4,12"\n', ['1|"Up', '2|b', '3|c', '4|12"']],
  ])('one that %s is reported, and swallows no row', async (_, text, rows) => {
    expect(await summary(`id,name\n${text}`, ITEMS)).toEqual({ rows, badLines: [], quirks: STRAY });
  });

  test('two that happen to pair in TSV are reported, and swallow no row', async () => {
    const rows = ['1|"Up', '2|b', '3|12"'];
    expect(await summary('id\tname\n1\t"Up\n2\tb\n3\t12"\n', ITEMS)).toEqual({ rows, badLines: [], quirks: STRAY });
  });

  test.each(['f(a)\ng(a,b)\nh(a,b)', 'Roses\nare red,\nviolets, too\nare, or not'])('%j is one cell', async (cell) => {
    expect(await summary(`id,name\n1,"${cell}"\n`, ITEMS)).toEqual(clean([`1|${cell}`]));
  });
});

describe('a blank cell past the header', () => {
  test.each([1, 5])('makes row %i bad where the others have none', async (odd) => {
    const text = `id,name\n${lines(9, (at) => `${at},a${at + 1 === odd ? ',' : ''}`)}`;
    expect((await summary(text, ITEMS)).badLines).toEqual([odd + 1]);
  });

  test.each(['id,name\n1,a,\n2,b,\n3,c\n', 'id,name,\n1,a\n2,b,\n3,c\n'])('is none in %j', async (text) => {
    expect(await summary(text, ITEMS)).toEqual(clean(['1|a', '2|b', '3|c']));
  });
});

describe.each([',', ';', '\t'])('a header parted by %j', (mark) => {
  const labels = {
    words: mood,
    'no labels': () => '',
    'a blank first label': (at) => (at === 0 ? '' : mood(at)),
    'mostly blank numbers': (at) => (at % 3 === 2 ? at % 2 : ''),
    'some blank numbers': (at) => (at % 4 === 0 ? '' : at % 2),
  };

  describe.each(['text|label', 'Satz|Urteil', 'Text der Frage|Richtige Antwort'])('%s', (header) => {
    test.each(Object.keys(labels))('stands above %s', (kind) => {
      const dialect = told(
        `${header}\n${lines(40, (at) => `${sentence(at)}|${labels[kind](at)}`)}`.replaceAll('|', mark),
      );
      expect([dialect.header.join('|'), dialect.rows.length, dialect.width]).toEqual([header, 40, 2]);
    });
  });
});

test.each([
  [1, []],
  [2, ['the first one', 'odd']],
])('where the rarest class has %i rows, the header is %j', (rarest, header) => {
  const rows = lines(40, (at) => `${sentence(at)},${at >= 40 - rarest ? 'rare' : mood(at)}`);
  expect(told(`the first one,odd\n${rows}`).header).toEqual(header);
});

test.each([
  ['people,mass,urban\n12,4.5,urban\n7,3.1,rural\n9,2.2,urban\n', 3],
  ['country,1999,2000\nPeru,12,14\nChad,7,9\n', 2],
  ['Togo,1999,2000\nPeru,1987,1990\nChad,2001,2004\n', 3],
  ['NA,NA,urban\n12,4.5,urban\n7,3.1,rural\n', 3],
])('%j has %i rows', (text, rows) => expect(told(text).rows).toHaveLength(rows));

describe('triples', () => {
  const kindOf = (text) => rowFormOf(told(text)).kind;
  const facts = lines(80, (at) => `${18 + (at % 50)}\t${['Self', 'State', 'Private'][at % 3]}\t${20 + (at % 41)}`);

  test.each([
    ['age\tworkclass\thours\n', 'other'],
    ['head\tlink\ttail\n', 'triples'],
    ['drug\trelation\tdisease\n', 'triples'],
    ['', 'triples'],
  ])('under the header %j, the rows are %s', (header, kind) => expect(kindOf(header + facts)).toBe(kind));

  test.each([
    [50, 'triples'],
    [51, 'pairs'],
  ])('with %i values in the second column, large numbers in the third make %s', (seconds, kind) => {
    expect(kindOf(lines(400, (at) => `${Math.floor(at / 10)} ${at % seconds} ${1 + ((at * at) % 4999)}`))).toBe(kind);
  });
});

test.each([0, 12])('a blank line above row %i makes no CoNLL file of a TSV of sentences', async (blankAt) => {
  const rows = Array.from(
    { length: 25 },
    (_, at) => `${at === blankAt ? '\n' : ''}p${at}\t${'so '.repeat(at % 7)}late\t${at % 2}\n`,
  );
  const report = await auditFiles({ 'rows.tsv': `id\ttext\tlabel\n${rows.join('')}` });
  expect(report.checks.find(({ rule }) => rule === 'schema/well-formed').examined).toBe(25);
});

test('a key that a JSON map repeats is a repeated ID, at its line', async () => {
  const entries = [...Array(40).keys(), 3].map((id, at) => `"q${id}": {"question": "${sentence(at)}"}`);
  const report = await auditFiles({ 'test.json': `{\n${entries.join(',\n')}\n}\n` });
  expect(report.checks.find(({ rule }) => rule === 'keys/unique-ids')).toMatchObject({
    examined: 41,
    violations: 1,
    examples: [{ line: 42 }],
  });
});

test('the first mark of a merge conflict is no title', async () => {
  const { rows, badRows } = await read(`<<<<<<< HEAD\n${lines(9, (at) => `word${at}\tsound${at}`)}`, table({}));
  expect([rows, badRows.count]).toEqual([9, 1]);
});

test('the middle mark of a merge conflict is a bad row', async () => {
  const rows = lines(40, (at) => `${at === 20 ? '=======\n' : ''}${at},${sentence(at)},${mood(at)}`);
  const report = await auditFiles({ 'rows.csv': `id,text,label\n${rows}` });
  expect(report.checks.find(({ rule }) => rule === 'schema/well-formed').examples).toMatchObject([{ line: 22 }]);
});

test('a map of rows inside a wrapper has those rows, at their lines', async () => {
  const wrapped = (prefix, size) => {
    const entries = lines(size, (at) => `${at ? ',' : ''}"${prefix}${at}": {"question": "${sentence(at)}"}`);
    return `{\n"version": 1,\n"data": {\n${entries}}}\n`;
  };
  const report = await auditFiles({ 'train.json': wrapped('a', 60), 'test.json': wrapped('b', 20) });
  const broken = report.checks.filter(({ violations }) => violations > 0);
  expect(broken).toMatchObject([{ rule: 'splits/no-shared-text', violations: 20 }]);
  expect(broken[0].examples[0]).toMatchObject({ path: 'test.json', line: 4 });
});

test.each([
  [4, 0],
  [40, 6],
])('where one CoNLL token in %i has an empty last cell, %i sentences are bad', async (period, bad) => {
  const token = (at) =>
    `${word(at)}\t${at % 3 ? 'O' : 'B-LOC'}\t${at % period ? 'glued' : ''}${at % 8 === 7 ? '\n' : ''}`;
  const report = await auditFiles({ 'news.conll': lines(240, token) });
  expect(report.checks.find(({ rule }) => rule === 'schema/well-formed')).toMatchObject({
    examined: 30,
    violations: bad,
  });
});

test('a JSON object of splits is compared, also with further splits such as `oos_test`', async () => {
  const rows = (from) => [...Array(30).keys()].map((at) => [sentence(from + at), mood(at)]);
  const splits = { train: rows(0), test: rows(0), oos_train: rows(100), oos_test: rows(200) };
  const report = await auditFiles({ 'data.json': JSON.stringify(splits) });
  expect(report.checks.find(({ rule }) => rule === 'splits/no-shared-text').violations).toBe(30);
});

describe.each([
  ['csv', ','],
  ['tsv', '\t'],
])('in %s, a quoted cell', (extension, mark) => {
  const prose = (at) => `we say ${word(at)}${' , and so'.repeat(at % 3)}`;
  const code = (at) => [`\tx${at} = f(a, b);`, '}', 'if (a | b) {'][at % 3];

  test.each([
    [150, 'prose', prose],
    [150, 'code', code],
    [3000, 'prose', prose],
    [3000, 'code', code],
  ])('of %i lines of %s is one cell', async (count, _, line) => {
    const row = (at) => [`v${at}`, `"visit ${at}\n${lines(count, line)}end"`, sentence(at)].join(mark);
    const split = (first, rows) => `encounter${mark}dialogue${mark}note\n${lines(rows, (at) => row(first + at))}`;
    const report = await auditFiles({ [`train.${extension}`]: split(0, 12), [`test.${extension}`]: split(12, 4) });
    expect(report.sets).toMatchObject([{ counts: { train: 12, test: 4 } }]);
    expect(report.summary).toMatchObject({ failed: 0, warnings: 0 });
  });

  test.each([
    [150, 'plain words', sentence],
    [150, 'code', code],
    [9000, 'plain words', sentence],
    [9000, 'prose', prose],
    [9000, 'code', code],
  ])('of %i lines of %s may start a file that has no header', async (count, _, line) => {
    const row = (at) => `"visit ${at}\n${lines(at % 12 === 0 ? count : 2, line)}end"${mark}${at % 2 ? 'yes' : 'no'}`;
    const split = (first, rows) => lines(rows, (at) => row(first + at));
    const report = await auditFiles({ [`train.${extension}`]: split(0, 60), [`test.${extension}`]: split(60, 25) });
    expect(report.sets).toMatchObject([{ counts: { train: 60, test: 25 } }]);
    expect(report.summary).toMatchObject({ failed: 0, warnings: 0 });
  });
});

test('two stray quotes that lie far apart leave the sample small', () => {
  const rows = `a\t"Big thing\n${lines(200_000, (at) => `${at}\tb`)}c\t12"\n${lines(2000, (at) => `${at}\td`)}`;
  expect(sampleOf(Buffer.from(rows), 'a.tsv')).toHaveLength(2000);
});
