import { describe, expect, test } from '@jest/globals';
import { FORMATS, render } from '../../src/reporters/render.ts';
import { baseWith, checkWith, fileWith, misaligned, reportWith } from './reports.ts';

const waived = misaligned('kg/old', {
  status: 'waived',
  waiver: { reason: 'Kept as published.', expires: '2030-01-01' },
});
const warning = checkWith({ rule: 'keys/unique-rows', severity: 'warning', status: 'failed', violations: 7 });
const mixed = reportWith({
  checks: [
    checkWith(),
    misaligned('kg/1hop', { sinceBase: 'existing' }),
    misaligned('kg/2hop'),
    warning,
    waived,
    checkWith({ subject: 'users', status: 'blocked', message: 'Needs a file.' }),
    checkWith({ subject: 'relations', status: 'skipped', message: 'Switched off.' }),
  ],
  sets: [{ name: 'kg/homo', layout: 'kgat', folder: 'kg/homo', counts: {} }],
  files: [fileWith('extra.csv', { checked: false }), fileWith('kg/homo/train.txt')],
  obstacles: [{ message: 'is a pointer.', remedy: 'Fetch it.', path: 'kg/homo/user_list.txt' }],
  notes: ['Identity is not verified by name.'],
  reductions: ['A rule is off.'],
  base: baseWith({ state: 'unreadable', unread: ['No git here.'] }),
});

test.each(FORMATS)('%s shows notes, waivers, reductions, obstacles and an unread base', (format) => {
  const text = render(mixed, format);
  for (const fact of [
    'not verified by name',
    'Kept as published.',
    'A rule is off.',
    'is a pointer.',
    'Fetch it.',
    'No git here.',
  ]) {
    expect(text).toContain(fact);
  }
  expect(text.endsWith('\n')).toBe(true);
});

test.each(['text', 'markdown'])('%s lists the files that no check read', (format) => {
  expect(render(mixed, format)).toMatch(/Only checksummed\n {2}extra\.csv\n\n|`extra\.csv` \(only checksummed\)/);
});

describe('text', () => {
  test('has clickable places, one next step for a rule, and the verdict last', () => {
    const text = render(mixed, 'text', { root: 'data' });
    expect(text).toContain('    data/kg/2hop/item_list.txt:2  ID 0 is `a/b`.');
    expect(text).toContain('`kg/1hop`, items (already on the base): 25,076 of 25,080.');
    expect(text.match(/benchlint fix/g)).toHaveLength(1);
    expect(text.split('\n').at(-3)).toBe("FAIL  2 of 3 graphs give items another entity's facts");
  });

  test('gives a count once, and no name to a file set at the root', () => {
    const checks = [misaligned('.', { message: '25,076 of 25,080 items are not their entity.' })];
    expect(render(reportWith({ checks }), 'text')).toContain('\n  items: 25,076 of 25,080 items are not');
  });

  test('has colour only when asked, and says the same with it', () => {
    const coloured = render(mixed, 'text', { colour: true });
    expect(coloured).toContain('\u001b[31mFAIL');
    expect(coloured.replace(/\u001b\[\d+m/g, '')).toBe(render(mixed, 'text'));
  });
});

describe('SARIF', () => {
  const runOf = (report, options) => JSON.parse(render(report, 'sarif', options)).runs[0];
  const uriOf = (result) => result.locations[0].physicalLocation.artifactLocation.uri;

  test('has a located result for each finding', () => {
    const { results, tool } = runOf(mixed, { root: 'my data' });
    expect(results.map((result) => [result.level, uriOf(result), result.suppressions.length])).toEqual([
      ['error', 'my%20data/kg/1hop/item_list.txt', 0],
      ['error', 'my%20data/kg/2hop/item_list.txt', 0],
      ['warning', 'my%20data/kg/homo/train.txt', 0],
      ['note', 'my%20data/kg/old/item_list.txt', 1],
    ]);
    expect(results[0].locations[0].physicalLocation.region.startLine).toBe(2);
    expect(results[0].properties).toMatchObject({ violations: 25_076, examined: 25_080 });
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
  });

  test('does not call an incomplete audit successful', () => {
    expect(runOf(reportWith({ checks: [] })).invocations[0].executionSuccessful).toBe(false);
    expect(runOf(reportWith({ checks: [misaligned('a')] })).invocations[0].executionSuccessful).toBe(true);
  });

  test('keeps links and placeholders out of messages', () => {
    const [result] = runOf(reportWith({ checks: [misaligned('a', { message: '[x](1) {0}' })] })).results;
    expect(result.message.text).toContain('\\[x\\](1) {{0}}');
  });

  test.each([
    ['/srv/data', 'file:///srv/data/a/item_list.txt'],
    ['C:\\data', 'file:///C:/data/a/item_list.txt'],
  ])('gives a file URI under %s', (root, uri) => {
    expect(uriOf(runOf(reportWith({ checks: [misaligned('a')] }), { root }).results[0])).toBe(uri);
  });
});

describe('JUnit', () => {
  test('has a case for each check and obstacle, and only errors fail', () => {
    const xml = render(mixed, 'junit');
    expect(xml).toContain('<testsuites name="benchlint" tests="8" failures="2" errors="2" skipped="2">');
    expect(xml.match(/<testcase /g)).toHaveLength(8);
    expect(xml).toContain('<failure message="25,076 of 25,080. Item i is not entity i.">kg/1hop/item_list.txt:2 ');
    expect(xml).toContain('name="keys/unique-rows (items)"><system-out>Warning: 7 of 25,080.');
  });

  test('is not green for an audit that ran nothing', () => {
    expect(render(reportWith({ checks: [] }), 'junit')).toContain('tests="1" failures="0" errors="1"');
  });
});
