// Where the rows of a JSON file stand: in the list that it wraps, and in the questions that its records hold.
import { IN_EACH_RECORD, rowsMemberOf } from '../../../formats/tables/json-member.ts';
import { isObject } from '../../../shared/objects.ts';
import { attempt, Problem } from '../../../shared/problem.ts';
import { scanFirstRows } from '../../sample.ts';
import type { TableFiles } from '../../tables/spec.ts';
import type { Files } from '../../tree.ts';
import { joinedWords } from '../choices.ts';
import { formOf } from '../examine.ts';
import { MOST_DOCUMENTS_A_FOLDER } from '../thresholds.ts';
import { QUESTIONS_LIST } from './words.ts';

/** A passage may have no question, so the first alone doesn't tell. */
const RECORDS_TRIED = 5;
/** A larger file holds more than one example. */
const LARGEST_RECORD = 2 ** 18;

/** The keys that lead from a record to its questions, as `paragraphs` and `qas` do in SQuAD. */
function keysToQuestions(record: unknown): string[] | undefined {
  if (!isObject(record) || 'question' in record) return undefined;
  for (const [key, list] of Object.entries(record)) {
    if (!Array.isArray(list) || !isObject(list[0])) continue;
    if (QUESTIONS_LIST.test(joinedWords(key)) || 'question' in list[0]) return [key];
    const inner = list.slice(0, RECORDS_TRIED).map(keysToQuestions).find(Boolean);
    if (inner) return [key, ...inner];
  }
  return undefined;
}

async function memberOf(files: Files, path: string, mayWrap: boolean): Promise<string | undefined> {
  const found = mayWrap ? await attempt(() => files.open(path, rowsMemberOf)) : undefined;
  const member = found instanceof Problem ? undefined : found;
  const records: unknown[] = [];
  await scanFirstRows(files, path, { member }, RECORDS_TRIED, (cells, names) =>
    records.push(Object.fromEntries(names.flatMap((name, at) => (cells[at] === undefined ? [] : [[name, cells[at]]])))),
  );
  // A lone object that wraps no list is a map, whose keys are its rows.
  const isMap = mayWrap && member === undefined && records.length === 1;
  const keys = isMap ? undefined : records.map(keysToQuestions).find(Boolean);
  return keys ? [member ?? '', ...keys].join(IN_EACH_RECORD) : member;
}

/** The files with the member that holds their rows, if any has one. */
export async function withMembers(files: Files, own: readonly TableFiles[]): Promise<TableFiles[] | undefined> {
  const found: { member?: string; mayWrap: boolean }[] = [];
  for (const { paths } of own) {
    const mayWrap = (await formOf(files, paths[0]!)) === 'map';
    found.push({ member: await memberOf(files, paths[0]!, mayWrap), mayWrap });
  }
  const usual = found.find(({ member }) => member !== undefined);
  // A split that is empty or damaged shows no member of its own. A bare list may stand beside wrapped ones.
  const memberAt = (at: number): string | undefined =>
    found[at]!.member ?? (found[at]!.mayWrap === usual!.mayWrap ? usual!.member : undefined);
  return usual && own.map((one, at) => ({ ...one, member: memberAt(at) }));
}

/** Whether each of a folder's files holds one example, as in RACE and MATH. They are then the shards of one table. */
export async function holdOneRecordEach(files: Files, paths: readonly string[]): Promise<boolean> {
  if (paths.length <= MOST_DOCUMENTS_A_FOLDER || paths.some((path) => files.get(path)!.bytes > LARGEST_RECORD))
    return false;
  const headers = new Set<string | undefined>();
  for (const path of paths.slice(0, RECORDS_TRIED)) {
    const scanned = (await formOf(files, path)) === 'map' && (await scanFirstRows(files, path, {}, 2, () => true));
    const isOne = scanned && !(scanned instanceof Problem) && scanned.rows === 1 && scanned.badRows === 0;
    headers.add(isOne ? scanned.names.toSorted().join() : undefined);
  }
  return headers.size === 1 && !headers.has(undefined);
}
