import { isObject, type JsonObject } from '../../shared/objects.ts';
import { Problem } from '../../shared/problem.ts';
import { most } from '../dialect/values.ts';
import type { Input } from '../input.ts';
import { recordTaker } from '../tables/json.ts';
import { JsonScanner, type TakeRecord } from '../tables/json-scanner.ts';
import { frameOf } from '../tables/pandas-json.ts';
import type { RecordSink } from '../tables/records.ts';
import { utf8Chunks } from '../text/decode.ts';

/** An object with so few keys wraps its rows, as `{ "version": 1, "data": [...] }` does. Stored configs call that a map. */
const MOST_WRAPPER_KEYS = 5;
/** An object with so many keys has them for IDs. A record has fewer fields. */
const FEWEST_WRAPPED_KEYS = 20;
const [OPENING, CLOSING] = [Buffer.from('{'), Buffer.from('}')];
const KEY = /^"(?:[^"\\]|\\.)*"\s*:/;

type Entry = [key: string, value: unknown, line: number];

function isListOfRows([, value]: Entry): boolean {
  return Array.isArray(value) && isObject(value[0]);
}

function isMapOfRows([, value]: Entry): boolean {
  return isObject(value) && isObject(Object.values(value)[0]);
}

/** `JSON.parse` keeps only the last of a repeated key. So each entry is cut out, as the elements of a list are. */
async function entriesOf(
  input: Input,
  chunks: AsyncIterable<Uint8Array> | Uint8Array[] = utf8Chunks(input),
  linesAbove = 0,
): Promise<Entry[]> {
  const { path } = input;
  const notAMap = (): never => {
    throw new Problem('It is not one JSON object.', 'Mend it, or remove `form` from its table.', { path });
  };
  const entries: Entry[] = [];
  const firstTexts: Buffer[] = [];
  const take = recordTaker(input, {
    bad(_text, reason, line) {
      throw new Problem(`The entry that starts here ${reason}`, 'Mend the JSON, or export it again.', { path, line });
    },
    value(value, line, exact = value) {
      if (scanner.documents > 1) notAMap();
      for (const entry of Object.entries(exact as JsonObject)) entries.push([...entry, line!]);
    },
  });
  const takeEntry: TakeRecord = (entry, line) => {
    if (entries.length < MOST_WRAPPER_KEYS) firstTexts.push(entry);
    take(Buffer.concat([OPENING, entry, CLOSING]), linesAbove + line);
  };
  const scanner = new JsonScanner(path, notAMap, { takeEntry });
  for await (const chunk of chunks) scanner.scan(chunk);
  scanner.finish();
  if (scanner.documents !== 1 || frameOf(Object.fromEntries(entries))) notAMap();
  const [inner, second] = entries.length <= MOST_WRAPPER_KEYS ? entries.filter(isMapOfRows) : [];
  const isWrapped = inner && !second && Object.keys(inner[1] as JsonObject).length >= FEWEST_WRAPPED_KEYS;
  if (!isWrapped || entries.some(isListOfRows)) return entries;
  const text = firstTexts[entries.indexOf(inner)]!.toString().replace(KEY, '');
  return entriesOf(input, [Buffer.from(text)], inner[2] - 1);
}

/** Whether each key has a list of rows, as a split or a class has. Many keys with a few texts are things and their captions. */
function areGroups(entries: Entry[]): boolean {
  const lists = entries.map(([, rows]) => rows);
  if (!lists.every(Array.isArray)) return false;
  const isSentence = (row: unknown): boolean => typeof row === 'string' && / .+ /.test(row);
  const areObjects = lists.every((rows) => rows.every((row) => typeof row === 'object'));
  return areObjects || most(lists, (rows) => rows.length > lists.length && most(rows, isSentence));
}

/** One object, with a row for each entry: its `key`, and its fields or else its `value`. */
export async function scanJsonMap(input: Input, sink: RecordSink): Promise<void> {
  const entries = await entriesOf(input);
  const wrapped = entries.filter(isListOfRows);
  if (entries.length <= MOST_WRAPPER_KEYS && wrapped.length === 1) {
    for (const record of wrapped[0]![1] as unknown[]) sink.value(record);
    return;
  }
  if (areGroups(entries)) {
    for (const [key, rows] of entries)
      for (const row of rows as unknown[]) sink.value(typeof row === 'object' ? { ...row, key } : { key, text: row });
    return;
  }
  for (const [key, value, line] of entries) {
    const isCode = Array.isArray(value) && value.every((part) => typeof part === 'string' || Number.isInteger(part));
    sink.value(
      isObject(value) ? Object.assign({ key }, value, { key }) : { key, value: isCode ? value.join(' ') : value },
      line,
    );
  }
}

/** One object from each user to an item, or to a list of them. */
export async function scanJsonLists(input: Input, sink: RecordSink): Promise<void> {
  const entries = await entriesOf(input);
  sink.header(['line', 'user', 'item'], false);
  entries.forEach(([user, items], at) => {
    for (const item of [items].flat()) sink.cells([at, user, item]);
  });
}
