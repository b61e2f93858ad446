import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PAGE_BYTES,
  TILE,
  TILE_CELLS,
  addLowerRow,
  gatherWeights,
  scoreUsers
} from "./chunk-MFAMRQCZ.js";

// src/experiments/solver/workspace.ts
var NEGLIGIBLE = 1e-18;
var PIVOT_TILES = 2;
var SCRATCH_TILES = 2;
var blocksFor = (size) => Math.ceil(size / TILE);
var triangle = (side) => side * (side + 1) / 2;
function workspaceBytes(size, threads) {
  const blocks = blocksFor(size);
  const tiles = triangle(blocks) + 2 * blocks + PIVOT_TILES + SCRATCH_TILES * threads;
  return Math.ceil(tiles * TILE_CELLS * 4 / PAGE_BYTES) * PAGE_BYTES;
}
var Workspace = class {
  size;
  blocks;
  cells;
  pivotFactor;
  pivotFactorTransposed;
  scratch;
  packedScratch;
  #panels;
  #shape;
  #calls;
  constructor({ size, kernels, memory }, thread) {
    this.size = size;
    this.blocks = blocksFor(size);
    this.cells = new Float32Array(memory.buffer);
    this.#panels = triangle(this.blocks) * TILE_CELLS;
    this.pivotFactor = this.#panels + 2 * this.blocks * TILE_CELLS;
    this.pivotFactorTransposed = this.pivotFactor + TILE_CELLS;
    this.scratch = this.pivotFactor + (PIVOT_TILES + SCRATCH_TILES * thread) * TILE_CELLS;
    this.packedScratch = this.scratch + TILE_CELLS;
    this.#shape = kernels;
    this.#calls = new WebAssembly.Instance(kernels.module, { env: { memory } }).exports;
  }
  /** The tile that holds this pair of blocks. Above the diagonal, that is the transpose of the one asked for. */
  tile(row, column) {
    return (triangle(Math.max(row, column)) + Math.min(row, column)) * TILE_CELLS;
  }
  entry(row, column) {
    if (row < column) return this.entry(column, row);
    const tile = this.tile(Math.floor(row / TILE), Math.floor(column / TILE));
    return this.cells[tile + row % TILE * TILE + column % TILE];
  }
  leftPanel(block) {
    return this.#panels + block * TILE_CELLS;
  }
  rightPanel(block) {
    return this.leftPanel(this.blocks + block);
  }
  /** target += left × rightᵀ */
  multiplyAdd(target, left, right) {
    this.#calls.multiplyAdd(target * 4, left * 4, right * 4);
  }
  /** target = left × rightᵀ */
  multiply(target, left, right) {
    this.cells.fill(0, target, target + TILE_CELLS);
    this.multiplyAdd(target, left, right);
  }
  addRow(target, row) {
    this.#calls.addRow(target * 4, row * 4);
  }
  copy(to, from, transposed) {
    const { cells } = this;
    if (!transposed) return void cells.copyWithin(to, from, from + TILE_CELLS);
    for (let row = 0; row < TILE; row++) {
      for (let column = 0; column < TILE; column++)
        cells[to + row * TILE + column] = cells[from + column * TILE + row];
    }
  }
  packLeft(to, from, transposed, columnScales) {
    this.#pack(to, from, this.#shape.rows, transposed, columnScales);
  }
  packRight(to, from, transposed, columnScales) {
    this.#pack(to, from, this.#shape.columns, transposed, columnScales);
  }
  /** Lays a tile out in the order that the kernel reads it: strips of `width` rows, each column by column. */
  #pack(to, from, width, transposed, columnScales) {
    const { cells } = this;
    const rowStep = transposed ? 1 : TILE;
    const columnStep = transposed ? TILE : 1;
    let next = to;
    for (let strip = 0; strip < TILE; strip += width) {
      for (let column = 0; column < TILE; column++) {
        const scale = columnScales ? columnScales[column] : 1;
        const first = from + strip * rowStep + column * columnStep;
        for (let row = 0; row < width; row++) {
          const value = cells[first + row * rowStep];
          cells[next++] = Math.abs(value) < NEGLIGIBLE ? 0 : value * scale;
        }
      }
    }
  }
};

