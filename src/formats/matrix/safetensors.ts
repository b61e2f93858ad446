import { LIMITS } from '../../shared/limits.ts';
import { attempt, Problem } from '../../shared/problem.ts';
import type { ByteReader } from '../byte-reader.ts';
import { ArrayAllowance, chosenName, type NamedArrays } from './named-arrays.ts';
import { BFLOAT, dataTypeOf, isShape, NdArray, valueCount } from './nd-array.ts';
import { takeExactly } from './npy.ts';

const SKIPPED_AT_ONCE = 2 ** 20;

type Entry = { dtype?: unknown; shape?: unknown; data_offsets?: unknown } | null;

function damaged(path: string): Problem {
  return new Problem('This is not a safetensors file, or its header is damaged.', 'Save it again.', { path });
}

async function readEntries(reader: ByteReader, path: string): Promise<Map<string, Entry>> {
  const length = Number((await takeExactly(reader, 8, path)).readBigUInt64LE());
  if (length > LIMITS.configBytes) throw damaged(path);
  const text = (await takeExactly(reader, length, path)).toString();
  try {
    return new Map(Object.entries<Entry>(JSON.parse(text)).filter(([name]) => name !== '__metadata__'));
  } catch {
    throw damaged(path);
  }
}

/** The array without its bytes, and where they lie after the header. */
function tensorOf(entry: Entry, path: string): { array: NdArray; start: number; end: number } {
  const { dtype, shape, data_offsets: offsets } = entry ?? {};
  if (typeof dtype !== 'string' || !isShape(shape) || !isShape(offsets)) throw damaged(path);
  const [, kind, bits] = /^([FIU])(\d+)$/.exec(dtype) ?? [];
  const description = kind ? kind.toLowerCase() + Number(bits) / 8 : dtype.replace('BOOL', 'b1');
  const array = NdArray.of(dtype === 'BF16' ? BFLOAT : dataTypeOf(description, path), shape);
  const [start = 0, end = 0] = offsets;
  if (end - start !== valueCount(shape) * array.type.size) throw damaged(path);
  return { array, start, end };
}

async function skipTo(offset: number, reader: ByteReader, path: string): Promise<void> {
  if (offset < reader.offset) throw damaged(path);
  while (reader.offset < offset) await takeExactly(reader, Math.min(SKIPPED_AT_ONCE, offset - reader.offset), path);
}

/** Reads up to the data of one tensor, and returns the array without its bytes. */
export async function readSafetensorsHeader(reader: ByteReader, path: string, member?: string): Promise<NdArray> {
  const entries = await readEntries(reader, path);
  const { array, start } = tensorOf(entries.get(chosenName([...entries.keys()], member, path))!, path);
  await skipTo(reader.offset + start, reader, path);
  return array;
}

export async function safetensorsArrays(reader: ByteReader, path: string): Promise<NamedArrays> {
  const [arrays, tensors]: [NamedArrays, ReturnType<typeof tensorOf>[]] = [new Map(), []];
  const allowance = new ArrayAllowance(path);
  for (const [name, entry] of await readEntries(reader, path)) {
    const tensor = await attempt(() => tensorOf(entry, path));
    arrays.set(name, tensor instanceof Problem ? tensor : tensor.array);
    if (tensor instanceof Problem) continue;
    allowance.take(tensor.end - tensor.start);
    tensors.push(tensor);
  }
  const dataStart = reader.offset;
  for (const { array, start, end } of tensors.sort((left, right) => left.start - right.start || left.end - right.end)) {
    await skipTo(dataStart + start, reader, path);
    array.stored = await takeExactly(reader, end - start, path);
  }
  return arrays;
}
