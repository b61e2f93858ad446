import { BLANK } from '../../columns/codebook.ts';
import { folderOf } from '../../shared/paths.ts';
import { isSplit } from '../tables/spec.ts';
import { columnNamed, isCounter, isNearlyUnique, namesOf } from './columns.ts';
import type { End, Key } from './ends.ts';
import { type Evidence, evidenceFor, type NameMatch, SIGNALS } from './evidence.ts';
import type { KeyIndex } from './key-index.ts';
import { isIdName, isLabelListName, isListName, isNamedFor, roleInStem } from './nouns.ts';
import { interactionColumns } from './roles.ts';
import { FEWEST_ROWS_OFF_BY_ONE, MOST_EXCEPTIONS, MOST_STRAY_VALUES } from './thresholds.ts';
import { isLabelName } from './words.ts';

const SAMPLE = /sample|example|subset|demo|submission/i;
/** A table that has this share of a list's IDs is meant to have them all. */
export const COVERING_SHARE = 0.8;
const NEARLY_ALL = 0.95;
/** Several datasets stay apart: a reference reaches the same folder, or the one above or below. */
export function areNeighbours(left: string, right: string): boolean {
  return left === right || (left !== '.' && folderOf(left) === right) || (right !== '.' && folderOf(right) === left);
}

function nameMatch(from: End, key: Key): NameMatch {
  if (
    from.thing &&
    (from.thing === key.thing || (isOwnId(key) && isNamedFor(key.table!.stem, (thing) => thing === from.thing)))
  )
    return 'same';
  const isLabel =
    from.column !== undefined &&
    (from.column.name === from.table?.spec.label ||
      (from.table?.spec.dialect.form === 'lines' && isLabelName(from.table.stem)));
  if (isLabel && key.table && isLabelListName(key.table.stem)) return 'kind';
  if (!from.role || from.role !== key.role) return undefined;
  return key.table && isListName(key.table.stem) ? 'list' : 'kind';
}

export function isOwnId({ table, column }: End): boolean {
  return column !== undefined && column.name === table?.spec.id;
}

/** The IDs in use bound only a side table. Two tables of interactions need not have the same users and items. */
function mayLieWithin(from: End, range: Key): boolean {
  const areBothInteractions = range.table && from.table && interactionColumns(from.table);
  return !from.ids && !areBothInteractions && from.values.distinct.length <= range.values.distinct.length * 1.01 + 1;
}

/** Of two keys, the lesser refers to the greater. An attribute table looks like a master list, and is not one. */
function outranks(key: Key, own: Key, keys: KeyIndex): boolean {
  return (key.rank - own.rank || key.values.distinct.length - own.values.distinct.length || keys.order(own, key)) > 0;
}

/** Two tables may hold the same questions, formulas or dates, and each corrects or continues its own. */
function isSameContent(from: End, key: Key): boolean {
  const { column } = from;
  if (!column || !isNamed(from) || column.name !== key.column?.name || isIdName(column.name)) return false;
  return (
    ((column.type === 'text' || column.isTime === true) && headerOf(from) === headerOf(key)) ||
    (!isOwnId(key) && isNearlyUnique(column))
  );
}

function mayRefer(from: End, key: Key, keys: KeyIndex): boolean {
  if (from.table === key.table) return false;
  if ([from, key].some(({ table }) => SAMPLE.test(table?.stem ?? '')) || (key.isRange && !mayLieWithin(from, key)))
    return false;
  // Some names are numbers, and no column of numbers means them.
  if (from.column?.type === 'integer' && key.column?.type === 'text') return false;
  // Files with one header each count their own rows, unless they are long and equally so.
  const rows = from.values.codes.length;
  const areTwins = rows >= FEWEST_ROWS_OFF_BY_ONE && rows === key.values.codes.length;
  if (arePeers(from, key) && headerOf(from) === headerOf(key) && isCounter(from.column!) && !areTwins) return false;
  if (isSameContent(from, key)) return false;
  const own = keys.keyIn(from);
  return !own || outranks(key, own, keys);
}

function isNamed({ column }: End): boolean {
  return /[a-z]/i.test(column?.name ?? '');
}

/** Tables with one header, or with a plain `id` each, may be two samples of one. */
function arePeers(from: End, key: Key): boolean {
  if (!isOwnId(from) || !isNamed(from) || from.column!.name !== key.column?.name) return false;
  return (isIdName(from.column!.name) && !from.thing) || headerOf(from) === headerOf(key);
}

