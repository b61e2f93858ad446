import { createReadStream, statSync } from 'node:fs';
import { Codebook } from '../columns/codebook.ts';
import type { Input } from '../formats/input.ts';
import { unwrap, unwrappedName } from '../formats/unwrap.ts';
import { systemCodeOf } from '../shared/disk.ts';
import { Problem } from '../shared/problem.ts';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a file.'],
]);

/** A file named on the command line, out of its gzip or zip. Unlike a release's files, it may be a link or a pipe. */
export async function openLocalFile(path: string): Promise<Input> {
  try {
    const bytes = statSync(path).size;
    const chunks = createReadStream(path);
    return await unwrap({ path, name: unwrappedName(path), bytes, chunks, codebook: new Codebook() });
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === undefined) throw error;
    throw new Problem(CAUSES.get(code) ?? `It can't be read (${code}).`, 'Check the path.', { path });
  }
}
