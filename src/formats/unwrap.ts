import { Problem, Unavailable } from '../shared/problem.ts';
import { ByteReader } from './byte-reader.ts';
import type { Input } from './input.ts';

export const HEAD_BYTES = 1024;
const MOST_WRAPPERS = 2;
/** Formats that are a zip themselves. */
const ZIP_FORMATS = /\.(npz|pth?)$/i;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1';
const HTML_PAGE =
  /^(\xef\xbb\xbf)?\s*(<!--(?:(?!-->).)*-->\s*)*<(!doctype html|html[\s>]|head>|\?xml[^>]*>\s*<(!doctype )?(Error|html))/is;
const ANNEX_POINTER = /^(\.\.\/)*(\.git)?\/annex\/objects\//;

const UNREAD_PACKINGS: Record<string, RegExp> = {
  bzip2: /^BZh[1-9]1AY&SY/,
  xz: /^\xfd7zXZ\0/,
  Zstandard: /^\x28\xb5\x2f\xfd/,
  '7-Zip': /^7z\xbc\xaf\x27\x1c/,
  RAR: /^Rar!\x1a\x07/,
  tar: /^.{257}ustar[ \0]{1,2}(\0|00)/s,
};

/** Refuses what often stands in place of the data. */
export function refuseStandIns(head: Buffer, path: string): void {
  const text = head.toString('latin1');
  if (text === '') throw new Problem('The file is empty.', 'Export it again, or remove it.', { path });
  if (text.startsWith(LFS_POINTER)) {
    const remedy = 'Run `git lfs pull`, or set `lfs: true` on actions/checkout.';
    throw new Unavailable('This is a Git LFS pointer, not the data.', remedy, { path });
  }
  if (ANNEX_POINTER.test(text))
    throw new Unavailable('This is a git-annex pointer, not the data.', 'Run `git annex get`.', { path });
  const packing = Object.keys(UNREAD_PACKINGS).find((name) => UNREAD_PACKINGS[name]!.test(text));
  if (packing)
    throw new Problem(`It is packed with ${packing}, which is not read.`, 'Ship it plain, or in gzip or zip.', {
      path,
    });
  if (HTML_PAGE.test(text)) {
    const remedy = 'Download it again from its raw address, and sign in if the host asks.';
    throw new Problem('This is an HTML page, not the data.', remedy, { path });
  }
}

export function unwrappedName(path: string): string {
  return path.replace(/(\.(gz|zip))+$/i, '');
}

/** The data inside a file: out of its gzip or zip, and known not to be a stand-in. Content decides, not the name. */
export async function unwrap(input: Input, depth = 0): Promise<Input> {
  const reader = new ByteReader(input.chunks);
  const head = await reader.take(HEAD_BYTES);
  const chunks = reader.rest(head);
  const gzip = head[0] === 0x1f && head[1] === 0x8b;
  const isWrapper = !ZIP_FORMATS.test(input.name) || (depth === 0 && /\.zip$/i.test(input.path));
  const zip = head.toString('latin1', 0, 4) === 'PK\x03\x04' && isWrapper;
  try {
    refuseStandIns(head, input.path);
    if (!gzip && !zip) return { ...input, chunks };
    if (depth === MOST_WRAPPERS) {
      const cause = `It is packed more than the limit of ${MOST_WRAPPERS} times.`;
      throw new Problem(cause, 'Ship it packed once, or plain.', { path: input.path });
    }
  } catch (error) {
    // Nobody will read the stream, and it holds a file open, or a temporary copy of a zip.
    await reader.close();
    throw error;
  }
  const { gunzip, unzipOnlyFile } = await import('./packed.ts');
  const inner = gzip ? gunzip({ ...input, chunks }) : await unzipOnlyFile({ ...input, chunks });
  return unwrap(inner, depth + 1);
}

/** Whether the plain file is there too, as `train.txt` is beside `train.txt.gz`. */
export function isPackedCopy(path: string, present: ReadonlySet<string>): boolean {
  return path !== unwrappedName(path) && present.has(unwrappedName(path));
}
