// What a change did to each file, for the comment.
import type { Code } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange } from '../../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import { rowsFromOtherSplits, rowsInFile, sourcesOf } from '../../compare/tables/rows.ts';
import { bothOf, pairUp, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import type { Part } from '../../model/declarations.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areSameFiles } from '../../release/same-files.ts';
import type { FileChange, ColumnChange as ReportedColumn } from '../../report/report.ts';
import { naturalOrder } from '../../shared/natural-order.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { attempt } from '../../shared/problem.ts';
import { compareText } from '../../shared/wording.ts';

const MOST_CLASSES = 20;
const MOST_POINTS = 200;

/** What lining up showed of a file. */
export type LinedUpFile = Pick<FileChange, 'path' | 'basePath' | 'rows' | 'columns'>;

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
  if (counts.size * 2 > ranges[0][1] - ranges[0][0]) return undefined;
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
  if (kind === 'same' || rows === 0) return [];
  const own = among(change.explained, ranges[0]).length === 0 ? 'edited' : kind === 'renumbered' ? 'recoded' : kind;
  const points = own === 'shifted' || own === 'shuffled' ? pointsOf(change, table, ranges[0]) : undefined;
  const classes = classesOf(change, ranges, data);
  return [{ name, kind: own, rows, ...(classes && { classes }), ...(points && { points }) }];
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
      part.paths.map((path, shard) => {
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
      columns: table.columns.filter(isHere).flatMap((change) => columnOf(change, table, ranges, data)),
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
      const { rows, columns } = shown.get(path) ?? {};
      return {
        path,
        ...(earlier.path !== path && { basePath: earlier.path }),
        baseSha256: earlier.sha256,
        sha256,
        ...(rows && { rows, columns }),
      };
    }),
    ...added.map(({ path, sha256 }) => ({ path, sha256 })),
    ...removed.map(({ path, sha256 }) => ({ path, baseSha256: sha256 })),
  ];
  return changes.sort((left, right) => compareText(left.path, right.path));
}
