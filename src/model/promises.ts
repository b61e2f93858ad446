import type { ColumnPromise } from './column-promises.ts';
import type { Domain, EdgeColumn, Edges, Part, Space } from './declarations.ts';

/** Why a promise is believed. One that is only `inferred` can't fail a build, unless it held on the base. */
export interface Witness {
  by: 'config' | 'descriptor' | 'convention' | 'inferred';
  /** What a descriptor states or what inference saw, as a sentence. Backticks mark text from the data. */
  evidence?: string;
}

/** Whether a config or a descriptor makes the promise. */
export function isStated(witness: Witness | undefined): boolean {
  return witness?.by === 'config' || witness?.by === 'descriptor';
}

export interface Promised<Kind extends string> {
  kind: Kind;
  witness: Witness;
}

/** Each row of a list or a table has an ID and a name of its own. */
export interface Listing extends Promised<'list'> {
  space: Space;
  /** Whether the IDs are 0 to n - 1. */
  contiguous: boolean;
  /** Set where the names are titles or the like, which may repeat. */
  namesAreLabels?: boolean;
}

/** These rows are among the set's, and may repeat. */
export interface Rows extends Promised<'rows'> {
  edges: Edges;
}

/** These columns identify a row. */
export interface Key extends Promised<'key'> {
  edges: Edges;
  /** Set where a row may lack the key, as a book may lack an ISBN. */
  mayBeBlank?: boolean;
}

/** These columns hold IDs of a domain or, together, the keys of another table. */
export interface Reference extends Promised<'reference'> {
  edges: Edges;
  columns: readonly EdgeColumn[];
  target: Domain | { keys: Edges };
  usesAll?: EveryRowUsed;
}

/** Each row of the target is referred to. The words are for messages: every `graph` has a `node`. */
export interface EveryRowUsed {
  every: string;
  has: string;
}

/** The nodes fall into graphs, and both ends of an edge lie in one. */
export interface SeparateGraphs extends Promised<'graphs'> {
  edges: Edges;
  nodes: Space;
  graphOfNode: Edges;
  /** Set where each graph numbers its own nodes from 0. */
  graphOfEdge?: Edges;
}

export const SPLIT_NAMES = ['train', 'valid', 'test'] as const;
export type SplitName = (typeof SPLIT_NAMES)[number];

export interface Split extends Edges {
  use: SplitName;
  /** Where it differs from that of the other splits. */
  witness?: Witness;
  /** For texts whose labels are in a parallel file: that file's rows, with the role `label`. */
  labelledBy?: Edges;
}

/** Splits of different use share nothing. There may be several of each use, the main one first. */
export interface Splits extends Promised<'splits'> {
  splits: readonly Split[];
  /** Set where the held-out rows are later than those of training, or are named as a cold start. */
  bringsNewIds?: boolean;
  /** Set where rows of three numbers were taken for triples by their values alone: the setting that says otherwise. */
  pairsSetting?: string;
  /** Set where a row's text is all its cells, which must be equal as they are written. */
  areWholeRows?: boolean;
}

/** The splits were cut from these rows. */
export interface Whole extends Promised<'whole'> {
  whole: Edges;
  splits: readonly Split[];
}

/**
 * These rows go with that split, and are not true. Where items are drawn for each positive, the column `positive` holds
 * it, or the column `line` counts the split's rows.
 */
export interface Negatives extends Promised<'negatives'> {
  negatives: Edges;
  split: Split;
}

/** These are the users' interactions with items, unsplit. */
export interface Interactions extends Promised<'interactions'> {
  edges: Edges;
}

/** These triples describe the set's items. */
export interface Graph extends Promised<'graph'> {
  edges: Edges;
  /** Whether a model takes an item's ID for its entity's, where no link says otherwise. */
  itemsAreEntities: boolean;
  /** Whether tails are numbered apart from items, so that a tail is never an item. */
  tailsApart: boolean;
}

/** Item i is entity i. For a table, the "entities" are its own rows. */
export interface Alignment extends Promised<'aligned'> {
  items: Space;
  entities: Space;
  /** Whether both sides have names that are meant to be the same. */
  byName: boolean;
  /** Whether an item may lack an entity, as it may lack a row of text. */
  partial?: boolean;
  /** The setting that picks the column of names. */
  nameSetting: string;
}

