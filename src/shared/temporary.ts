import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = new Set<string>();

function removeFolder(folder: string): void {
  folders.delete(folder);
  if (folders.size === 0) process.off('exit', removeAll);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function removeAll(): void {
  for (const folder of folders) removeFolder(folder);
}

/** A place for one temporary file. If an error keeps its owner from removing it, the end of the process does. */
export function temporaryFile(): { location: string; remove(): Promise<void> } {
  const folder = mkdtempSync(join(tmpdir(), 'benchlint-'));
  if (folders.size === 0) process.on('exit', removeAll);
  folders.add(folder);
  return { location: join(folder, 'data'), remove: async () => removeFolder(folder) };
}
