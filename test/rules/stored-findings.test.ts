// Waivers store a finding's rule, set, subject and fingerprint. A line may be added to the snapshot, and none may change.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { Random } from '../../src/shared/random.ts';
import { FAMILIES } from '../discovery/families/index.ts';
import { filesOf, LAYOUTS, range, worldOf } from '../pairing/world.ts';
import { auditFiles } from '../support/audit.ts';
import { ROOT } from '../support/run.ts';

const lineOf = ({ rule, set, subject, violations, fingerprint = '', fingerprintByName = '' }) =>
  [rule, set, subject, violations, fingerprint, fingerprintByName].join(' | ').replace(/[ |]+$/, '');
const linesOf = (checks) => checks.map(lineOf).sort().join('\n');
const findingsOf = ({ checks }) => linesOf(checks.filter(({ violations }) => violations > 0));

test.each(['huggingbench-like', 'tables'])('the example %s', async (name) => {
  expect(linesOf((await audit(join(ROOT, 'examples', name))).checks)).toMatchSnapshot();
});

test.each(Object.entries(FAMILIES))('%s', async (_, [files, ...faults]) => {
  expect(linesOf((await auditFiles(files)).checks)).toMatchSnapshot('sound');
  for (const { path, edit } of faults)
    expect(findingsOf(await auditFiles({ ...files, [path]: edit(files[path], files) }))).toMatchSnapshot(path);
});

test.each(Object.entries(LAYOUTS))('%s, with two items swapped since the base', async (layout, { files }) => {
  const world = worldOf(new Random(1));
  const swapped = range(world.items.length).with(3, 10).with(10, 3);
  const written = (ids) => filesOf(layout, world, new Random(2), { ids });
  for (const file of files)
    expect(findingsOf(await auditFiles(written({ [file]: swapped }), { base: written() }))).toMatchSnapshot(file);
});
