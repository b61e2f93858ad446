// The oracle is the same reader with no twin, which parses every line.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Codebook } from '../../src/columns/codebook.ts';
import { readContent } from '../../src/formats/read.ts';
import { attempt, Problem } from '../../src/shared/problem.ts';
import { inputOf, table } from './reading.ts';

const SCHEMA = { properties: { score: { type: 'number', maximum: 8 } } };
const READING = table({ id: 'id', text: 'text' }, { everyColumn: true, schema: SCHEMA });

/** Everything that an audit can see of a content. */
function seen(content) {
  if (content instanceof Problem) return content.message;
  const tally = ({ count, fingerprint, examples }) => ({ count, fingerprint, examples });
  const { rows, records, header, columns, cells, locate, badRows, quirks, misfits } = content;
  return {
    ...{ rows, records, header, columns, cells },
    places: Array.from({ length: rows }, (_, row) => locate(row)),
    badRows: tally(badRows),
    quirks: quirks.map(({ found, message }) => [message, tally(found)]),
    misfits: misfits instanceof Problem ? misfits.message : misfits && { ...misfits, found: tally(misfits.found) },
  };
}

/** Reads `text` by itself, and beside `twinText`. Returns how many of its rows were copied. */
async function expectSameBeside(text, twinText, { path = 'a.txt', reading = READING, size } = {}) {
  const options = { path, codebook: new Codebook(), size };
  const read = (data, twin) => attempt(() => readContent({ ...inputOf(data, options), twin }, reading));
  const content = await read(twinText);
  if (content instanceof Problem) return 0;
  const beside = (own) => read(text, { file: inputOf(twinText, options), content: own });
  expect(seen(await beside(content))).toEqual(seen(await read(text)));
  const MARK = 2 ** 30;
  const marked = await beside({
    ...content,
    columns: new Map(content.columns).set('id', new Int32Array(content.rows).fill(MARK)),
  });
  return marked.columns?.get('id').filter((code) => code === MARK).length ?? 0;
}

const numbers = (count, from = 0) => Array.from({ length: count }, (_, at) => from + at);
const FORMS = {
  CSV: { top: 'id,text,score\n', line: (id) => `${id},"text, number ${id}",${id % 7}` },
  TSV: { top: 'id\ttext\tscore\n', line: (id) => `${id}\ttext ${id}\t${id % 7}` },
  'JSON Lines': { top: '', line: (id) => JSON.stringify({ id, text: `text ${id}`, score: id % 7 }) },
};
const fileOf = ({ top, line }, rows) =>
  `${top}${rows.map((row) => (typeof row === 'string' ? row : line(row))).join('\n')}\n`;
const ROWS = numbers(300);

describe.each(Object.entries(FORMS))('%s', (_, form) => {
  test.each([
    ['an edited row', ROWS.with(150, 999), 290],
    ['rows added at the top', [...numbers(200, 1000), ...ROWS], 250],
    ['rows removed at the top', ROWS.slice(100), 150],
    ['rows added at the end', [...ROWS, 1000, 1001], 290],
    ['two halves in each other’s place', [...ROWS.slice(150), ...ROWS.slice(0, 150)], 100],
    ['rows in the opposite order', ROWS.toReversed(), 0],
    ['every line twice', ROWS.flatMap((row) => [row, row]), 0],
    ['one line many times', [...ROWS.slice(0, 100), ...Array(50).fill(120), ...ROWS.slice(100)], 250],
  ])('has the same rows beside a twin with %s', async (_, rows, leastCopied) => {
    expect(await expectSameBeside(fileOf(form, ROWS), fileOf(form, rows))).toBeGreaterThanOrEqual(leastCopied);
    await expectSameBeside(fileOf(form, rows), fileOf(form, ROWS));
  });

  test('keeps in step over many blocks', async () => {
    const rows = numbers(12_000);
    const twin = rows.flatMap((row) => (row % 1000 === 7 ? [] : row % 1000 === 500 ? [row, row + 50_000] : row));
    expect(await expectSameBeside(fileOf(form, rows), fileOf(form, twin), { size: 5000 })).toBeGreaterThan(11_700);
  });

  test('has the same rows whatever odd lines stand in either version', async () => {
    const odd = fc.constantFrom(
      ...[
        '',
        '# note',
        '"',
        '7,"opens',
        'closes",1',
        '8,"two\nlines",2',
        '9,a "stray" quote,3',
        '7\t"opens',
        'closes"\t1',
      ],
      ...[
        '5,misfit,9',
        '5\tmisfit\t9',
        ',no id,1',
        'Total,all,3',
        '6,comma,"0,5"',
        '6,thousand,1.234',
        'id,text,score',
      ],
      ...['{"id":5,"score":9}', '{"ID":4,"more":1}', '{"id":null}', '{"id":', '{"text":"late","id":3}'],
    );
    const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(2), fc.array(fc.oneof(odd, fc.nat(40)), { maxLength: 2 })), {
      maxLength: 3,
    });
    const edited = (rows, some) => some.reduce((all, [at, gone, added]) => all.toSpliced(at, gone, ...added), rows);
    const property = fc.asyncProperty(edits, edits, edits, async (shared, ours, theirs) => {
      const rows = edited(numbers(40), shared);
      await expectSameBeside(fileOf(form, edited(rows, ours)), fileOf(form, edited(rows, theirs)));
    });
    await fc.assert(property, { numRuns: 40, seed: 1 });
  });
});

test('lines that are rows of the twin stay inside a quoted cell', async () => {
  const form = { top: 'id,text,score\n', line: (id) => `${id},text ${id},1` };
  const quoting = ROWS.toSpliced(100, 0, '5,"a cell, which holds').toSpliced(110, 0, 'rows",1');
  expect(await expectSameBeside(fileOf(form, quoting), fileOf(form, ROWS))).toBeGreaterThan(250);
  expect(await expectSameBeside(fileOf(form, ROWS), fileOf(form, quoting))).toBeGreaterThan(250);
});

test.each([
  ['another format', fileOf(FORMS['JSON Lines'], ROWS)],
  ['another delimiter', fileOf(FORMS.TSV, ROWS)],
  ['its columns in another order', fileOf({ ...FORMS.CSV, top: 'score,text,id\n' }, ROWS)],
  ['a quote that never closes', fileOf({ ...FORMS.CSV }, [...ROWS, '7,"opens', '8,b,1'])],
])('no row is taken from a twin with %s', async (_, twin) => {
  expect(await expectSameBeside(fileOf(FORMS.CSV, ROWS), twin)).toBe(0);
});

test('a key that only the twin has is no column', async () => {
  const form = FORMS['JSON Lines'];
  await expectSameBeside(fileOf(form, ROWS), fileOf(form, ROWS.with(9, '{"id":9,"note":"new"}')));
  const noted = { top: '', line: (id) => JSON.stringify({ id, text: 'a', ...(id % 100 === 50 && { note: id }) }) };
  await expectSameBeside(fileOf(noted, ROWS.slice(60)), fileOf(noted, ROWS));
});
