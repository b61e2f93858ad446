import { type FileMetaData, parquetMetadata, parquetReadObjects, parquetSchema, type SchemaElement } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { type ParquetWriteOptions, parquetWriteBuffer } from 'hyparquet-writer';
import { rowsInFile } from '../compare/tables/rows.ts';
import { headingOf } from '../compare/tables/table.ts';
import type { Input } from '../formats/input.ts';
import { findColumn } from '../formats/tables/records.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { bytesOf, changedColumn, type PartChange, type Rewriter, rowsWrittenTo, shardFinder } from './change.ts';

const asStored = <Value>(value: Value): Value => value;
/** A `Date` would lose what is below a millisecond. */
const PARSERS = {
  timestampFromMilliseconds: asStored,
  timestampFromMicroseconds: asStored,
  timestampFromNanoseconds: asStored,
  dateFromDays: asStored,
};
/** These are decoded into values that don't give the same bytes back. */
const INEXACT_TYPES = ['DECIMAL', 'INT96', 'JSON', 'VARIANT', 'GEOMETRY', 'GEOGRAPHY'];

interface Shard {
  metadata: FileMetaData;
  rows: Record<string, unknown>[];
}

function isInexact({ type, converted_type, logical_type }: SchemaElement): boolean {
  return [type, converted_type, logical_type?.type].some((name) => INEXACT_TYPES.includes(name ?? ''));
}

async function shardIn({ chunks, path }: Input): Promise<Shard> {
  const file = Uint8Array.from(await bytesOf(chunks)).buffer;
  const metadata = parquetMetadata(file);
  const inexact = metadata.schema.find(isInexact);
  if (inexact) {
    const cause = `Nothing was written, because its column ${quoted(inexact.name)} has a type that can't be written back exactly.`;
    throw new Problem(cause, 'Save that column as text, integers or floats, and run it again.', { path });
  }
  return { metadata, rows: await parquetReadObjects({ file, metadata, compressors, parsers: PARSERS, utf8: false }) };
}

/** An ID in the type that its column has. */
function like(old: unknown, id: string): unknown {
  if (typeof old === 'bigint') return BigInt(id);
  if (old instanceof Uint8Array) return Buffer.from(id);
  return typeof old === 'number' ? Number(id) : id;
}

/** The records of a part, by their rows. */
async function recordsOf(
  part: Part,
  { files, data }: OpenRelease,
): Promise<{ shards: Shard[]; at(row: number): Record<string, unknown> }> {
  const shards: Shard[] = [];
  for (const path of part.paths) shards.push(await files.open(path, shardIn));
  const find = shardFinder(part, data.content(part));
  const at = (row: number): Record<string, unknown> => {
    const [shard, own] = find(row);
    return shards[shard]!.rows[own]!;
  };
  return { shards, at };
}

/** Rewrites Parquet files whole, with their schema and their metadata, and packed with Snappy. */
export async function parquetRewriter(change: PartChange, release: OpenRelease): Promise<Rewriter> {
  const { part, newIds, restored = [] } = change;
  const { data } = release;
  const content = data.content(part);
  const records = new Map([[part, await recordsOf(part, release)]]);
  for (const donor of restored.flatMap(({ donors }) => [...donors.values()]))
    if (!records.has(donor.part)) records.set(donor.part, await recordsOf(donor.part, donor.release));
  const { shards, at: recordAt } = records.get(part)!;
  return async function* ({ path }) {
    const { metadata } = shards[part.paths.indexOf(path)]!;
    const [first] = rowsInFile(path, part, content);
    const rows = Array.from(rowsWrittenTo(path, change, content), (row) => {
      const record = { ...recordAt(row) };
      for (const { heading, donors } of restored) {
        const donor = donors.get(row);
        if (donor) record[heading] = records.get(donor.part)!.at(donor.row)[donor.heading];
      }
      return record;
    });
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    const columnData = names.map((name) => ({ name, data: rows.map((row) => row[name]) }));
    for (const name of newIds.keys()) {
      const ids = changedColumn(name, content, change);
      const column = columnData[findColumn(names, headingOf(name, part))];
      if (!column) continue;
      column.data = column.data.map((old, at) => (old == null ? old : like(old, data.codebook.text(ids[first + at]!))));
    }
    const schema = metadata.schema as ParquetWriteOptions['schema'];
    yield new Uint8Array(parquetWriteBuffer({ columnData, schema, kvMetadata: metadata.key_value_metadata }));
  };
}
