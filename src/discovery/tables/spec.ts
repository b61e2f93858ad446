// What a release's files are: tables, joined by key or by position. This folder alone turns them into promises.
import type { COLUMN_MEANINGS } from '../../model/column-promises.ts';
import type { SpaceRole } from '../../model/declarations.ts';
import type { EveryRowUsed, SplitName, Witness } from '../../model/promises.ts';
import type { Reading, TableDialect, TableReading } from '../../model/reading.ts';

export const BY_CONVENTION: Witness = { by: 'convention' };

/** The files of a table, or of one of its splits. */
export interface TableFiles {
  /** The shards, in order. A pattern that matches nothing stays as it is, so that its absence blocks the checks. */
  paths: string[];
  /** The array or the list, in a file that holds several. */
  member?: string;
  /** For a split without a header, whose columns have other places than those of training: their names there. */
  header?: string[];
  /** What it calls the columns that training calls otherwise. */
  ownNames?: ReadonlyMap<string, string>;
  split?: string;
  /** Absent for a split that is neither trained nor scored on, such as `unsupervised`. */
  use?: SplitName;
  /** Where they have a reader of their own, which names each column for its role. Else the table's `dialect` applies. */
  reading?: Reading;
  /** Whether that reader's `label` parts the true rows from the negatives. */
  isLabelled?: boolean;
  /** Files that are read alike and hold the same rows. */
  copies?: string[];
  /** The columns with a meaning that this split lacks, as a test split may lack its answers. */
  lacks?: string[];
  /** As a descriptor states them. */
  rows?: number;
  /** Where it differs from the table's. */
  witness?: Witness;
}

/** Its columns hold IDs of the other table. `history[]` stands for each ID in the lists of the column `history`. */
export interface KeyJoin {
  by: 'key';
  columns: string[];
  /** Set where each row of the other table must be referred to: what a row is there, and what one is here. */
  usesAll?: EveryRowUsed;
}

/** Row i belongs to ID i where the other table's IDs are 0 to n - 1, else to its i-th row, split by split. */
export interface PositionJoin {
  by: 'position';
  /** 1 for the columns of a matrix. */
  axis?: 0 | 1;
  /** Whether the rows of both have the same names, and the setting that says so. By default they do, where both have any. */
  names?: { areSame: boolean; setting: string };
}

export type JoinSpec = (KeyJoin | PositionJoin) & {
  /** `TABLE`, `TABLE.COLUMN`, `SET` for its items, or `SET.users` and its kin. A table of the same set comes first. */
  to: string;
  /** Set where the joining column holds text. Where the other table numbers named rows, the join then goes by the names. */
  holdsNames?: boolean;
  witness?: Witness;
};

/** What a table's rows are to its set. The first three hold each key once. */
export type Holds =
  | { kind: 'interactions' }
  | { kind: 'graph'; itemsAreEntities: boolean; tailsApart: boolean }
  | { kind: 'link'; leadsToGraph: boolean; itemsAreRows: boolean; graphListsEntities: boolean; mayBeByRow?: boolean }
  /** What these splits were cut from. */
  | { kind: 'whole'; splits: string[]; witness: Witness }
  /** `pairs` is set where each line starts with a pair of the split, and says whether every pair has a line. */
  | { kind: 'negatives'; split: string; pairs?: { areAll: boolean; witness: Witness } }
  /** No more than its joins say. */
  | { kind: 'rows' };

/** The names of the numbers in a column of labels: as stated in the file at `path`, or as a list there has them. */
export interface ClassNames {
  column: string;
  names: string[] | TableSpec;
  path: string;
  witness?: Witness;
}

/** An entry of the config's `columns`. Only what the config doesn't state has a witness. */
export interface ColumnMeaning {
  column: string;
  is: (typeof COLUMN_MEANINGS)[number];
  /** The other columns that it speaks of: the choices, the answer's text, the tokens, the source, the example. */
  of: string[];
  /** The column that an offset points into. */
  context?: string;
  /** The parallel table that has the columns `of`, where they are not in this one. */
  table?: string;
  witness?: Witness;
}

/** The columns of its own table that it takes to check. */
export function columnsBehind({ column, of, context, table }: ColumnMeaning): string[] {
  return [column, ...(table === undefined ? of : []), ...(context === undefined ? [] : [context])];
}

