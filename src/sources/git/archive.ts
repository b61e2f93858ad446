import { posix } from 'node:path';
import { spool } from '../../formats/spool.ts';
import type { Source } from '../../model/source.ts';
import { UnpackAllowance } from '../archive/allowance.ts';
import { openArchive } from '../archive/source.ts';
import { type Entry, sourceOf } from '../entries.ts';
import type { SourceOptions } from '../options.ts';

/** The release in an archive that a commit holds as `entry`. */
export async function openCommittedArchive(
  { file, read }: Entry,
  details: Pick<Source, 'label' | 'revision'>,
  options: SourceOptions,
): Promise<Source> {
  const name = posix.basename(file.path);
  const allowance = new UnpackAllowance();
  allowance.addArchive(name, file.bytes);
  const copy = await spool(read());
  try {
    const { entries, close } = await openArchive({ location: copy.file, name, allowance }, options);
    return sourceOf(entries, { ...details, close: () => close().finally(copy.remove) });
  } catch (error) {
    await copy.remove();
    throw error;
  }
}
