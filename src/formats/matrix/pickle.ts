import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { figure, sizeText } from '../../shared/wording.ts';
import type { ByteReader } from '../byte-reader.ts';
import { takeExactly, truncated } from './npy.ts';
import { asNumberIfExact, construct, globalOf, malformed, setState } from './pickle-objects.ts';

const LONGEST_NAME = 256;
const LONGEST_TEXT = 2 ** 28;

/**
 * Reads the opcodes of protocols 2 to 5 that SciPy matrices, tensors and plain containers use, into plain data. It runs nothing.
 * It is ours because it must stream, stay within limits and refuse a name at the moment it appears.
 */
class Unpickler {
  readonly #reader: ByteReader;
  readonly #path: string;
  readonly #mostSteps: number;
  readonly #references: unknown[] | undefined;
  #stack: unknown[] = [];
  /** The stacks that each open mark has set aside. */
  readonly #outer: unknown[][] = [];
  readonly #memo = new Map<number, unknown>();
  /** The opcodes that spell a value out, and how to read it. */
  readonly #literals: Record<string, () => unknown> = {
    N: () => null,
    '\x88': () => true,
    '\x89': () => false,
    K: () => this.#unsigned(1),
    M: () => this.#unsigned(2),
    J: async () => (await this.#bytes(4)).readInt32LE(),
    '\x8a': async () => signedOf(await this.#counted(1)),
    G: async () => (await this.#bytes(8)).readDoubleBE(),
    '\x8c': () => this.#text(1, 'utf8'),
    X: () => this.#text(4, 'utf8'),
    U: () => this.#text(1, 'latin1'),
    T: () => this.#text(4, 'latin1'),
    C: () => this.#counted(1),
    B: () => this.#counted(4),
    '\x8e': () => this.#counted(8),
    '\x96': () => this.#counted(8),
    ')': () => [],
    ']': () => [],
    '\x8f': () => [],
    '}': () => new Map(),
    c: async () => this.#global(await this.#line(), await this.#line()),
    i: async () => this.#global(await this.#line(), await this.#line()),
  };

  constructor(reader: ByteReader, path: string, mostSteps: number, references?: unknown[]) {
    this.#references = references;
    this.#reader = reader;
    this.#path = path;
    this.#mostSteps = mostSteps;
  }

  async load(): Promise<unknown> {
    for (let step = 0; step < this.#mostSteps; step++) {
      const opcode = String.fromCharCode(await this.#unsigned(1));
      if (opcode === '.') return this.#pop();
      const literal = this.#literals[opcode];
      if (literal) this.#stack.push(await literal());
      else if (!this.#combine(opcode)) await this.#remember(opcode);
    }
    throw this.#overLimit(`${figure(this.#mostSteps)} instructions`);
  }

  /** Carries out an opcode that works on the stack alone, and says whether it was one. */
  #combine(opcode: string): boolean {
    const path = this.#path;
    if (opcode === '(') {
      if (this.#outer.push(this.#stack) > LIMITS.nesting) throw this.#overLimit(`${LIMITS.nesting} levels of nesting`);
      this.#stack = [];
    } else if (opcode === 't') {
      const values = this.#popToMark();
      this.#stack.push(values);
    } else if ('\x85\x86\x87'.includes(opcode)) this.#stack.push(this.#popMany(opcode.charCodeAt(0) - 0x84));
    else if ('ae\x90'.includes(opcode)) this.#append(opcode === 'a' ? this.#popMany(1) : this.#popToMark());
    else if (opcode === 's' || opcode === 'u') this.#setItems(opcode === 's' ? this.#popMany(2) : this.#popToMark());
    else if (opcode === 'b') {
      const state = this.#pop();
      setState(this.#stack.at(-1), state, path);
    } else if ('\x93\x81R'.includes(opcode)) {
      const [first, second] = this.#popMany(2);
      this.#stack.push(opcode === '\x93' ? this.#global(first, second) : construct(first, second, path));
    } else if (opcode === 'Q' && this.#references) this.#references.push(this.#stack.at(-1));
    else return opcode === '\x98';
    return true;
  }

  /** Carries out the opcodes of the memo and of framing, and refuses all others. */
  async #remember(opcode: string): Promise<void> {
    if (opcode === '\x80' || opcode === '\x95') await this.#bytes(opcode === '\x80' ? 1 : 8);
    else if (opcode === '\x94') this.#memo.set(this.#memo.size, this.#stack.at(-1));
    else if (opcode === 'q' || opcode === 'r')
      this.#memo.set(await this.#unsigned(opcode === 'q' ? 1 : 4), this.#stack.at(-1));
    else if (opcode === 'h' || opcode === 'j')
      this.#stack.push(this.#memo.get(await this.#unsigned(opcode === 'h' ? 1 : 4)));
    else if (opcode === 'p')
      throw new Problem('The pickle uses protocol 0.', 'Save it with protocol 2 or later.', { path: this.#path });
    else throw malformed(this.#path);
  }

  #global(module: unknown, name: unknown): unknown {
    return globalOf(module, name, this.#path, this.#references !== undefined);
  }

  #append(values: unknown[]): void {
    const list = this.#stack.at(-1);
    if (!Array.isArray(list)) throw malformed(this.#path);
    for (const value of values) list.push(value);
  }

  #setItems(keysAndValues: unknown[]): void {
    const dictionary = this.#stack.at(-1);
    if (!(dictionary instanceof Map)) throw malformed(this.#path);
    for (let at = 0; at < keysAndValues.length; at += 2) dictionary.set(keysAndValues[at], keysAndValues[at + 1]);
  }

  #pop(): unknown {
    return this.#popMany(1)[0];
  }

  #popMany(count: number): unknown[] {
    if (this.#stack.length < count) throw malformed(this.#path);
    return this.#stack.splice(-count);
  }

  #popToMark(): unknown[] {
    const values = this.#stack;
    const outer = this.#outer.pop();
    if (!outer) throw malformed(this.#path);
    this.#stack = outer;
    return values;
  }

  #bytes(count: number): Promise<Buffer> {
    if (this.#reader.offset + count > LIMITS.pickleBytes) throw this.#overLimit(sizeText(LIMITS.pickleBytes));
    return takeExactly(this.#reader, count, this.#path);
  }

  async #unsigned(size: number): Promise<number> {
    if (size === 1) {
      const byte = await this.#reader.byte();
      if (byte === undefined) throw truncated(this.#path);
      return byte;
    }
    const bytes = await this.#bytes(size);
    return size === 8 ? Number(bytes.readBigUInt64LE()) : bytes.readUIntLE(0, size);
  }

  async #counted(countSize: number): Promise<Buffer> {
    return this.#bytes(await this.#unsigned(countSize));
  }

  async #text(countSize: number, encoding: BufferEncoding): Promise<string> {
    const length = await this.#unsigned(countSize);
    if (length > LONGEST_TEXT) throw this.#overLimit(`${sizeText(LONGEST_TEXT)} for one string`);
    return (await this.#bytes(length)).toString(encoding);
  }

  async #line(): Promise<string> {
    let line = '';
    while (!line.endsWith('\n')) {
      if (line.length > LONGEST_NAME) throw malformed(this.#path);
      line += String.fromCharCode(await this.#unsigned(1));
    }
    return line.slice(0, -1);
  }

  #overLimit(limit: string): Problem {
    const remedy = 'Ship its data as text, which has no such limit.';
    return new Problem(`The pickle is past the limit of ${limit}.`, remedy, { path: this.#path });
  }
}

function signedOf(bytes: Buffer): number | bigint {
  // No length or index is this long.
  if (bytes.length > 9) return Number.NaN;
  const unsigned = bytes.reduceRight((value, byte) => value * 256n + BigInt(byte), 0n);
  return asNumberIfExact(BigInt.asIntN(bytes.length * 8, unsigned));
}

/** What refers to data outside the pickle stands for itself, and is added to `references`. Without those, it is refused. */
export function unpickle(
  reader: ByteReader,
  path: string,
  mostSteps: number = LIMITS.pickleSteps,
  references?: unknown[],
): Promise<unknown> {
  return new Unpickler(reader, path, mostSteps, references).load();
}
