import * as wasm from './assembler.ts';

/** The side of a tile. Every block shape divides it, and two tiles fit in a 512 KiB cache. */
export const TILE = 240;
export const TILE_CELLS = TILE * TILE;

const FLOAT_BYTES = 4;
const VECTOR_BYTES = 16;
const ROW_BYTES = TILE * FLOAT_BYTES;

/** The block of a product that is summed in registers. Every shape adds in the same order, and gives the same bits. */
export interface Shape {
  rows: number;
  columns: number;
}

export interface Kernels extends Shape {
  module: WebAssembly.Module;
  fused: boolean;
}

/** Arguments are addresses in bytes. */
export interface KernelCalls {
  /** target += left × rightᵀ, for a row-major target and operands that `pack` laid out. */
  multiplyAdd(target: number, left: number, right: number): void;
  /** target += row, for one row of a tile. */
  addRow(target: number, row: number): void;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

function multiplyAdd(shape: Shape, fused: boolean): wasm.WasmFunction {
  const { advance, get, load, plus, repeatUntil, set } = wasm;
  const rows = range(shape.rows);
  const vectors = range((shape.columns * FLOAT_BYTES) / VECTOR_BYTES);
  const [target, left, right, targetEnd, rowEnd, leftAt, rightAt, rightEnd] = [0, 1, 2, 3, 4, 5, 6, 7];
  const [leftValue, rightValues] = [8, 9];
  const sumOf = (row: number, vector: number): number => rightValues + (row + 1) * vectors.length + vector;

  const accumulate = (row: number, vector: number): wasm.Code => {
    const [a, b, sum] = [get(leftValue), get(rightValues + vector), get(sumOf(row, vector))];
    return set(sumOf(row, vector), fused ? wasm.fusedMultiplyAdd(a, b, sum) : wasm.add(sum, wasm.multiply(a, b)));
  };
  // All loads come before the stores, because V8 widens a pair of stores only if nothing stands between them.
  const addToTarget = (row: number): wasm.Code => {
    const offset = (vector: number): number => row * ROW_BYTES + vector * VECTOR_BYTES;
    return [
      vectors.map((at) => set(sumOf(row, at), wasm.add(load(target, offset(at)), get(sumOf(row, at))))),
      vectors.map((at) => wasm.store(target, offset(at), get(sumOf(row, at)))),
    ];
  };

  // Not unrolled: V8 then hoists the loads and spills the sums, which halves the speed.
  const step = [
    vectors.map((vector) => set(rightValues + vector, load(rightAt, vector * VECTOR_BYTES))),
    rows.map((row) => [
      set(leftValue, wasm.loadSplat(leftAt, row * FLOAT_BYTES)),
      vectors.map((vector) => accumulate(row, vector)),
    ]),
    advance(leftAt, shape.rows * FLOAT_BYTES),
    advance(rightAt, shape.columns * FLOAT_BYTES),
  ];
  const block = [
    set(leftAt, get(left)),
    set(rightEnd, plus(rightAt, shape.columns * ROW_BYTES)),
    rows.map((row) => vectors.map((vector) => set(sumOf(row, vector), wasm.ZEROS))),
    repeatUntil(rightAt, rightEnd, step),
    rows.map(addToTarget),
    advance(target, shape.columns * FLOAT_BYTES),
  ];
  const rowOfBlocks = [
    set(rightAt, get(right)),
    set(rowEnd, plus(target, ROW_BYTES)),
    repeatUntil(target, rowEnd, block),
    advance(target, (shape.rows - 1) * ROW_BYTES),
    advance(left, shape.rows * ROW_BYTES),
  ];
  const body = [set(targetEnd, plus(target, TILE * ROW_BYTES)), repeatUntil(target, targetEnd, rowOfBlocks)];
  return { name: 'multiplyAdd', parameters: 3, integers: 5, vectors: 1 + (shape.rows + 1) * vectors.length, body };
}

function addRow(): wasm.WasmFunction {
  const [target, row] = [0, 1];
  const body = range(ROW_BYTES / VECTOR_BYTES)
    .map((vector) => vector * VECTOR_BYTES)
    .map((offset) => wasm.store(target, offset, wasm.add(wasm.load(target, offset), wasm.load(row, offset))));
  return { name: 'addRow', parameters: 2, integers: 0, vectors: 0, body };
}

export function compileKernels(shape: Shape, fused: boolean): Kernels {
  return { ...shape, fused, module: new WebAssembly.Module(wasm.assemble([multiplyAdd(shape, fused), addRow()])) };
}

export function hasFusedMultiplyAdd(): boolean {
  return WebAssembly.validate(wasm.assemble([multiplyAdd({ rows: 1, columns: 4 }, true)]));
}
