import { describe, expect, test } from '@jest/globals';
import { FORMATS, render, renderHtml } from '../../src/reporters/render.ts';
import { RULE_IDS } from '../../src/rules/registry.ts';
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
  files: [fileWith('extra.csv', { checked: false }), fileWith('kg/homo/train.txt')],
  obstacles: [{ message: 'is a pointer.', remedy: 'Fetch it.', path: 'kg/homo/user_list.txt' }],
  notes: ['Identity is not verified by name.'],
  reductions: ['A rule is off.'],
  base: baseWith({ state: 'unreadable', unread: ['No git here.'] }),
});

test.each([...FORMATS, 'html'])('%s shows notes, waivers, reductions, obstacles and an unread base', async (format) => {
  const text = format === 'html' ? await renderHtml(mixed) : render(mixed, format);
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
  expect(render(mixed, format)).toMatch(/Read:\S* 1 of 2 files, not `extra\.csv`/);
});

describe('text', () => {
  test.each([
    [3, 3],
    [4, 1],
  ])('explains of %i warnings of one rule %i, and names each set', (count, explained) => {
    const sets = Array.from({ length: count }, (_, at) => `language-${at}`);
    const text = render(reportWith({ checks: sets.map((set) => ({ ...warning, set })) }), 'text');
    expect(text.match(/^warning /gm)).toHaveLength(explained);
    for (const set of sets) expect(text).toContain(set);
  });

  test('has clickable places, one next step for a rule, and the verdict last', () => {
    const text = render(mixed, 'text', { root: 'data' });
    expect(text).toContain('    data/kg/2hop/item_list.txt:2: ID 0 is `a/b`.');
    expect(text).toContain('`kg/1hop`, items · 25,076 of 25,080 · already on the base');
    expect(text.match(/benchlint fix/g)).toHaveLength(1);
    expect(text.split('\n').at(-3)).toBe("FAIL  2 of 3 graphs give items another entity's facts");
  });

  test('gives a count once, and no name to a file set at the root', () => {
    const checks = [misaligned('.', { message: '25,076 of 25,080 items are not their entity.' })];
    expect(render(reportWith({ checks }), 'text')).toContain(
      'error  25,076 of 25,080 items are not their entity\n  `identity/item-is-entity` · items\n',
    );
  });

  test('lines up the examples of a misalignment, also in Chinese', () => {
    const examples = [
      ['0', '`电表`'],
      ['10', '`meter`'],
    ].map(([id, item], line) => ({ path: 'a.txt', line: line + 1, message: '', pairing: { id, item, entity: '`x`' } }));
    expect(render(reportWith({ checks: [misaligned('a', { examples })] }), 'text')).toContain(
      ['ID  Item   Entity  Where', ' 0  电表   x       a.txt:1', '10  meter  x       a.txt:2'].join('\n    '),
    );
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
    expect(results.map((result) => [result.level, uriOf(result)])).toEqual([
      ['error', 'my%20data/kg/1hop/item_list.txt'],
      ['error', 'my%20data/kg/2hop/item_list.txt'],
      ['warning', 'my%20data/kg/homo/train.txt'],
    ]);
    expect(results[0].locations[0].physicalLocation.region.startLine).toBe(2);
    expect(results[0].properties).toMatchObject({ violations: 25_076, examined: 25_080 });
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
  });

  test('opens no alert for a waived check, and tells of it', () => {
    const { results, invocations } = runOf(reportWith({ checks: [waived] }));
    expect(results).toEqual([]);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('25,076 violations waived until 2030');
  });

  test('gives every rule the texts that code scanning requires, within its limit', () => {
    const checks = [...RULE_IDS, 'future/rule'].map((rule) => checkWith({ rule }));
    const { rules } = runOf(reportWith({ checks })).tool.driver;
    expect(rules).toHaveLength(checks.length);
    for (const { shortDescription, fullDescription, help } of rules) {
      for (const { text } of [shortDescription, fullDescription]) expect(text).toMatch(/^.{1,1024}$/);
      expect(help.text).toContain('benchlint explain');
    }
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
    expect(xml).toContain('<testsuites name="benchlint" tests="8" failures="2" errors="2">');
    expect(xml).toContain('<testsuite name="kg/old" tests="1" failures="0" errors="0" skipped="1">');
    expect(xml.match(/<testcase /g)).toHaveLength(8);
    expect(xml).toContain('<failure message="25,076 of 25,080. Item i is not entity i.">kg/1hop/item_list.txt:2 ');
    expect(xml).toContain('name="keys/unique-rows (items)"><system-out>Warning: 7 of 25,080.');
  });

  test('is not green for an audit that ran nothing', () => {
    expect(render(reportWith({ checks: [] }), 'junit')).toContain('tests="1" failures="0" errors="1"');
  });
});
