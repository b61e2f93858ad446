import { chmodSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { fix } from '../../src/repair/fix.ts';
import { checkOf, TINY, TINY_MISALIGNED, within } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { benchlint } from '../support/run.ts';
import { ADDITIONS, fixed, triplesByName, WITH_FAULTS } from './support.ts';

const onUnix = process.platform === 'win32' ? test.skip : test;
const dataIn = ({ folder }) => join(folder, 'data');
const fixIn = (repository, options) => fix(dataIn(repository), { inPlace: true, ...options });
const withoutScratch = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith('.')));

test('it writes what --out writes, and a second run changes nothing', async () => {
  const repository = repositoryWith(within('data', TINY_MISALIGNED));
  expect((await fixIn(repository)).report.verdict).toBe('pass');
  expect(readFiles(dataIn(repository))).toEqual((await fixed(TINY_MISALIGNED)).files);
  repository.commit();
  expect((await fixIn(repository)).inPlace.changed).toEqual([]);
  expect(repository.git('status', '--porcelain')).toBe('');
});

onUnix('a file keeps its mode', async () => {
  const repository = repositoryWith(within('data', TINY_MISALIGNED));
  chmodSync(join(dataIn(repository), 'kg_final.txt'), 0o600);
  await fixIn(repository);
  expect(statSync(join(dataIn(repository), 'kg_final.txt')).mode & 0o777).toBe(0o600);
});

describe.each(Object.entries(ADDITIONS))('adding an item whose entity is %s', (_, edits) => {
  test('is an edit and the one command that the finding gives, lockfile and all', async () => {
    const repository = repositoryWith(within('data', TINY));
    const cwd = repository.folder;
    await benchlint(['lock', 'data'], { cwd });
    repository.commit();
    repository.write(within('data', edits));
    const { checks } = await audit('data', { cwd, base: 'git:main' });
    const commands = checks.flatMap(({ nextStep }) => /`benchlint (fix .*?)`/.exec(nextStep)?.[1] ?? []);
    expect(commands).toEqual(['fix data --base git:main --in-place']);

    expect((await benchlint(commands[0].split(' '), { cwd })).code).toBe(0);
    const after = await audit('data', { cwd, base: 'git:main' });
    expect([after.verdict, checkOf(after, 'provenance/checksums').status]).toEqual(['pass', 'passed']);
    expect(triplesByName(readFiles(dataIn(repository)))).toEqual(triplesByName({ ...TINY, ...edits }));
  });
});

test('uncommitted edits that it replaces can be had back from git', async () => {
  const repository = repositoryWith(within('data', TINY));
  repository.write(within('data', ADDITIONS.appended));
  const { inPlace } = await fixIn(repository, { base: 'git:HEAD' });
  expect(inPlace.staged).toEqual(['entity_list.txt', 'kg_final.txt']);
  repository.git('restore', 'data/entity_list.txt', 'data/kg_final.txt');
  expect(readFiles(dataIn(repository))).toMatchObject(ADDITIONS.appended);
});

test('a lockfile that the base already broke is not renewed', async () => {
  const repository = repositoryWith(within('data', TINY));
  await benchlint(['lock', dataIn(repository)]);
  repository.commit({ 'data/test.txt': '0 2\n1 3\n' });
  repository.write(within('data', ADDITIONS.appended));
  const { report } = await fixIn(repository, { base: 'git:HEAD' });
  expect(checkOf(report, 'provenance/checksums').status).toBe('failed');
});

test("a subfolder's lockfile is renewed from the root", async () => {
  const repository = repositoryWith(within('data/kg', TINY_MISALIGNED));
  await benchlint(['lock', join(dataIn(repository), 'kg')]);
  repository.commit();
  await fixIn(repository);
  expect(checkOf(await audit(join(dataIn(repository), 'kg')), 'provenance/checksums').status).toBe('passed');
});

