import type { SplitName } from '../../src/model/promises.ts';

export const GRAPH_NAMES = ['homo', 'publish', '1hop', '2hop'] as const;
export type GraphName = (typeof GRAPH_NAMES)[number];

export interface ListRow {
  name: string;
  id: number;
}
export type Pair = [row: number, column: number];
export type Triple = [head: number, relation: number, tail: number];

/** Rows are either held in an array, to be changed, or streamed: made anew each time that they are read. */
export type Storage = 'held' | 'streamed';
type Rows<Row, In extends Storage> = { held: Row[]; streamed: Iterable<Row> }[In];

/** The folder `kg/NAME`. Lists come in the order of their IDs, and interactions are pairs of user and item. */
export interface GraphSet<In extends Storage = 'held'> {
  users: Rows<ListRow, In>;
  items: Rows<ListRow, In>;
  entities: Rows<ListRow, In>;
  relations: Rows<ListRow, In>;
  train: Rows<Pair, In>;
  valid: Rows<Pair, In>;
  test: Rows<Pair, In>;
  triples: Rows<Triple, In>;
}

export interface Matrix<In extends Storage = 'held'> {
  shape: [rows: number, columns: number];
  pairs: Rows<Pair, In>;
}

export interface MatrixSet<In extends Storage = 'held'> {
  train: Matrix<In>;
  valid: Matrix<In>;
  test: Matrix<In>;
  /** Users by users. Only `social` has it. */
  trust?: Matrix<In>;
  /** Items by categories. Never generated, but written where it is set. */
  category?: Matrix<In>;
}

export type NamedTriple = [head: string, relation: string, tail: string];

/** All but the edges have a row for each node. A node's labels are a 0 or a 1 for each class. */
export interface NodeGraph {
  features: number[][];
  labels: number[][];
  edges: Pair[];
  masks: Record<SplitName, boolean[]>;
}

export interface OtherTasks {
  classification: NodeGraph;
  tracing: Record<SplitName, NamedTriple[]>;
  /** `models.json` and its kin, each by its name without the extension. */
  records: Record<string, object[]>;
}

/** A release before it is written. Delete a set or a part of one, and its files are left out. */
export interface ReleaseModel<In extends Storage = 'held'> extends Partial<OtherTasks> {
  graphs: Partial<Record<GraphName, GraphSet<In>>>;
  matrices: Partial<Record<'general' | 'social', MatrixSet<In>>>;
}
