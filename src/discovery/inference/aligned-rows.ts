// Files without IDs, whose row i belongs to row or ID i of another.

import { boundsOf, isWithin } from '../../columns/int-column.ts';
import type { SpaceRole } from '../../model/declarations.ts';
import type { Witness } from '../../model/promises.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { nameOtherPairs } from '../split-names.ts';
import { addJoin, isSplit, joinsBy } from '../tables/spec.ts';
import { areNeighbours } from './best-key.ts';
import { type Candidate, inferred } from './candidate.ts';
import { hasHeader, holdsClasses, isNearlyUnique, isProse } from './columns.ts';
import { isFeatureName, roleInStem } from './nouns.ts';
import type { Column } from './profile.ts';
import type { Ids } from './set-ids.ts';
import {
  FEWEST_ALIGNED_ROWS,
  FEWEST_ROWS_OFF_BY_ONE,
  LEAST_DISTINCT_TEXTS,
  MOST_CLASSES,
  MOST_OPTIONS,
} from './thresholds.ts';

const ITEM_FEATURES = /^(image|img|visual|vision|text|txt|textual|audio|video|acoustic|item|[vta])[-_.]?feat/i;
/** Splits that differ by more rows are no parallel files. */
const MOST_ROWS_LOST = 20;

interface Owner {
  folder: string;
  target: string;
  shown: string;
  size: number;
  role?: SpaceRole;
  table?: Candidate;
}

function sizesOf({ profiles }: Candidate): (number | undefined)[] {
  return profiles.map((profile) => (profile?.isWhole ? profile.rows : undefined));
}

export function isMatrix({ profiles: [profile] }: Candidate): boolean {
  const columns = profile?.columns ?? [];
  return (
    columns.length === 0 ||
    (columns.length >= 8 &&
      columns.every(({ type, name }, at) => (type === 'number' || type === 'integer') && name === String(at)))
  );
}

function holdsVectors(table: Candidate): boolean {
  const { spec, profiles } = table;
  return spec.id === undefined && isMatrix(table) && (profiles[0]?.columns ?? []).every((one) => one.isAllNumbers);
}

/** A matrix, or one column that says something of another file's rows: its values repeat, or its name says so. */
export function isBare(table: Candidate): boolean {
  const columns = table.profiles[0]?.columns ?? [];
  return (
    isMatrix(table) ||
    (columns.length === 1 && (!isNearlyUnique(columns[0]!) || /label|(?<!\.)name|text|title/i.test(table.stem)))
  );
}

/** With no ID and no text of its own, a long table beside a parallel text says something of each line. */
function isAboutOtherRows({ spec, profiles: [profile] }: Candidate): boolean {
  const isExample = (column: Column): boolean => isProse(column) && isNearlyUnique(column, LEAST_DISTINCT_TEXTS);
  return spec.id === undefined && profile!.rows >= FEWEST_ROWS_OFF_BY_ONE && !profile!.columns.some(isExample);
}

/** One column, or several that are all classes, as the answers to the four questions of a story are. */
function holdsOnlyValues({ profiles: [profile] }: Candidate): boolean {
  const { columns } = profile!;
  return (
    columns.length === 1 ||
    (!hasHeader(profile!) && columns.every(({ values }) => values.distinct.length <= MOST_OPTIONS))
  );
}

/** Two such files, as of two time series, are nearly as long by chance. */
function holdsOnlyLabels({ profiles: [profile] }: Candidate): boolean {
  return profile!.columns.length === 1 && holdsClasses(profile!.columns[0]!);
}

/** Pairs of numbers are edges, and as many as a tree has nodes but for one. */
function isEdgeList({ profiles: [profile] }: Candidate): boolean {
  return (
    profile!.columns.length === 2 && !hasHeader(profile!) && profile!.columns.every(({ type }) => type === 'integer')
  );
}

const followedAmong = (tables: readonly Candidate[]): Set<string> =>
  new Set(tables.flatMap(({ spec }) => joinsBy(spec, 'position').map(({ to }) => to)));

/** Of a parallel text, only the side that the others follow. So its labels are lined up with all of them. */
function ownersAmong(all: readonly Candidate[], sets: readonly Ids[]): Owner[] {
  const followed = followedAmong(all);
  const tables = all.filter(({ spec }) => spec.id !== undefined || joinsBy(spec, 'position').length === 0);
  const leads = (table: Candidate): boolean => !isBare(table) || followed.has(table.spec.name);
  const rowsOf = (table: Candidate): Owner[] => {
    const { spec, folder, stem } = table;
    const [size] = sizesOf(table);
    if (size === undefined || isSplit(spec)) return [];
    return [{ folder, target: spec.name, shown: quoted(spec.name), size, role: roleInStem(stem), table }];
  };
  return [
    ...sets
      // Items that are numbered after the users are no rows.
      .filter(
        ({ values, span }) =>
          isWithin(values.codes, 0, Number.POSITIVE_INFINITY) && boundsOf(values.codes)[0] * 10 < span,
      )
      .map(({ name, folder, role, span }) => ({
        folder,
        target: `${name}.${role}`,
        shown: `the ${role} of ${quoted(name)}`,
        size: span,
        role,
      })),

    ...tables.filter(({ spec }) => spec.id !== undefined).flatMap(rowsOf),
    ...tables.filter((table) => table.spec.id === undefined && leads(table)).flatMap(rowsOf),
    ...tables.filter((table) => table.spec.id === undefined && !leads(table)).flatMap(rowsOf),
  ];
}

