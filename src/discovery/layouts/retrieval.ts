import { tableFormOf } from '../../formats/dialect/table-form.ts';
import type { Witness } from '../../model/promises.ts';
import type { TableForm } from '../../model/reading.ts';
import { groupBy } from '../../shared/lists.ts';
import { baseNameOf, pathIn } from '../../shared/paths.ts';
import { extensionOf, tableStemOf, useOf } from '../split-names.ts';
import { loneTable, type SetSpec } from '../tables/set-spec.ts';
import { type JoinSpec, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Folder, Sample } from './folder.ts';
import type { Layout } from './layout.ts';

const CORPUS = /^(.+[-_.])?(corpus|collection|docs|documents|passages)\.(jsonl|parquet|tsv)$/;
const QUERIES = /(^|[-_.])(queries|topics)\b.*\.(jsonl|parquet|tsv)$/;
const QRELS = /qrels?([-_.]|$)/;
const SHARD = /\.(jsonl|parquet)$/;
const ID_COLUMN = /^(_?id|(doc|p|q|query|passage)[-_]?id)$/i;
const JUDGED_COLUMNS = [/^q(uery)?[-_]?id$/i, /^(corpus|doc(ument)?|p|passage)[-_]?id$/i];
const ONE_TABLE: Witness = { by: 'inferred', evidence: 'Its files were taken for one table.' };
const CORPUS_ABOVE: Witness = { by: 'inferred', evidence: 'The folder above has one file of documents.' };

const byStem = (paths: string[]): string[][] => groupBy(paths, tableStemOf);

/** The columns of the query and the document, where their names tell. */
function judgedColumnsOf(header: readonly string[]): (string | undefined)[] {
  return JUDGED_COLUMNS.map((name) => header.find((column) => name.test(column)));
}

/** Where the first named column holds the texts, the IDs were saved as an index, which has no name. */
function idColumnOf({ header, rows, indexColumn }: Sample): string {
  const isIndexed = indexColumn && rows.some(([first]) => first!.includes(' '));
  return header.find((column) => ID_COLUMN.test(column)) ?? (isIndexed ? undefined : header[0]) ?? '0';
}

/** The files of the documents or the queries. */
interface Texts {
  paths: string[];
  form?: TableForm;
}

interface Collection {
  /** What stands before the names of its tables, where a folder has one for each language or split. */
  prefix: string;
  /** Set where the documents lie above the folder of its split, and are those of the other splits too. */
  sharesCorpus?: boolean;
  corpus: Texts;
  queries: Texts;
  judgments: string[];
}

/** TREC's topics and documents have any name, and show what they are by their tags. */
async function tagged(folder: Folder, form: TableForm): Promise<Texts> {
  const paths = [];
  for (const path of folder.paths) {
    const dialect = await folder.files.dialect(path);
    if (dialect && tableFormOf(dialect, extensionOf(path)) === form) paths.push(path);
  }
  return { paths, form };
}

async function collectionOfFiles(folder: Folder): Promise<Collection[]> {
  const judgments = [...folder.pathsLike(QRELS), ...folder.below('qrels').pathsLike(/\.(tsv|txt|jsonl|parquet)$/)];
  if (judgments.length === 0) return [];
  const [corpus, queries] = [
    folder.pathsLike(CORPUS),
    [folder, folder.below('topics')].flatMap((one) => one.pathsLike(QUERIES)),
  ];
  // The documents are often too large to ship. Without them, only one file of each kind shows what goes with what.
  const isPair = corpus.length === 0 && queries.length === 1 && judgments.length === 1;
  if (isPair || (corpus.length === 1 && queries.length > 0))
    return [{ prefix: '', corpus: { paths: corpus }, queries: { paths: queries }, judgments }];
  // A folder with the topics of several years doesn't show which judgments are whose.
  const topics = await tagged(folder, 'trec topics');
  if (topics.paths.length !== 1 || judgments.length !== 1) return [];
  return [{ prefix: '', corpus: await tagged(folder, 'trec documents'), queries: topics, judgments }];
}

