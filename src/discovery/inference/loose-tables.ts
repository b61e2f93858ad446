import type { Input } from '../../formats/input.ts';
import { isArrayArchive } from '../../formats/matrix/named-arrays.ts';
import { isPackedCopy } from '../../formats/unwrap.ts';
import { SPLIT_NAMES, type SplitName } from '../../model/promises.ts';
import type { TableForm } from '../../model/reading.ts';
import { countEach, groupBy } from '../../shared/lists.ts';
import { looseName } from '../../shared/names.ts';
import { naturalOrder } from '../../shared/natural-order.ts';
import { baseNameOf, folderOf, pathIn } from '../../shared/paths.ts';
import { attempt, Problem } from '../../shared/problem.ts';
import { hasUnreadSyntax, isNamedAsTable } from '../data-files.ts';
import { splitGroupsOf } from '../grouping.ts';
import { joinByColumns } from '../join-by-columns.ts';
import { isScript, sampleTable } from '../sample.ts';
import { isComplete, type SplitGroup } from '../split-group.ts';
import { extensionOf, stemOf, tableStemOf, useOf, useOfWord } from '../split-names.ts';
import { isSplit, pathsOf, type TableFiles, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Files } from '../tree.ts';
import { type Candidate, inferred, type Looking } from './candidate.ts';
import { asLines, asLists, examine, formOf, hasLabelledForm, isBinaryArray, mayBePickledTable } from './examine.ts';
import { isFeatureName, isListName } from './nouns.ts';
import { holdOneRecordEach, withMembers } from './rows/json-rows.ts';
import { hasSplitOfOneColumn, sharedHeaderOf, startsWithCells } from './shared-header.ts';
import { MOST_DOCUMENTS_A_FOLDER } from './thresholds.ts';

const LARGEST_PICKLE_LOOKED_AT = 2 ** 24;

interface Loose {
  folder: string;
  stem: string;
  files: TableFiles[];
  /** Set where each file is one row. */
  areRecords?: boolean;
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
  const placeOf = (path: string): string => JSON.stringify([folderOf(path), tableStemOf(path), extensionOf(path)]);
  return groupBy(paths.toSorted(naturalOrder), placeOf).map((shards) => {
    const [folder, stem, files] = [folderOf(shards[0]), tableStemOf(shards[0]), [{ paths: shards }]];
    // Shards that have only a number go by their folder's name.
    return stem === '' ? { folder: folderOf(folder), stem: baseNameOf(folder), files } : { folder, stem, files };
  });
}

/** Other arrays than `.npy` must be read whole to be known, so only small pickles and those named like features are. */
function isWorthALook(path: string, files: Files): boolean {
  const [extension, { bytes }] = [extensionOf(path), files.get(path)!];
  if (mayBePickledTable(path)) return bytes <= LARGEST_PICKLE_LOOKED_AT;
  return extension === 'npy' || !isBinaryArray(path) || isFeatureName(stemOf(path));
}

/** Whether a table that can't be read is a damaged one: its name says that it holds rows, or its packing breaks off. */
async function isDamaged(files: Files, spec: TableSpec): Promise<boolean> {
  const paths = pathsOf([spec]);
  if (!isSplit(spec) && paths.every((path) => files.get(path)!.bytes === 0)) return false;
  if (paths.every((path) => isNamedAsTable(path) || (isSplit(spec) && extensionOf(path) === 'json'))) return true;
  for (const path of paths.filter((one) => one.endsWith('.gz') && extensionOf(one) !== ''))
    if ((await attempt(() => files.open(path, readToTheEnd))) instanceof Problem) return true;
  return false;
}

/** The problem may lie in another file of its table. */
function causeOf({ message, withoutPlace, place }: Problem, path: string): string {
  return !place || place.path === path ? withoutPlace : `Its table can't be read. ${message}`;
}

async function readToTheEnd({ chunks }: Input): Promise<void> {
  for await (const _ of chunks);
}

