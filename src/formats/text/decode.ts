// Bytes become text here. A file's encoding is that of its byte order mark, else the stated one, else UTF-8.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { peekBytes } from '../byte-reader.ts';
import type { Input } from '../input.ts';
import { TAB } from './cells.ts';

export type TextFile = Pick<Input, 'path' | 'chunks' | 'encoding' | 'isLenient' | 'notes'>;

const HEAD_BYTES = 64;
const UTF8_MARK_BYTES = 3;
const REMEDY =
  'Save the file as UTF-8, or state its `encoding` in the config, such as `windows-1252`, `gbk` or `utf-16le`.';

const lineEndsIn = (text: string): number => text.split('\n').length - 1;

/** Bytes that are no text in the file's encoding. */
export class NotText extends Problem {}

/** The standard name of an encoding, from one that a browser knows or from Python's spelling of it. */
export function encodingNamed(stated: string, path: string): string {
  const python = stated
    .toLowerCase()
    .replace(/[-_]sig$|(?<=latin|utf.16)[-_]/, '')
    .replaceAll('_', '-');
  const name = normalizeEncoding(stated) ?? normalizeEncoding(python);
  if (name && name !== 'replacement') return name;
  throw new Problem(`Its encoding, ${quoted(stated)}, is not known.`, REMEDY, { path });
}

function notText(encoding: string, path: string, line: number): Problem {
  return new NotText(`This line is not ${encoding.toUpperCase()} text.`, REMEDY, { path, line });
}

async function* transcoded({ path, chunks, isLenient }: TextFile, encoding: string): AsyncGenerator<Uint8Array> {
  const strict = new TextDecoder(encoding, { fatal: true });
  // The strict decoder doesn't say where it stopped. This one marks the place.
  const marking = new TextDecoder(encoding);
  let line = 1;
  const decode = (chunk?: Uint8Array): Buffer => {
    const options = { stream: chunk !== undefined };
    const text = marking.decode(chunk, options);
    try {
      if (!isLenient) strict.decode(chunk, options);
    } catch {
      throw notText(encoding, path, line + lineEndsIn(text.slice(0, text.indexOf('\ufffd'))));
    }
    line += lineEndsIn(text);
    return Buffer.from(text);
  };
  for await (const chunk of chunks) yield decode(chunk);
  yield decode();
}

/** The file in UTF-8, without its byte order mark. UTF-8 passes as it is, and `checkUtf8` then vouches for it. */
export async function* utf8Chunks(file: TextFile): AsyncGenerator<Uint8Array> {
  const [head, chunks] = await peekBytes(file.chunks, HEAD_BYTES);
  const marked = getBOMEncoding(head);
  const encoding = marked ?? file.encoding ?? 'utf-8';
  if (file.notes) file.notes.encoding = encoding;
  if (encoding !== 'utf-8') return yield* transcoded({ ...file, chunks }, encoding);
  let markBytes = marked ? UTF8_MARK_BYTES : 0;
  for await (const chunk of chunks) {
    // Zero and the other codes below the tab are valid UTF-8, but no text starts with several.
    if (head.filter((byte) => byte < TAB).length > 1)
      throw new NotText('This is binary data, or UTF-16 without a byte order mark.', REMEDY, {
        path: file.path,
        line: 1,
      });
    yield chunk.subarray(markBytes);
    markBytes = 0;
  }
}

/** Refuses whole lines that are not UTF-8. Sound ones never become strings, which keeps large files fast. */
export function checkUtf8(lines: Buffer, { path, isLenient }: TextFile, firstLine: () => number): void {
  if (isLenient || isUtf8(lines)) return;
  const each = lines.toString('latin1').split('\n');
  throw notText('utf-8', path, firstLine() + each.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))));
}