function alignTable(table: Candidate, owners: readonly Owner[]): void {
  const { spec, stem, folder } = table;
  const [rows = 0] = sizesOf(table);
  const isFeatures = isMatrix(table) && ITEM_FEATURES.test(stem);
  const role = isFeatures ? 'items' : roleInStem(stem);
  const own = owners.findIndex(({ target }) => target === spec.name);
  const near = owners.filter(
    (owner, at) =>
      (own < 0 || at < own) && areNeighbours(folder, owner.folder) && (!role || !owner.role || owner.role === role),
  );
  const byGap = near.toSorted((left, right) => Math.abs(left.size - rows) - Math.abs(right.size - rows));
  // Among many files, some are nearly as long by chance.
  const slack =
    rows >= FEWEST_ROWS_OFF_BY_ONE && (isMatrix(table) || holdsClasses(table.profiles[0]!.columns[0]!)) ? 1 : 0;
  // A row more is most often for padding, or a header.
  const isNear = ({ size, table: own }: Owner): boolean =>
    rows <= size && size - rows <= (own && (isEdgeList(own) || [own, table].every(holdsOnlyLabels)) ? 0 : slack);
  const fitting = rows >= FEWEST_ALIGNED_ROWS ? byGap.find(isNear) : undefined;
  // A name that says whose features they are survives lost rows.
  const named =
    isMatrix(table) && isFeatureName(stem)
      ? byGap.find((owner) => role && owner.role === role && rows <= owner.size && owner.size < 2 * rows)
      : undefined;
  const owner = fitting?.role ? fitting : (named ?? fitting);
  if (!owner) return;
  for (const one of [table, owner.table]) if (one && holdsVectors(one)) one.spec.vectors = true;
  const evidence = `It has ${counted(rows, 'row')}, and there are ${figure(owner.size)} for ${owner.shown}.`;
  const by = isFeatures && owner.role === 'items' && rows <= owner.size ? 'convention' : 'inferred';
  addJoin(spec, { by: 'position', to: owner.target, witness: { by, evidence } });
}

/** Texts, tags and labels in files of their own. One split of equal length shows it, so that a lost row can't hide it. */
function alignSplits(tables: readonly Candidate[]): void {
  const followed = followedAmong(tables);
  const rankOf = ({ spec }: Candidate): number => (spec.text ? 0 : followed.has(spec.name) ? 1 : 2);
  const ordered = tables.toSorted((left, right) => rankOf(left) - rankOf(right));
  ordered.forEach((table, at) => {
    if (joinsBy(table.spec, 'position').length > 0 || followed.has(table.spec.name)) return;
    const sizeIn = (other: Candidate, label?: string): number | undefined =>
      sizesOf(other)[other.spec.files.findIndex((files) => files.split === label)];
    const agrees = (other: Candidate): boolean => {
      const gaps = table.spec.files.map(({ split: label }) =>
        Math.abs((sizeIn(table, label) ?? Number.NaN) - (sizeIn(other, label) ?? Number.NaN)),
      );
      // Two tables of whole records may be equally long, and still be in any order.
      const needsOrder = [table, other].some((one) => isMatrix(one) || holdsOnlyValues(one));
      // Labels go with examples. That they go with other labels is promised only while it holds.
      const hasExamples = [table, other].some((one) => one.spec.text || isMatrix(one) || !holdsOnlyValues(one));
      const mostLost = hasExamples && !nameOtherPairs(table.stem, other.stem) ? MOST_ROWS_LOST : 0;
      return needsOrder && other.folder === table.folder && gaps.includes(0) && gaps.every((gap) => !(gap > mostLost));
    };
    const leader = ordered.slice(0, at).find((other) => joinsBy(other.spec, 'position').length === 0 && agrees(other));
    const isSameTable = leader && leader.stem === table.stem;
    if (!leader || isSameTable || (table.spec.key?.length ?? 0) > 1 || (sizesOf(table)[0] ?? 0) < FEWEST_ALIGNED_ROWS)
      return;
    const { spec } = table;
    // One cause, one finding: the leader's texts stand for the examples.
    if (leader.spec.text) Object.assign(spec, { text: undefined, key: undefined, label: undefined });
    const witness: Witness =
      spec.dialect.form === 'lines' && leader.spec.dialect.form === 'lines' && leader.spec.text
        ? { by: 'convention', evidence: `Its lines go with those of ${quoted(leader.spec.name)}.` }
        : inferred(`Its splits are as long as those of ${quoted(leader.spec.name)}.`);
    addJoin(spec, { by: 'position', to: leader.spec.name, witness });
    const isLabels =
      spec.dialect.form === 'lines' &&
      (table.profiles[0]?.columns[0]?.values.distinct.length ?? Number.NaN) <= MOST_CLASSES;
    if (isLabels && leader.spec.text && leader.spec.label === undefined) leader.spec.labelsIn ??= table.spec.name;
  });
}

export function inferAlignedRows(tables: readonly Candidate[], sets: readonly Ids[]): void {
  const owners = ownersAmong(tables, sets);
  const isKeyless = ({ spec }: Candidate): boolean =>
    spec.id === undefined && spec.nameColumn === undefined && !spec.key && !spec.unique && !spec.columns;
  const followed = followedAmong(tables);
  const texts = owners.filter(({ target, table }) => followed.has(target) && table?.spec.dialect.form === 'lines');
  for (const table of tables) {
    if (isSplit(table.spec) || table.spec.witness.by !== 'inferred') continue;
    if (isBare(table)) {
      if (isKeyless(table)) alignTable(table, owners);
    } else if (isAboutOtherRows(table)) alignTable(table, texts);
  }
  alignSplits(tables.filter(({ spec }) => isSplit(spec) && spec.witness.by === 'inferred'));
}
