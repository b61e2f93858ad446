import { expect, test } from '@jest/globals';
import { Codebook } from '../../src/columns/codebook.ts';
import { read, table } from './reading.ts';

async function rowsOf(text, dialect) {
  const codebook = new Codebook();
  const reading = table({ a: 'name', b: 'name' }, { delimiter: ',', ...dialect });
  const { columns, badRows, quirks } = await read(text, reading, { path: 't.csv', codebook });
  expect([badRows.count, quirks.filter(({ found }) => found.count > 0)]).toEqual([0, []]);
  const [a, b] = [...columns.values()].map((column) => Array.from(column, (code) => codebook.text(code)));
  return a.map((cell, row) => `${cell}/${b[row]}`);
}

test.each([
  ['any delimiter', 'a^b\nx, y^1\n', { delimiter: '^', headerLine: 1 }, ['x, y/1']],
  ['another quote', "a,b\n'x, \"y''',1\n", { quote: "'", headerLine: 1 }, ['x, "y\'/1']],
  ['no quote', 'a,b\n"x,1\ny",2\n', { quote: '', headerLine: 1 }, ['"x/1', 'y"/2']],
  ['a header lower down', 'a,b\n\nb,a\n1,2\n', { headerLine: 2 }, ['2/1']],
  ['a header of two lines, renamed', '"p\nq",r\n1,2\n', { header: ['a', 'b'], headerLine: 1 }, ['1/2']],
  ['no header, whatever the first line', 'id,name\n1,x\n', { header: ['a', 'b'], headerLine: 0 }, ['id/name', '1/x']],
  [
    "a column's own spellings",
    'a,b\n01,Y\n"-1.000,50",?\n-,-\n0x,N\n',
    {
      missingValues: ['?'],
      spellings: [
        { column: 'a', missingValues: ['-'], number: { groupMark: '.', decimalMark: ',' } },
        { column: 'b', trueValues: ['Y'], falseValues: ['N'] },
      ],
    },
    ['1/true', '-1000.50/', '/-', '0x/false'],
  ],
])('%s', async (_, text, dialect, rows) => {
  expect(await rowsOf(text, dialect)).toEqual(rows);
});
