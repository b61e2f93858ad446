import { mkdtempSync, rmSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clearUpLater } from '../shared/clearing-up.ts';

export interface Spooled {
  file: string;
  bytes: number;
  /** If an error or a signal keeps its owner from calling this, the end of the process removes the file. */
  remove(): Promise<void>;
}

/** Copies a stream to a temporary file, for what can't be read from front to back. */
export async function spool(chunks: AsyncIterable<Uint8Array>): Promise<Spooled> {
  const folder = mkdtempSync(join(tmpdir(), 'benchlint-'));
  const remove = clearUpLater(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const file = join(folder, 'data');
  try {
    await writeFile(file, chunks);
    return { file, bytes: (await stat(file)).size, remove: async () => remove() };
  } catch (error) {
    remove();
    throw error;
  }
}
