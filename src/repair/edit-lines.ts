import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { peekBytes } from '../formats/byte-reader.ts';
import type { TextFile } from '../formats/text/decode.ts';
import { utf8Chunks } from '../formats/text/decode.ts';

/** Gets a line, its number and its end. Returns the line to write in its place, if any; null drops it with its end. */
export type LineEdit = (line: Buffer, number: number, end: string) => Buffer | null | undefined;

/** The same line ends as the readers know, so that line numbers agree with theirs. */
const LINE_END = /\r{0,2}\n|\r|\x1a$/g;
const MARK = Buffer.from('\ufeff');

function encode(text: Buffer, name: string): Buffer {
  if (!name.startsWith('utf-16')) return text;
  const units = Buffer.from(text.toString(), 'utf16le');
  return name === 'utf-16be' ? units.swap16() : units;
}

/** Blocks of whole lines. A carriage return at a chunk's end waits, since a line feed may follow. */
async function* wholeLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    let end = bytes.length;
    while (bytes[end - 1] === 0x0d) end--;
    while (end > 0 && bytes[end - 1] !== 0x0a && bytes[end - 1] !== 0x0d) end--;
    yield bytes.subarray(0, end);
    rest = bytes.subarray(end);
  }
  yield rest;
}

/** Rewrites some lines of a text file. Every other byte stays: its encoding, its mark and each line's end. */
export async function* editLines(file: TextFile, edit: LineEdit): AsyncGenerator<Buffer> {
  const [head, chunks] = await peekBytes(file.chunks, MARK.length);
  const marked = getBOMEncoding(head);
  // Only in UTF-16 are line ends and digits other bytes than in ASCII. Any other encoding is edited as it stands.
  const encoding = marked ?? (file.encoding?.startsWith('utf-16') ? file.encoding : 'utf-8');
  if (marked) yield encode(MARK, encoding);
  let number = 0;
  for await (const block of wholeLines(utf8Chunks({ path: file.path, chunks, encoding }))) {
    const text = block.toString('latin1');
    const lineEnd = new RegExp(LINE_END);
    const pieces: Buffer[] = [];
    let copied = 0;
    for (let start = 0; start < block.length; ) {
      const found = lineEnd.exec(text);
      const end = found?.index ?? block.length;
      const next = found ? lineEnd.lastIndex : end;
      const edited = edit(block.subarray(start, end), ++number, found?.[0] ?? '');
      if (edited !== undefined) {
        pieces.push(block.subarray(copied, start), edited ?? Buffer.alloc(0));
        copied = edited ? end : next;
      }
      start = next;
    }
    yield encode(Buffer.concat([...pieces, block.subarray(copied)]), encoding);
  }
}
