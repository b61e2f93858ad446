import type { Sparse } from '../solver/sparse.ts';

/** Triples with entities and relations numbered from 0. An item without an entity has −1. */
export interface Graph {
  entities: number;
  heads: Int32Array;
  relations: Int32Array;
  tails: Int32Array;
  /** The entity that a loader gives each item. */
  released: Int32Array;
  /** The entity with each item's name, where the release has the names to tell. */
  repaired?: Int32Array;
}

/** One file set, with users and items numbered from 0. Each split has a row for each user. */
export interface Dataset {
  name: string;
  train: Sparse;
  valid?: Sparse;
  test: Sparse;
  text?: { source: string; byItem: string[] };
  graph?: Graph;
  /** A number for each item's type, where the user gave a table of them. */
  types?: Int32Array;
}
