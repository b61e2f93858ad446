// Finds the arrays in what a pickle holds, and names each by the keys that lead to it.

import { LIMITS } from '../../shared/limits.ts';
import { sumOf } from '../../shared/lists.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { Problem } from '../../shared/problem.ts';
import { figure } from '../../shared/wording.ts';
import { ArrayAllowance, type NamedArrays, nameWithin } from './named-arrays.ts';
import { NdArray } from './nd-array.ts';
import { Call, Global, SparseObject } from './pickle-objects.ts';
import { sparseOf } from './sparse.ts';
import type { Tensors } from './tensors.ts';

/** The attributes in which PyG keeps a graph's fields. They are no part of a field's name. */
const WRAPPERS = new Set<unknown>(['_store', '_global_store', '_mapping', '_node_store_dict', '_edge_store_dict']);
const LONGEST_NAME = 1000;

const isNumber = (value: unknown): value is number => typeof value === 'number';
const isNumbers = (value: unknown): value is number[] => Array.isArray(value) && value.every(isNumber);

function isNeighbourLists(value: Map<unknown, unknown>): value is Map<number, number[]> {
  // A pickle may name one long list many times.
  return value.size > 0 && [...value.keys()].every(isNumber) && [...new Set(value.values())].every(isNumbers);
}

function arrayOf(numbers: readonly number[], shape: number[] = [numbers.length]): NdArray {
  return NdArray.of({ kind: 'f', size: 8, bigEndian: false }, shape, Buffer.from(Float64Array.from(numbers).buffer));
}

/** A directed graph may have no key for a node that leads nowhere. Keys with gaps then stand for all numbers up to the largest. */
function nodesOf(keys: number[], targets: readonly number[]): number[] {
  const largestOf = (numbers: readonly number[]): number => numbers.reduce((most, one) => Math.max(most, one), 0);
  const count = Math.max(largestOf(keys), largestOf(targets)) + 1;
  const hasGaps = largestOf(keys) >= keys.length;
  return hasGaps && count <= LIMITS.pickledTableSteps ? Array.from({ length: count }, (_, node) => node) : keys;
}

function neighbourArrays(lists: Map<number, number[]>, path: string): Record<string, NdArray> {
  const edges = sumOf([...lists.values()], ({ length }) => length);
  if (edges > LIMITS.pickledTableSteps) {
    const cause = `The pickle is past the limit of ${figure(LIMITS.pickledTableSteps)} neighbours.`;
    throw new Problem(cause, 'Ship its edges as an array.', { path });
  }
  const ends = [[...lists].flatMap(([node, others]) => others.map(() => node)), [...lists.values()].flat()];
  return { nodes: arrayOf(nodesOf([...lists.keys()], ends[1]!)), edges: arrayOf(ends.flat(), [2, edges]) };
}

/** `(graph, slices, class)` is how PyG saves a dataset. */
function asDataset(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const [graph, slices, kind] = value;
  const isDataset =
    (graph instanceof Call || graph instanceof Map) &&
    (slices === null ||
      (slices instanceof Map && (graph instanceof Call || kind instanceof Global || slices.has('edge_index'))));
  return isDataset ? new Map(Object.entries({ _store: graph, slices })) : value;
}

function keyText(key: unknown): string {
  // PyG's key for a kind of edges is the triple of its source, its relation and its target.
  const parts = Array.isArray(key) ? key.slice(0, 3) : [key];
  return parts.map((part) => (typeof part === 'object' ? '' : String(part).slice(0, LONGEST_NAME))).join('__');
}

/** A number and a list of numbers count as arrays. A dictionary of neighbours gives `nodes` and `edges`. */
export function arraysWithin(pickled: unknown, tensors: Tensors, path: string): NamedArrays {
  const arrays: NamedArrays = new Map();
  const allowance = new ArrayAllowance(path);
  // PyG's stores point back at their graph, and CogDL has one adjacency under two names.
  const visited = new Set<unknown>();
  const made = new Map<unknown, NdArray | ReturnType<Tensors['of']>>();

  function matrixOf(value: unknown): ReturnType<Tensors['of']> {
    if (value instanceof NdArray) return value.objects ? undefined : value;
    if (value instanceof SparseObject) return sparseOf(value.format, value.fields, path);
    if (value instanceof Call) return tensors.of(value);
    if (isNumber(value)) return arrayOf([value], []);
    return isNumbers(value) && value.length > 0 ? arrayOf(value) : undefined;
  }

  function entriesOf(value: unknown): Iterable<[unknown, unknown]> {
    if (value instanceof NdArray) return value.objects!.entries();
    if (value instanceof Call) return value.state instanceof Map ? value.state : [];
    if (value instanceof Map) return isNeighbourLists(value) ? Object.entries(neighbourArrays(value, path)) : value;
    return Array.isArray(value) ? value.entries() : [];
  }

  function visit(value: unknown, name: string, depth: number): void {
    const matrix = getOrCreate(made, value, () => matrixOf(value));
    if (matrix) {
      allowance.take(0);
      arrays.set(name, matrix);
    } else if (!visited.has(value) && depth < LIMITS.nesting && name.length < LONGEST_NAME) {
      visited.add(value);
      for (const [key, inner] of entriesOf(value))
        visit(inner, WRAPPERS.has(key) ? name : nameWithin(name, keyText(key)), depth + 1);
    }
  }

  visit(asDataset(pickled), '', 0);
  return arrays;
}
