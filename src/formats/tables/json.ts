import type { JsonObject } from '../../shared/objects.ts';
import { Problem } from '../../shared/problem.ts';
import type { Input } from '../input.ts';
import { checkUtf8, utf8Chunks } from '../text/decode.ts';
import { endsMidRow } from '../text/line-reader.ts';
import { LineBlocks, linesIn } from '../text/lines.ts';
import { isComment, isFence } from '../text/preamble.ts';
import { limitPassedBy, pastLimit } from './json-limits.ts';
import { JsonScanner, type TakeRecord } from './json-scanner.ts';
import { frameOf } from './pandas-json.ts';
import type { RecordSink } from './records.ts';
import type { LineScanner } from './twin-lines.ts';

export type ValueSink = Pick<RecordSink, 'value' | 'bad'>;

/** Strings come first, so that what looks like a number inside one is left alone. */
const STRING_OR_BARE = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?Infinity|NaN|-?\d[\d.eE+-]*/g;

/** Whether a number may have had more digits than a float holds. */
function hasLongNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) >= 1e15;
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.some(hasLongNumber);
  for (const key in value) if (hasLongNumber((value as JsonObject)[key])) return true;
  return false;
}

const RUN_TOGETHER = 'holds several records with no line break between them.';

/** Whether it is whole objects, one after another, as `cat` makes of files that lack their last line break. */
function holdsSeveralRecords(text: string): boolean {
  let [depth, records] = [0, 0];
  for (const mark of /\}[\s,]*\{/.test(text) ? text.replace(STRING_OR_BARE, '') : '') {
    if (mark === '{') depth++;
    else if (mark === '}' && --depth === 0) records++;
  }
  return depth === 0 && records > 1;
}

/** Hands one record to the sink, and says whether it was valid JSON. */
export function deliver(source: string, line: number, sink: ValueSink): boolean {
  let value: unknown;
  let exact: unknown;
  // Where every record is bad, stack traces that nobody reads would be most of the cost.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // Python writes a missing number as NaN, which JSON doesn't have.
    const text =
      source.includes('NaN') || source.includes('Infinity')
        ? source.replace(STRING_OR_BARE, (token) => (/^-?[IN]/.test(token) ? 'null' : token))
        : source;
    value = JSON.parse(text);
    if (hasLongNumber(value))
      exact = JSON.parse(text.replace(STRING_OR_BARE, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
  } catch {
    value = undefined;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  if (value === undefined) sink.bad(source, holdsSeveralRecords(source) ? RUN_TOGETHER : 'is not valid JSON.', line);
  else sink.value(value, line, exact);
  return value !== undefined;
}

/** Hands the sink each record that a `JsonScanner` cuts out. */
export function recordTaker(input: Input, sink: ValueSink): TakeRecord {
  return (bytes, line) => {
    checkUtf8(bytes, input, () => line);
    deliver(bytes.toString(), line, sink);
  };
}

const KINDS: Record<string, string> = { '{': 'object', '[': 'list', '"': 'string' };

class JsonLines implements LineScanner {
  /** The bracket or quote that opens the first record, and so all of them. */
  form: string | undefined;
  line = 0;
  lastBad?: { line: number; text: string };
  readonly #path: string;
  readonly #sink: ValueSink;

  constructor(path: string, sink: ValueSink) {
    this.#path = path;
    this.#sink = sink;
  }

  scan(lines: Buffer): void {
    for (const text of linesIn(lines)) {
      const line = ++this.line;
      const [start] = text.trimStart();
      if (start === undefined || isFence(text) || (!this.form && isComment(text))) continue;
      if (start in KINDS) this.form ??= start;
      const limit = limitPassedBy(text);
      if (limit) throw pastLimit(limit, { path: this.#path, line });
      if (start !== this.form) this.#sink.bad(text, `is not a JSON ${KINDS[this.form ?? '{']}.`, line);
      else if (!deliver(text.trimEnd(), line, this.#sink)) this.lastBad = { line, text };
    }
  }
}

export async function scanJsonLines(input: Input, sink: RecordSink): Promise<void> {
  const scanner = new JsonLines(input.path, sink);
  const blocks = new LineBlocks(input, () => scanner.line);
  for await (const block of blocks) await (sink.twin ? sink.twin.feed(block, scanner) : scanner.scan(block));
  const { line, lastBad } = scanner;
  if (blocks.endsMidLine && lastBad?.line === line) {
    if (!holdsSeveralRecords(lastBad.text)) throw endsMidRow(input.path, line);
    throw new Problem(`This line ${RUN_TOGETHER}`, 'End each record with a line break.', { path: input.path, line });
  }
  if (scanner.form) sink.endLines?.(scanner.form);
}

/** Streams the elements of a JSON array. A lone object is one record, or a data frame unless it is read `asDocument`. */
export async function scanJson(input: Input, sink: RecordSink, asDocument = false): Promise<void> {
  /** The first object waits until it is known whether another follows. */
  let lone: [text: string, line: number] | undefined;
  const take = recordTaker(input, sink);
  const takeObject: TakeRecord = (bytes, line) => {
    if (lone) deliver(...lone, sink);
    lone = undefined;
    if (scanner.documents > 1 || asDocument) return take(bytes, line);
    checkUtf8(bytes, input, () => line);
    lone = [bytes.toString(), line];
  };
  const scanner = new JsonScanner(input.path, () => ({ take, bytes: 0 }), { takeObject });
  for await (const chunk of utf8Chunks(input)) scanner.scan(chunk);
  scanner.finish();
  if (lone) deliver(...lone, { bad: sink.bad.bind(sink), value: (...record) => deliverFrame(sink, ...record) });
}

function deliverFrame(sink: RecordSink, value: unknown, line?: number, exact?: unknown): void {
  const [frame, exactFrame] = [frameOf(value), frameOf(exact)];
  if (!frame) sink.value(value, line, exact);
  else for (let row = 0; row < frame.rows; row++) sink.value(frame.recordAt(row), undefined, exactFrame?.recordAt(row));
}
