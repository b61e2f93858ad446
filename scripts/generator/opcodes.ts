// The pieces of a pickle. Opcodes have the names that Python's `pickletools` gives them.
const [PROTO, MARK, TUPLE, SETITEMS, GLOBAL, NEWOBJ, STOP] = ['\x80', '(', 't', 'u', 'c', '\x81', '.'];
const [BININT, BINUNICODE, BINBYTES] = ['J', 'X', 'B'];
export const [REDUCE, BUILD, BINPERSID, BINPUT, BINGET] = ['R', 'b', 'Q', 'q', 'h'];
export const [NONE, NEWTRUE, NEWFALSE, EMPTY_LIST, EMPTY_DICT] = ['N', '\x88', '\x89', ']', '}'];

/** Strings stand for their bytes in Latin-1. */
export type Piece = string | Buffer;
type Value = Piece | Piece[];

export function littleEndian(values: ArrayLike<number>): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (let at = 0; at < values.length; at++) bytes.writeInt32LE(values[at]!, 4 * at);
  return bytes;
}

export const integer = (value: number): Piece[] => [BININT, littleEndian([value])];
export const text = (ascii: string): Piece[] => [BINUNICODE, littleEndian([ascii.length]), ascii];
export const bytesOf = (bytes: Buffer): Piece[] => [BINBYTES, littleEndian([bytes.length]), bytes];
export const tuple = (...members: Value[]): Piece[] => [MARK, ...members.flat(), TUPLE];
export const named = (module: string, name: string): Piece => `${GLOBAL}${module}\n${name}\n`;

export function instance(module: string, name: string, fields: Record<string, Value>): Piece[] {
  const state = Object.entries(fields).flatMap(([key, value]) => [text(key), value].flat());
  return [named(module, name), ...tuple(), NEWOBJ, EMPTY_DICT, MARK, ...state, SETITEMS, BUILD];
}

export function pickled(protocol: number, value: Piece[]): Buffer {
  const pieces = [PROTO, Buffer.of(protocol), ...value, STOP];
  return Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece, 'latin1') : piece)));
}
