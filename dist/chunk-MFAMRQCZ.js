import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  __export
} from "./chunk-LQK3ML4U.js";

// src/experiments/solver/sparse.ts
var sharedIntegers = (length) => new Int32Array(new SharedArrayBuffer(length * 4));
var sharedFloats = (length) => new Float32Array(new SharedArrayBuffer(length * 4));
var rowLength = (matrix, row) => matrix.starts[row + 1] - matrix.starts[row];
function rowOf(matrix, row) {
  return matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]);
}
function startsOf(rowOfEntry, rows) {
  const starts = sharedIntegers(rows + 1);
  for (let entry = 0; entry < rowOfEntry.length; entry++) starts[rowOfEntry[entry] + 1]++;
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row];
  return starts;
}
function countPairs(left, right, rows, columns) {
  const starts = startsOf(left, rows);
  const next = starts.slice();
  const indices = sharedIntegers(left.length);
  for (let pair = 0; pair < left.length; pair++) indices[next[left[pair]]++] = right[pair];
  const values = sharedFloats(left.length);
  let kept = 0;
  for (let row = 0; row < rows; row++) {
    const sorted = indices.subarray(starts[row], starts[row + 1]).sort();
    starts[row] = kept;
    let previous = -1;
    for (const column of sorted) {
      if (column !== previous) indices[kept++] = column;
      values[kept - 1]++;
      previous = column;
    }
  }
  starts[rows] = kept;
  return { rows, columns, starts, indices: indices.subarray(0, kept), values: values.subarray(0, kept) };
}
function distinctPairs(...pairs) {
  const matrix = countPairs(...pairs);
  matrix.values.fill(1);
  return matrix;
}
function transpose(matrix) {
  const starts = startsOf(matrix.indices, matrix.columns);
  const next = starts.slice();
  const indices = sharedIntegers(matrix.indices.length);
  const values = sharedFloats(matrix.indices.length);
  for (let row = 0; row < matrix.rows; row++) {
    for (let entry = matrix.starts[row]; entry < matrix.starts[row + 1]; entry++) {
      const to = next[matrix.indices[entry]]++;
      indices[to] = row;
      values[to] = matrix.values[entry];
    }
  }
  return { rows: matrix.columns, columns: matrix.rows, starts, indices, values };
}
function timesVector({ rows, starts, indices, values }, vector) {
  const product = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) sum += values[entry] * vector[indices[entry]];
    product[row] = sum;
  }
  return product;
}

// src/experiments/solver/assembler.ts
var assembler_exports = {};
__export(assembler_exports, {
  MOST_PAGES: () => MOST_PAGES,
  PAGE_BYTES: () => PAGE_BYTES,
  ZEROS: () => ZEROS,
  add: () => add,
  advance: () => advance,
  assemble: () => assemble,
  fusedMultiplyAdd: () => fusedMultiplyAdd,
  get: () => get,
  integer: () => integer,
  load: () => load,
  loadSplat: () => loadSplat,
  multiply: () => multiply,
  plus: () => plus,
  repeatUntil: () => repeatUntil,
  set: () => set,
  store: () => store
});
var PAGE_BYTES = 65536;
var MOST_PAGES = 65536;
var I32 = 127;
var V128 = 123;
var END = 11;
function unsigned(value) {
  return value < 128 ? [value] : [value & 127 | 128, ...unsigned(value >>> 7)];
}
function signed(value) {
  return value >= -64 && value < 64 ? [value & 127] : [value & 127 | 128, ...signed(value >> 7)];
}
function flatten(code) {
  return typeof code === "number" ? [code] : code.flatMap(flatten);
}
var list = (entries) => [unsigned(entries.length), entries];
var sized = (code) => list(flatten(code));
var text = (name) => list([...name].map((letter) => letter.charCodeAt(0)));
var simd = (opcode) => [253, unsigned(opcode)];
var get = (local) => [32, unsigned(local)];
var set = (local, value) => [value, 33, unsigned(local)];
var integer = (value) => [65, signed(value)];
var plus = (local, amount) => [get(local), integer(amount), 106];
var advance = (local, amount) => set(local, plus(local, amount));
function repeatUntil(local, limit, body) {
  return [3, 64, body, get(local), get(limit), 71, 13, 0, END];
}
var ZEROS = [simd(12), new Array(16).fill(0)];
var load = (address, offset) => [get(address), simd(0), 4, unsigned(offset)];
var loadSplat = (address, offset) => [get(address), simd(9), 2, unsigned(offset)];
var add = (left, right) => [left, right, simd(228)];
var multiply = (left, right) => [left, right, simd(230)];
var fusedMultiplyAdd = (left, right, sum) => [left, right, sum, simd(261)];
function store(address, offset, value) {
  return [get(address), value, simd(11), 4, unsigned(offset)];
}
function assemble(functions) {
  const section = (id, entries) => [id, sized(list(entries))];
  const signatures = functions.map(({ parameters }) => [96, list(new Array(parameters).fill(I32)), 0]);
  const sharedMemory = [text("env"), text("memory"), 2, 3, 1, unsigned(MOST_PAGES)];
  const indices = functions.map((_, index) => index);
  const exported = functions.map(({ name }, index) => [text(name), 0, index]);
  const bodies = functions.map(
    ({ integers, vectors, body }) => sized([2, unsigned(integers), I32, unsigned(vectors), V128, body, END])
  );
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const sections = [
    section(1, signatures),
    section(2, [sharedMemory]),
    section(3, indices),
    section(7, exported),
    section(10, bodies)
  ];
  return new Uint8Array(flatten([header, sections]));
}

