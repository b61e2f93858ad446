import { join } from 'node:path';
import { writeText } from '../../scripts/generator/write.ts';
import { mix, Random } from '../../src/shared/random.ts';

const ROWS = { train: 450_000, validation: 50_000, test: 50_000 };
const CHANGES = { edited: 500, added: 1000 };
const LABELS = ['billing', 'delivery', 'returns', 'repair', 'account', 'praise', 'stock', 'other'];
const VOCABULARY = 30_000;
/** So that no count is 0: one held-out text in so many is in train. */
const ROWS_PER_FAULT = 499;

/** The same for each number, so that both versions have it. Some words are common, and most are rare. */
function textOf(number: number): string {
  const random = new Random(number);
  const word = (): string => (mix(Math.floor(VOCABULARY * random.next() ** 3) + 1) >>> 4).toString(36);
  return Array.from({ length: 11 + random.below(22) }, word).join(' ');
}

function lineOf(id: number, text: number, label: number): string {
  const record = { id: `t-${(mix(id) >>> 0).toString(36)}`, text: textOf(text), label: LABELS[label % LABELS.length] };
  return `${JSON.stringify(record)}\n`;
}

/** Labelled texts as JSON Lines, in no order of ID or label. The head edits labels of train, and adds rows among its others. */
export function writeLabelled(folder: string, scale: number, version: 'base' | 'head'): void {
  const changed = (rows: number): number => (version === 'head' ? Math.ceil(rows * scale) : 0);
  const [edited, added] = [changed(CHANGES.edited), changed(CHANGES.added)];
  const training = Math.ceil(ROWS.train * scale);
  const picked = new Random(1).permutation(training);
  const [edits, additions] = [new Set(picked.subarray(0, edited)), new Set(picked.subarray(edited, edited + added))];
  function* trainingLines(): Iterable<string> {
    for (let row = 0; row < training; row++) {
      yield lineOf(row, row, (mix(row) >>> 8) + Number(edits.has(row)));
      if (additions.has(row)) yield lineOf(-1 - row, -1 - row, row);
    }
  }
  function* heldOutLines(first: number, rows: number): Iterable<string> {
    for (let row = 0; row < rows; row++) {
      const text = row % ROWS_PER_FAULT === 0 ? row : first + row;
      yield lineOf(first + row, text, mix(text) >>> 8);
    }
  }
  writeText(join(folder, 'train.jsonl'), trainingLines());
  for (const [at, split] of (['validation', 'test'] as const).entries())
    writeText(join(folder, `${split}.jsonl`), heldOutLines((at + 1) * training, Math.ceil(ROWS[split] * scale)));
}
