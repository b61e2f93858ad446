import { expect, test } from '@jest/globals';
import { auditFiles } from '../support/audit.ts';

const records = (count) => Array.from({ length: count }, (_, id) => JSON.stringify({ id, text: `row {${id}` }));
const saidOf = async (text) => JSON.stringify(await auditFiles({ 'rows.jsonl': text }));

test.each([
  ['all records', records(30).join('')],
  ['the last two records', records(30).join('\n') + records(31).at(-1)],
])('%s on one line are named as such, and are not truncated', async (_, text) => {
  const said = await saidOf(text);
  expect(said).toContain('several records with no line break');
  expect(JSON.parse(said).verdict).toBe('incomplete');
  expect(said).not.toContain('truncated');
});

test('a last line that breaks off after a whole record is truncated', async () => {
  expect(await saidOf(`${records(30).join('\n')}{"id":{"a":1}`)).toContain('truncated');
});