/** Items reach entities through a map, so that their IDs need not be equal. */
export interface Link extends Promised<'link'> {
  /** Its columns have the roles `item` and `entity`. */
  edges: Edges;
  graph?: Edges;
  /** Whether interactions name an item by its row in the map, not by the map's column of items. */
  itemsAreRows: boolean;
  /** Whether the graph is the only list of entities, so that an entity in no triple doesn't exist. */
  graphListsEntities: boolean;
  /** Whether the graph may have been renumbered so that the entity of row i is i, whatever the map calls it. */
  mayBeByRow?: boolean;
}

/** Row i of the part belongs to ID i where the owner's IDs are 0 to n - 1, and otherwise to the owner's i-th row. */
export interface Position extends Promised<'position'> {
  label: string;
  part: Part;
  owner: Domain;
  /** Whose IDs the columns of a matrix are. */
  columns?: Domain;
  /** Further matrices with the same axes, which share its check. */
  further?: readonly Part[];
  /** The part's own rows, where they have the owner's IDs in a column, and so may be in any order. */
  keyed?: Space;
  /** Set where the rows of both have names, which show whose they are. */
  byName?: boolean;
  /** Set where the part is the owner's own file, so that a row belongs to the row that holds it. */
  inOwnRow?: boolean;
  holdsVectors?: boolean;
  /** Whose rows they are, where that is known. */
  of?: 'user' | 'item' | 'entity';
}

/** The splits of a table have the same columns. */
export interface SameColumns extends Promised<'columns'> {
  parts: readonly Part[];
  /** The columns that only the held-out splits need. */
  optional: readonly string[];
}

/** Two files hold the same rows. */
export interface Copy extends Promised<'copy'> {
  original: Edges;
  copy: Edges;
}

/** A table has text for every item. `filled` is a column of its part, and `columns` are the text columns in the file. */
export interface Text extends Promised<'text'> {
  items: Space;
  table: Space;
  filled: string;
  columns: readonly string[];
}

/** The numbers in a column of labels stand for these names. */
export interface Classes extends Promised<'classes'> {
  /** The table's splits. */
  parts: readonly Part[];
  /** Its name in the file: `text` in a parallel file of lines. */
  column: string;
  /** As stated, where a name's position is its number, or as a list beside the data has them. */
  names: readonly string[] | Space;
  /** The file that gives the names. */
  path: string;
}

/** A paper or a descriptor states this many of a thing: `users`, `triples`, `rows`, or a split by its label. */
export interface StatedCount extends Promised<'count'> {
  thing: string;
  expected: number;
  /** Where the count is of the records in these files. */
  part?: Part;
}

/** The splits have these shares, as in 60, 20 and 20. */
export interface StatedShares extends Promised<'shares'> {
  shares: readonly number[];
}

/** A descriptor states a file's checksum in hex, its size, or both. */
export interface StatedChecksum extends Promised<'checksum'> {
  path: string;
  hash?: { algorithm: string; hex: string };
  bytes?: number;
  /** Set where `path` is a folder, as DVC hashes one: how many files it holds. */
  files?: number;
}

/** A descriptor is one that its own tool loads. `faults` are what the tool would refuse, or load wrongly. */
export interface SoundDescriptor extends Promised<'descriptor'> {
  /** In the set's folder. */
  file: string;
  tool: string;
  faults: readonly string[];
}

/** The set has the files that its convention usually has. An `optional` one is missed only if a sibling has it. */
export interface UsualFiles extends Promised<'files'> {
  files: readonly { name: string; present: boolean; optional?: boolean }[];
}

/** The runs in these logs converged. */
export interface Runs extends Promised<'runs'> {
  logs: readonly Part[];
}

export type AnyPromise =
  | Listing
  | Rows
  | Key
  | Reference
  | SeparateGraphs
  | Splits
  | Whole
  | Negatives
  | Interactions
  | Graph
  | Alignment
  | Link
  | Position
  | SameColumns
  | Copy
  | Text
  | Classes
  | ColumnPromise
  | StatedCount
  | StatedShares
  | StatedChecksum
  | SoundDescriptor
  | UsualFiles
  | Runs;

export type PromiseOf<Kind extends AnyPromise['kind']> = Extract<AnyPromise, { kind: Kind }>;
