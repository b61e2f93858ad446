// The two ends of a possible reference: columns that may refer, and keys that may be referred to.

import { boundsOf, concatenate, rowNumbers } from '../../columns/int-column.ts';
import type { SpaceRole } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { useOf } from '../split-names.ts';
import { isSplit, joinsBy, LIST_MARK } from '../tables/spec.ts';
import type { Candidate } from './candidate.ts';
import { columnNamed, distinctShare, isNearlyFilled, isNearlyUnique, mayBeKey } from './columns.ts';
import {
  isIdName,
  isLabelListName,
  isListName,
  isNamedFor,
  nounsIn,
  roleInStem,
  roleOfThing,
  thingInColumn,
  thingsInStem,
} from './nouns.ts';
import { type Column, Values } from './profile.ts';
import { roleOfColumn } from './roles.ts';
import type { Ids } from './set-ids.ts';

/** IDs in use that are sparser than one in so many are no range. */
const SPARSEST_RANGE = 10;

export interface End {
  folder: string;
  values: Values;
  /** What its own name says that it holds. */
  thing?: string;
  role?: SpaceRole;
  /** A column of a table, or the IDs of a file set. A table's rows by position have no column. */
  table?: Candidate;
  column?: Column;
  ids?: Ids;
  isList?: boolean;
}

export interface Key extends End {
  /** As `references` names it. */
  target: string;
  /** For a message. */
  shown: string;
  /** What its file's name says that it lists. */
  listed: string[];
  /** Of two keys with the same IDs, the lower refers to the higher. */
  rank: number;
  isWhole: boolean;
  /** Whether a name says that it has all the things of its kind. A table of their attributes may lack some. */
  isMaster: boolean;
  /** Set for the IDs in use, which no list bounds. They are checked as a range, and so are evidence only as one. */
  isRange?: boolean;
}

/** The lists of a column, as a column of their own. Negatives have a rule of theirs. */
function membersIn(table: Candidate, name: string): End[] {
  const { spec, profiles, folder } = table;
  const pooled = profiles.map((profile) => columnNamed(profile, name)?.members?.codes);
  if (pooled.includes(undefined) || name === spec.negatives) return [];
  const values = new Values(concatenate(pooled as Int32Array[]));
  const column: Column = { name: name + LIST_MARK, type: 'token', isTime: false, values };
  return [{ folder, values, table, column, role: roleInStem(name), isList: true }];
}

/** Splits are pooled, since each holds only some of the IDs. */
export function referrersIn(table: Candidate): End[] {
  const { spec, profiles, folder } = table;
  const readable = profiles.filter((profile) => profile !== undefined);
  return readable[0]!.columns.flatMap((column): End | End[] => {
    if (column.members) return spec.dialect.form ? [] : membersIn(table, column.name);
    const pooled = readable.map((profile) => columnNamed(profile, column.name)?.values.codes);
    const isTaken =
      joinsBy(spec, 'key').some(({ columns }) => columns.join(', ') === column.name) ||
      (spec.dialect.form?.endsWith('items') && ['line', 'count'].includes(column.name));
    if (isTaken || pooled.includes(undefined) || !mayBeKey(column)) return [];
    const values = pooled.length === 1 ? column.values : new Values(concatenate(pooled as Int32Array[]));
    const isEnd = /(^|[-_.])edge(s|_?list)$/i.test(table.stem) && readable[0]!.columns.indexOf(column) < 2;
    const named = spec.dialect.form === 'user and items' ? undefined : thingInColumn(column.name);
    const thing = named ?? (isEnd ? 'node' : undefined);
    return { folder, values, table, column, thing, role: roleOfColumn(table, column) };
  });
}

/** By the names of its file and its ID: `movies`, `shop_movies` with `movie_id`, or any table with a plain `id`. Not `movie_city`. */
function listsAll(stem: string, id: string): boolean {
  const thing = thingInColumn(id);
  if (nounsIn(stem).length <= 1 || (isIdName(id) && thing === undefined)) return true;
  const hasItsRole = (role?: SpaceRole): boolean =>
    role !== undefined && (/^\d+$/.test(id) || role === roleOfThing(thing));
  return isNamedFor(stem, (named) => named === thing || hasItsRole(roleOfThing(named)));
}

export function keysIn(table: Candidate): Key[] {
  const { spec, stem, folder, profiles } = table;
  const profile = profiles[0];
  // A file that is named after a split holds only some of the IDs.
  if (isSplit(spec) || useOf(stem) || !profile || profile.columns.length === 0) return [];
  const { id } = spec;
  const listed = thingsInStem(stem);
  const isNamed = listed[0] === thingInColumn(id ?? '') || isListName(stem);
  const isOfOneKind = isNamed || (roleInStem(stem) !== undefined && !/2[a-z]|text|index/i.test(stem));
  const shared = {
    folder,
    table,
    listed,
    isWhole: profile.isWhole,
    shown: quoted(spec.files[0]!.paths[0]!),
    rank: 2 * Number(isNamed) + Number(isOfOneKind),
  };
  const isLone = profile.columns.length === 1 && spec.dialect.form === 'lines';
  const isList = isListName(stem) || isLabelListName(stem) || (isLone && roleInStem(stem) !== undefined);
  const keys = profile.columns
    .filter(
      (column) =>
        column.name === id ||
        ((id !== undefined ||
          (isLone && (isList || distinctShare([column]) === 1)) ||
          (column === profile.columns[0] && column.type === 'text' && !spec.dialect.form)) &&
          mayBeKey(column) &&
          isNearlyUnique(column)),
    )
    .map((column): Key => {
      const thing = thingInColumn(column.name);
      const isOwn = column.name === id;
      return {
        ...shared,
        column,
        values: column.values,
        thing,
        role: roleOfThing(thing) ?? roleInStem(stem),
        isMaster: isList || (!isLone && isOwn && listsAll(stem, id ?? '')),
        target: isOwn ? spec.name : `${spec.name}.${column.name}`,
      };
    });
  // In a list of bare names, a name's ID is its line.
  const byLine: Key = {
    ...shared,
    values: new Values(rowNumbers(profile.rows)),
    role: roleInStem(stem),
    isMaster: true,
    target: spec.name,
  };
  const [names] = profile.columns;
  const isListOfNames = isLone && names!.type !== 'integer' && isNearlyUnique(names!, 0.5) && isNearlyFilled(names!);
  return isListOfNames && (byLine.role || isLabelListName(stem)) ? [...keys, byLine] : keys;
}

/** The IDs that are listed, or else the range of those in use. IDs too sparse for a range are no key. */
export function keyOfIds({ name, folder, role, values, isListed, span, table }: Ids): Key[] {
  const isDense = boundsOf(values.codes)[0] >= 0 && span <= SPARSEST_RANGE * values.codes.length;
  const shared = {
    folder,
    role,
    table,
    target: `${name}.${role}`,
    shown: `the ${role} of ${quoted(name)}`,
    listed: [],
    isWhole: true,
  };
  if (isListed) return [{ ...shared, values, rank: 4, isMaster: true }];
  return isDense ? [{ ...shared, values: new Values(rowNumbers(span)), rank: -1, isMaster: false, isRange: true }] : [];
}