// src/experiments/solver/kernels.ts
var TILE = 240;
var TILE_CELLS = TILE * TILE;
var FLOAT_BYTES = 4;
var VECTOR_BYTES = 16;
var ROW_BYTES = TILE * FLOAT_BYTES;
var range = (length) => Array.from({ length }, (_, index) => index);
function multiplyAdd(shape, fused) {
  const { advance: advance2, get: get2, load: load2, plus: plus2, repeatUntil: repeatUntil2, set: set2 } = assembler_exports;
  const rows = range(shape.rows);
  const vectors = range(shape.columns * FLOAT_BYTES / VECTOR_BYTES);
  const [target, left, right, targetEnd, rowEnd, leftAt, rightAt, rightEnd] = [0, 1, 2, 3, 4, 5, 6, 7];
  const [leftValue, rightValues] = [8, 9];
  const sumOf = (row, vector) => rightValues + (row + 1) * vectors.length + vector;
  const accumulate = (row, vector) => {
    const [a, b, sum] = [get2(leftValue), get2(rightValues + vector), get2(sumOf(row, vector))];
    return set2(sumOf(row, vector), fused ? fusedMultiplyAdd(a, b, sum) : add(sum, multiply(a, b)));
  };
  const addToTarget = (row) => {
    const offset = (vector) => row * ROW_BYTES + vector * VECTOR_BYTES;
    return [
      vectors.map((at) => set2(sumOf(row, at), add(load2(target, offset(at)), get2(sumOf(row, at))))),
      vectors.map((at) => store(target, offset(at), get2(sumOf(row, at))))
    ];
  };
  const step = [
    vectors.map((vector) => set2(rightValues + vector, load2(rightAt, vector * VECTOR_BYTES))),
    rows.map((row) => [
      set2(leftValue, loadSplat(leftAt, row * FLOAT_BYTES)),
      vectors.map((vector) => accumulate(row, vector))
    ]),
    advance2(leftAt, shape.rows * FLOAT_BYTES),
    advance2(rightAt, shape.columns * FLOAT_BYTES)
  ];
  const block = [
    set2(leftAt, get2(left)),
    set2(rightEnd, plus2(rightAt, shape.columns * ROW_BYTES)),
    rows.map((row) => vectors.map((vector) => set2(sumOf(row, vector), ZEROS))),
    repeatUntil2(rightAt, rightEnd, step),
    rows.map(addToTarget),
    advance2(target, shape.columns * FLOAT_BYTES)
  ];
  const rowOfBlocks = [
    set2(rightAt, get2(right)),
    set2(rowEnd, plus2(target, ROW_BYTES)),
    repeatUntil2(target, rowEnd, block),
    advance2(target, (shape.rows - 1) * ROW_BYTES),
    advance2(left, shape.rows * ROW_BYTES)
  ];
  const body = [set2(targetEnd, plus2(target, TILE * ROW_BYTES)), repeatUntil2(target, targetEnd, rowOfBlocks)];
  return { name: "multiplyAdd", parameters: 3, integers: 5, vectors: 1 + (shape.rows + 1) * vectors.length, body };
}
function addRow() {
  const [target, row] = [0, 1];
  const body = range(ROW_BYTES / VECTOR_BYTES).map((vector) => vector * VECTOR_BYTES).map((offset) => store(target, offset, add(load(target, offset), load(row, offset))));
  return { name: "addRow", parameters: 2, integers: 0, vectors: 0, body };
}
function compileKernels(shape, fused) {
  return { ...shape, fused, module: new WebAssembly.Module(assemble([multiplyAdd(shape, fused), addRow()])) };
}
function hasFusedMultiplyAdd() {
  return WebAssembly.validate(assemble([multiplyAdd({ rows: 1, columns: 4 }, true)]));
}

