import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ADJACENCY, INTERACTIONS, ITEMS, LIST, MATRIX, NAMED_TRIPLES, TRIPLES, table } from './reading.ts';

const MIB = 2 ** 20;
const ENDLESS = Number.POSITIVE_INFINITY;

const bytesOf = (data) => (typeof data === 'string' ? Buffer.from(data, 'latin1') : data);
const word = (size, value) => Buffer.from(new BigUint64Array([BigInt(value)]).buffer, 0, size).toString('latin1');

/** `head`, then `unit` so many times, then `tail`. It is never whole in memory, and may have no end. */
function repeating(head, unit, times, tail = '') {
  return function* () {
    yield bytesOf(head);
    const piece = bytesOf(unit);
    const perChunk = Math.ceil(2 ** 16 / piece.length);
    const chunk = Buffer.alloc(perChunk * piece.length, piece);
    for (let left = times; left > 0; left -= perChunk) yield chunk.subarray(0, left * piece.length);
    yield bytesOf(tail);
  };
}

const whole = (data) => () => [bytesOf(data)];

function npyHeader(shape, type = '<f4') {
  const text = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape}), }\n`;
  return `\x93NUMPY\x01\0${word(2, text.length)}${text}`;
}

function* gzipBomb() {
  yield gzipSync(bytesOf(npyHeader('1000000000000,')));
  yield* repeating('', gzipSync(Buffer.alloc(MIB)), ENDLESS)();
}

/** Only the end records of a 64-bit zip, which is where the number of entries stands. */
function zipThatDeclares(entries) {
  const record = `PK\x06\x06${word(8, 44)}${'\0'.repeat(12)}${word(8, entries).repeat(2)}${'\0'.repeat(16)}`;
  const locator = `PK\x06\x07${word(4, 0)}${word(8, 4)}${word(4, 1)}`;
  return `PK\x03\x04${record}${locator}PK\x05\x06${word(4, 0)}${'\xff'.repeat(12)}\0\0`;
}

/** One string of 8 MiB, named as the data of 20,000 arrays. */
function pickleThatAsksForCopies() {
  const parameters = `(X${word(4, 8 * MIB)}${'a'.repeat(8 * MIB)}cnumpy\ndtype\n\x8c\x02u1\x85RJ${word(4, 8 * MIB)}\x85Ntq\x01`;
  return `\x80\x04cnumpy.core.numeric\n_frombuffer\nq\0${parameters}${'h\0h\x01R'.repeat(20_000)}N.`;
}

/** A fixture, with `patch` in place of the bytes `found`. The path is from the root, since this module runs bundled. */
function parquet(name, found = '', patch = '') {
  return () => [bytesOf(readFileSync(`test/fixtures/formats/parquet/${name}.parquet`, 'latin1').replace(found, patch))];
}

const PARQUET = { path: 'a.parquet', reading: table({ id: 'id' }) };
const withSchema = (schema) => ({ path: 'a.csv', reading: table({}, { schema: 's.json' }), schema });
const WRONG_ROWS = 30_000;
const ALL_WRONG = `0 rows, ${WRONG_ROWS} bad, 5 examples`;

/** Each gives its chunks, how it is read, and a text that the outcome must hold. `limits` lowers those that take too long to reach. */
export const HOSTILE_FILES = {
  'a line without end': [repeating('0 1 ', '7', ENDLESS), { reading: TRIPLES }, 'longer than the limit of 64 MiB'],
  'JSON that opens without end': [repeating('', '[', ENDLESS), { path: 'a.json' }, 'limit of 100 levels'],
  'a deep line of JSON': [repeating('{"id":', '[', MIB, '\n'), { path: 'a.jsonl' }, 'limit of 100 levels'],
  'a JSON value without end': [repeating('[{"id":"', 'a', ENDLESS), { path: 'a.json' }, 'limit of 256 MiB'],
  'a JSON value of empty lists': [repeating('{"id":[', '[],', 60e6, '[]]}'), { path: 'a.json' }, '10,000,000 lists'],
  'a JSON array of empty lists': [repeating('[', '[],', ENDLESS), { path: 'a.json' }, 'Its columns are none'],
  'a JSON value of zeros': [repeating('{"id":[', '0,', 90e6, '0]}'), { path: 'a.json' }, '30,000,000 elements'],
  'a JSON line of zeros': [repeating('{"id":[', '0,', 31e6, '0]}\n'), { path: 'a.jsonl' }, '30,000,000 elements'],
  'a JSON line of empty lists': [repeating('{"id":[', '[],', 11e6, '[]]}\n'), { path: 'a.jsonl' }, '10,000,000 lists'],
  'a gzip bomb of rows': [
    repeating('', gzipSync('0 1 2\n'.repeat(MIB)), 500),
    { path: 'a.txt.gz', reading: TRIPLES },
    '200 times the packed size',
  ],
  'a gzip without end that packs badly': [
    repeating('', gzipSync('0 1 2\n'.repeat(1000), { level: 0 }), ENDLESS),
    { path: 'a.txt.gz', reading: TRIPLES, limits: { unpackedBytes: 8 * MIB } },
    'more than the limit of 8 MiB',
  ],
  'a gzip bomb': [gzipBomb, { path: 'a.npy.gz', reading: table({}) }, '200 times the packed size'],
  'a zip of too many entries': [whole(zipThatDeclares(100_001)), {}, 'limit of 100,000 entries'],
  'a pickle that declares a terabyte': [
    whole(`\x80\x04\x8e${word(8, 2 ** 40)}`),
    { reading: MATRIX },
    'limit of 2 GiB',
  ],
  'a pickle that declares more than it has': [whole(`\x80\x04B${word(4, 2e9)}abc`), { reading: MATRIX }, 'truncated'],
  'a pickle that declares a long string': [
    whole(`\x80\x04X${word(4, 2 ** 29)}`),
    { reading: MATRIX },
    'limit of 256 MiB',
  ],
  'a pickle without end': [repeating('\x80\x04', 'N', ENDLESS), { reading: MATRIX }, 'limit of 1,000,000 instructions'],
  'a pickle that nests without end': [repeating('\x80\x04', '(', ENDLESS), { reading: MATRIX }, 'limit of 100 levels'],
  'a pickle that asks for copies': [() => [bytesOf(pickleThatAsksForCopies())], { reading: MATRIX }, 'holds no array'],
  'a huge declared matrix': [whole(npyHeader('4000000000, 4000000000')), { reading: MATRIX }, 'limit of 2 GiB'],
  'a huge declared embedding': [whole(npyHeader('4000000000, 64')), { reading: table({}) }, 'truncated'],
  'a huge declared table': [whole(npyHeader('4000000000, 3', '<i8')), { path: 'a.npy', reading: TRIPLES }, 'truncated'],
  'a very wide array': [
    whole(npyHeader('1, 4000000000')),
    { path: 'a.npy', reading: TRIPLES },
    'limit of 65,536 columns',
  ],
  'sound Parquet': [parquet('cycle'), PARQUET, '64 rows, 0 bad'],
  'Parquet that is not decoded in time': [
    parquet('cycle'),
    { ...PARQUET, limits: { parquetSeconds: 0 } },
    'not decoded within the limit of 0 seconds',
  ],
  'Parquet with a damaged page': [parquet('cycle', 'PAR1\x15', 'PAR1\x1f'), PARQUET, 'damaged (thrift unhandled type'],
  'Parquet with a run of a billion values in a page of 64': [
    parquet('cycle', '\x11\xe4\xe4\xe4\xe4\xe4', '\xfe\xff\xff\xff\x07\0'),
    PARQUET,
    'within the limit of 256 MiB of memory',
  ],
  'Parquet that repeats one long text': [parquet('repeats'), PARQUET, 'text is past the limit of 2 GiB'],
  'a huge stated count': [whole('4000000000\n0 1 2\n'), { reading: TRIPLES }, 'states 4,000,000,000 rows'],
  'an ID of 4,000,000,000': [whole('0 1\n4000000000 4000000000\n'), { reading: ADJACENCY }, '2 rows, 0 bad'],
  'a pattern that never ends': [
    whole(`name\n${'a'.repeat(60)}!\n`),
    { ...withSchema({ properties: { name: { pattern: '^(a+)+$' } } }), limits: { schemaSeconds: 2 } },
    'a.csv:2: The schema `s.json` did not finish this row within the limit of 2 seconds',
  ],
  'too many rows for a schema of the array': [
    repeating('n\n', '1\n', 1_000_001),
    withSchema({ type: 'array' }),
    'limit of 1,000,000 rows',
  ],
  'every triple wrong': [repeating('', '1 2 x\n', WRONG_ROWS), { reading: TRIPLES }, ALL_WRONG],
  'every named triple wrong': [repeating('', 'a\t\tb\n', WRONG_ROWS), { reading: NAMED_TRIPLES }, ALL_WRONG],
  'every user wrong': [repeating('', '-1 2 3\n', WRONG_ROWS), { reading: ADJACENCY }, ALL_WRONG],
  'every list row wrong': [repeating('org_id remap_id\n', 'a -1\n', WRONG_ROWS), { reading: LIST }, ALL_WRONG],
  'every RecBole row wrong': [
    repeating('a:token\tb:token\n', '\t1\n', WRONG_ROWS),
    { reading: INTERACTIONS },
    ALL_WRONG,
  ],
  'every CSV row wrong': [repeating('id,name\n', '1,a,b\n', WRONG_ROWS), {}, ALL_WRONG],
  'every JSON line wrong': [repeating('', '{"id"}\n', WRONG_ROWS), { path: 'a.jsonl' }, ALL_WRONG],
  'every row against its schema': [
    repeating('n\n', 'x\n', WRONG_ROWS),
    withSchema({ properties: { n: { type: 'integer' } } }),
    `${WRONG_ROWS} misfits`,
  ],
  'a quote that never closes': [repeating('id,name\n1,"a\n', '2,b\n', WRONG_ROWS), {}, `${WRONG_ROWS + 1} rows, 0 bad`],
  'a string of escapes that never closes': [
    repeating('{"id": NaN, "', '\\"', MIB, '\n'),
    { path: 'a.jsonl' },
    '0 rows, 1 bad',
  ],
  'a line of millions of cells': [
    repeating('0 1 2\n0 1 2\n', '1 ', 30 * MIB, '\n'),
    { reading: TRIPLES },
    '2 rows, 1 bad',
  ],
  'a CSV row of millions of cells': [repeating('id,name\n1,a\n', '1,', 30 * MIB, '\n'), {}, 'limit of 1,000,000 cells'],
  'a page of comments': [whole('<!---->'.repeat(140)), {}, 'No header'],
};

export const DEFAULTS = { path: 'a.csv', reading: ITEMS };