/** By its name or its header, or as splits that lie side by side. In a crowd, any other file holds one example. */
async function isSurelyTable(files: Files, spec: TableSpec, stem: string): Promise<boolean> {
  const paths = pathsOf([spec]);
  if (isListName(stem) || hasLabelledForm(spec) || paths.every(isNamedAsTable)) return true;
  if (isSplit(spec)) return new Set(paths.map(folderOf)).size === 1;
  // An example would be numbered, as `test_0001.txt` is.
  if (useOf(stem) && !/\d/.test(stem)) return true;
  return !spec.dialect.form && (await files.dialect(paths[0]!))?.top.header?.isGuess === false;
}

/** Folders with a JSON record in each file. Those that are named for splits are one table with their siblings. */
async function recordTablesAmong(files: Files, paths: readonly string[]): Promise<Loose[]> {
  const found: { home: string; use?: SplitName; paths: string[] }[] = [];
  for (const own of groupBy(paths, (path) => pathIn(folderOf(path), extensionOf(path)))) {
    if (!(await holdOneRecordEach(files, own))) continue;
    const folder = folderOf(own[0]);
    const use = useOfWord(baseNameOf(folder));
    found.push({ home: use ? folderOf(folder) : folder, use, paths: own.sort(naturalOrder) });
  }
  const rankOf = ({ use }: (typeof found)[number]): number => SPLIT_NAMES.indexOf(use!);
  return groupBy(found, ({ home, use }) => `${home} ${use !== undefined}`).map((group) => ({
    folder: group[0].home,
    stem: 'records',
    files: group
      .sort((left, right) => rankOf(left) - rankOf(right))
      .map(({ use, paths: own }) => ({ paths: own, ...(use && { split: baseNameOf(folderOf(own[0]!)), use }) })),
    areRecords: true,
  }));
}

async function haveSameColumns(files: Files, paths: readonly string[], mayDiffer: boolean): Promise<boolean> {
  const samples = await Promise.all(paths.map((path) => sampleTable(files, path)));
  // A split that is empty, or holds an error's message, must not pass as a table of its own.
  if (mayDiffer && paths.every(isNamedAsTable) && samples[1]!.rows.length < 2) return true;
  const headers = samples.map(({ header }) => header.map(looseName));
  const [fewer, more] = headers.sort((left, right) => left.length - right.length) as [string[], string[]];
  const isPart = fewer.length > 0 && fewer.every((name) => more.includes(name));
  return isPart && (mayDiffer || fewer.length === more.length);
}

async function tablesAmong(files: Files, all: readonly string[]): Promise<Loose[]> {
  const records = await recordTablesAmong(files, all);
  const taken = new Set(records.flatMap((table) => table.files).flatMap((own) => own.paths));
  const paths = all.filter((path) => !taken.has(path));
  const fits = async (path: string, other: string): Promise<boolean> =>
    (await formOf(files, path)) === (await formOf(files, other)) &&
    (await files.dialect(path))?.header.join() === (await files.dialect(other))?.header.join();
  const named = await splitGroupsOf(paths, fits);
  await joinByColumns(named, (path, other, mayDiffer) => haveSameColumns(files, [path, other], mayDiffer));
  const groups = named.filter(isComplete);
  const inGroups = new Set(groups.flatMap(({ splits }) => splits).flatMap((split) => split.paths));
  return [...records, ...groups.map(splitTable), ...wholeTables(paths.filter((path) => !inGroups.has(path)))];
}

/** An edit may tip a file without a header from lines to columns, or back. Its name then says which it is. */
async function steadyForm(
  files: Files,
  own: readonly TableFiles[],
  earlier?: TableSpec,
): Promise<TableForm | undefined> {
  const paths = own.map(({ paths: [path] }) => path!);
  const forms = await Promise.all(paths.map((path) => formOf(files, path)));
  // Lists of IDs may happen to be equally long in one split.
  const form = forms.find((one) => one?.endsWith('items')) ?? forms[0];
  const both = [form, earlier ? earlier.dialect.form : form];
  const hasTipped = both.includes('lines') && both.includes(undefined);
  if (!hasTipped || (await files.dialect(paths[0]!))?.header.length !== 0) return form;
  return paths.every(isNamedAsTable) ? undefined : 'lines';
}

