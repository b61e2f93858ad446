// What differs from the base, in words.
import type { BaseComparison, Change, ColumnChange, FileChange } from '../../report/report.ts';
import { groupBy, sumOf } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { counted, figure, forCount, listed, quoted, someOf } from '../../shared/wording.ts';
import { inSet, withShortQuotes } from '../phrases.ts';
import { pathOf } from '../places.ts';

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
  recoded: 'edited',
  edited: 'edited',
  renamed: 'renamed',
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

/** A column without a header is known by its number. */
function isNumbered(name: string): boolean {
  return /^\d+$/.test(name);
}

function columnNames(names: readonly string[]): string {
  const noun = names.every(isNumbered) ? `${forCount(names.length, 'column', 'columns')} ` : '';
  return noun + someOf(names, MOST_COLUMNS);
}

/** Columns that fared alike, such as "14 of 445 rows edited in `a`, 4 in `b` and `c`". */
function columnText(alike: readonly ColumnChange[], size: FileChange['rows']): string {
  const { kind } = alike[0]!;
  const namesOf = (columns: readonly ColumnChange[]): string[] => columns.map(({ name }) => name);
  const [noun, names] = [forCount(alike.length, 'column', 'columns'), someOf(namesOf(alike), MOST_COLUMNS)];
  if (kind === 'added' || kind === 'removed') return `${noun} ${names} ${kind}`;
  if (kind === 'renamed') return `${noun} renamed to ${names}`;
  const largestFirst = alike.toSorted((left, right) => right.rows - left.rows);
  const texts = groupBy(largestFirst.slice(0, MOST_COLUMNS), ({ rows }) => String(rows)).map((same, at) => {
    const { rows } = same[0];
    const share = size ? `${figure(rows)} of ${counted(size.now, 'row')}` : counted(rows, 'row');
    return `${at === 0 ? `${share} ${DONE[kind]}` : figure(rows)} in ${columnNames(namesOf(same))}`;
  });
  const more = alike.length - MOST_COLUMNS;
  return [...texts, ...(more > 0 ? [`and some in ${counted(more, 'more column')}`] : [])].join(', ');
}

/** The gravest kind first. An empty file had no columns to compare. */
function columnTexts({ columns = [], rows }: FileChange): string[] {
  const kinds = Object.keys(DONE);
  const ordered = columns.toSorted((left, right) => kinds.indexOf(left.kind) - kinds.indexOf(right.kind));
  if (rows?.base === 0 || rows?.now === 0) return [];
  return groupBy(ordered, ({ kind }) => DONE[kind]).map((alike) => columnText(alike, rows));
}

/** The figures add up: a row that is neither new nor gone came from another file of its table, or went to one. */
function sizeTexts({ base, now, added, removed, moved = 0 }: NonNullable<FileChange['rows']>): string[] {
  const left = base + added + moved - removed - now;
  const counts = amounts([
    [added, 'added'],
    [removed, 'removed'],
    [moved + Math.max(0, -left), 'moved in'],
    [Math.max(0, left), 'moved out'],
  ]);
  return counts.length > 0 ? [`${base === now ? figure(now) : fromTo({ base, now })} rows: ${counts.join(', ')}`] : [];
}

export function fileChangeText(file: FileChange, root?: string): string {
  const { rows, basePath, baseSha256, sha256 } = file;
  if (baseSha256 === undefined) return `new${rows ? `, with ${counted(rows.now, 'row')}` : ''}`;
  if (sha256 === undefined) return `removed${rows ? `, with ${counted(rows.base, 'row')}` : ''}`;
  const parts = [...columnTexts(file), ...(rows ? sizeTexts(rows) : [])];
  if (parts.length === 0 && sha256 !== baseSha256)
    parts.push(rows ? 'the same rows, in another order or form' : 'changed');
  return [...(basePath === undefined ? [] : [`was ${quoted(pathOf({ path: basePath }, root))}`]), ...parts].join('; ');
}

/** For each column of labels, the classes whose counts changed most. */
export function classLines(files: readonly FileChange[], nameOf: (file: FileChange) => string): string[] {
  return files.flatMap((file) =>
    (file.columns ?? []).flatMap(({ name, classes = [] }) => {
      if (classes.length === 0) return [];
      const growthOf = ({ base, now }: (typeof classes)[number]): number => Math.abs(now - base);
      const named = classes.some(growthOf) ? classes.filter(growthOf) : classes;
      const shown = named.toSorted((left, right) => growthOf(right) - growthOf(left)).slice(0, MOST_CLASSES);
      const more = named.length > shown.length ? `, and ${figure(named.length - shown.length)} more` : '';
      const counts = shown.map((one) => `${withShortQuotes(quoted(one.name))} ${fromTo(one)}`).join(', ');
      return `Rows by ${columnNames([name])} in ${quoted(nameOf(file))}: ${counts}${more}`;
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
  const noun = names.size === 1 && !isNumbered(columns[0]!.name) ? `${quoted(columns[0]!.name)} value` : 'value';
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
