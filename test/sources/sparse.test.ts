import { expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { TINY, within } from '../support/audit.ts';
import { repositoryWith } from '../support/git.ts';

function checkoutOf(...folders) {
  const repository = repositoryWith({ ...within('a', TINY), ...within('b', TINY), 'src/Makefile': 'all:\n' });
  repository.git('sparse-checkout', 'set', ...folders);
  return { cwd: repository.folder, base: 'git:HEAD' };
}

test('data that a sparse checkout lacks is not removed, and makes the audit incomplete', async () => {
  const report = await audit('.', checkoutOf('a'));
  expect(report.verdict).toBe('incomplete');
  expect(report.obstacles[0].message).toMatch(/^b\/.*sparse checkout/);
  expect([report.base.removedSets, report.base.files ?? []]).toEqual([[], []]);
});

test('absent code is no obstacle, nor is data outside the audited folder', async () => {
  expect((await audit('.', checkoutOf('a', 'b'))).verdict).toBe('pass');
  expect((await audit('a', { ...checkoutOf('a'), base: 'git:HEAD:a' })).verdict).toBe('pass');
});
