import { unwrappedName } from '../../formats/unwrap.ts';
import { groupBy } from '../../shared/lists.ts';
import { naturalOrder } from '../../shared/natural-order.ts';
import { baseNameOf, folderOf, pathIn } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { splitGroupsOf } from '../grouping.ts';
import { isComplete, type SplitGroup } from '../split-group.ts';
import { extensionOf, stemOf, tableStemOf } from '../split-names.ts';
import { type TableFiles, tableOf } from '../tables/spec.ts';
import type { Files } from '../tree.ts';
import { type Candidate, inferred, type Looking } from './candidate.ts';
import { asLines, asLists, examine, formOf, isBinaryArray, mayBePickledTable, withMembers } from './examine.ts';
import { isFeatureName } from './nouns.ts';

/** A folder with more loose files holds documents or images, not tables that agree. */
const MOST_TABLES_A_FOLDER = 200;
const LARGEST_PICKLE_LOOKED_AT = 2 ** 24;

interface Loose {
  folder: string;
  stem: string;
  files: TableFiles[];
}

function splitTable({ folder, words, splits }: SplitGroup): Loose {
  const extra = inferred('It was taken for a further split, by its name.');
  return {
    folder,
    stem: words.join('-'),
    files: splits.map(({ isExtra, label, ...files }) => ({
      ...files,
      split: label,
      witness: isExtra ? extra : undefined,
    })),
  };
}

function wholeTables(paths: readonly string[]): Loose[] {
  const tables = new Map<string, Loose>();
  for (const path of paths.toSorted(naturalOrder)) {
    const stem = tableStemOf(path);
    const key = JSON.stringify([folderOf(path), stem, extensionOf(path)]);
    // Shards that have only a number go by their folder's name.
    const place =
      stem === ''
        ? { folder: folderOf(folderOf(path)), stem: baseNameOf(folderOf(path)) }
        : { folder: folderOf(path), stem };
    if (tables.has(key)) tables.get(key)!.files[0]!.paths.push(path);
    else tables.set(key, { ...place, files: [{ paths: [path] }] });
  }
  return [...tables.values()];
}

function withoutCrowds(tables: readonly Loose[]): Loose[] {
  return groupBy(tables, ({ folder }) => folder)
    .filter(({ length }) => length <= MOST_TABLES_A_FOLDER)
    .flat();
}

/** Other arrays than `.npy` must be read whole to be known, so only small pickles and those named like features are. */
function isWorthALook(path: string, files: Files): boolean {
  const [extension, { bytes }] = [extensionOf(path), files.get(path)!];
  if (mayBePickledTable(path)) return bytes <= LARGEST_PICKLE_LOOKED_AT;
  return extension === 'npy' || !isBinaryArray(path) || isFeatureName(stemOf(path));
}

/** `nameFor` makes a name unique. The problems say why some files are no tables. */
export async function candidatesIn(
  looking: Looking,
  paths: readonly string[],
  nameFor: (wanted: string) => string,
): Promise<(Candidate | Problem)[]> {
  const { files } = looking;
  const present = new Set(paths);
  const loose = paths.filter(
    (path) => isWorthALook(path, files) && (path === unwrappedName(path) || !present.has(unwrappedName(path))),
  );
  const fits = async (path: string, other: string): Promise<boolean> =>
    (await formOf(files, path)) === (await formOf(files, other)) &&
    (await files.dialect(path))?.header.join() === (await files.dialect(other))?.header.join();
  const groups = (await splitGroupsOf(loose, fits)).filter(isComplete);
  const inGroups = new Set(groups.flatMap(({ splits }) => splits).flatMap((split) => split.paths));
  const tables = [groups.map(splitTable), wholeTables(loose.filter((path) => !inGroups.has(path)))].flatMap(
    withoutCrowds,
  );
  const found: (Candidate | Problem)[] = [];
  for (const { folder, stem, files: own } of tables) {
    // Lists of IDs may happen to be equally long in one split.
    const forms = await Promise.all(own.map(({ paths: [path] }) => formOf(files, path!)));
    const form = forms.find((one) => one?.endsWith('items')) ?? forms[0];
    const name = nameFor(stem === '' ? (folder === '.' ? 'splits' : folder) : pathIn(folder, stem));
    const witness = inferred('It was taken for a table, with no config that says so.');
    const wrapped = form === 'map' ? await withMembers(files, own) : undefined;
    const table = { spec: tableOf(name, wrapped ?? own, { dialect: wrapped ? {} : { form }, witness }), folder, stem };
    const look = await examine(looking, table);
    found.push(look instanceof Problem ? ((await asLines(looking, table)) ?? look) : await asLists(looking, look));
  }
  return found;
}
