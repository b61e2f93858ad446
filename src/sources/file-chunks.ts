import { closeSync, constants, openSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { systemCodeOf } from '../shared/disk.ts';
import { Problem } from '../shared/problem.ts';

/** A chunk this small stays in the cache from hashing to parsing, and a look at a file's top reads little more. */
const CHUNK_BYTES = 2 ** 18;
const CHUNKS_A_TURN = 64;
// A file that became a link or a pipe since it was listed must neither be followed nor block. Windows lacks both flags.
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

let spareBuffer: Buffer | undefined;

export interface ByteRange {
  start: number;
  bytes: number;
}

/** Reads the file at `location`, which messages call `path`. Blocking reads save a thread hand-over for each chunk. */
export async function* fileChunks(location: string, path: string, range?: ByteRange): AsyncGenerator<Uint8Array> {
  const buffer = spareBuffer ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  spareBuffer = undefined;
  let position = range?.start ?? 0;
  const end = range ? range.start + range.bytes : Number.POSITIVE_INFINITY;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location, OPEN_FLAGS);
    for (let chunks = 1; position < end; chunks++) {
      const length = readSync(descriptor, buffer, 0, Math.min(CHUNK_BYTES, end - position), position);
      if (length === 0) break;
      position += length;
      yield buffer.subarray(0, length);
      // Lets signals and timers through during a long file.
      if (chunks % CHUNKS_A_TURN === 0) await nextTurn();
    }
    // Not after an early stop: that reader may still hold its last chunk.
    spareBuffer = buffer;
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === undefined) throw error;
    throw new Problem(`can't be read (${code}).`, 'Check that it exists and that you may read it.', { path });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
