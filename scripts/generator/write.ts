import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SplitName } from '../../src/model/promises.ts';
import type { GraphSet, ListRow, MatrixSet, OtherTasks, Pair, ReleaseModel, Storage, Triple } from './model.ts';
import { pickleOf } from './pickle.ts';
import { cogdlFileOf } from './torch.ts';

/** A path, and the file's bytes or the pieces of its text. */
type File = [path: string, content: Buffer | Iterable<string>];

const CHUNK_LENGTH = 2 ** 18;

const MATRIX_FILES = {
  general: { train: 'train_mat', valid: 'valid_mat', test: 'test_mat', trust: 'trust_mat', category: 'category' },
  social: { train: 'trn_mat', valid: 'val_mat', test: 'tst_mat', trust: 'trust_mat', category: 'category' },
};

const TRACING_FILES = { train: 'training', valid: 'validation', test: 'test' };

function* listText(rows: Iterable<ListRow>): Iterable<string> {
  yield 'org_id remap_id\n';
  for (const { name, id } of rows) yield `${name} ${id}\n`;
}

function* adjacencyText(pairs: Iterable<Pair>): Iterable<string> {
  // A pair that was added to a held split belongs on its user's line.
  const byUser: Iterable<Pair> = Array.isArray(pairs) ? pairs.toSorted(([left], [right]) => left - right) : pairs;
  let current: number | undefined;
  for (const [user, item] of byUser) {
    yield user === current ? ` ${item}` : `${current === undefined ? '' : '\n'}${user} ${item}`;
    current = user;
  }
  if (current !== undefined) yield '\n';
}

function* triplesText(triples: Iterable<Triple>): Iterable<string> {
  for (const [head, relation, tail] of triples) yield `${head} ${relation} ${tail}\n`;
}

function* graphFiles(folder: string, set: Partial<GraphSet<Storage>>): Iterable<File> {
  const lists = { user: set.users, item: set.items, entity: set.entities, relation: set.relations };
  for (const [noun, rows] of Object.entries(lists)) if (rows) yield [`${folder}/${noun}_list.txt`, listText(rows)];
  const splits = { train: set.train, valid: set.valid, test: set.test };
  for (const [name, pairs] of Object.entries(splits)) if (pairs) yield [`${folder}/${name}.txt`, adjacencyText(pairs)];
  if (set.triples) yield [`${folder}/kg_final.txt`, triplesText(set.triples)];
}

function* otherFiles({ classification, tracing, records = {} }: Partial<OtherTasks>): Iterable<File> {
  if (classification) yield ['classification/huggingface_bert.pt', cogdlFileOf(classification)];
  for (const [split, triples] of Object.entries(tracing ?? {}))
    yield [`tracing/${TRACING_FILES[split as SplitName]}.txt`, triples.map((triple) => `${triple.join('\t')}\n`)];
  for (const [name, rows] of Object.entries(records)) yield [`HuggingKG/${name}.json`, [JSON.stringify(rows, null, 4)]];
}

function* eachFile({ graphs, matrices, ...others }: ReleaseModel<Storage>): Iterable<File> {
  yield* otherFiles(others);
  for (const [name, set] of Object.entries(graphs)) yield* graphFiles(`kg/${name}`, set ?? {});
  for (const folder of ['general', 'social'] as const) {
    for (const [part, name] of Object.entries(MATRIX_FILES[folder])) {
      const matrix = matrices[folder]?.[part as keyof MatrixSet];
      if (matrix) yield [`${folder}/${name}.pkl`, pickleOf(matrix)];
    }
  }
}

/** Each file by its path: text as a string, and any other as bytes. */
export function filesOf(model: ReleaseModel<Storage>): Record<string, string | Buffer> {
  const whole = ([path, content]: File) => [path, Buffer.isBuffer(content) ? content : [...content].join('')];
  return Object.fromEntries(Array.from(eachFile(model), whole));
}

/** Never holds a text whole, so that it may be longer than a string can be. */
export function writeText(path: string, pieces: Iterable<string>): void {
  writeFileSync(path, '');
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    appendFileSync(path, chunk);
    chunk = '';
  }
  appendFileSync(path, chunk);
}

/** Writes the release into `folder`, and returns `folder`. */
export function writeRelease(model: ReleaseModel<Storage>, folder: string): string {
  for (const [path, content] of eachFile(model)) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    if (Buffer.isBuffer(content)) writeFileSync(target, content);
    else writeText(target, content);
  }
  return folder;
}
