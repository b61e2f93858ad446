import { dialectOf } from '../../src/formats/dialect/dialect.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { lines, texts, wordFor } from '../support/small-tables.ts';

test('a header that starts with `#id` names the columns, in any order', async () => {
  const row = (at) => [`q${at}`, `why is ${wordFor(at)} so`, at % 2];
  const files = {
    'train.tsv': `#id\twarrant\tverdict\n${lines(90, (at) => row(at).join('\t'))}`,
    'test.tsv': `#id\tverdict\twarrant\n${lines(30, (at) => [0, 2, 1].map((place) => row(89 + at)[place]).join('\t'))}`,
  };
  const report = await auditFiles(files);
  expect(report.files[1].reading.header).toEqual(['id', 'warrant', 'verdict']);
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 1$/)]);
});

test('a legend above the header may name the columns', () => {
  const legend = ['-BEGIN HEADER-', 'Parameters:', 'T2M   Temperature at 2 metres', 'RH2M   Humidity', '-END HEADER-'];
  const rows = lines(80, (at) => `2023,${at},${20 + at / 8},${at / 4}`).split('\n');
  expect(dialectOf([...legend, 'YEAR,HR,T2M,RH2M', ...rows]).header).toEqual(['YEAR', 'HR', 'T2M', 'RH2M']);
});

test('a quote that is not doubled is named as the cause of a bad row', async () => {
  const rows = lines(30, (at) => `${at},"Why, ${wordFor(at)}?"`);
  const { checks } = await auditFiles({ 'questions.csv': `id,question\n${rows}30,"Is it, then, "in stock" now?"\n` });
  const [{ examples }] = checks.filter(({ status }) => status === 'failed');
  expect(examples).toMatchObject([{ line: 32, message: expect.stringContaining('has a stray quote') }]);
});

test('the `::` in the names of a triple parts no cells', () => {
  const { rows } = dialectOf(lines(60, (at) => `Gene::${at} binds Drug::DB${7 * at}`).split('\n'));
  expect(rows[1]).toEqual(['Gene::1', 'binds', 'Drug::DB7']);
});

test('a remark with as many commas as the rows is no header', () => {
  const remark = '#Created 2024-03-01, seed 42, ratio 0.8';
  expect(dialectOf([remark, ...lines(60, (at) => `${at >> 2},${at % 17},${at % 5}`).split('\n')]).header).toEqual([]);
});

test('a quote that never closes makes no cell of the ragged rows below it', () => {
  const rows = lines(200, (at) => `${at === 1 ? '"' : ''}we say ${wordFor(at)}${'\tup'.repeat(1 + (at % 4))}`);
  expect(dialectOf(rows.split('\n')).rows).toHaveLength(200);
});

test("Neo4j's names of columns are a header", () => {
  const rows = lines(40, (at) => `a${at}x,Ann ${wordFor(at)},Author`).split('\n');
  expect(dialectOf(['id:ID,name,:LABEL', ...rows]).header).toEqual(['id:ID', 'name', ':LABEL']);
});

test('Latin names above words of another script are a header', () => {
  const rows = lines(60, (at) => [0, 1].map((place) => String.fromCodePoint(0x4e00 + 2 * at + place)).join());
  expect(dialectOf(`A,Q\n${rows}`.split('\n')).header).toEqual(['A', 'Q']);
  expect(dialectOf(`T恤,衣服\n${rows}`.split('\n')).header).toEqual([]);
  expect(dialectOf(`PAD\n${rows.replace(/,.*/g, '')}`.split('\n')).header).toEqual([]);
});

test('a date of export that stands apart above a wide sheet is a title', () => {
  const rows = Array.from({ length: 40 }, (_, at) => `Land ${at},L${at},${at}.5,${at}.25,${at}.75,`);
  const top = ['Source,Some indicators,', '', 'Last Updated,2019-07-10,', '', 'Country Name,Code,1960,1961,1962,'];
  expect(dialectOf([...top, ...rows]).header).toEqual(['Country Name', 'Code', '1960', '1961', '1962']);
});

describe('a first line above long texts', () => {
  const headerOf = async (first, rows = 40, length = 60) => {
    const cell = (at) => `${wordFor(at)} ${'and so '.repeat(20)}`.slice(0, length).replace(/ $/, 's');
    const report = await auditFiles({
      'a.csv': texts(0, 30),
      'pairs.csv': `${first}\n${lines(rows, (at) => `${cell(at)},${cell(at + 500)}`)}`,
    });
    return report.files.find(({ path }) => path === 'pairs.csv').reading.header;
  };

  test.each([
    ['first say,reply gpt2', 40, 19, true],
    ['first say,reply gpt2', 40, 18, false],
    ['first say,reply gpt2', 18, 60, true],
    ['first say,reply gpt2', 17, 60, false],
    ['Thank you.,Danke sehr.', 40, 60, false],
    ['how are you all,wie geht es', 40, 60, false],
  ])('%s, above %i rows of %i characters, is a header: %s', async (first, rows, length, expected) => {
    expect(await headerOf(first, rows, length)).toEqual(expected ? first.split(',') : undefined);
  });
});

test('a wide sheet may leave its last column unnamed', async () => {
  const names = ['Day', ...'ABCDEFGHI'].map((name) => `${name} County`);
  const row = (at) => [`d${at}`, ...names.slice(1).map((_, column) => at * column), at % 9 ? '' : 'late'].join();
  const { files } = await auditFiles({ 'cases.csv': `${names.join()},\n${lines(30, row)}` });
  expect(files[0].reading.header.slice(0, 10)).toEqual(names);
});
