import { expect, test } from '@jest/globals';
import { auditSource } from '../../src/engine/audit.ts';
import { refusedEntry, sourceOf } from '../../src/sources/entries.ts';
import { SourceFailure } from '../../src/sources/failure.ts';
import { memorySource, TINY, within } from '../support/audit.ts';

const TABLES = { 'train.csv': 'text,label\ngood,1\nbad,0\n', 'test.csv': 'text,label\nfine,1\n' };
const verdictAgainst = async (base, files) => (await auditSource(memorySource(files), { base })).verdict;

test.each([TINY, TABLES])("a base whose bytes can't be had is an obstacle, though optional (%#)", async (files) => {
  const read = () => {
    throw new SourceFailure('unreachable', 'The host is down.', 'Try again.');
  };
  const base = memorySource(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text}\n`])));
  expect(await verdictAgainst(base, files)).toBe('pass');
  expect(await verdictAgainst({ ...base, read }, files)).toBe('incomplete');
  expect(await verdictAgainst('no/such/folder', files)).toBe('incomplete');
});

test('so is a set that the base holds in a submodule', async () => {
  const seen = memorySource(within('a', TINY));
  const entries = seen.files.map((file) => ({ file, read: () => seen.read(file.path) }));
  const base = sourceOf([...entries, refusedEntry('b', { reason: 'is a submodule', remedy: '' })], { label: 'base' });
  expect(await verdictAgainst(base, { ...within('a', TINY), ...within('b', TINY) })).toBe('incomplete');
});
