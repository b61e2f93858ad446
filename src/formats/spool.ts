import { stat, writeFile } from 'node:fs/promises';
import { temporaryFile } from '../shared/temporary.ts';

export interface Spooled {
  file: string;
  bytes: number;
  remove(): Promise<void>;
}

/** Copies a stream to a temporary file, for the formats that keep their index at the end. */
export async function spool(chunks: AsyncIterable<Uint8Array>): Promise<Spooled> {
  const { location: file, remove } = temporaryFile();
  try {
    await writeFile(file, chunks);
    return { file, bytes: (await stat(file)).size, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
