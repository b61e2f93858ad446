import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { audit, auditSource } from '../../src/engine/audit.ts';
import { openSource } from '../../src/sources/open.ts';
import {
  auditFiles,
  checkOf,
  failuresOf,
  listOf,
  memorySource,
  TINY,
  TINY_MISALIGNED,
  within,
} from '../support/audit.ts';
import { repositoryWith } from '../support/git.ts';

const HALF_REPAIRED = { ...TINY_MISALIGNED, 'entity_list.txt': TINY['entity_list.txt'] };
const SWAPPED_USERS = {
  ...TINY,
  'user_list.txt': listOf(['bob', 'ann', 'cyd']),
  'train.txt': '1 0 1\n0 1 2\n2 3 0\n',
  'test.txt': '1 2\n0 3\n2 1\n',
};
const LEAKY = { ...TINY, 'test.txt': '0 2 0\n1 3\n2 1\n' };
const mapping = (rows) => ({ 'mappings/root.users.idmap-v1.tsv': `name\told_id\tnew_id\n${rows}` });
const changesOf = ({ base }) => base.changes.map(({ examples, set, ...counts }) => counts);

describe('provenance', () => {
  test.each([
    ['appending', { ...TINY, 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee', 'ann']) }, TINY, []],
    [
      'many new facts',
      { ...TINY, 'kg_final.txt': `${TINY['kg_final.txt']}0 1 1\n0 1 2\n1 1 2\n1 1 3\n2 1 3\n2 1 0\n` },
      TINY,
      [],
    ],
    ['a renumbering', SWAPPED_USERS, TINY, ['provenance/stable-ids . users 2']],
    ['a renumbering with its mapping', { ...SWAPPED_USERS, ...mapping('ann\t0\t1\nbob\t1\t0\n') }, TINY, []],
    [
      'a mapping that covers half',
      { ...SWAPPED_USERS, ...mapping('ann\t0\t1\n') },
      TINY,
      ['provenance/stable-ids . users 1'],
    ],
    [
      'a mapping from another version',
      { ...SWAPPED_USERS, ...mapping('ann\t5\t1\nbob\t6\t0\n') },
      TINY,
      ['provenance/stable-ids . users 2'],
    ],
    [
      'a mapping that the list contradicts',
      { ...TINY, ...mapping('ann\t0\t1\nbob\t1\t1\ncyd\t1\t2\n') },
      TINY,
      ['provenance/mappings . mappings/root.users.idmap-v1.tsv 2'],
    ],
    [
      'the half repair',
      HALF_REPAIRED,
      TINY_MISALIGNED,
      ['provenance/stable-ids . entities 5', 'provenance/stable-facts . facts 5'],
    ],
    [
      'the half repair of a graph without a list of relations',
      { ...HALF_REPAIRED, 'relation_list.txt': undefined },
      { ...TINY_MISALIGNED, 'relation_list.txt': undefined },
      ['provenance/stable-ids . entities 5', 'provenance/stable-facts . facts 5'],
    ],
    [
      'splits renumbered without their list',
      { ...TINY, 'train.txt': '0 2\n1 3 0\n', 'test.txt': '2 1\n' },
      { ...TINY, 'train.txt': '0 0\n1 1 2\n', 'test.txt': '2 3\n' },
      ['provenance/stable-facts . likes 4', 'provenance/stable-test . test 2'],
    ],
    [
      'a mapping that is right about what moved, and wrong about the rest of the base',
      {
        ...SWAPPED_USERS,
        'user_list.txt': listOf(['bob', 'ann', 'cyd', 'dee']),
        ...mapping('ann\t0\t1\nbob\t1\t0\ncyd\t3\t2\ndee\t2\t3\n'),
      },
      { ...TINY, 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']) },
      ['provenance/stable-ids . users 2'],
    ],
    [
      'an append beside a mapping from an earlier version',
      { ...TINY, 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']), ...mapping('ann\t1\t0\nbob\t0\t1\n') },
      { ...TINY, ...mapping('ann\t1\t0\nbob\t0\t1\n') },
      [],
    ],
    ['a mapping that names a user who has since been removed', { ...TINY, ...mapping('dee\t0\t3\n') }, TINY, []],
    [
      'a mapping whose removed user has left the ID to another',
      { ...TINY, ...mapping('dee\t0\t2\n') },
      TINY,
      ['provenance/mappings . mappings/root.users.idmap-v1.tsv 1'],
    ],
    [
      'triples renumbered without their list',
      { ...TINY, 'kg_final.txt': TINY_MISALIGNED['kg_final.txt'] },
      TINY,
      ['provenance/stable-facts . facts 5'],
    ],
    [
      'a list reordered without its splits',
      { ...TINY, 'user_list.txt': listOf(['bob', 'ann', 'cyd']), 'train.txt': '0 0\n1 1\n', 'test.txt': '0 2\n1 3\n' },
      { ...TINY, 'train.txt': '0 0\n1 1\n', 'test.txt': '0 2\n1 3\n' },
      ['provenance/stable-ids . users 2', 'provenance/stable-facts . likes 4'],
    ],
  ])('%s', async (_, files, base, failures) => {
    expect(failuresOf(await auditFiles(files, { base }), /^provenance/)).toEqual(failures);
  });

  test('a half repair that touches few of many facts is caught', async () => {
    const others = Array.from({ length: 20 }, (_, at) => `e${at}`);
    const padded = (files) => ({
      ...files,
      'entity_list.txt': files['entity_list.txt'] + others.map((name, at) => `${name} ${at + 6}\n`).join(''),
      'kg_final.txt': files['kg_final.txt'] + others.map((_, at) => `${at + 6} 1 ${6 + ((at + 1) % 20)}\n`).join(''),
    });
    expect(
      checkOf(
        await auditFiles(padded(HALF_REPAIRED), { base: padded(TINY_MISALIGNED) }),
        'provenance/stable-facts',
        'facts',
      ).violations,
    ).toBe(5);
  });

  test('a mapping of no list is never passed over', async () => {
    expect(
      (await auditFiles({ ...TINY, 'mappings/gone.users.idmap-v1.tsv': 'name\told_id\tnew_id\na\t0\t0\n' })).verdict,
    ).toBe('incomplete');
  });
});

test('what changed is told by name', async () => {
  const files = {
    ...SWAPPED_USERS,
    'user_list.txt': listOf(['bob', 'ann', 'cyd', 'dee']),
    'train.txt': '1 0 2\n0 1 2\n2 3 0\n3 0\n',
    'test.txt': '1 1\n0 3\n',
    'kg_final.txt': '0 0 4\n1 0 4\n2 0 5\n3 0 4\n',
  };
  const report = await auditFiles(files, { base: TINY });
  expect(changesOf(report)).toEqual([
    { what: 'users', added: 1, removed: 0, renumbered: 2 },
    { what: 'likes', added: 1, removed: 1, moved: 2 },
    { what: 'facts', added: 0, removed: 1 },
  ]);
  expect(report.base.changes[1].examples).toEqual(['added `dee` → `alien`', 'removed `cyd` → `brazil`']);
});

test.each([
  ['new', LEAKY, TINY],
  ['new', LEAKY, { ...TINY, 'test.txt': '0 2 1\n' }],
  ['existing', LEAKY, LEAKY],
  ['existing', { ...LEAKY, 'test.txt': '2 1\n0 0\n' }, LEAKY],
  ['mended', TINY, LEAKY],
  [undefined, TINY, TINY],
])('a finding is marked as %s', async (mark, files, base) => {
  expect(checkOf(await auditFiles(files, { base }), 'splits/disjoint').sinceBase).toBe(mark);
});

test('whatever audits less than the base is listed, and what the base already did is not', async () => {
  const other = { ...TINY, 'user_list.txt': listOf(['x', 'y', 'z']) };
  const base = {
    ...within('a', TINY),
    ...within('b', other),
    'benchlint.lock.json': '{}',
    'benchlint.yml': 'rules: { keys/unique-rows: off }',
  };
  const config =
    'rules: { keys/unique-rows: off, splits/disjoint: warning }\nwaivers: [{ rule: keys/in-range, set: a, subject: s, reason: why, digest: d }]';
  const { reductions } = await auditFiles(
    { ...within('a', { ...TINY, 'entity_list.txt': undefined }), 'benchlint.yml': config },
    { base },
  );
  expect(reductions).toEqual([
    'The file set `b` is gone.',
    'The rule splits/disjoint is only a warning.',
    expect.stringMatching(/^A new waiver accepts keys\/in-range/),
    'The lockfile is gone.',
    expect.stringMatching(/^`a` no longer gets \d+ checks/),
  ]);
});

const TABLE = { 'items.csv': 'id,sku\n0,a\n1,b\n' };
const tableWith = (settings) => ({
  ...TABLE,
  'benchlint.yml': `tables: { items: { path: items.csv, id: id, ${settings} } }`,
});
const publishing = (list) => ({ ...TINY, 'benchlint.yml': `published: [${list}]` });

test.each([
  ['no longer gets 1 check, of `keys/contiguous-ids`', tableWith(''), tableWith('contiguous: true')],
  ['The mapping `mappings/root.users.idmap-v1.tsv` is gone', TINY, { ...TINY, ...mapping('ann\t1\t0\n') }],
  ['no longer covers `git::b` and `git:v1:a`', publishing('"git::a", "!git:v1:a"'), publishing('"git::a", "git::b"')],
])('auditing less is listed: %s', async (text, files, base) => {
  expect((await auditFiles(files, { base })).reductions).toEqual([expect.stringContaining(text)]);
});

test.each([
  [
    "2 of 3 shared names. Files that are keyed by the base's IDs need the mapping",
    { ...SWAPPED_USERS, ...mapping('ann\t0\t1\nbob\t1\t0\n') },
    TINY,
  ],
  ['The users have another name at 3 of their IDs', { ...TINY, 'user_list.txt': listOf(['x', 'y', 'z']) }, TINY],
  ["`new` was compared with the base's `old`", within('new', TINY), within('old', TINY)],
  ['No IDs were compared', TINY, { 'README.md': '' }],
  [
    "differs from the base's in `tables.items.expect.rows`",
    tableWith('expect: { rows: 2 }'),
    tableWith('expect: { rows: 3 }'),
  ],
  [
    'The schema `s.json` differs',
    { ...tableWith('schema: s.json'), 's.json': '{}' },
    { ...tableWith('schema: s.json'), 's.json': '{ "required": ["sku"] }' },
  ],
])('a change that passes gets a note: %s', async (text, files, base) => {
  const { verdict, notes } = await auditFiles(files, { base });
  expect([verdict, notes[0]]).toEqual(['pass', expect.stringContaining(text)]);
});

test('a file that no check reads any more is listed', async () => {
  const { reductions } = await auditFiles({ ...TINY, 'benchlint.yml': 'ignore: [test.txt]' }, { base: TINY });
  expect(reductions).toContain('No check reads `test.txt` any more.');
});

test('an honest append gets no note', async () => {
  const files = {
    ...TINY,
    'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']),
    'train.txt': `${TINY['train.txt']}3 0\n`,
  };
  expect(await auditFiles(files, { base: TINY })).toMatchObject({ verdict: 'pass', notes: [], reductions: [] });
});

test('a wrong mapping or lockfile is already on the base until its files change', async () => {
  const lock = JSON.stringify({ version: 1, digest: '0'.repeat(64), sets: [], files: [] });
  const files = { ...TINY, ...mapping('ann\t0\t1\n'), 'benchlint.lock.json': lock };
  const marks = async (base) =>
    (await auditFiles(files, { base })).checks.flatMap(({ rule, sinceBase }) =>
      rule.startsWith('provenance/') ? sinceBase : [],
    );
  expect(await marks(files)).toEqual(['existing', 'existing']);
  expect(await marks(TINY)).toEqual(['new', 'new']);
});

test('a moved file set is compared with its earlier self', async () => {
  const report = await auditFiles(within('new', SWAPPED_USERS), { base: within('old', TINY) });
  expect([failuresOf(report), report.reductions]).toEqual([['provenance/stable-ids new users 2'], []]);
});

test('a base with no release is a first release', async () => {
  expect(await auditFiles(TINY, { base: { 'README.md': '' } })).toMatchObject({
    verdict: 'pass',
    base: { state: 'first-release' },
  });
});

test('a change that mends the config of the base can pass', async () => {
  expect(await auditFiles(TINY, { base: { ...TINY, 'benchlint.yml': 'a: [' } })).toMatchObject({
    verdict: 'pass',
    base: { state: 'compared' },
  });
});

test.each([
  [
    'a pointer',
    `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
    'incomplete',
    'blocked',
  ],
  ['faulty', '', 'pass', 'skipped'],
])('a base file that is %s is said so', async (_, content, verdict, status) => {
  const report = await auditFiles(SWAPPED_USERS, { base: { ...TINY, 'user_list.txt': content } });
  expect(report).toMatchObject({ verdict, base: { unread: [expect.stringContaining('user_list.txt')] } });
  expect(checkOf(report, 'provenance/stable-ids', 'users').status).toBe(status);
});

describe('in a git repository', () => {
  test('git:REF is the audited folder at that commit', async () => {
    const repository = repositoryWith(within('data', TINY));
    repository.commit(within('data', SWAPPED_USERS));
    const report = await audit('data', { cwd: repository.folder, base: 'git:HEAD~1' });
    expect(failuresOf(report)).toEqual(['provenance/stable-ids . users 2']);
  });

  test("a merge commit's first parent is the base, whatever happened on it meanwhile", async () => {
    const repository = repositoryWith(TINY);
    repository.pullRequest(
      { 'test.txt': LEAKY['test.txt'] },
      { meanwhile: { 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']) } },
    );
    const report = await audit(repository.checkout('refs/pull/1/merge', { depth: 2 }).folder, { base: 'git:HEAD^1' });
    expect(changesOf(report)).toEqual([{ what: 'likes', added: 1, removed: 0, moved: 0 }]);
  });

  test('a commit that a shallow checkout lacks never counts as nothing changed', async () => {
    const repository = repositoryWith(TINY);
    repository.commit(SWAPPED_USERS);
    expect(await audit(repository.checkout().folder, { base: 'git:HEAD~1' })).toMatchObject({
      verdict: 'incomplete',
      base: { state: 'unreadable' },
    });
  });

  test('a release that the base holds in a submodule is no first release', async () => {
    const repository = repositoryWith({ 'README.md': '' });
    repository.git('update-index', '--add', '--cacheinfo', `160000,${repository.head()},data`);
    repository.git('commit', '--quiet', '--message', 'Add the data');
    repository.write(within('data', TINY));
    expect(await audit(repository.folder, { base: 'git:HEAD' })).toMatchObject({
      verdict: 'incomplete',
      base: { state: 'unreadable', unread: [expect.stringContaining('is a submodule')] },
    });
  });

  test('only the files that changed are read', async () => {
    const repository = repositoryWith({ ...within('a', TINY), ...within('b', TINY), ...within('c', TINY) });
    const commit = await openSource('git:HEAD', { cwd: repository.folder });
    const reads = [];
    const base = { ...commit, read: (path) => reads.push(path) && commit.read(path) };
    await auditSource(memorySource({ ...within('a', TINY), ...within('b', LEAKY), ...within('c', TINY) }), { base });
    // Discovery looks at the first lines of every split.
    expect(reads.filter((path) => !/(train|test)\.txt$/.test(path))).toEqual([]);
    expect(reads.filter((path) => path.endsWith('test.txt'))).toEqual(
      ['a', 'b', 'c', 'b'].map((set) => `${set}/test.txt`),
    );
  });

  test('a config outside the audited folder is compared with its own earlier version', async () => {
    const repository = repositoryWith({ ...within('data', TINY), 'ci/rules.yml': 'rules: { keys/unique-rows: off }' });
    repository.write({ 'ci/rules.yml': 'rules: { keys/unique-rows: off, splits/disjoint: off }' });
    const report = await audit(join(repository.folder, 'data'), {
      config: join(repository.folder, 'ci/rules.yml'),
      base: 'git:HEAD',
    });
    expect(report.reductions).toEqual(['The rule splits/disjoint is switched off.']);
  });
});
