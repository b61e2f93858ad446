import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { tarGzOf, zipOf } from '../sources/packing.ts';
import { auditFiles, checkOf, failuresOf, TINY, TINY_MISALIGNED, within } from '../support/audit.ts';

const BINARY = Buffer.of(0x89, 0, 0, 1);
const COVERAGE = /^coverage\//;
const pathsOf = ({ examples }) => examples.map(({ path }) => path);

describe('unread files', () => {
  const files = { ...TINY, 'image_feat.pt': BINARY, 'raw/dump.h5': BINARY, 'stats.json': '{}' };

  test('are counted, but for those that only describe the data', async () => {
    const check = checkOf(await auditFiles(files), 'coverage/read');
    expect(check).toMatchObject({ status: 'failed', severity: 'warning', examined: 9 });
    expect(pathsOf(check)).toEqual(['image_feat.pt', 'raw/dump.h5']);
  });

  test('are accepted under checksum-only, which is a reduction, and stay in the digest', async () => {
    const report = await auditFiles({ ...files, 'benchlint.yml': 'checksum-only: [raw, "*.pt"]' }, { base: files });
    expect(checkOf(report, 'coverage/read').status).toBe('passed');
    expect(report.reductions).toEqual([expect.stringContaining('`raw`'), expect.stringContaining('`*.pt`')]);
    expect(report.digest).toBe((await auditFiles(files)).digest);
  });

  test('do not include a schema, or one that it refers to', async () => {
    const report = await auditFiles({
      'benchlint.yml': 'tables: { films: { path: films.csv, schema: s/film.json } }',
      'films.csv': 'year\n1979\n',
      's/film.json': '{ "properties": { "year": { "$ref": "year.json" } } }',
      's/year.json': '{\n  "anyOf": [{ "type": "integer" }]\n}',
    });
    expect(checkOf(report, 'coverage/read')).toMatchObject({ status: 'passed', examined: 1 });
  });
});

describe('shards', () => {
  const shards = (...names) => ({ ...TINY, ...Object.fromEntries(names.map((name) => [`x/${name}.h5`, BINARY])) });

  test.each([
    [['a-00000-of-00002', 'a-00001-of-00002'], 0],
    [['a-00001-of-00002', 'a-00002-of-00002'], 0],
    [['a-00000-of-00002-0123abcd', 'a-00001-of-00002-4567abcd'], 0],
    [['a-00000-of-00003', 'a-00002-of-00003'], 1],
    [['a-00000-of-00002', 'b-00001-of-00002'], 2],
    [['part_4_of_4'], 3],
  ])('%j lack %i', async (names, missing) => {
    expect(checkOf(await auditFiles(shards(...names)), 'coverage/complete', 'shards').violations).toBe(missing);
  });

  test('the finding names the missing one, and knows if the base lacked it too', async () => {
    const files = shards('a-00000-of-00003', 'a-00002-of-00003');
    expect(checkOf(await auditFiles(files, { base: files }), 'coverage/complete', 'shards')).toMatchObject({
      sinceBase: 'existing',
      examples: [{ message: expect.stringContaining('`a-00001-of-00003.h5`') }],
    });
  });
});

describe('a file that the base had', () => {
  const lost = async (files, base) =>
    (await auditFiles(files, { base })).checks.filter(({ rule }) => rule === 'coverage/complete').flatMap(pathsOf);

  test.each(['entity_list.txt', 'item_list.txt', 'test.txt'])('%s is missed, as a check needed it', async (path) => {
    expect(await lost({ ...TINY, [path]: undefined }, TINY)).toEqual([path]);
  });

  test('is not missed if no check of identity or leaks needed it, or another file took its place', async () => {
    expect(await lost({ ...TINY, 'relation_list.txt': undefined }, TINY)).toEqual([]);
    const valid = '0 3\n';
    expect(await lost({ ...TINY, 'val.txt': valid }, { ...TINY, 'valid.txt': valid })).toEqual([]);
  });

  test('is missed when what is left is no file set', async () => {
    const triples = { 'train.txt': 'a\tr\tb\nb\tr\tc\n', 'test.txt': 'a\tr\tc\n' };
    const base = { ...within('a', TINY), ...within('b', triples) };
    expect(await lost({ ...base, 'b/train.txt': undefined }, base)).toEqual(['b/train.txt']);
  });

  test('is only a reduction when its whole dataset is gone', async () => {
    const report = await auditFiles(within('a', TINY), { base: { ...within('a', TINY), ...within('b', TINY) } });
    expect([report.verdict, report.reductions[0]]).toEqual(['pass', 'The file set `b` is gone.']);
  });
});

