import { readFileSync } from 'node:fs';
import { Codebook } from '../../src/columns/codebook.ts';
import { readContent } from '../../src/formats/read.ts';
import { unwrap, unwrappedName } from '../../src/formats/unwrap.ts';
import { typedTable } from '../../src/model/reading.ts';
import { Problem } from '../../src/shared/problem.ts';

export const FIXTURES = new URL('../fixtures/formats/', import.meta.url);

export function fixture(path) {
  return readFileSync(new URL(path, FIXTURES));
}

const rowsOf = (kind, ...names) => ({ format: 'rows', columns: names.map((name) => ({ name, kind })) });

export const LIST = { format: 'id-list' };
export const ADJACENCY = { format: 'adjacency' };
export const TRIPLES = rowsOf('integer', 'head', 'relation', 'tail');
export const NAMED_TRIPLES = rowsOf('name', 'head', 'relation', 'tail');
export const RATINGS = {
  format: 'rows',
  columns: [...rowsOf('integer', 'user', 'item').columns, { name: 'label', kind: 'label' }],
};
export const INTERACTIONS = typedTable(['user', 'item']);
export const MATRIX = { format: 'matrix', columns: ['user', 'item'] };

/** `kinds` maps each column to its kind. */
export function table(kinds, settings = {}) {
  const columns = Object.entries(kinds).map(([name, kind]) => ({ as: name, from: [name], kind }));
  return { format: 'table', columns, ...settings };
}

export const ITEMS = table({ id: 'id', name: 'name' });

/** Like a real source, it spoils each chunk when the next is asked for. The first `lead` bytes come as one. */
async function* chunksOf(bytes, { lead = 0, size = 2 ** 20 }) {
  for (let start = 0; start < bytes.length; ) {
    const chunk = Buffer.from(bytes.subarray(start, start === 0 && lead > 0 ? lead : start + size));
    start += chunk.length;
    yield chunk;
    chunk.fill(0x3f);
  }
}

export function inputOf(data, { path = 'data.txt', codebook = new Codebook(), encoding, ...chunking } = {}) {
  const bytes = Buffer.from(data);
  const chunks = chunksOf(bytes, chunking);
  return { path, name: unwrappedName(path), bytes: bytes.length, chunks, codebook, encoding };
}

/** Reads text or bytes as the engine would. `texts` are the rows, and `files` is where schemas are found. */
export async function read(data, reading, { files, ...options } = {}) {
  const file = inputOf(data, options);
  const { codebook } = file;
  const content = await readContent(await unwrap(file), reading, async (name) => {
    if (!(name in files)) throw new Problem('There is no such file.', 'Add it.', { path: name });
    return typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name]);
  });
  const columns = [...content.columns.values()];
  const texts = Array.from({ length: content.rows }, (_, row) => columns.map((codes) => codebook.text(codes[row])));
  return { ...content, texts };
}

/** What a user would learn of a file: its rows, each as `a|b`, and its faults. */
export async function summary(data, reading, options) {
  return summaryOf(await read(data, reading, options));
}

export function summaryOf({ texts, badRows, quirks }) {
  return {
    rows: texts.map((cells) => cells.join('|')),
    badLines: badRows.examples.map(({ line }) => line),
    quirks: quirks.map(({ message }) => message),
  };
}

export function clean(rows) {
  return { rows, badLines: [], quirks: [] };
}

/** The cause and the remedy of the `Problem` that a reading ends in. */
export async function refusal(reading) {
  const outcome = await reading.catch((error) => error);
  if (outcome instanceof Problem) return `${outcome.message} ${outcome.remedy}`;
  throw outcome instanceof Error ? outcome : new Error('The file was read, where it should have been refused');
}
