import type { Dialect } from '../../formats/dialect/dialect.ts';
import { type Expected, evenRows, type RowForm, rowFormOf } from '../../formats/dialect/row-form.ts';
import { unwrappedName } from '../../formats/unwrap.ts';
import { groupsByKey } from '../../shared/lists.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { baseNameOf, folderOf, foldersAbove, pathIn } from '../../shared/paths.ts';
import { compareText } from '../../shared/wording.ts';
import { splitGroupsOf } from '../grouping.ts';
import { sampleTable, spreadRows } from '../sample.ts';
import type { SplitGroup } from '../split-group.ts';
import { extensionOf, isArrayFile, stemOf } from '../split-names.ts';
import type { Files, Tree } from '../tree.ts';

const TEXT_ENDINGS = ['.txt', '.tsv', '.csv', '.dat', ''];
const TABLE_EXTENSIONS = ['parquet', 'jsonl'];
const MATRIX_STEM = /mat(rix)?(_\w+)?$/i;
const FEWEST_ROWS_OF_A_LONG_FILE = 500;

export type Sample = Pick<Dialect, 'lines' | 'header' | 'rows'> & { indexColumn?: boolean };

interface Match {
  path: string;
  groups: Record<string, string | undefined>;
}

/** A tree by folder, less the files that have been taken. */
export class Folders {
  readonly tree: Tree;
  /** Each file is looked at once, however many layouts ask. */
  readonly samples = new Map<string, Promise<Sample>>();
  readonly forms = new Map<string, Promise<RowForm | undefined>>();
  /** Sorted, and with the folders that hold only others. */
  readonly paths: readonly string[];
  readonly #files: ReadonlyMap<string, readonly string[]>;
  readonly below: ReadonlyMap<string, readonly string[]>;
  readonly #taken = new Set<string>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.#files = groupsByKey(tree.paths, folderOf);
    this.paths = [...new Set(['.', ...[...this.#files.values()].flatMap(([path]) => foldersAbove(path!))])].sort(
      compareText,
    );
    const inner = this.paths.filter((path) => path !== '.');
    this.below = groupsByKey(inner, folderOf);
  }

  at(path: string): Folder {
    const own = this.#files.get(path) ?? [];
    return new Folder(
      path,
      own.filter((file) => !this.#taken.has(unwrappedName(file))),
      this,
    );
  }

  /** A file's packed copies go with it. */
  take(paths: readonly string[]): void {
    for (const path of paths) this.#taken.add(unwrappedName(path));
  }
}

/** The files of one folder, by name in lower case and without `.gz` or `.zip`. */
export class Folder {
  readonly path: string;
  readonly paths: readonly string[];
  readonly tree: Tree;
  readonly files: Files;
  readonly #folders: Folders;
  readonly #byName = new Map<string, string>();
  readonly #matches = new Map<string, Match[]>();

  constructor(path: string, paths: readonly string[], folders: Folders) {
    this.path = path;
    this.paths = paths;
    this.tree = folders.tree;
    this.files = folders.tree.files;
    this.#folders = folders;
    // Sorted paths put a plain file before its packed copy.
    for (const file of paths) {
      const name = unwrappedName(baseNameOf(file)).toLowerCase();
      if (!this.#byName.has(name)) this.#byName.set(name, file);
    }
  }

  without(paths: readonly string[]): Folder {
    const taken = new Set(paths.map(unwrappedName));
    return new Folder(
      this.path,
      this.paths.filter((path) => !taken.has(unwrappedName(path))),
      this.#folders,
    );
  }

  /** The folder at a path from this one. It is empty if there is none. */
  below(path: string): Folder {
    return this.#folders.at(pathIn(this.path, path));
  }

  get subfolders(): Folder[] {
    return (this.#folders.below.get(this.path) ?? []).map((path) => this.#folders.at(path));
  }

  /** The path of the first of these names that is here. */
  find(...names: string[]): string | undefined {
    return names.map((name) => this.#byName.get(name)).find((path) => path !== undefined);
  }

  /** The first text file with one of these stems, whatever its extension. */
  findText(...stems: string[]): string | undefined {
    return this.find(...stems.flatMap((stem) => TEXT_ENDINGS.map((ending) => stem + ending)));
  }

  findTable(stem: string): string | undefined {
    return this.find(...TABLE_EXTENSIONS.map((extension) => `${stem}.${extension}`));
  }

  /** Each pattern is tried once, since a folder of many files may ask for each of them. */
  matching(pattern: RegExp): readonly Match[] {
    return getOrCreate(this.#matches, String(pattern), () =>
      [...this.#byName].flatMap(([name, path]) => {
        const match = pattern.exec(name);
        return match ? { path, groups: match.groups ?? {} } : [];
      }),
    );
  }

  pathsLike(pattern: RegExp): string[] {
    return this.matching(pattern).map(({ path }) => path);
  }

  /** The first rows of a file; none if it can't be read. */
  sample(path: string): Promise<Sample> {
    return getOrCreate(this.#folders.samples, path, async () => {
      if (isArrayFile(path) && MATRIX_STEM.test(stemOf(path))) return { lines: [], header: [], rows: [] };
      const isText = !isArrayFile(path) && !TABLE_EXTENSIONS.includes(extensionOf(path));
      // A file that is named as text and is none may be a pickle.
      const dialect = isText ? await this.files.dialect(path) : undefined;
      return dialect ?? { lines: [], ...(await sampleTable(this.files, path)) };
    });
  }

  formOf(path: string, expected?: Expected): Promise<RowForm | undefined> {
    return getOrCreate(this.#folders.forms, `${expected} ${path}`, async () => {
      const { header, rows } = await this.sample(path);
      const form = rowFormOf({ header, rows }, expected);
      const isByValues = form?.kind === 'pairs' || (form?.kind === 'triples' && form.numbered);
      if (!isByValues || header.length > 0 || rows.length < FEWEST_ROWS_OF_A_LONG_FILE) return form;
      return rowFormOf({ header, rows: await spreadRows(this.files, path) }, expected) ?? form;
    });
  }

  /** The width of a file's rows; 0 if they differ. */
  async widthOf(path: string): Promise<number> {
    return evenRows((await this.sample(path)).rows)?.[0]?.length ?? 0;
  }

  async splitGroups(): Promise<SplitGroup[]> {
    const inFolder = (name: string): string => pathIn(this.path, name);
    const shapeOf = async (path: string): Promise<string> => {
      const kind = (await this.formOf(path))?.kind;
      return kind === 'adjacency' ? kind : `${kind} ${await this.widthOf(path)}`;
    };
    const fits = async (name: string, other: string): Promise<boolean> =>
      (await shapeOf(inFolder(name))) === (await shapeOf(inFolder(other)));
    // In a folder that is itself called `test`, the files' own names count.
    const groups = await splitGroupsOf(this.paths.map(baseNameOf), fits);
    for (const split of groups.flatMap(({ splits }) => splits)) split.paths = split.paths.map(inFolder);
    return groups;
  }
}
