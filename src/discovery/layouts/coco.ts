import { listsIn } from '../../formats/tables/json-member.ts';
import { SPLIT_NAMES, type SplitName, type Witness } from '../../model/promises.ts';
import { groupBy } from '../../shared/lists.ts';
import { isObject, type JsonObject } from '../../shared/objects.ts';
import { baseNameOf, pathFrom } from '../../shared/paths.ts';
import { unlessUnreadable } from '../../shared/problem.ts';
import { stemOf, useOf, useOfWord, wordsOf } from '../split-names.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import { type ColumnMeaning, type JoinSpec, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import { type Layout, setIn } from './layout.ts';
import { splitsOf } from './usual-tables.ts';

const FILE_NAMES: ColumnMeaning[] = [{ column: 'file_name', is: 'file', of: [] }];
const REFERENCES = { image_id: 'images', category_id: 'categories' };
const BY_NAME: Witness = { by: 'inferred', evidence: 'Images with the same `file_name` were taken for the same.' };
/** As Roboflow puts into each name. */
const DIGEST = /(?=\d*[a-f])[\da-f]{32}/;

interface Document {
  path: string;
  /** Its path from the folder. */
  name: string;
  rows: Map<string, JsonObject>;
  use?: SplitName;
  /** What the splits of one dataset have in common. */
  words: string;
}

/** The first row of each list that has rows. Undefined for a document of another kind. */
async function firstRowsIn({ files }: Folder, path: string): Promise<Map<string, JsonObject> | undefined> {
  if (!(await files.dialect(path))?.lines.join('').trimStart().startsWith('{')) return undefined;
  const lists = (await unlessUnreadable(files.open(path, listsIn))) ?? [];
  const rows = new Map(lists.flatMap(({ member, first }) => (isObject(first) ? [[member, first] as const] : [])));
  const isCoco =
    'id' in (rows.get('images') ?? {}) &&
    ('image_id' in (rows.get('annotations') ?? {}) || 'id' in (rows.get('categories') ?? {}));
  return isCoco ? rows : undefined;
}

/** Captions have no categories, a test split may have no annotations, and panoptic annotations have no IDs. */
function tablesOf({ path, rows }: Document, split: string, isInSplits: boolean): TableSpec[] {
  const tableAt = (member: string, fields: Partial<TableSpec> = {}): TableSpec[] => {
    const id = 'id' in (rows.get(member) ?? {}) ? 'id' : undefined;
    return rows.has(member) ? [tableOf(`${split} ${member}`, [{ paths: [path], member }], { id, ...fields })] : [];
  };
  const references = Object.entries(REFERENCES).filter(
    ([column, list]) => column in (rows.get('annotations') ?? {}) && rows.has(list),
  );
  const joins = references.map(
    ([column, list]): JoinSpec => ({ by: 'key', columns: [column], to: `${split} ${list}` }),
  );
  const isNamed = references.some(([, list]) => list === 'categories' && 'name' in rows.get(list)!);
  const classes = (isNamed ? tableAt('categories', { nameColumn: 'name' }) : []).map((names) => ({
    column: 'category_id',
    names,
    path,
  }));
  const columns = !isInSplits && 'file_name' in rows.get('images')! ? FILE_NAMES : [];
  return [...tableAt('images', { columns }), ...tableAt('categories'), ...tableAt('annotations', { joins, classes })];
}

/** Each split may have a `1.jpg` of its own. Not so where names hold digests, or one document starts as another does. */
function areNamesUnique(documents: readonly Document[]): boolean {
  const annotated = documents.filter(({ rows }) => rows.has('annotations'));
  const starts = new Set(annotated.map(({ rows }) => JSON.stringify([rows.get('images'), rows.get('annotations')])));
  return (
    starts.size < annotated.length || documents.every(({ rows }) => DIGEST.test(String(rows.get('images')!.file_name)))
  );
}

/** The splits' images, known by their files. `images[]` is `images` again, under an address of its own. */
function imageSplitsOf(documents: readonly Document[]): TableSpec[] {
  const files = documents.flatMap(({ path, rows, use }) =>
    use && 'file_name' in rows.get('images')! ? { paths: [path], member: 'images[]', split: use, use } : [],
  );
  const uses = new Set(files.map(({ use }) => use));
  if (uses.size < 2 || uses.size < files.length) return [];
  const why = areNamesUnique(documents) ? {} : { key: BY_NAME };
  return splitsOf(files, { key: ['file_name'], roles: {}, columns: FILE_NAMES, why });
}

/** The folder's own documents, and those in `train/` and its kin or one folder further down. */
function documentsUnder(folder: Folder): string[] {
  const splits = folder.subfolders.filter(({ path }) => useOf(baseNameOf(path)));
  const all = [folder, ...splits, ...splits.flatMap(({ subfolders }) => subfolders)];
  return all.flatMap((one) => one.pathsLike(/\.json$/));
}

/** COCO: each document has images, categories, and annotations that refer to both. Each numbers its own images. */
export const coco: Layout = {
  name: 'coco',
  looksFor: 'JSON with images and annotations',

  async find(folder: Folder): Promise<SetSpec[]> {
    const documents: Document[] = [];
    for (const path of documentsUnder(folder)) {
      const [rows, name] = [await firstRowsIn(folder, path), pathFrom(folder.path, path)!];
      const words = wordsOf(name.replace(/\.json.*$/i, '')).filter((word) => !useOfWord(word));
      if (rows) documents.push({ path, rows, name, use: useOf(name), words: useOf(name) ? words.join('-') : name });
    }
    const groups = groupBy(documents, ({ words }) => words);
    return groups.map((splits) => {
      splits.sort((left, right) => SPLIT_NAMES.indexOf(left.use!) - SPLIT_NAMES.indexOf(right.use!));
      const areDistinct = new Set(splits.map(({ use }) => use)).size === splits.length;
      const images = imageSplitsOf(splits);
      const tables = splits.flatMap((one) =>
        tablesOf(one, areDistinct ? (one.use ?? stemOf(one.path)) : one.name, images.length > 0),
      );
      return setIn(folder, 'coco', { variant: splits[0].words, tables: [...tables, ...images] });
    });
  },
};
