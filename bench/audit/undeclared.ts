import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { type Adjacency, drawInteractions } from '../../scripts/generator/interactions.ts';
import { Tastes } from '../../scripts/generator/tastes.ts';
import { writeText } from '../../scripts/generator/write.ts';
import { Random } from '../../src/shared/random.ts';

const SIZE = { users: 100_000, items: 50_000, interactions: 2_500_000 };
const DIMENSIONS = 384;
const COUNTRIES = ['br', 'de', 'in', 'jp', 'ng', 'us'];
const NPY_HEADER_BYTES = 128;

type Row = [user: number, item: number, rating: number];

function ratingsOf({ starts, targets }: Adjacency, random: Random): Row[] {
  const rows: Row[] = [];
  for (let user = 0; user < starts.length - 1; user++)
    for (const item of targets.subarray(starts[user], starts[user + 1])) rows.push([user, item, 1 + random.below(5)]);
  return random.shuffle(rows);
}

function* csvLines(header: string, rows: Iterable<readonly unknown[]>): Iterable<string> {
  yield `${header}\n`;
  for (const cells of rows) yield `${cells.join(',')}\n`;
}

function parquetOf(rows: readonly Row[]): Uint8Array {
  const columnData = ['user_id', 'item_id', 'rating'].map((name, at) => ({
    name,
    data: Int32Array.from(rows, (row) => row[at]!),
    type: 'INT32' as const,
  }));
  return new Uint8Array(parquetWriteBuffer({ columnData }));
}

/** A row for each item, near those of the items that share its taste. */
function featuresOf(items: number, tastes: Tastes, random: Random): Buffer {
  const centres = Float32Array.from({ length: tastes.count * DIMENSIONS }, () => random.next() - 0.5);
  const values = new Float32Array(items * DIMENSIONS).map(
    (_, at) => centres[at % centres.length]! + random.next() - 0.5,
  );
  const description = `{'descr': '<f4', 'fortran_order': False, 'shape': (${items}, ${DIMENSIONS}), }`;
  const start = `\x93NUMPY\x01\x00${String.fromCharCode(NPY_HEADER_BYTES - 10)}\x00`;
  const header = `${`${start}${description}`.padEnd(NPY_HEADER_BYTES - 1)}\n`;
  return Buffer.concat([Buffer.from(header, 'latin1'), Buffer.from(values.buffer)]);
}

/** Tables and a feature matrix with no config, so that every key and join is inferred. Interactions are in random order. */
export function writeUndeclared(folder: string, scale: number): void {
  const scaled = (count: number): number => Math.ceil(scale * count);
  const size = { users: scaled(SIZE.users), items: scaled(SIZE.items), interactions: scaled(SIZE.interactions) };
  const random = new Random(1);
  const tastes = new Tastes(size.items, random);
  const users = Array.from({ length: size.users }, (_, id) => [id, COUNTRIES[random.below(COUNTRIES.length)]]);
  const items = Array.from({ length: size.items }, (_, id) => [
    id,
    `Title ${id.toString(36)}`,
    1950 + random.below(70),
  ]);
  writeText(join(folder, 'users.csv'), csvLines('user_id,country', users));
  writeText(join(folder, 'items.csv'), csvLines('item_id,title,year', items));
  for (const [split, pairs] of Object.entries(drawInteractions(size, tastes, random)))
    writeFileSync(join(folder, `${split}.parquet`), parquetOf(ratingsOf(pairs, random)));
  writeFileSync(join(folder, 'item_features.npy'), featuresOf(size.items, tastes, random));
}
