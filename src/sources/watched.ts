import type { Source } from '../model/source.ts';
import { SourceFailure } from './failure.ts';

/** The source, telling `onFailure` of bytes that can't be had, even where its reader goes on without them. */
export function watched(source: Source, onFailure: (failure: SourceFailure) => void): Source {
  async function* read(path: string): AsyncGenerator<Uint8Array> {
    try {
      yield* source.read(path);
    } catch (error) {
      if (error instanceof SourceFailure) onFailure(error);
      throw error;
    }
  }
  return { ...source, read };
}
