// TREC's topics and documents: records between tags, in either case. They are no XML, since fields need not be closed.
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted, sizeText } from '../../shared/wording.ts';
import { plainLinesOf } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import type { RecordSink } from '../tables/records.ts';
import { endsMidRow } from '../text/line-reader.ts';

const TAG = /<\/?[a-z][^<>]*>/gi;

const collapsed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The text from a tag to the next one, without the caption that TREC puts before it, as in `<num> Number: 301`. */
function fieldOf(record: string, tag: string, caption = ''): string {
  const text = new RegExp(`<${tag}>(.*?)(?=${TAG.source}|$)`, 'is').exec(record)?.[1] ?? '';
  return collapsed(text).replace(new RegExp(`^${caption && `${caption}: ?`}`, 'i'), '');
}

/** Hands the sink the cells of what stands between each opening and closing tag. */
async function scanRecords(
  input: Input,
  sink: RecordSink,
  tag: string,
  cellsOf: (record: string) => string[],
): Promise<void> {
  const { path } = input;
  const marks = new RegExp(`(</?${tag}(?: [^<>]*)?>)`, 'i');
  let open: { line: number; text: string } | undefined;
  for await (const [text, line] of plainLinesOf(input)) {
    for (const [at, piece] of `${text}\n`.split(marks).entries()) {
      if (at % 2 === 0) {
        if (open) open.text += piece;
      } else if (piece[1] !== '/') {
        if (open) sink.bad(collapsed(open.text), `has no ${quoted(`</${tag}>`)}.`, open.line);
        open = { line, text: '' };
      } else {
        if (open) sink.cells(cellsOf(open.text), open.line);
        else sink.bad(text, `closes a record that has no ${quoted(`<${tag}>`)}.`, line);
        open = undefined;
      }
    }
    if (open && open.text.length > LIMITS.lineBytes) {
      const cause = `A record is longer than the limit of ${sizeText(LIMITS.lineBytes)}.`;
      throw new Problem(cause, `Check that it ends in ${quoted(`</${tag}>`)}.`, { path, line: open.line });
    }
  }
  if (open) throw endsMidRow(path, open.line);
}

export function scanTopics(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['id', 'title', 'description', 'narrative'], true);
  return scanRecords(input, sink, 'top', (topic) => [
    // The early topics are numbered `051`, and their judgments say `51`.
    fieldOf(topic, 'num', 'Number').replace(/^0+(?=\d+$)/, ''),
    fieldOf(topic, 'title', 'Topic'),
    fieldOf(topic, 'desc', 'Description'),
    fieldOf(topic, 'narr', 'Narrative'),
  ]);
}

export function scanDocuments(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['id', 'text'], true);
  return scanRecords(input, sink, 'doc', (document) => [
    fieldOf(document, 'docno'),
    collapsed(document.replace(/<docno>[^<]*/i, '').replace(TAG, ' ')),
  ]);
}
