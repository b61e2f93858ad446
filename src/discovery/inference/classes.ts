// Lists beside a table that name the numbers in its column of labels.
import { concatenate, rowNumbers } from '../../columns/int-column.ts';
import { idsIn } from '../../formats/forms/listed-ids.ts';
import { idCode } from '../../formats/tables/cell-codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { folderOf, foldersAbove } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { stemOf, useOf } from '../split-names.ts';
import {
  addJoin,
  type ClassNames,
  isSplit,
  joinsBy,
  LIST_MARK,
  pathsOf,
  type TableSpec,
  tableOf,
} from '../tables/spec.ts';
import { type Candidate, inferred, type Looking } from './candidate.ts';
import { columnNamed, distinctShare, isFlawless, mayBeKey } from './columns.ts';
import { formOf, isBinaryArray } from './examine.ts';
import { isLabelListName } from './nouns.ts';
import { type Column, profileOf, Values } from './profile.ts';
import { firstRowsOf, textsIn } from './rows/first-rows.ts';
import { LEAST_SHARE_OF_CLASSES_USED, LEAST_SHARE_OF_LABELS_LISTED } from './thresholds.ts';
import { isLabelName } from './words.ts';

export interface ClassList {
  path: string;
  table: TableSpec;
  ids: Values;
}

/** A name on each row, with its number beside it or else on that line. Labels of examples differ from it in that they repeat. */
async function listAt({ files, codebook }: Looking, path: string): Promise<ClassList | undefined> {
  const dialect = { form: await formOf(files, path) };
  const profile = await profileOf(files, [path], dialect, codebook);
  if (profile instanceof Problem || profile.rows < 2) return undefined;
  const distinct = profile.columns.filter((column) => mayBeKey(column) && distinctShare([column]) === 1);
  const [id, name] = [true, false].map((isId) => distinct.find(({ type }) => (type === 'integer') === isId));
  if (!name || (!id && profile.columns.length > 1)) return undefined;
  const fields = {
    dialect,
    id: id?.name,
    nameColumn: name.name,
    witness: inferred('It was taken for a list of classes.'),
  };
  const table = tableOf(stemOf(path), [{ paths: [path] }], fields);
  return { path, table, ids: id?.values ?? new Values(rowNumbers(profile.rows)) };
}

/** The lists of classes among the files, the shortest first. */
export async function classListsAmong(looking: Looking, paths: readonly string[]): Promise<ClassList[]> {
  const lists: ClassList[] = [];
  for (const path of paths) {
    const isNamed = isLabelListName(stemOf(path)) && !useOf(stemOf(path)) && !isBinaryArray(path);
    const list = isNamed && looking.files.get(path)!.bytes <= LIMITS.configBytes && (await listAt(looking, path));
    if (list) lists.push(list);
  }
  return lists.sort((left, right) => left.ids.codes.length - right.ids.codes.length);
}

/** Lines of labels or tags refer to the list that spells nearly all of them, which may lie above the folders of the splits. */
export async function joinSpelledLabels({ files, codebook }: Looking, tables: readonly Candidate[]): Promise<void> {
  const lines = tables.filter(({ spec }) => spec.dialect.form === 'lines' && joinsBy(spec, 'key').length === 0);
  const namesIn = ({ profiles }: Candidate): Column | undefined => profiles[0]?.columns[0];
  const lists = lines.filter(
    (table) =>
      isLabelListName(table.stem) &&
      !isSplit(table.spec) &&
      namesIn(table)?.type === 'token' &&
      isFlawless([namesIn(table)!]),
  );
  for (const { spec } of lines.filter((table) => !lists.includes(table))) {
    const above = lists.filter(({ folder }) => foldersAbove(spec.files[0]!.paths[0]!).includes(folder));
    const first = above.length > 0 ? await firstRowsOf(files, spec, spec.files[0]!) : undefined;
    const used = new Values(Int32Array.from(textsIn(first, 'text').flatMap(idsIn), (one) => idCode(one, codebook)));
    const fewest = Math.max(2, LEAST_SHARE_OF_LABELS_LISTED * used.distinct.length);
    const list = above.findLast((one) => used.countIn(namesIn(one)!.values) >= fewest);
    if (!list) continue;
    list.spec.id = 'text';
    const witness = inferred(`${quoted(list.spec.files[0]!.paths[0]!)} lists the labels of its first lines.`);
    addJoin(spec, { by: 'key', columns: [`text${LIST_MARK}`], to: list.spec.name, witness });
  }
}

function labelColumnsOf({ spec, stem, profiles }: Candidate): string[] {
  const names = profiles.find(Boolean)!.columns.map(({ name }) => name);
  if (names.length === 1 && isLabelName(stem.replaceAll(/[-.]/g, '_'))) return names;
  return names.filter((name) => name === spec.label || isLabelName(name));
}

/** Splits are pooled. One that hides its labels has no numbers from 0 up. */
function numbersIn({ profiles }: Candidate, name: string): Values {
  const columns = profiles.flatMap((profile) => columnNamed(profile, name) ?? []);
  const pooled = columns.flatMap(
    ({ type, members, values }) => members?.distinct ?? (type === 'integer' ? values.distinct : []),
  );
  return new Values(concatenate(pooled).filter((code) => code >= 0));
}

/** A list that named a column's classes on the base still does, however badly it fits now. */
export function classesOf(table: Candidate, lists: readonly ClassList[], earlier: readonly ClassNames[]): ClassNames[] {
  const own = pathsOf([table.spec]);
  // The nearest first. Sibling tables may share a list in the folder above theirs.
  const near = [...new Set([folderOf(own[0]!), table.folder, folderOf(table.folder)])].flatMap((folder) =>
    lists.filter(({ path }) => folderOf(path) === folder && !own.includes(path)),
  );
  const stated = table.spec.classes ?? [];
  const open =
    near.length === 0 ? [] : labelColumnsOf(table).filter((name) => !stated.some(({ column }) => column === name));
  return open.flatMap((column) => {
    const labels = numbersIn(table, column);
    const used = labels.distinct.length;
    const list =
      near.find(({ path }) => earlier.some((one) => one.column === column && one.path === path)) ??
      near.find(({ ids }) => labels.countIn(ids) === used && used >= LEAST_SHARE_OF_CLASSES_USED * ids.codes.length);
    if (!list) return [];
    const witness = inferred(`${quoted(list.path)} has a name for each number in ${quoted(column)}.`);
    return { column, names: list.table, path: list.path, witness };
  });
}
