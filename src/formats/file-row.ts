// An image, a recording or its annotation as one row, which is known by its bytes. They are never decoded.
import { hash } from 'node:crypto';
import type { Codebook } from '../columns/codebook.ts';
import type { Content } from '../model/content.ts';
import type { FileReading } from '../model/reading.ts';
import { baseNameOf, folderOf } from '../shared/paths.ts';
import { attempt, Problem, Unavailable } from '../shared/problem.ts';
import { contentWithoutFaults } from './content.ts';
import { refuseStandIns } from './unwrap.ts';

/** 96 bits, which no two files share by chance. */
const DIGITS = 24;
const OF_NOTHING = hash('sha256', '');

/** Given its `head`, a file that only stands in for the data is a bad row, and equal to no other. */
export async function fileAsRow(
  { path, sha256, head }: { path: string; sha256: string; head?: Buffer },
  { namedIn, hasClassFolders }: FileReading,
  codebook: Codebook,
): Promise<Content> {
  const fault = head && (await attempt(() => refuseStandIns(head, path)));
  if (fault instanceof Unavailable) throw fault;
  const cell = (text: string): Int32Array => Int32Array.of(codebook.ofText(text));
  const digest = sha256 === OF_NOTHING ? '' : `sha256:${sha256.slice(0, DIGITS)}`;
  const content = contentWithoutFaults(1, () => ({ path }), codebook, {
    bytes: cell(fault instanceof Problem ? path : digest),
    ...(namedIn && { name: cell(path) }),
    ...(hasClassFolders && { folder: cell(baseNameOf(folderOf(path))) }),
  });
  if (fault instanceof Problem && content.badRows.addText(path)) content.badRows.show({ path }, fault.withoutPlace);
  return content;
}
