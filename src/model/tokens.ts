import { Memo } from '../shared/memo.ts';
import type { Part } from './declarations.ts';
import type { TableColumn } from './reading.ts';

const views = new Memo<Part>();

/** A file of tagged sentences, read with a row for each token. Tags slip against tokens, which no sentence shows. */
export function tokensOf(part: Part): Part | undefined {
  if (part.reading.format !== 'table' || part.reading.form !== 'sentences') return undefined;
  const columns = ['sentence', 'position'].map((name): TableColumn => ({ as: name, from: [name], kind: 'id' }));
  return views.of([part], () => ({ ...part, reading: { format: 'table', form: 'tokens', columns } }));
}
