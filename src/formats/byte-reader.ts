/** Takes exact numbers of bytes from a stream. Memory follows what arrives, never what a file claims will come. */
export class ByteReader {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #pending: Uint8Array = new Uint8Array(0);
  /** How many bytes have been taken. */
  offset = 0;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next `count` bytes, as a copy that starts its own buffer; fewer only where the stream ends. */
  async take(count: number): Promise<Buffer> {
    let taken = Buffer.allocUnsafeSlow(Math.min(count, 2 ** 24));
    let length = 0;
    while (length < count && (this.#pending.length > 0 || (await this.#refill()))) {
      const piece = this.#pending.subarray(0, count - length);
      if (length + piece.length > taken.length) {
        const larger = Buffer.allocUnsafeSlow(Math.min(count, 4 * (length + piece.length)));
        taken.copy(larger, 0, 0, length);
        taken = larger;
      }
      taken.set(piece, length);
      length += piece.length;
      this.#pending = this.#pending.subarray(piece.length);
    }
    this.offset += length;
    return taken.subarray(0, length);
  }

  /** The next byte, or undefined at the end. */
  async byte(): Promise<number | undefined> {
    while (this.#pending.length === 0) if (!(await this.#refill())) return undefined;
    const byte = this.#pending[0];
    this.#pending = this.#pending.subarray(1);
    this.offset++;
    return byte;
  }

  /** `head`, then all that is left. */
  async *rest(head?: Uint8Array): AsyncGenerator<Uint8Array> {
    try {
      if (head?.length) yield head;
      while (this.#pending.length > 0 || (await this.#refill())) {
        const chunk = this.#pending;
        this.#pending = new Uint8Array(0);
        yield chunk;
      }
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }

  async #refill(): Promise<boolean> {
    const next = await this.#chunks.next();
    if (!next.done) this.#pending = next.value;
    return !next.done;
  }
}

/** The first bytes of a stream, and the whole stream again. */
export async function peekBytes(
  chunks: AsyncIterable<Uint8Array>,
  count: number,
): Promise<[head: Buffer, chunks: AsyncIterable<Uint8Array>]> {
  const reader = new ByteReader(chunks);
  const head = await reader.take(count);
  return [head, reader.rest(head)];
}

export async function withReader<Result>(
  chunks: AsyncIterable<Uint8Array>,
  use: (reader: ByteReader) => Promise<Result>,
): Promise<Result> {
  const reader = new ByteReader(chunks);
  try {
    const result = await use(reader);
    // Reading on to the end is what verifies a zip entry's checksum.
    for await (const _ of reader.rest());
    return result;
  } finally {
    await reader.close();
  }
}
