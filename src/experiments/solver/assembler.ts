// Just enough of the WebAssembly binary format to write the kernels in TypeScript, so that no binary is kept.

/** Instructions, nested as they are written and flattened at the end. */
export type Code = number | readonly Code[];

export interface WasmFunction {
  name: string;
  /** Locals are numbered in this order: the i32 parameters, the further i32 locals, the vectors. */
  parameters: number;
  integers: number;
  vectors: number;
  body: Code;
}

export const PAGE_BYTES = 65_536;
export const MOST_PAGES = 65_536;

const I32 = 0x7f;
const V128 = 0x7b;
const END = 0x0b;

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

function flatten(code: Code): number[] {
  return typeof code === 'number' ? [code] : code.flatMap(flatten);
}

const list = (entries: readonly Code[]): Code => [unsigned(entries.length), entries];
const sized = (code: Code): Code => list(flatten(code));
const text = (name: string): Code => list([...name].map((letter) => letter.charCodeAt(0)));
const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const integer = (value: number): Code => [0x41, signed(value)];
export const plus = (local: number, amount: number): Code => [get(local), integer(amount), 0x6a];
export const advance = (local: number, amount: number): Code => set(local, plus(local, amount));

/** Runs `body` once, and again until the two locals are equal. */
export function repeatUntil(local: number, limit: number, body: Code): Code {
  return [0x03, 0x40, body, get(local), get(limit), 0x47, 0x0d, 0, END];
}

export const ZEROS: Code = [simd(0x0c), new Array<number>(16).fill(0)];
export const load = (address: number, offset: number): Code => [get(address), simd(0x00), 4, unsigned(offset)];
export const loadSplat = (address: number, offset: number): Code => [get(address), simd(0x09), 2, unsigned(offset)];
export const add = (left: Code, right: Code): Code => [left, right, simd(0xe4)];
export const multiply = (left: Code, right: Code): Code => [left, right, simd(0xe6)];
export const fusedMultiplyAdd = (left: Code, right: Code, sum: Code): Code => [left, right, sum, simd(0x105)];

export function store(address: number, offset: number, value: Code): Code {
  return [get(address), value, simd(0x0b), 4, unsigned(offset)];
}

/** A module that imports the shared memory `env.memory` and exports every function. */
export function assemble(functions: readonly WasmFunction[]): Uint8Array<ArrayBuffer> {
  const section = (id: number, entries: readonly Code[]): Code => [id, sized(list(entries))];
  const signatures = functions.map(({ parameters }) => [0x60, list(new Array<number>(parameters).fill(I32)), 0]);
  const sharedMemory = [text('env'), text('memory'), 0x02, 0x03, 1, unsigned(MOST_PAGES)];
  const indices = functions.map((_, index) => index);
  const exported = functions.map(({ name }, index) => [text(name), 0x00, index]);
  const bodies = functions.map(({ integers, vectors, body }) =>
    sized([2, unsigned(integers), I32, unsigned(vectors), V128, body, END]),
  );
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const sections = [
    section(1, signatures),
    section(2, [sharedMemory]),
    section(3, indices),
    section(7, exported),
    section(10, bodies),
  ];
  return new Uint8Array(flatten([header, sections]));
}
