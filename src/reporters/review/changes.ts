// What differs from the base, in words.
import type { BaseComparison, Change, ColumnChange, FileChange } from '../../report/report.ts';
import { groupBy, sumOf } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { counted, figure, listed, quoted, someOf } from '../../shared/wording.ts';
import { inSet } from '../phrases.ts';

const MOST_COLUMNS = 3;
const MOST_CLASSES = 6;

/** Reports store these under older names. */
const SHOWN_AS = new Map([
  ['likes', 'interactions'],
  ['facts', 'triples'],
]);

const DONE: Record<ColumnChange['kind'], string> = {
  shifted: 'slipped',
  shuffled: 'shuffled',
  exchanged: 'exchanged',
  recoded: 'recoded',
  edited: 'edited',
  added: 'added',
  removed: 'removed',
};

function amounts(counts: [count: number | undefined, how: string][]): string[] {
  return counts.flatMap(([count, how]) => (count ? `${figure(count)} ${how}` : []));
}

function changeText({ added, removed, renumbered, moved, edited, column, examples }: Change): string {
  const parts = amounts([
    [added, 'added'],
    [removed, 'removed'],
    [renumbered, 'renumbered'],
    [moved, 'moved between splits'],
    [edited, column === undefined ? 'edited' : `edited in ${quoted(column)}`],
  ]);
  return `${parts.join(', ') || 'no change'}${examples.length > 0 ? ` (${examples.slice(0, 3).join('; ')})` : ''}`;
}

function fromTo({ base, now }: { base: number; now: number }): string {
  return `${figure(base)} → ${figure(now)}`;
}

/** A line for each list, split or graph that changed, by name. */
export function changeLines(base: BaseComparison | undefined): string[] {
  if (!base || base.state === 'unreadable') return [];
  if (base.state === 'first-release') return ['The base holds no release, so this is the first.'];
  const nameOf = ({ set, what }: Pick<Change, 'set' | 'what'>): string => inSet(set, SHOWN_AS.get(what) ?? what);
  const sizes = (base.counts ?? []).filter((size) => size.base !== size.now);
  const lines = [
    ...base.removedSets.map((set) => `File set ${quoted(set)} is removed.`),
    ...base.addedSets.map((set) => `File set ${quoted(set)} is new.`),
    ...groupBy([...sizes, ...base.changes], nameOf).map(
      (group) =>
        `${nameOf(group[0])}: ${group.map((one) => ('now' in one ? fromTo(one) : changeText(one))).join(', ')}`,
    ),
  ];
  const isTold = lines.length > 0 || base.unread.length > 0 || base.files !== undefined || base.counts?.length;
  return isTold ? lines : ['No name, ID or row that was compared differs.'];
}

/** The gravest kind first. Columns that fared alike are named together. */
function columnTexts({ columns = [], rows: size }: FileChange): string[] {
  const kinds = Object.keys(DONE);
  const ordered = columns.toSorted((left, right) => kinds.indexOf(left.kind) - kinds.indexOf(right.kind));
  const isWhole = ({ kind }: ColumnChange): boolean => kind === 'added' || kind === 'removed';
  const groups = groupBy(ordered, (column) => `${column.kind} ${isWhole(column) || column.rows}`);
  const texts = groups.slice(0, MOST_COLUMNS).map((group) => {
    const [[{ kind, rows }], names] = [
      group,
      someOf(
        group.map(({ name }) => name),
        MOST_COLUMNS,
      ),
    ];
    if (isWhole(group[0])) return `${group.length > 1 ? 'columns' : 'column'} ${names} ${DONE[kind]}`;
    return `${size ? `${figure(rows)} of ${counted(size.now, 'row')}` : counted(rows, 'row')} ${DONE[kind]} in ${names}`;
  });
  const more = groups.slice(MOST_COLUMNS).flat().length;
  return more > 0 ? [...texts, counted(more, 'more column')] : texts;
}

export function fileChangeText(file: FileChange): string {
  const { rows, basePath, baseSha256, sha256 } = file;
  if (baseSha256 === undefined) return `new${rows ? `, with ${counted(rows.now, 'row')}` : ''}`;
  if (sha256 === undefined) return `removed${rows ? `, with ${counted(rows.base, 'row')}` : ''}`;
  const counts = amounts([
    [rows?.added, 'added'],
    [rows?.removed, 'removed'],
    [rows?.moved, 'from another split'],
  ]);
  const size = rows && (rows.base === rows.now ? figure(rows.now) : fromTo(rows));
  const isResized = counts.length > 0 || rows?.base !== rows?.now;
  const parts = [
    ...columnTexts(file),
    ...(isResized ? [[`${size} rows`, ...counts].join(', ').replace(', ', ': ')] : []),
  ];
  if (parts.length === 0 && sha256 !== baseSha256)
    parts.push(rows ? 'the same rows, in another order or form' : 'changed');
  return [...(basePath === undefined ? [] : [`was ${quoted(basePath)}`]), ...parts].join('; ');
}

/** For each column of labels, the classes whose counts changed most. */
export function classLines(files: readonly FileChange[]): string[] {
  return files.flatMap(({ path, columns = [] }) =>
    columns.flatMap(({ name, classes = [] }) => {
      if (classes.length === 0) return [];
      const growthOf = ({ base, now }: (typeof classes)[number]): number => Math.abs(now - base);
      const named = classes.some(growthOf) ? classes.filter(growthOf) : classes;
      const shown = named.toSorted((left, right) => growthOf(right) - growthOf(left)).slice(0, MOST_CLASSES);
      const more = named.length > shown.length ? `, and ${figure(named.length - shown.length)} more` : '';
      const counts = shown.map((one) => `${quoted(one.name)} ${fromTo(one)}`).join(', ');
      return `Rows by ${quoted(name)} in ${quoted(path)}: ${counts}${more}`;
    }),
  );
}

/** The change in a few words, for a headline. */
export function changeSummary({ files }: BaseComparison): string {
  if (files === undefined) return 'The change was compared with the base';
  const [first, ...others] = files;
  if (!first) return 'No data file changed';
  const where = others.length === 0 ? quoted(baseNameOf(first.path)) : counted(files.length, 'file');
  if (files.every(({ sha256, baseSha256 }) => sha256 === baseSha256)) return `${where} moved`;
  if (files.every(({ baseSha256 }) => baseSha256 === undefined)) return `${where} added`;
  const columns = files.flatMap(({ columns = [] }) => columns);
  const names = new Set(columns.map(({ name }) => name));
  const noun = names.size === 1 ? `${quoted(columns[0]!.name)} value` : 'value';
  const parts = [
    [sumOf(columns, ({ rows }) => rows), noun, 'changed'] as const,
    [sumOf(files, ({ rows }) => rows?.added ?? 0), 'row', 'added'] as const,
    [sumOf(files, ({ rows }) => rows?.removed ?? 0), 'row', 'removed'] as const,
  ].flatMap(([count, what, how]) => (count > 0 ? `${counted(count, what)} ${how}` : []));
  const isAllTold =
    files.every(({ rows }) => rows && !rows.moved) &&
    columns.every(({ kind }) => kind === 'edited' || kind === 'recoded');
  return isAllTold && parts.length > 0 ? `${listed(parts)} in ${where}` : `${where} changed`;
}