/** Where a field has no comment, it is the config's setting of that name. So whatever is found, `init` can write. */
export interface TableSpec {
  name: string;
  /** One entry, or one for each split. */
  files: TableFiles[];
  /** How the files are written. They are read for the columns that the promises need. */
  dialect: Omit<TableReading, 'format' | 'columns' | 'member'>;
  /** Without it, the table is a list of its rows, and holds whatever the roles of its key say. */
  holds?: Holds;
  /** Whose list it is, in its set. */
  lists?: SpaceRole;
  id?: string;
  /** Set where it has no `id`, and its rows count from 1. */
  firstId?: 1;
  /** The config's `name`. */
  nameColumn?: string;
  /** Set where the names are titles or the like, which may repeat. */
  namesAreLabels?: boolean;
  /** The name by which a row joins another list, where it has one besides its own. */
  joinColumn?: string;
  contiguous?: boolean;
  key?: string[];
  roles?: Partial<Record<'user' | 'item' | 'head' | 'relation' | 'tail' | 'time', string>>;
  unique?: string[][];
  text?: string[];
  /** Set where `text` is all that a row holds, and no prose. */
  areWholeRows?: boolean;
  /** Set where `text` is a chat whose system prompts are no part of the example. */
  hasFixedSystem?: boolean;
  label?: string;
  negatives?: string;
  /** Columns that a split may lack. */
  optional?: string[];
  vectors?: true | string[];
  /** Set for the splits that a descriptor lists as separate tables. They are joined only to be compared. */
  isOfDescribedFiles?: boolean;
  splitBy?: { column: string } & Partial<Record<SplitName, string[]>>;
  /** Set where held-out rows may rightly have IDs that training's lack, as in a split by time. */
  bringsNewIds?: boolean;
  /** Set where rows of three numbers were taken for triples by their values alone: the setting that says otherwise. */
  pairsSetting?: string;
  classes?: ClassNames[];
  columns?: ColumnMeaning[];
  /** The table with the labels of its splits: parallel lines, or an array whose rows they list. The config's `label` may name it. */
  labelsIn?: string;
  /** For edges: the tables whose `label` gives each node its graph and, where each graph numbers its own nodes, each edge. */
  withinGraphs?: { ofNodes: string; ofEdges?: string };
  joins: JoinSpec[];
  /** Why the files are taken for such a table. */
  witness: Witness;
  /** Why a field is believed, where that differs. */
  why: Partial<Record<'id' | 'key' | 'unique' | 'text' | 'splitBy', Witness>>;
}

/** By convention, unless `fields` say otherwise. */
export function tableOf(name: string, files: TableFiles[], fields: Partial<TableSpec> = {}): TableSpec {
  return { name, files, dialect: {}, joins: [], witness: BY_CONVENTION, why: {}, ...fields };
}

/** How one entry of a table's files is written. */
export function dialectIn({ dialect }: TableSpec, { member, header }: TableFiles): TableDialect {
  return { ...dialect, ...(member !== undefined && { member }), ...(header && { header, headerLine: 0 }) };
}

export function isSplit({ files }: Pick<TableSpec, 'files'>): boolean {
  return files[0]!.split !== undefined;
}

export function pathsOf(tables: readonly TableSpec[]): string[] {
  return tables.flatMap(({ files }) => files).flatMap(({ paths, copies = [] }) => [...paths, ...copies]);
}

export function joinsBy<By extends JoinSpec['by']>({ joins }: TableSpec, by: By): (JoinSpec & { by: By })[] {
  return joins.filter((join): join is JoinSpec & { by: By } => join.by === by);
}

/** Replaces the join that starts from the same columns, or the same axis. */
export function addJoin({ joins }: TableSpec, join: JoinSpec): void {
  const startOf = (one: JoinSpec): string | number => (one.by === 'key' ? one.columns.join('\n') : (one.axis ?? 0));
  const at = joins.findIndex((other) => startOf(other) === startOf(join));
  joins[at < 0 ? joins.length : at] = join;
}

/** Several columns are parted by commas. */
export function columnsIn(text: string): string[] {
  return text.split(/ *, +/);
}

export const LIST_MARK = '[]';

export function listColumnOf(text: string): string | undefined {
  return text.endsWith(LIST_MARK) ? text.slice(0, -LIST_MARK.length) : undefined;
}

/** Whether a target such as `movies` or `movies.id` lies in the table or file set of that name. */
export function isTargetIn(target: string, name: string): boolean {
  return target === name || target.startsWith(`${name}.`);
}