// src/experiments/solver/sweep.ts
var NEGATED = new Float32Array(TILE).fill(-1);
function fillBlock(space, system, block) {
  const sums = new Float64Array((block + 1) * TILE);
  for (let row = 0; row < TILE; row++) {
    const item = block * TILE + row;
    sums.fill(0);
    if (item < system.size) addLowerRow(system, item, sums);
    else sums[item] = 1;
    for (let column = 0; column <= block; column++) {
      space.cells.set(sums.subarray(column * TILE, (column + 1) * TILE), space.tile(block, column) + row * TILE);
    }
  }
}
function factor(lower) {
  const signs = new Float32Array(TILE);
  const signedRow = new Float64Array(TILE);
  for (let row = 0; row < TILE; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = lower[row * TILE + column];
      for (let inner = 0; inner < column; inner++) rest -= signedRow[inner] * lower[column * TILE + inner];
      if (column < row) {
        signedRow[column] = rest / lower[column * TILE + column];
        lower[row * TILE + column] = signedRow[column] * signs[column];
      } else {
        if (rest === 0 || !Number.isFinite(rest)) return void 0;
        signs[row] = Math.sign(rest);
        lower[row * TILE + row] = Math.sqrt(Math.abs(rest));
      }
    }
  }
  return signs;
}
function inverseTransposed(lower) {
  const upper = new Float64Array(TILE_CELLS);
  for (let row = 0; row < TILE; row++) {
    for (let column = row; column < TILE; column++) {
      let rest = row === column ? 1 : 0;
      for (let inner = row; inner < column; inner++) rest -= lower[column * TILE + inner] * upper[row * TILE + inner];
      upper[row * TILE + column] = rest / lower[column * TILE + column];
    }
  }
  return upper;
}
function sweepPivot(space, block) {
  const tile = space.tile(block, block);
  const lower = new Float64Array(space.cells.subarray(tile, tile + TILE_CELLS));
  const signs = factor(lower);
  if (!signs) return void 0;
  const negatedSigns = signs.map((sign) => -sign);
  space.cells.set(inverseTransposed(lower), space.scratch);
  space.packRight(space.pivotFactor, space.scratch, true);
  space.packRight(space.pivotFactorTransposed, space.scratch, false, NEGATED);
  space.packLeft(space.packedScratch, space.scratch, false, signs);
  space.multiply(tile, space.packedScratch, space.pivotFactorTransposed);
  return { block, negatedSigns };
}
function sweepPanel(space, pivot, block) {
  if (block === pivot.block) return;
  const tile = space.tile(block, pivot.block);
  const transposed = block < pivot.block;
  space.packLeft(space.packedScratch, tile, transposed);
  space.multiply(space.scratch, space.packedScratch, space.pivotFactor);
  space.packLeft(space.leftPanel(block), space.scratch, false, pivot.negatedSigns);
  space.packRight(space.rightPanel(block), space.scratch, false);
  space.multiply(space.scratch, space.leftPanel(block), space.pivotFactorTransposed);
  space.copy(tile, space.scratch, transposed);
}
function sweepColumn(space, pivot, column) {
  if (column === pivot.block) return;
  for (let row = column; row < space.blocks; row++) {
    if (row !== pivot.block) space.multiplyAdd(space.tile(row, column), space.leftPanel(row), space.rightPanel(column));
  }
}

// src/experiments/solver/jobs.ts
var STEPS = { fillBlock, sweepPanel, sweepColumn, gatherWeights, scoreUsers };
function work(space, { step, input, tasks, nextTask }) {
  const run = STEPS[step];
  for (let task = Atomics.add(nextTask, 0, 1); task < tasks; task = Atomics.add(nextTask, 0, 1))
    run(space, input, task);
}

export {
  blocksFor,
  workspaceBytes,
  Workspace,
  sweepPivot,
  work
};
