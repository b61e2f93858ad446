import { setFlagsFromString } from 'node:v8';
import * as wasm from './assembler.ts';

/** The side of a tile. Every block shape divides it, and two tiles fit in a 512 KiB cache. */
export const TILE = 240;
export const TILE_CELLS = TILE * TILE;
/** The columns of the block that is summed in registers: two vectors of four floats. */
export const BLOCK_COLUMNS = 8;

const FLOAT_BYTES = 4;
const VECTOR_BYTES = 16;
const ROW_BYTES = TILE * FLOAT_BYTES;

export interface Kernels {
  module: WebAssembly.Module;
  /** The rows of the block that is summed in registers. */
  blockRows: number;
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

function multiplyAdd(blockRows: number, fused: boolean): wasm.WasmFunction {
  const { advance, get, load, plus, repeatUntil, set } = wasm;
  const [target, left, right, targetEnd, rowEnd, leftAt, rightAt, rightEnd] = [0, 1, 2, 3, 4, 5, 6, 7];
  const [leftValue, rightValues, sums] = [8, 9, 11];
  const rows = range(blockRows);
  const halves = range(2);
  const sumOf = (row: number, half: number): number => sums + row * 2 + half;

  const accumulate = (row: number, half: number): wasm.Code => {
    const [a, b, sum] = [get(leftValue), get(rightValues + half), get(sumOf(row, half))];
    return set(sumOf(row, half), fused ? wasm.fusedMultiplyAdd(a, b, sum) : wasm.add(sum, wasm.multiply(a, b)));
  };
  const addToTarget = (row: number, half: number): wasm.Code => {
    const offset = row * ROW_BYTES + half * VECTOR_BYTES;
    return wasm.store(target, offset, wasm.add(load(target, offset), get(sumOf(row, half))));
  };

  // Not unrolled: V8 then hoists the loads and spills the sums, which halves the speed.
  const step = [
    halves.map((half) => set(rightValues + half, load(rightAt, half * VECTOR_BYTES))),
    rows.map((row) => [
      set(leftValue, wasm.loadSplat(leftAt, row * FLOAT_BYTES)),
      halves.map((half) => accumulate(row, half)),
    ]),
    advance(leftAt, blockRows * FLOAT_BYTES),
    advance(rightAt, BLOCK_COLUMNS * FLOAT_BYTES),
  ];
  const block = [
    set(leftAt, get(left)),
    set(rightEnd, plus(rightAt, BLOCK_COLUMNS * ROW_BYTES)),
    rows.map((row) => halves.map((half) => set(sumOf(row, half), wasm.ZEROS))),
    repeatUntil(rightAt, rightEnd, step),
    rows.map((row) => halves.map((half) => addToTarget(row, half))),
    advance(target, BLOCK_COLUMNS * FLOAT_BYTES),
  ];
  const rowOfBlocks = [
    set(rightAt, get(right)),
    set(rowEnd, plus(target, ROW_BYTES)),
    repeatUntil(target, rowEnd, block),
    advance(target, (blockRows - 1) * ROW_BYTES),
    advance(left, blockRows * ROW_BYTES),
  ];
  const body = [set(targetEnd, plus(target, TILE * ROW_BYTES)), repeatUntil(target, targetEnd, rowOfBlocks)];
  return { name: 'multiplyAdd', parameters: 3, integers: 5, vectors: 3 + blockRows * 2, body };
}

function addRow(): wasm.WasmFunction {
  const [target, row] = [0, 1];
  const body = range(ROW_BYTES / VECTOR_BYTES)
    .map((vector) => vector * VECTOR_BYTES)
    .map((offset) => wasm.store(target, offset, wasm.add(wasm.load(target, offset), wasm.load(row, offset))));
  return { name: 'addRow', parameters: 2, integers: 0, vectors: 0, body };
}

export function compileKernels(blockRows: number, fused: boolean): Kernels {
  const module = new WebAssembly.Module(wasm.assemble([multiplyAdd(blockRows, fused), addRow()]));
  return { module, blockRows, fused };
}

/** The fastest kernels that this Node runs. */
export function fastestKernels(): Kernels {
  const v8 = Number.parseInt(process.versions.v8, 10);
  // Node 20 has the final fused multiply-add, but behind a flag that later versions dropped.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
  const fused = WebAssembly.validate(wasm.assemble([multiplyAdd(4, true)]));
  // Twelve sums leave no register spare. Only fused, and only from V8 13, do they stay out of memory.
  return compileKernels(fused && v8 >= 13 ? 6 : 4, fused);
}
