import { open } from 'node:fs/promises';
import { temporaryFile } from '../shared/temporary.ts';

export interface Spooled {
  file: string;
  bytes: number;
  remove(): Promise<void>;
}

/** Copies a stream to a temporary file, for the formats that keep their index at the end. */
export async function spool(chunks: AsyncIterable<Uint8Array>): Promise<Spooled> {
  const { location: file, remove } = temporaryFile();
  let bytes = 0;
  try {
    const handle = await open(file, 'w');
    try {
      for await (const chunk of chunks) {
        await handle.writeFile(chunk);
        bytes += chunk.length;
      }
    } finally {
      await handle.close();
    }
  } catch (error) {
    await remove();
    throw error;
  }
  return { file, bytes, remove };
}
