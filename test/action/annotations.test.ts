import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listOf, TINY, within } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { messagesOf, scene } from './scene.ts';

test('under fail-on: new, an obstacle in an untouched file is a warning, and otherwise an error', async () => {
  const before = within('data', { ...TINY, 'kg_final.txt': '' });
  const { run } = await scene({ ...before, 'data/user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']) });
  const base = join(folderWith(before), 'data');
  const lenient = await run({ inputs: { base, 'fail-on': 'new' } });
  expect([lenient.code, lenient.errors]).toEqual([0, []]);
  expect(messagesOf(lenient.warnings)).toContain('kg_final.txt: The file is empty');
  const strict = await run({ inputs: { base } });
  expect([strict.code, messagesOf(strict.errors)]).toEqual([1, expect.stringContaining('kg_final.txt')]);
});
