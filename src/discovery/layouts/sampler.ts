import type { Dialect } from '../../formats/dialect/dialect.ts';
import { type Expected, type RowForm, rowFormOf } from '../../formats/dialect/row-form.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { sampleTable, spreadRows } from '../sample.ts';
import { extensionOf, isArrayFile, stemOf } from '../split-names.ts';
import type { Files } from '../tree.ts';

export const TABLE_EXTENSIONS = ['parquet', 'jsonl'];
const MATRIX_STEM = /mat(rix)?(_\w+)?$/i;
const FEWEST_ROWS_OF_A_LONG_FILE = 500;

export type Sample = Pick<Dialect, 'lines' | 'header' | 'rows'>;

/** Looks at each file once, however many conventions ask. */
export class Sampler {
  readonly #files: Files;
  readonly #samples = new Map<string, Promise<Sample>>();
  readonly #forms = new Map<string, Promise<RowForm | undefined>>();

  constructor(files: Files) {
    this.#files = files;
  }

  sample(path: string): Promise<Sample> {
    return getOrCreate(this.#samples, path, () => this.#firstRows(path));
  }

  formOf(path: string, expected?: Expected): Promise<RowForm | undefined> {
    const key = `${expected} ${path}`;
    return getOrCreate(this.#forms, key, () => this.#tellForm(path, expected));
  }

  async #firstRows(path: string): Promise<Sample> {
    if (isArrayFile(path) && MATRIX_STEM.test(stemOf(path))) return { lines: [], header: [], rows: [] };
    const isText = !isArrayFile(path) && !TABLE_EXTENSIONS.includes(extensionOf(path));
    // A file that is named as text and is none may be a pickle.
    const dialect = isText ? await this.#files.dialect(path) : undefined;
    return dialect ?? { lines: [], ...(await sampleTable(this.#files, path)) };
  }

  async #tellForm(path: string, expected: Expected): Promise<RowForm | undefined> {
    const { header, rows } = await this.sample(path);
    const form = rowFormOf({ header, rows }, expected);
    const isByValues = form?.kind === 'pairs' || (form?.kind === 'triples' && form.numbered);
    if (!isByValues || header.length > 0 || rows.length < FEWEST_ROWS_OF_A_LONG_FILE) return form;
    return rowFormOf({ header, rows: await spreadRows(this.#files, path) }, expected) ?? form;
  }
}
