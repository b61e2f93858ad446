import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/experiments/solver/solver.worker.ts
import { parentPort, workerData } from "node:worker_threads";

// src/experiments/solver/assembler.ts
function unsigned(value) {
  return value < 128 ? [value] : [value & 127 | 128, ...unsigned(value >>> 7)];
}
var simd = (opcode) => [253, unsigned(opcode)];
var ZEROS = [simd(12), new Array(16).fill(0)];

// src/experiments/solver/kernels.ts
var TILE = 240;
var TILE_CELLS = TILE * TILE;
var FLOAT_BYTES = 4;
var ROW_BYTES = TILE * FLOAT_BYTES;

// src/experiments/solver/dense.ts
function vectorOf({ width, values, rowOfItem }, item) {
  const row = rowOfItem[item] ?? -1;
  return row < 0 ? values.subarray(0, 0) : values.subarray(row * width, (row + 1) * width);
}
function packSlice(space2, { vectors, weight, slice }, block) {
  const { cells, scratch } = space2;
  cells.fill(0, scratch, scratch + TILE_CELLS);
  for (let row = 0; row < TILE; row++) {
    const vector = vectorOf(vectors, block * TILE + row);
    cells.set(vector.subarray(slice * TILE, (slice + 1) * TILE), scratch + row * TILE);
  }
  space2.packLeft(space2.leftPanel(block), scratch, false, new Float32Array(TILE).fill(weight));
  space2.packRight(space2.rightPanel(block), scratch, false);
}
function addSlice(space2, _, column) {
  const onDiagonal = (at) => space2.tile(column, column) + at * (TILE + 1);
  const diagonal = Float32Array.from({ length: TILE }, (_2, at) => space2.cells[onDiagonal(at)]);
  for (let row = column; row < space2.blocks; row++)
    space2.multiplyAdd(space2.tile(row, column), space2.leftPanel(row), space2.rightPanel(column));
  for (const [at, value] of diagonal.entries()) space2.cells[onDiagonal(at)] = value;
}

// src/columns/int-column.ts
var MOST_EXPECTED = 2 ** 29;
var SLICE_ROWS = 2 ** 12;

// src/experiments/solver/system.ts
var isDense = (matrix) => "rowOfItem" in matrix;
function addLowerRow({ lambda, terms }, item, sums) {
  sums[item] += lambda;
  for (const { weight, gram } of terms) {
    if (isDense(gram)) continue;
    const { byItem } = gram;
    const { starts, indices, values } = gram.byFeature;
    const last = gram.keepsDiagonal ? item : item - 1;
    for (let entry = byItem.starts[item]; entry < byItem.starts[item + 1]; entry++) {
      const feature = byItem.indices[entry];
      const scale = weight * byItem.values[entry];
      const end = starts[feature + 1];
      for (let other = starts[feature]; other < end && indices[other] <= last; other++) {
        sums[indices[other]] += scale * values[other];
      }
    }
  }
}

// src/experiments/solver/sweep.ts
var NEGATED = new Float32Array(TILE).fill(-1);
function fillBlock(space2, system, block) {
  const sums = new Float64Array((block + 1) * TILE);
  for (let row = 0; row < TILE; row++) {
    const item = block * TILE + row;
    sums.fill(0);
    if (item < system.size) addLowerRow(system, item, sums);
    else sums[item] = 1;
    for (let column = 0; column <= block; column++) {
      space2.cells.set(sums.subarray(column * TILE, (column + 1) * TILE), space2.tile(block, column) + row * TILE);
    }
  }
}
function sweepPanel(space2, pivot, block) {
  if (block === pivot.block) return;
  const tile = space2.tile(block, pivot.block);
  const transposed = block < pivot.block;
  space2.packLeft(space2.packedScratch, tile, transposed);
  space2.multiply(space2.scratch, space2.packedScratch, space2.pivotFactor);
  space2.packLeft(space2.leftPanel(block), space2.scratch, false, pivot.negatedSigns);
  space2.packRight(space2.rightPanel(block), space2.scratch, false);
  space2.multiply(space2.scratch, space2.leftPanel(block), space2.pivotFactorTransposed);
  space2.copy(tile, space2.scratch, transposed);
}
function sweepColumn(space2, pivot, column) {
  if (column === pivot.block) return;
  for (let row = column; row < space2.blocks; row++) {
    if (row !== pivot.block) space2.multiplyAdd(space2.tile(row, column), space2.leftPanel(row), space2.rightPanel(column));
  }
}

// src/experiments/solver/top-items.ts
var USERS_PER_TASK = 256;
function gatherWeights(space2, candidates, block) {
  const { cells } = space2;
  const panel = space2.leftPanel(block);
  const diagonal = space2.tile(candidates, candidates);
  const scales = Float64Array.from({ length: TILE }, (_, column) => -1 / cells[diagonal + column * (TILE + 1)]);
  space2.copy(panel, space2.tile(block, candidates), block < candidates);
  for (let row = 0; row < TILE; row++) {
    for (let column = 0; column < TILE; column++) cells[panel + row * TILE + column] *= scales[column];
  }
}
function insert({ depth, items, scores }, user, item, score) {
  let place = (user + 1) * depth - 1;
  for (; place > user * depth && scores[place - 1] < score; place--) {
    items[place] = items[place - 1];
    scores[place] = scores[place - 1];
  }
  items[place] = item;
  scores[place] = score;
}
function scoreUsers(space2, { block, interactions, top }, task) {
  const { cells, scratch } = space2;
  const panel = space2.leftPanel(0);
  const firstItem = block * TILE;
  const candidates = Math.min(TILE, space2.size - firstItem);
  const endUser = Math.min(interactions.rows, (task + 1) * USERS_PER_TASK);
  for (let user = task * USERS_PER_TASK; user < endUser; user++) {
    cells.fill(0, scratch, scratch + TILE);
    for (let entry = interactions.starts[user]; entry < interactions.starts[user + 1]; entry++) {
      const item = interactions.indices[entry];
      space2.addRow(scratch, panel + item * TILE);
      if (item >= firstItem && item < firstItem + TILE) cells[scratch + item - firstItem] = -Infinity;
    }
    const lastPlace = (user + 1) * top.depth - 1;
    let toBeat = top.scores[lastPlace];
    for (let candidate = 0; candidate < candidates; candidate++) {
      const score = cells[scratch + candidate];
      if (score > toBeat) {
        insert(top, user, firstItem + candidate, score);
        toBeat = top.scores[lastPlace];
      }
    }
  }
}

// src/experiments/solver/workspace.ts
var NEGLIGIBLE = 1e-18;
var PIVOT_TILES = 2;
var SCRATCH_TILES = 2;
var blocksFor = (size) => Math.ceil(size / TILE);
var triangle = (side) => side * (side + 1) / 2;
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

// src/experiments/solver/team.ts
var STEPS = { fillBlock, packSlice, addSlice, sweepPanel, sweepColumn, gatherWeights, scoreUsers };
function work(space2, { step, input, tasks, nextTask }) {
  const run = STEPS[step];
  for (let task = Atomics.add(nextTask, 0, 1); task < tasks; task = Atomics.add(nextTask, 0, 1))
    run(space2, input, task);
}

// src/experiments/solver/solver.worker.ts
var space = new Workspace(workerData.shared, workerData.thread);
parentPort?.on("message", (job) => {
  work(space, job);
  parentPort?.postMessage("done");
});
