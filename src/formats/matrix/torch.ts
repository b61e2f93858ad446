// The two forms in which `torch.save` keeps a pickle beside the values of its tensors.
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { type ByteReader, withReader } from '../byte-reader.ts';
import type { ZippedFiles } from '../packed.ts';
import { ArrayAllowance, type NamedArrays } from './named-arrays.ts';
import { takeExactly } from './npy.ts';
import { unpickle } from './pickle.ts';
import { arraysWithin } from './pickled-arrays.ts';
import { damagedTorch, storageOf, Tensors } from './tensors.ts';

export const LEGACY_TORCH_MAGIC = /^\x80.(\x95.{8})?\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19/s;

/** The folder in a zip that `torch.save` wrote; undefined for any other zip. */
export function torchRootOf({ names }: ZippedFiles): string | undefined {
  return names.find((name) => /^[^/]+\/data\.pkl$/.test(name))?.replace(/data\.pkl$/, '');
}

export async function zippedTorchArrays(zip: ZippedFiles, root: string, path: string): Promise<NamedArrays> {
  const allowance = new ArrayAllowance(path);
  const bytesOf = (name: string): Promise<Buffer> => {
    allowance.take(zip.sizeOf(name));
    return withReader(zip.read(name), (reader) => takeExactly(reader, zip.sizeOf(name), path));
  };
  if (zip.names.includes(`${root}byteorder`) && (await bytesOf(`${root}byteorder`)).toString() !== 'little')
    throw new Problem('Its values are not little-endian.', 'Load it with torch, and save it again.', { path });
  const value = await withReader(zip.read(`${root}data.pkl`), (reader) =>
    unpickle(reader, path, LIMITS.pickleSteps, []),
  );
  const storages = new Map<string, Buffer>();
  const folder = `${root}data/`;
  for (const name of zip.names)
    if (name.startsWith(folder)) storages.set(name.slice(folder.length), await bytesOf(name));
  return arraysWithin(value, new Tensors(storages, path), path);
}

/** Three pickles of facts about the file, the object, the keys of its storages, and then each storage after its length. */
export async function legacyTorchArrays(reader: ByteReader, path: string): Promise<NamedArrays> {
  for (let skipped = 0; skipped < 3; skipped++) await unpickle(reader, path);
  const references: unknown[] = [];
  const value = await unpickle(reader, path, LIMITS.pickleSteps, references);
  const keys = await unpickle(reader, path);
  if (!Array.isArray(keys)) throw damagedTorch(path);
  const types = new Map(references.map((one) => storageOf(one, path)).map(({ key, type }) => [key, type]));
  const allowance = new ArrayAllowance(path);
  const storages = new Map<string, Buffer>();
  for (const key of keys) {
    const type = types.get(key);
    if (!type) throw damagedTorch(path);
    const bytes = Number((await takeExactly(reader, 8, path)).readBigUInt64LE()) * type.size;
    allowance.take(bytes);
    storages.set(key, await takeExactly(reader, bytes, path));
  }
  return arraysWithin(value, new Tensors(storages, path), path);
}