/** The documents, and below them a folder with the queries and judgments of each split. */
async function collectionsOfSplits(folder: Folder): Promise<Collection[]> {
  const corpus = { paths: folder.pathsLike(CORPUS) };
  const collections: Collection[] = [];
  for (const split of corpus.paths.length === 1 ? folder.subfolders : [])
    for (const own of useOf(baseNameOf(split.path)) ? await collectionOfFiles(split) : [])
      if (own.corpus.paths.length === 0)
        collections.push({ ...own, prefix: `${baseNameOf(split.path)}/`, corpus, sharesCorpus: true });
  return collections;
}

/** MTEB has a folder of shards for each table, and keeps its judgments in `qrels` or `data`. */
async function collectionsOfFolders(folder: Folder): Promise<Collection[]> {
  const collections: Collection[] = [];
  for (const prefix of folder.subfolders.flatMap(({ path }) => /^(.+[-_]|)corpus$/.exec(baseNameOf(path))?.[1] ?? [])) {
    const shardsOf = (name: string): string[] => folder.below(prefix + name).pathsLike(SHARD);
    const [corpus, queries] = [{ paths: shardsOf('corpus') }, { paths: shardsOf('queries') }];
    const judgments = shardsOf('qrels').length > 0 ? shardsOf('qrels') : shardsOf('data');
    if ([corpus.paths, queries.paths, judgments].some(({ length }) => length === 0)) continue;
    if (judgedColumnsOf((await folder.sample(judgments[0]!)).header).every(Boolean))
      collections.push({ prefix, corpus, queries, judgments });
  }
  return collections;
}

async function tablesOf(folder: Folder, collection: Collection): Promise<TableSpec[]> {
  const { prefix, corpus, queries, judgments, sharesCorpus } = collection;
  const named = (name: string): string => pathIn(folder.path, sharesCorpus && name === 'corpus' ? name : prefix + name);
  const textTable = async (name: string, { paths, form }: Texts): Promise<TableSpec[]> => {
    if (paths.length === 0) return [];
    const id = form ? 'id' : idColumnOf(await folder.sample(paths[0]!));
    const why = byStem(paths).length > 1 ? { id: ONE_TABLE } : {};
    return [tableOf(named(name), [{ paths }], { id, dialect: { form }, why })];
  };
  // The same judgments in a second format are no further split.
  const qrels = judgments.filter((path) => extensionOf(path) === extensionOf(judgments[0]!));
  const { header, rows } = await folder.sample(qrels[0]!);
  const idColumns = judgedColumnsOf(header);
  // TREC's judgments have an unused column between the query and the document.
  const key = [0, rows[0]?.length === 4 ? 2 : 1].map((place, at) => idColumns[at] ?? header[place] ?? String(place));
  const joins: JoinSpec[] = [{ by: 'key', columns: [key[0]!], to: named('queries') }];
  const witness = sharesCorpus ? CORPUS_ABOVE : undefined;
  if (corpus.paths.length > 0) joins.push({ by: 'key', columns: [key[1]!], to: named('corpus'), witness });
  const splits = byStem(qrels).map((paths) => ({
    paths,
    split: tableStemOf(paths[0]!),
    use: useOf(tableStemOf(paths[0]!)) ?? 'test',
  }));
  return [
    ...(await textTable('corpus', corpus)),
    ...(await textTable('queries', queries)),
    tableOf(named('qrels'), splits, { key, roles: {}, joins }),
  ];
}

/** Retrieval, as BEIR, MTEB and TREC ship it: documents, queries, and judgments that refer to both. */
export const retrieval: Layout = {
  name: 'retrieval',

  async find(folder: Folder): Promise<SetSpec[]> {
    const tables = new Map<string, TableSpec>();
    for (const collectionsIn of [collectionOfFiles, collectionsOfSplits, collectionsOfFolders])
      for (const collection of tables.size === 0 ? await collectionsIn(folder) : [])
        for (const table of await tablesOf(folder, collection)) tables.set(table.name, table);
    return [...tables.values()].map(loneTable);
  },
};
