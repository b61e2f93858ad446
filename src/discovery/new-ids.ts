// Splits whose held-out rows bring new users, items or entities by design.
import { isText } from './split-group.ts';
import { extensionOf, INPUT_GRAPH_WORDS, stemOf, wordsOf } from './split-names.ts';
import type { TableFiles, TableSpec } from './tables/spec.ts';
import type { Files } from './tree.ts';

const COLD_START = /(?<![a-z])(unseen|inductive|cold.?start|cold(?!.*\/)|zero.?shot)(?![a-z])/i;
/** Seconds or milliseconds since 1970, or a date that starts with its year. */
const TIME = /^([89]|1\d)\d{8}(\d{3})?(\.\d+)?$|^\d{4}-\d\d-\d\d/;

async function firstRowsOf(files: Files, { paths: [path] }: TableFiles): Promise<string[][]> {
  const isPlain = isText({ extension: extensionOf(path!) }) && files.get(path!);
  return (isPlain && (await files.dialect(path!))?.rows) || [];
}

function timesAt(rows: readonly string[][], at: number): number[] {
  return rows.map(({ [at]: cell = '' }) => (TIME.test(cell) ? Number(cell) || Date.parse(cell) : Number.NaN));
}

/** Whether, in the first rows of each split, no held-out time lies before one of training. */
async function isSplitByTime(files: Files, spec: TableSpec): Promise<boolean> {
  const [training, heldOut] = [spec.files.find(({ use }) => use === 'train'), spec.files.findLast(({ use }) => use)];
  if (!training || heldOut!.use === 'train') return false;
  const trained = await firstRowsOf(files, training);
  const at = trained[0]?.findLastIndex((cell) => TIME.test(cell)) ?? -1;
  if (at < 0) return false;
  const later = timesAt(await firstRowsOf(files, heldOut!), at);
  const start = later.reduce((earliest, time) => Math.min(earliest, time), later[0] ?? Number.NaN);
  return timesAt(trained, at).every((time) => time <= start);
}

/** Whether a model is shown the new IDs before it is tested: their graph, or a user's first items. */
function hasOwnInput(heldOut: readonly TableFiles[], areTriples: boolean): boolean {
  const names = heldOut.filter(({ use }) => use === 'test').map(({ paths: [path] }) => path!);
  const isFirstHalf = (name: string): boolean => name.includes('_tr.') && names.includes(name.replace('_tr.', '_te.'));
  const isGraph = (name: string): boolean => areTriples && INPUT_GRAPH_WORDS.includes(wordsOf(stemOf(name)).at(-1)!);
  return names.length > 1 && names.some((name) => isGraph(name) || isFirstHalf(name));
}

export async function bringsNewIds(files: Files, spec: TableSpec): Promise<boolean> {
  const heldOut = spec.files.filter(({ use }) => use && use !== 'train');
  const isNamedSo = heldOut.length > 0 && heldOut.every(({ paths: [path] }) => COLD_START.test(path!));
  return isNamedSo || hasOwnInput(heldOut, (spec.key?.length ?? 0) > 2) || isSplitByTime(files, spec);
}