describe('it refuses, and changes nothing', () => {
  async function refusal(repository, options) {
    const before = readFiles(dataIn(repository));
    const error = await fixIn(repository, options).catch((caught) => caught);
    expect(readFiles(dataIn(repository))).toEqual(before);
    return `${error.message} ${error.remedy}`;
  }
  const misaligned = (more) => repositoryWith({ ...within('data', TINY_MISALIGNED), ...more });

  test('outside git', async () => {
    expect(await refusal({ folder: folderWith(within('data', TINY_MISALIGNED)) })).toMatch(/git work tree.*--out/);
  });

  test('uncommitted changes with no base, staged or not', async () => {
    const repository = misaligned();
    repository.write({ 'data/test.txt': '0 2\n' });
    expect(await refusal(repository)).toMatch(/uncommitted changes: `test.txt`.*--base git:HEAD/);
    repository.git('add', '--all');
    expect(await refusal(repository)).toMatch(/uncommitted changes: `test.txt`/);
  });

  test('files that git ignores, or does not look at', async () => {
    expect(await refusal(misaligned({ '.gitignore': 'kg_final.txt' }))).toMatch(/ignores.*`kg_final.txt`/);
    const repository = misaligned();
    repository.git('update-index', '--assume-unchanged', 'data/entity_list.txt');
    expect(await refusal(repository)).toMatch(/ignores.*`entity_list.txt`/);
  });

  test('a journal that came with a commit', async () => {
    const journal = JSON.stringify({ version: 1, files: [{ path: 'planted' }] });
    const planted = within(`data/.benchlint-fix-${process.pid}`, { 'journal.json': journal, 'old/planted': 'x' });
    expect(await refusal(misaligned(planted))).toMatch(/looks like an unfinished run/);
  });

  test('a merge with conflicts', async () => {
    const repository = misaligned();
    repository.git('checkout', '--quiet', '-b', 'other');
    repository.commit({ 'data/README.md': 'theirs' });
    repository.git('checkout', '--quiet', 'main');
    repository.commit({ 'data/README.md': 'ours' });
    expect(() => repository.git('merge', 'other')).toThrow();
    expect(await refusal(repository, { base: 'git:HEAD' })).toMatch(/conflicts: `README.md`/);
  });

  onUnix('a file that a link leads to', async () => {
    const repository = misaligned();
    symlinkSync('kg_final.txt', join(dataIn(repository), 'latest'));
    repository.commit();
    expect(await refusal(repository)).toMatch(/links lead.*`latest`/);
  });
});

describe('a fault loses nothing', () => {
  const EDITED = { ...TINY, ...ADDITIONS.appended };
  const ARGS = ['fix', 'data', '--in-place', '--base', 'git:HEAD'];

  let repaired = null;
  beforeAll(async () => (repaired = (await fixed(EDITED, { base: TINY })).files));

  async function fixWith(env) {
    const repository = repositoryWith(within('data', TINY));
    repository.write(within('data', ADDITIONS.appended));
    const EDIT = join(dataIn(repository), 'entity_list.txt');
    const result = await benchlint(ARGS, { cwd: repository.folder, nodeFlags: WITH_FAULTS, env: { ...env, EDIT } });
    return { ...result, repository, files: readFiles(dataIn(repository)) };
  }

  // The first rename is the journal's. Two old files then move out, and four new ones move in.
  const RENAMES = ['1', '2', '3', '4', '5', '6', '7'].map((RENAME) => ({ RENAME }));
  const MOMENTS = [{ AT: '1' }, { ON: 'eraser' }, { ON: '"renumbered"' }, { ON: '"stamp"' }, ...RENAMES];

  test.each(MOMENTS)('a full disk at %j', async (moment) => {
    const { code, stderr, files } = await fixWith({ FAULT: 'full', ...moment });
    expect([code, files]).toEqual([2, EDITED]);
    expect(stderr).toMatch(/ENOSPC.*nothing was changed/);
  });

  test.each(MOMENTS)('a kill at %j', async (moment) => {
    const { code, repository, files } = await fixWith({ FAULT: 'SIGKILL', ...moment });
    expect(code).not.toBe(0);
    const kept = (name) =>
      files[name] === EDITED[name] || repository.git('show', `:data/${name}`) === EDITED[name].trim();
    expect(Object.keys(EDITED).filter((name) => !kept(name))).toEqual([]);
    // A list never stands beside the triples of the other numbering.
    if (files['entity_list.txt'] && files['kg_final.txt']) expect(triplesByName(files)).toEqual(triplesByName(EDITED));

    expect((await fixIn(repository, { base: 'git:HEAD' })).report.verdict).toBe('pass');
    expect(readFiles(dataIn(repository))).toEqual(repaired);
  });

  test('what is written after a kill is not overwritten', async () => {
    const { repository } = await fixWith({ FAULT: 'SIGKILL', RENAME: '4' });
    repository.write({ 'data/kg_final.txt': 'mine' });
    await expect(fixIn(repository, { base: 'git:HEAD' })).rejects.toThrow(/stopped halfway.*kg_final.txt/);
    expect(withoutScratch(readFiles(dataIn(repository)))['kg_final.txt']).toBe('mine');
  });

  onUnix('a request to stop', async () => {
    const { signal, repository, files } = await fixWith({ FAULT: 'SIGTERM', ON: 'old_id' });
    expect([signal, files, readdirSync(dataIn(repository)).length]).toEqual(['SIGTERM', EDITED, 7]);
  });

  test('an edit during the run', async () => {
    const { code, stderr, files } = await fixWith({ FAULT: 'edit', ON: '"renumbered"' });
    expect([code, files]).toEqual([2, { ...EDITED, 'entity_list.txt': `${EDITED['entity_list.txt']}late 9\n` }]);
    expect(stderr).toMatch(/entity_list.txt: It was edited during the repair/);
  });
});