describe('no pass', () => {
  const recbole = (item) => ({
    'd.inter': 'user_id:token\titem_id:token\n1\t10\n2\t11\n',
    'd.kg': 'head_id:token\trelation_id:token\ttail_id:token\na\tby\tx\n',
    'd.link': `item_id:token\tentity_id:token\n${item}\ta\n`,
  });

  test('for a map that links no item of the interactions, though one that links some is fine', async () => {
    expect(failuresOf(await auditFiles(recbole('i10')))).toEqual(['identity/item-has-entity . linked items 1']);
    expect(failuresOf(await auditFiles(recbole('10')))).toEqual([]);
  });

  test.each([
    [{ 'd.inter': 'user_id:token\titem_id:token\n' }],
    [{ 'a.csv': 'id,name\n', 'benchlint.yml': 'tables: { a: { path: a.csv, id: id } }' }],
  ])('for headers without rows (%#)', async (files) => {
    expect((await auditFiles(files)).verdict).toBe('incomplete');
  });

  test('when only the coverage was checked', async () => {
    const { checks } = await auditFiles(TINY);
    const off = checks.filter(({ rule }) => !COVERAGE.test(rule)).map(({ rule }) => [rule, 'off']);
    const config = JSON.stringify({ rules: Object.fromEntries(off) });
    expect((await auditFiles({ ...TINY, 'benchlint.yml': config })).verdict).toBe('incomplete');
  });
});

describe("at a repository's root", () => {
  const LEAKY = { ...TINY, 'test.txt': TINY['train.txt'] };
  const project = {
    ...within('data', TINY),
    'train.py': 'x',
    'requirements-dev.txt': 'x',
    'config.json': '{}',
    'best_model.pt': BINARY,
    'configs/kgat.json': '{}',
    'docs/table.csv': 'a\n1\n',
    'logs/run.txt': 'x',
    'results/metrics.csv': 'a\n1\n',
    'checkpoints/10.pth': BINARY,
    'tests/test_loader.py': 'x',
    ...within('tests/leaky', { ...LEAKY, 'benchlint.yml': 'nonsense: 1' }),
  };

  test('code, docs, results, logs, checkpoints and fixtures raise nothing, and a note says so', async () => {
    const report = await auditFiles(project);
    expect([report.verdict, failuresOf(report)]).toEqual(['pass', []]);
    expect(report.digest).toBe((await auditFiles(within('data', TINY))).digest);
    expect(report.notes).toEqual([expect.stringMatching(/left out `checkpoints`, .*`results` and `tests`/)]);
  });

  test.each([
    ['the only data there is', { 'main.py': 'x', ...within('results', LEAKY) }],
    ['a folder with a config of its own', { ...TINY, ...within('results', { ...LEAKY, 'benchlint.yml': '' }) }],
  ])('%s is audited whatever its folder is called', async (_, files) => {
    expect(failuresOf(await auditFiles(files), /disjoint/)).toEqual(['splits/disjoint results train and test 6']);
  });

  test('a split in a folder called test is data', async () => {
    const report = await auditFiles({ ...TINY, 'x/train/a.h5': BINARY, 'x/test/a.h5': BINARY, 'x/test/score.py': 'x' });
    expect(pathsOf(checkOf(report, 'coverage/read'))).toEqual(['x/test/a.h5', 'x/train/a.h5']);
  });
});

describe('an archive among the files', () => {
  test.each([
    ['more.zip', zipOf],
    ['more.tar.gz', tarGzOf],
    ['more.dev.tar.gz', tarGzOf],
  ])('%s gives its own file sets, and is listed as one file', async (name, pack) => {
    const archive = await pack({ ...TINY_MISALIGNED, 'image_feat.pt': BINARY });
    const report = await auditFiles({ ...TINY, [name]: archive });
    expect(checkOf(report, 'identity/item-is-entity', 'items', name)).toMatchObject({
      violations: 3,
      nextStep: expect.not.stringContaining('benchlint fix'),
    });
    expect(pathsOf(checkOf(report, 'coverage/read'))).toEqual([`${name}/image_feat.pt`]);
    expect(report.files.filter(({ path }) => path.startsWith('more'))).toEqual([
      { path: name, bytes: archive.length, sha256: createHash('sha256').update(archive).digest('hex'), checked: true },
    ]);
  });

  test('is just unread if it is damaged or holds no release, and is left shut under checksum-only', async () => {
    const report = await auditFiles({
      ...TINY,
      'bad.zip': 'PK',
      'other.zip': await zipOf({ 'a.h5': BINARY, 'b.h5': BINARY }),
      'old.zip': await zipOf(TINY_MISALIGNED),
      'benchlint.yml': 'checksum-only: old.zip',
    });
    expect([report.verdict, pathsOf(checkOf(report, 'coverage/read'))]).toEqual(['pass', ['bad.zip', 'other.zip']]);
  });

  test('is compared with its version on the base', async () => {
    const { 'entity_list.txt': _, ...rest } = TINY;
    const files = { 'a.zip': await zipOf(rest) };
    const report = await auditFiles(files, { base: { 'a.zip': await zipOf(TINY) } });
    expect(failuresOf(report, COVERAGE)).toEqual(['coverage/complete a.zip files of the base 1']);
  });
});
