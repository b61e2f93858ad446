import { countOf } from '../../../columns/int-column.ts';
import { gridOf } from '../../../formats/matrix/grid.ts';
import type { Matrix } from '../../../formats/matrix/named-arrays.ts';
import { holdsText, NdArray, valueCount } from '../../../formats/matrix/nd-array.ts';
import type { Reading } from '../../../model/reading.ts';
import { useOf } from '../../split-names.ts';
import { type TableSpec, tableOf } from '../../tables/spec.ts';
import { arrayOf, FEATURES } from './shape.ts';
import { EDGE_LIST_NAME } from './words.ts';

/** An array in a folder or in a file, as far as it takes to tell what it is. */
export interface FoundArray {
  name: string;
  path: string;
  member?: string;
  shape: readonly number[];
  isSparse: boolean;
  /** Of one that is named for a split and holds whole numbers. */
  numbers?: { least: number; most: number };
  /** Of one that is named as a list of edges: how many different nodes it names. */
  linkedNodes?: number;
}

export type Arrays = readonly FoundArray[];

function boundsOf(matrix: NdArray, path: string): FoundArray['numbers'] {
  const { rows, width, eachValue } = gridOf(matrix, path);
  let [least, most, filled, areWhole] = [Number.POSITIVE_INFINITY, 0, 0, true];
  eachValue((_row, _column, value) => {
    least = Math.min(least, Number(value));
    most = Math.max(most, Number(value));
    areWhole &&= Number.isInteger(value);
    filled++;
  });
  return areWhole ? { least: filled < rows * width ? Math.min(0, least) : least, most } : undefined;
}

/** A number past the count of all ends is left out, so that a stray one takes no memory. */
function countLinkedNodes(matrix: NdArray, path: string): number {
  const isLinked = new Uint8Array(valueCount(matrix.shape));
  gridOf(matrix, path).eachValue((_row, _column, value) => {
    isLinked[Number(value)] = 1;
  });
  return countOf(isLinked, 1);
}

export function foundArray(matrix: Matrix, name: string, path: string, member?: string): FoundArray {
  const isDense = matrix instanceof NdArray;
  const holdsNumbers = isDense && !holdsText(matrix.type);
  const numbers = holdsNumbers && useOf(name) ? boundsOf(matrix, path) : undefined;
  const isEdgeList = holdsNumbers && matrix.shape.length === 2 && EDGE_LIST_NAME.test(name);
  const linkedNodes = isEdgeList ? countLinkedNodes(matrix, path) : undefined;
  return { name, path, member, shape: matrix.shape, isSparse: !isDense, numbers, linkedNodes };
}

export function tableOfArray(
  { name, path, member }: FoundArray,
  reading: Reading,
  fields?: Partial<TableSpec>,
): TableSpec {
  return tableOf(member || name, [{ paths: [path], member, reading }], fields);
}

/** Whether its rows lie along the second axis, as those of MATLAB's row vectors do. */
export function isWide({ shape: [rows = 0, columns = 0] }: FoundArray): boolean {
  return columns > rows;
}

export function lengthOf({ shape }: FoundArray): number {
  return Math.max(...shape.slice(0, 2));
}

export const rowsOf = (array: FoundArray): number => (array.shape[0] === 1 ? lengthOf(array) : array.shape[0]!);
export const isSquare = ({ shape }: FoundArray): boolean =>
  shape.length === 2 && shape[0] === shape[1] && shape[0]! > 1;

export function named(arrays: Arrays, name: RegExp | string): FoundArray[] {
  const fits = (own: string): boolean => (typeof name === 'string' ? own === name : name.test(own));
  return arrays.filter((array) => fits(array.name) && valueCount(array.shape) > 0);
}

/** One value or one label for each row. */
export function columnOf(array: FoundArray): TableSpec {
  const isTransposed = array.shape[0] === 1 && isWide(array);
  return tableOfArray(array, arrayOf('labels', { isTransposed }));
}

export function valuesOf(array: FoundArray): TableSpec {
  return array.shape.length > 1 && !array.shape.includes(1) ? tableOfArray(array, FEATURES) : columnOf(array);
}
