import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { auditFiles, checkOf } from '../support/audit.ts';

const FILMS = 'id,year\n0,1979\n1,1985\n';
const hexOf = (algorithm) => createHash(algorithm).update(FILMS).digest('hex');

function packageOf(stated, films = FILMS) {
  const fields = ['id', 'year'].map((name) => ({ name, type: 'integer' }));
  const resources = [{ name: 'films', path: 'films.csv', schema: { fields }, ...stated }];
  return { 'datapackage.json': JSON.stringify({ resources }), 'films.csv': films };
}

const checked = async (files, options) => checkOf(await auditFiles(files, options), 'provenance/checksums');

test.each([
  [{ hash: hexOf('md5') }],
  [{ hash: `sha1:${hexOf('sha1').toUpperCase()}` }],
  [{ hash: `sha256:${hexOf('sha256')}`, bytes: FILMS.length }],
  [{ hash: `sha512:${hexOf('sha512')}` }],
  [{ bytes: FILMS.length }],
])('a file is held to what its descriptor states, and other line ends only warn (%#)', async (stated) => {
  expect(await checked(packageOf(stated))).toMatchObject({ subject: 'films.csv', status: 'passed' });
  expect(await checked(packageOf(stated, `${FILMS}2,1995\n`))).toMatchObject({ status: 'failed', severity: 'error' });
  expect(await checked(packageOf(stated, FILMS.replaceAll('\n', '\r\n')))).toMatchObject({
    status: 'failed',
    severity: 'warning',
    examples: [{ path: 'films.csv', message: 'Only its line ends differ.' }],
  });
});

test('a wrong checksum is new in the change that states it, and already on the base afterwards', async () => {
  const [right, wrong] = [packageOf({ hash: hexOf('md5') }), packageOf({ hash: '0123abcd'.repeat(4) })];
  expect((await checked(wrong, { base: right })).sinceBase).toBe('new');
  expect((await checked(wrong, { base: wrong })).sinceBase).toBe('existing');
});

test('a checksum that was stale on the base stays an old fault as rows come', async () => {
  const [base, files] = ['2,1995\n', '2,1995\n3,2001\n'].map((more) =>
    packageOf({ bytes: FILMS.length }, FILMS + more),
  );
  expect((await checked(files, { base })).sinceBase).toBe('existing');
});