async function specOf(
  files: Files,
  name: string,
  { files: own, areRecords }: Loose,
  earlier?: TableSpec,
): Promise<TableSpec> {
  const witness = inferred('It was taken for a table, with no config that says so.');
  if (areRecords) return tableOf(name, own, { witness });
  const form = await steadyForm(files, own, earlier);
  // A further split was adopted for having no header either, which shows nothing once the others have one.
  const sure = own.filter((one) => !one.witness);
  const header = form === 'sentences' ? undefined : await sharedHeaderOf(files, sure);
  if (header) {
    const areHeaded = await Promise.all(own.map(({ paths }) => startsWithCells(files, paths[0]!, header)));
    const kept = own.filter((one, at) => !one.witness || areHeaded[at]);
    return tableOf(name, kept, { dialect: { header }, witness });
  }
  const isJson = form === 'map' || extensionOf(own[0]!.paths[0]!).includes('json');
  const wrapped = isJson ? await withMembers(files, own) : undefined;
  if (wrapped) return tableOf(name, wrapped, { witness });
  const isCutAtTabs = !form && (await hasSplitOfOneColumn(files, own));
  return tableOf(name, own, { dialect: isCutAtTabs ? { delimiter: '\t' } : { form }, witness });
}

export interface Looked {
  /** The problems say why some files are no tables. */
  looks: (Candidate | Problem)[];
  /** Tables that can't be read. They are declared all the same, so that the audit says so. */
  damaged: TableSpec[];
  unreadCauses: Map<string, string>;
}

/** `nameFor` makes a name unique. `earlier` has the base's tables by name. */
export async function candidatesIn(
  looking: Looking,
  paths: readonly string[],
  nameFor: (wanted: string) => string,
  earlier: ReadonlyMap<string, TableSpec>,
): Promise<Looked> {
  const { files } = looking;
  const looked: Looked = { looks: [], damaged: [], unreadCauses: new Map() };
  const present = new Set(paths);
  // Tensors for each example often lie in a folder for each speaker or class, so they are counted over all folders.
  const areExamples = paths.filter(isArrayArchive).length > MOST_DOCUMENTS_A_FOLDER;
  for (const path of paths) {
    if (isPackedCopy(path, present))
      looked.unreadCauses.set(path, 'It was taken for a packed copy of the file beside it.');
    else if (await isScript(files, path)) looked.unreadCauses.set(path, 'It is a script.');
    else if (hasUnreadSyntax(path) && !(await formOf(files, path))?.startsWith('trec'))
      looked.unreadCauses.set(path, 'No reader knows its syntax.');
    else if (areExamples && isArrayArchive(path))
      looked.unreadCauses.set(path, `It was taken for one example, among over ${MOST_DOCUMENTS_A_FOLDER} such files.`);
    else if (!isWorthALook(path, files))
      looked.unreadCauses.set(path, 'It must be read whole to be known, and its name says nothing of features.');
  }
  const queue = await tablesAmong(
    files,
    paths.filter((path) => !looked.unreadCauses.has(path)),
  );
  const crowds = countEach(queue.map(({ folder }) => folder));
  for (const loose of queue) {
    const { folder, stem } = loose;
    const name = nameFor(stem === '' ? (folder === '.' ? 'splits' : folder) : pathIn(folder, stem));
    const spec = await specOf(files, name, loose, earlier.get(name));
    // A file that turns out to be no further split is a table of its own.
    const kept = new Set(pathsOf([spec]));
    queue.push(...wholeTables(loose.files.flatMap((own) => own.paths).filter((path) => !kept.has(path))));
    const leave = (causeFor: (path: string) => string): void => {
      for (const path of pathsOf([spec])) looked.unreadCauses.set(path, causeFor(path));
    };
    if (crowds.get(folder)! > MOST_DOCUMENTS_A_FOLDER && !(await isSurelyTable(files, spec, stem))) {
      leave(() => `It was taken for a document, since its folder has over ${MOST_DOCUMENTS_A_FOLDER} files.`);
      continue;
    }
    const table = { spec, folder, stem };
    const first = await examine(looking, table);
    const look = first instanceof Problem ? ((await asLines(looking, table)) ?? first) : await asLists(looking, first);
    looked.looks.push(look);
    if (!(look instanceof Problem)) continue;
    if (await isDamaged(files, spec)) looked.damaged.push(spec);
    else leave((path) => causeOf(look, path));
  }
  return looked;
}