// src/experiments/solver/system.ts
function cooccurrence(likes) {
  return { byItem: transpose(likes), byFeature: likes, keepsDiagonal: true };
}
function similarity(vectors) {
  return { byItem: vectors, byFeature: transpose(vectors), keepsDiagonal: false };
}
function addLowerRow({ lambda, terms }, item, sums) {
  sums[item] += lambda;
  for (const { weight, gram } of terms) {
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
function systemTimes({ size, lambda, terms }, vector) {
  const product = vector.map((value) => value * lambda);
  for (const { weight, gram } of terms) {
    const { starts, values } = gram.byItem;
    const whole = timesVector(gram.byItem, timesVector(gram.byFeature, vector));
    for (let item = 0; item < size; item++) {
      const own = gram.keepsDiagonal ? [] : values.subarray(starts[item], starts[item + 1]);
      let diagonal = 0;
      for (const value of own) diagonal += value * value;
      product[item] += weight * (whole[item] - diagonal * vector[item]);
    }
  }
  return product;
}

// src/experiments/solver/top-items.ts
var USERS_PER_TASK = 256;
function emptyTopItems(users, depth, spare) {
  const places = users * depth;
  const { items, scores } = spare?.items.length === places ? spare : { items: sharedIntegers(places), scores: sharedFloats(places) };
  return { depth, items: items.fill(-1), scores: scores.fill(-Infinity) };
}
function gatherWeights(space, candidates, liked) {
  const { cells } = space;
  const panel = space.leftPanel(liked);
  const diagonal = space.tile(candidates, candidates);
  const scales = Float64Array.from({ length: TILE }, (_, column) => -1 / cells[diagonal + column * (TILE + 1)]);
  space.copy(panel, space.tile(liked, candidates), liked < candidates);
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
function scoreUsers(space, { block, likes, top }, task) {
  const { cells, scratch } = space;
  const panel = space.leftPanel(0);
  const firstItem = block * TILE;
  const candidates = Math.min(TILE, space.size - firstItem);
  const endUser = Math.min(likes.rows, (task + 1) * USERS_PER_TASK);
  for (let user = task * USERS_PER_TASK; user < endUser; user++) {
    cells.fill(0, scratch, scratch + TILE);
    for (let like = likes.starts[user]; like < likes.starts[user + 1]; like++) {
      const item = likes.indices[like];
      space.addRow(scratch, panel + item * TILE);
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

export {
  sharedIntegers,
  rowLength,
  rowOf,
  countPairs,
  distinctPairs,
  PAGE_BYTES,
  MOST_PAGES,
  TILE,
  TILE_CELLS,
  compileKernels,
  hasFusedMultiplyAdd,
  cooccurrence,
  similarity,
  addLowerRow,
  systemTimes,
  USERS_PER_TASK,
  emptyTopItems,
  gatherWeights,
  scoreUsers
};