export function headerOf({ table }: End): string {
  return namesOf(table!.profiles[0]!.columns).sort().join();
}

/** Whether the names say that the key has all these values. Equal values alone never do, nor the IDs of two tables' own rows. */
function isSaidToHaveAll(from: End, key: Key, { share, signal }: Evidence): boolean {
  if (!key.isMaster || arePeers(from, key)) return false;
  if (!key.table || key.listed[0] === from.thing) return true;
  if (isListName(key.table.stem)) return signal !== 'values' && !isOwnId(from);
  if (signal === 'kind') return isLabelListName(key.table.stem);
  // Under a name that says little of the things, a table that lacks many of them is a selection.
  const isMost = share >= COVERING_SHARE || (from.role !== undefined && from.role === roleInStem(key.table.stem));
  return isMost && (key.listed.includes(from.thing!) || (signal === 'name' && !isOwnId(from)));
}

/** A missing value that many rows have stands for none. */
function hasFewStrayRows({ values: { codes } }: End, { values: { index } }: Key): boolean {
  return codes.filter((code) => code !== BLANK && !index.has(code)).length <= (1 - NEARLY_ALL) * codes.length;
}

/** Missing values are a fault where the names say so. Elsewhere, more than a slip refutes the guess. */
function mostMissed(from: End, key: Key, evidence: Evidence): number {
  const { share, signal } = evidence;
  // Counts fit a range of numbers by chance, any two tables of cities share most, and any two series share dates.
  const isAttribute = isNamed(from) && !from.role && !isIdName(from.column!.name);
  const namesAgree =
    signal === 'name' || signal === 'kind' || (signal === 'values' && from.column?.name === key.column?.name);
  if ((isAttribute && !namesAgree) || from.column?.isTime) return 0;
  if (isSaidToHaveAll(from, key, evidence)) return Number.POSITIVE_INFINITY;
  const isClose = share >= (arePeers(from, key) ? 1 - MOST_EXCEPTIONS : NEARLY_ALL);
  const maySlip = isClose && (key.isMaster || (isOwnId(key) && signal !== 'values')) && hasFewStrayRows(from, key);
  return key.isRange || maySlip ? MOST_STRAY_VALUES : 0;
}

/** A table with some held-out IDs and none of training's has that split's answers, and lists nothing. */
function isOfHeldOutRows({ table, column }: End, key: Key): boolean {
  const trained = table && isSplit(table.spec) ? columnNamed(table.profiles[0], column?.name) : undefined;
  return trained !== undefined && trained.values.distinct.length > 0 && trained.values.countIn(key.values) === 0;
}

function isEnough(from: End, key: Key, evidence: Evidence): boolean {
  const { share, signal, missed } = evidence;
  if (missed > 0 && (missed > mostMissed(from, key, evidence) || isOfHeldOutRows(from, key))) return false;
  // Lists are often padded with an ID that stands for nothing.
  if (from.isList && (missed === 1 || key.isRange)) return false;
  // The tables of one database all count in like blocks, so a column with a name must go by that.
  if (signal === 'blocks' && isNamed(from)) return false;
  const isFar = from.folder !== key.folder;
  const isLoose = isFar || key.isRange || (from.ids && !isListName(key.table!.stem));
  return (!isLoose || share >= NEARLY_ALL) && !(isFar && (signal === 'range' || signal === 'blocks'));
}

/** The signal counts most, then the same folder and the share, and the key's rank among those that fit. */
function scoreOf(from: End, key: Key, { signal, share }: Evidence): number {
  const rank = share >= COVERING_SHARE ? key.rank / 2 : 0;
  return 2 * SIGNALS.indexOf(signal) + Number(key.folder === from.folder) + share + rank + Number(isOwnId(key)) / 1000;
}

export function bestKey(from: End, keys: KeyIndex): { key: Key; evidence: Evidence } | undefined {
  const found = keys.candidatesFor(from).flatMap((key) => {
    const evidence = mayRefer(from, key, keys)
      ? evidenceFor(from.values, key.values, nameMatch(from, key), key.isWhole)
      : undefined;
    return evidence && isEnough(from, key, evidence) ? { key, evidence, score: scoreOf(from, key, evidence) } : [];
  });
  return found.sort((left, right) => right.score - left.score)[0];
}
