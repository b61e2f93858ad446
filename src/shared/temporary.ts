import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clearUpLater } from './clearing-up.ts';

/** A place for one temporary file. If an error or a signal keeps its owner from removing it, the end of the process does. */
export function temporaryFile(): { location: string; remove(): Promise<void> } {
  const folder = mkdtempSync(join(tmpdir(), 'benchlint-'));
  const remove = clearUpLater(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return { location: join(folder, 'data'), remove: async () => remove() };
}
