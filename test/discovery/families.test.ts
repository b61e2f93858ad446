import { describe, expect, test } from '@jest/globals';
import { proposeConfig } from '../../src/init/propose-config.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { auditFiles, failuresOf, memorySource, within } from '../support/audit.ts';
import { FAMILIES } from './families/index.ts';

/** Random data has cold items and reversed pairs, and no structure for statistics to find. */
const NO_CHANCE = /^(?!plausibility|splits\/(seen-in-training|no-reversed-leak))/;

const countOf = ({ checks }, rule) =>
  checks.filter((one) => one.rule === rule && one.status === 'failed').reduce((sum, one) => sum + one.violations, 0);
const configOf = async (files) => (await proposeConfig(await openRelease(memorySource(files)))).text;

describe.each(Object.entries(FAMILIES))('%s', (_, [files, ...faults]) => {
  test('passes with every file read, in any folder, and again after init', async () => {
    for (const release of [files, within('data/v1', files)]) {
      const reports = [
        await auditFiles(release),
        await auditFiles({ ...release, 'benchlint.yml': await configOf(release) }),
      ];
      for (const report of reports)
        expect([report.obstacles, failuresOf(report, NO_CHANCE), report.verdict]).toEqual([[], [], 'pass']);
      // Titles may repeat, until a config calls them names.
      const [inferred, declared] = reports.map(({ checks }) =>
        checks.flatMap(({ rule }) => (rule === 'keys/unique-names' ? [] : rule)).sort(),
      );
      expect(declared).toEqual(inferred);
    }
  });

  test.each(faults)('a fault in $path is reported by $rule', async ({ path, edit, rule, violations }) => {
    const count = countOf(await auditFiles({ ...files, [path]: edit(files[path], files) }), rule);
    if (violations === undefined) expect(count).toBeGreaterThan(0);
    else expect(count).toBe(violations);
  });
});

test('several datasets in one repository stay apart, and its code, docs and results raise nothing', async () => {
  const datasets = Object.values(FAMILIES)
    .slice(0, 12)
    .map(([files], at) => within(`data/set${at}`, files));
  const project = {
    'README.md': '# Models\n',
    'train.py': '',
    'requirements.txt': 'numpy\n',
    'results/test.csv': 'model,recall\nmf,0.1\n',
    'logs/train.txt': 'epoch 1\n',
  };
  expect(failuresOf(await auditFiles(Object.assign({}, project, ...datasets)), NO_CHANCE)).toEqual([]);
});
