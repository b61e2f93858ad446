import { expect, test } from '@jest/globals';
import { auditFiles } from '../support/audit.ts';

const SPLITS = { 'train.txt': '0 0\n1 1\n', 'test.txt': '0 1\n' };

const readingOf = ({ files }, name) => files.find(({ path }) => path === name).reading;

test('the report says how a file was read', async () => {
  const graph = 'Our graph\n# made in May\n,head,tail,relation\n0,0,1,0\n# second half\n1,1,0,0\n';
  expect(readingOf(await auditFiles({ ...SPLITS, 'kg_final.txt': graph }), 'kg_final.txt')).toEqual({
    encoding: 'utf-8',
    delimiter: ',',
    header: ['head', 'tail', 'relation'],
    indexColumn: true,
    columns: ['head', 'tail', 'relation'],
    skipped: {
      count: 3,
      lines: [
        { line: 1, text: 'Our graph' },
        { line: 2, text: '# made in May' },
        { line: 5, text: '# second half' },
      ],
    },
  });
});
