// A table inside a JSON document. Its `member` is a key, or a path such as `data[].paragraphs[].qas`.
// A path that starts with `[].` leads into each record of a plain list, or of JSON Lines.

import { LIMITS } from '../../shared/limits.ts';
import { isObject, type JsonObject } from '../../shared/objects.ts';
import { type Place, Problem } from '../../shared/problem.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { notesOf } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import { utf8Chunks } from '../text/decode.ts';
import { deliver, recordTaker, type ValueSink } from './json.ts';
import { pastLimit } from './json-limits.ts';
import { JsonScanner, type ListReader } from './json-scanner.ts';
import type { RecordSink } from './records.ts';
import { LEAST_SHARE_OF_ROWS } from './thresholds.ts';

export const IN_EACH_RECORD = '[].';

const MOST_NAMES_SHOWN = 12;
/** An object with more lists than this is a map, such as one from each user to their items. */
const MOST_LISTS = 64;

/** A list under a key of a document, or under a path of keys. */
export interface JsonList {
  member: string;
  /** Its share of the document's bytes. */
  share: number;
  /** Its first element; undefined if it is empty. */
  first?: unknown;
}

/** The records at the end of `keys`, each with the other fields of the records around it. The innermost name wins. */
function innerRecords(record: unknown, [key, ...rest]: readonly string[], place: Place): JsonObject[] | undefined {
  if (key === undefined) return isObject(record) ? [record] : undefined;
  // The fields of a record that is an array go by their places.
  const { [key]: list, ...around } = { ...(record as JsonObject) };
  if (!Array.isArray(list)) return undefined;
  const inner = list.map((one) => innerRecords(one, rest, place));
  if (inner.includes(undefined)) return undefined;
  const rows = inner.flat();
  if (rows.length * JSON.stringify(around).length > LIMITS.repeatedBytes) throw pastLimit('repeats', place);
  return rows.map((row) => ({ ...around, ...row }));
}

/** Rows share the line of the outer record, so they are known by their number. */
export function flattening(sink: ValueSink, member: string, path: string): RecordSink {
  const keys = member.replace(/\[\]$/, '').split(IN_EACH_RECORD).slice(1);
  const reason = `has no list of objects at ${quoted(keys.join(IN_EACH_RECORD))}.`;
  return {
    header() {},
    cells() {},
    bad: (text, why, line) => sink.bad(text, why, line),
    value(value, line, exact) {
      const [rows, exactRows] = [value, exact].map((record) => innerRecords(record, keys, { path, line }));
      if (!rows) sink.bad(JSON.stringify(value), reason, line!);
      else for (const [at, row] of rows.entries()) sink.value(row, undefined, exactRows?.[at]);
    },
  };
}

/** Streams the outermost list of the member. Only one of its elements is in memory at a time. */
export async function scanJsonMember(input: Input, member: string, sink: ValueSink): Promise<void> {
  const { path } = input;
  const [outer, ...inner] = member.replace(/\[\]$/, '').split(IN_EACH_RECORD);
  const rows = inner.length > 0 ? flattening(sink, member, path) : sink;
  const take = recordTaker(input, rows);
  const names = new Set<string>();
  const lists = new JsonScanner(path, (keys) => {
    const name = keys.join('.');
    if (name === outer || names.size < MOST_NAMES_SHOWN) names.add(name);
    return name === outer ? { take, bytes: 0 } : undefined;
  });
  for await (const chunk of utf8Chunks(input)) lists.scan(chunk);
  lists.finish();
  if (names.has(outer!)) return;
  const others = [...names].filter(Boolean).map(quoted);
  const cause = `It has no list ${quoted(outer!)}.${others.length > 0 ? ` Its lists are ${listed(others)}.` : ''}`;
  throw new Problem(cause, "Correct the table's `member`, or add the list.", { path });
}

async function outlineOf(input: Input): Promise<JsonList[]> {
  const found: (ListReader & Omit<JsonList, 'share'> & { isAtTop: boolean })[] = [];
  const lists = new JsonScanner(input.path, (keys) => {
    // Lists further down are never so many that they make the document a map.
    if (keys.length === 0 || found.length > (keys.length === 1 ? MOST_LISTS : MOST_LISTS / 2)) return undefined;
    const list: (typeof found)[number] = { member: keys.join('.'), bytes: 0, isAtTop: keys.length === 1 };
    const keepFirst: ValueSink = { bad() {}, value: (first) => Object.assign(list, { first, take: undefined }) };
    list.take = (bytes, line) => deliver(bytes.toString(), line, keepFirst);
    found.push(list);
    return list;
  });
  let allBytes = 0;
  for await (const chunk of utf8Chunks(input)) {
    allBytes += chunk.length;
    lists.scan(chunk);
    if (lists.documents > 1 || found.length > MOST_LISTS) return [];
  }
  const hasRowsAtTop = found.some(({ isAtTop, first }) => isAtTop && isObject(first));
  const lookedAt = found.filter(({ isAtTop }) => isAtTop || !hasRowsAtTop);
  return lookedAt.map(({ member, bytes, first }) => ({ member, share: bytes / allBytes, first }));
}

/** The lists at the top of a JSON document and, if none holds objects, those below. A document that breaks off shows those that it began, and fails when read. */
export async function listsIn(input: Input): Promise<JsonList[]> {
  const notes = notesOf(input);
  notes.lists ??= await outlineOf(input);
  return notes.lists;
}

/** The list that a wrapper is mostly made of: its only one, or its only one of objects. */
export async function rowsMemberOf(input: Input): Promise<string | undefined> {
  const lists = await listsIn(input);
  const [only, second] = lists.length === 1 ? lists : lists.filter(({ first }) => isObject(first));
  return !only || second || only.share <= LEAST_SHARE_OF_ROWS ? undefined : only.member;
}
