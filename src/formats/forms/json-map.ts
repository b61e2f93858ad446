import { isObject } from '../../shared/objects.ts';
import { Problem } from '../../shared/problem.ts';
import { most } from '../dialect/values.ts';
import type { Input } from '../input.ts';
import { scanJson } from '../tables/json.ts';
import type { RecordSink } from '../tables/records.ts';

/** An object with so few keys wraps its rows, as `{ "version": 1, "data": [...] }` does. Stored configs call that a map. */
const MOST_WRAPPER_KEYS = 5;

async function entriesOf(input: Input): Promise<[string, unknown][]> {
  const notAMap = (): never => {
    throw new Problem('It is not one JSON object.', 'Mend it, or remove `form` from its table.', { path: input.path });
  };
  let entries: [string, unknown][] | undefined;
  await scanJson(input, {
    header: notAMap,
    cells: notAMap,
    bad: notAMap,
    value(value, _line, exact = value) {
      entries = entries === undefined && isObject(exact) ? Object.entries(exact) : notAMap();
    },
  });
  return entries ?? notAMap();
}

/** Whether each key has a list of rows, as a split or a class has. Many keys with a few texts are things and their captions. */
function areGroups(entries: [string, unknown][]): entries is [string, unknown[]][] {
  const lists = entries.map(([, rows]) => rows);
  if (!lists.every(Array.isArray)) return false;
  const isSentence = (row: unknown): boolean => typeof row === 'string' && / .+ /.test(row);
  const areObjects = lists.every((rows) => rows.every((row) => typeof row === 'object'));
  return areObjects || most(lists, (rows) => rows.length > lists.length && most(rows, isSentence));
}

/** One object, with a row for each entry: its `key`, and its fields or else its `value`. */
export async function scanJsonMap(input: Input, sink: RecordSink): Promise<void> {
  const entries = await entriesOf(input);
  const wrapped = entries.map(([, value]) => value).filter((value) => Array.isArray(value) && isObject(value[0]));
  if (entries.length <= MOST_WRAPPER_KEYS && wrapped.length === 1) {
    for (const record of wrapped[0] as unknown[]) sink.value(record);
    return;
  }
  if (areGroups(entries)) {
    for (const [key, rows] of entries)
      for (const row of rows) sink.value(typeof row === 'object' ? { ...row, key } : { key, text: row });
    return;
  }
  for (const [key, value] of entries) {
    const isCode = Array.isArray(value) && value.every((part) => typeof part === 'string' || Number.isInteger(part));
    sink.value(
      isObject(value) ? Object.assign({ key }, value, { key }) : { key, value: isCode ? value.join(' ') : value },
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
