// What a change did to each file, for the comment.
import { BLANK, type Code } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange } from '../../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import { captionOf, editOf, rowsFromOtherSplits, rowsInFile, sourcesOf } from '../../compare/tables/rows.ts';
import { bothOf, pairUp, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { isOfFiles, type Part } from '../../model/declarations.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areSameFiles } from '../../release/same-files.ts';
import type { Example, FileChange, ColumnChange as ReportedColumn } from '../../report/report.ts';
import { naturalOrder } from '../../shared/natural-order.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { attempt } from '../../shared/problem.ts';
import { compareText } from '../../shared/wording.ts';

const MOST_CLASSES = 20;
const MOST_POINTS = 200;
const MOST_EXAMPLES = 3;

/** What lining up showed of a file. */
export type LinedUpFile = Pick<FileChange, 'path' | 'basePath' | 'rows' | 'columns' | 'examples'>;

type Range = [start: number, end: number];

function among(rows: Int32Array, [start, end]: Range): Int32Array {
  return rows.filter((row) => row >= start && row < end);
}

function classesOf(
  { now, base }: ColumnChange<TableColumn>,
  ranges: Versions<Range>,
  data: Data,
): ReportedColumn['classes'] {
  if (now!.isHidden || now!.ids || Math.max(indexOf(now!).distinct, indexOf(base!).distinct) > MOST_CLASSES)
    return undefined;
  const counts = new Map<Code, [now: number, base: number]>();
  [now!, base!].forEach(({ values }, version) => {
    for (const value of values.subarray(...ranges[version]!)) {
      if (!counts.has(value)) counts.set(value, [0, 0]);
      counts.get(value)![version]!++;
    }
  });
  const filled = ranges[0][1] - ranges[0][0] - (counts.get(BLANK)?.[0] ?? 0);
  if (counts.size * 2 > filled) return undefined;
  return [...counts]
    .map(([value, [after, before]]) => ({ name: data.codebook.text(value), base: before, now: after }))
    .sort((left, right) => naturalOrder(left.name, right.name));
}

function pointsOf(
  change: ColumnChange<TableColumn>,
  table: TableChange,
  [start, end]: Range,
): ReportedColumn['points'] {
  const sources = change.offset === undefined ? sourcesOf(change, table) : undefined;
  const moved = among(change.explained, [start, end]);
  const step = Math.ceil((end - start) / MOST_POINTS);
  const sourceOf = (row: number): number => {
    if (sources) return sources[row]! < 0 ? row : sources[row]!;
    return row >= moved[0]! && row <= moved.at(-1)! ? row + change.offset! : row;
  };
  const rows = new Set([
    ...moved.subarray(0, 2),
    ...rowNumbers(Math.ceil((end - start) / step)).map((at) => start + at * step),
  ]);
  return [...rows].sort((left, right) => left - right).map((row) => [row - start, sourceOf(row) - start]);
}

function columnOf(
  change: ColumnChange<TableColumn>,
  table: TableChange,
  ranges: Versions<Range>,
  data: Data,
): ReportedColumn[] {
  const { now, base, kind } = change;
  const name = (now ?? base)!.name;
  if (kind === 'added' || kind === 'removed') return [{ name, kind, rows: ranges[0][1] - ranges[0][0] }];
  const rows = among(change.rows, ranges[0]).length;
  const hasHeading = !now!.isFile && !now!.isHidden && !/^\d+$/.test(name);
  if (kind === 'same' || rows === 0)
    return hasHeading && name !== base!.name ? [{ name, kind: 'renamed', rows: 0 }] : [];
  const own = among(change.explained, ranges[0]).length === 0 ? 'edited' : kind === 'renumbered' ? 'recoded' : kind;
  const points = own === 'shifted' || own === 'shuffled' ? pointsOf(change, table, ranges[0]) : undefined;
  const classes = classesOf(change, ranges, data);
  return [{ name, kind: own, rows, ...(classes && { classes }), ...(points && { points }) }];
}

/** A few edited cells, first one of each column, and then rows that came or went. */
function examplesOf(
  changes: readonly ColumnChange<TableColumn>[],
  table: TableChange,
  [now, base]: Versions<TableFile>,
  data: Data,
): Example[] {
  const firstOf = (rows: Int32Array, { range }: TableFile): number[] => [
    ...among(rows, range).subarray(0, MOST_EXAMPLES),
  ];
  const [after, before] = table.tables;
  const edits = changes
    .filter((change) => change.now && change.base)
    .flatMap((change) => firstOf(change.rows, now).map((row, rank) => ({ change, row, rank })))
    .sort((left, right) => left.rank - right.rank)
    .flatMap(({ change, row }): Example[] => {
      const edit = editOf(change, row, table, data);
      if (!edit || edit.base === edit.now) return [];
      return [{ ...after.locate(row, change.now), message: `${edit.base} is now ${edit.now}.`, change: edit }];
    });
  const nameOf = (version: LoadedTable, row: number): string => data.quoteEach(captionOf(version, row, data));
  return [
    ...edits,
    ...firstOf(table.added, now).map((row) => ({
      ...after.locate(row),
      path: now.path,
      message: `${nameOf(after, row)} is new.`,
    })),
    ...firstOf(table.removed, base).map((row) => ({ path: now.path, message: `${nameOf(before, row)} is gone.` })),
  ].slice(0, MOST_EXAMPLES);
}

/** A split's file or a file beside it, in one version. */
interface TableFile {
  path: string;
  part: Part;
  split: number;
  likeness: string;
  range: Range;
}

export function filesOf({ table, splits }: LoadedTable, data: Data): TableFile[] {
  return table.pieces.flatMap((piece, split) =>
    [piece, ...piece.beside].flatMap(({ part }, at) =>
      // An image has no rows to tell of.
      (isOfFiles(part) ? [] : part.paths).map((path, shard) => {
        const range = rowsInFile(path, part, data.content(part)).map((row) => row + splits[split]!.start) as Range;
        return { path, part, split, likeness: `${piece.label} ${at} ${shard}`, range };
      }),
    ),
  );
}

export function linedUpFilesOf(compared: ComparedTable, data: Data): LinedUpFile[] {
  const table = compared.linedUp(data);
  const files = bothOf(table.tables, (version) => filesOf(version, data));
  const moved = rowsFromOtherSplits(table);
  const { pairs } = pairUp(files, [({ path }) => path, ({ likeness }) => likeness, () => 'the only one left']);
  return pairs.map((versions) => {
    const [now, base] = versions;
    const ranges = bothOf(versions, ({ range }) => range);
    const isHere = ({ now: column, base: before }: ColumnChange<TableColumn>): boolean =>
      column ? column.origins[now.split]?.part === now.part : before!.origins[base.split]?.part === base.part;
    const [added, arrived, removed] = [
      among(table.added, now.range),
      among(moved, now.range),
      among(table.removed, base.range),
    ];
    const [size, sizeBefore] = bothOf(ranges, ([start, end]) => end - start);
    const changes = table.columns.filter(isHere);
    return {
      path: now.path,
      ...(base.path !== now.path && { basePath: base.path }),
      rows: {
        base: sizeBefore,
        now: size,
        added: added.length,
        removed: removed.length,
        ...(arrived.length > 0 && { moved: arrived.length }),
      },
      columns: changes.flatMap((change) => columnOf(change, table, ranges, data)),
      examples: examplesOf(changes, table, versions, data),
    };
  });
}

/** Every data file that differs from the base, with what lining up showed of it. A file that only moved is one entry. */
export async function fileChangesOf(
  head: OpenRelease,
  base: OpenRelease,
  linedUp: readonly LinedUpFile[],
): Promise<FileChange[]> {
  const differing = async (release: OpenRelease): Promise<Map<string, string>> => {
    const checksums = new Map<string, string>();
    for (const path of release.dataPaths()) {
      const sha256 =
        (await areSameFiles([path], head.files, base.files)) || (await attempt(() => release.files.checksum(path)));
      if (typeof sha256 === 'string') checksums.set(path, sha256);
    }
    return checksums;
  };
  const [now, before] = [await differing(head), await differing(base)];
  const shown = new Map(linedUp.toReversed().map((file) => [file.path, file]));
  type File = { path: string; sha256: string; earlierPath: string };
  const { pairs, added, removed } = pairUp<File>(
    bothOf([now, before], (files, at) =>
      [...files].map(([path, sha256]) => ({
        path,
        sha256,
        earlierPath: (at === 0 && shown.get(path)?.basePath) || path,
      })),
    ),
    [
      ({ path }) => path,
      ({ earlierPath }) => earlierPath,
      ({ sha256, path }) => `${sha256} ${baseNameOf(path)}`,
      ({ sha256 }) => sha256,
    ],
  );
  const changes: FileChange[] = [
    ...pairs.map(([{ path, sha256 }, earlier]) => {
      const { rows, columns, examples } = shown.get(path) ?? {};
      return {
        path,
        ...(earlier.path !== path && { basePath: earlier.path }),
        baseSha256: earlier.sha256,
        sha256,
        ...(rows && { rows, columns, examples }),
      };
    }),
    ...added.map(({ path, sha256 }) => ({ path, sha256 })),
    ...removed.map(({ path, sha256 }) => ({ path, baseSha256: sha256 })),
  ];
  return changes.sort((left, right) => compareText(left.path, right.path));
}
