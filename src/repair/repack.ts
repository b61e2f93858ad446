import { Gzip, Zip, ZipDeflate } from 'fflate';

/** Fixed, so that the same input gives the same bytes. A zip stores local time, and none before 1980. */
const ZIP_TIME = new Date(1980, 0, 2);

/** Packs a file again as its original was packed, which its first bytes show. */
export async function* repack(
  chunks: AsyncIterable<Uint8Array>,
  originalStart: Uint8Array,
  entryName: string,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  let packer: { push(chunk: Uint8Array, final: boolean): void };
  if (originalStart[0] === 0x1f && originalStart[1] === 0x8b)
    packer = new Gzip({ mtime: 0 }, (packed) => ready.push(packed));
  else if (Buffer.from(originalStart).toString('latin1', 0, 4) === 'PK\x03\x04') {
    const zip = new Zip((error, packed) => {
      if (error) throw error;
      ready.push(packed);
    });
    const entry = Object.assign(new ZipDeflate(entryName), { mtime: ZIP_TIME });
    zip.add(entry);
    zip.end();
    packer = entry;
  } else return yield* chunks;
  for await (const chunk of chunks) {
    packer.push(chunk, false);
    yield* ready.splice(0);
  }
  packer.push(new Uint8Array(0), true);
  yield* ready;
}
