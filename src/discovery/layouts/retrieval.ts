import { pathIn } from '../../shared/paths.ts';
import { extensionOf, stemOf, useOf } from '../split-names.ts';
import { loneTable, type SetSpec } from '../tables/set-spec.ts';
import { type JoinSpec, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import type { Layout } from './layout.ts';

const CORPUS = /^(.+[-_.])?(corpus|collection|docs|documents|passages)\.(jsonl|parquet|tsv)$/;
const QUERIES = /(^|[-_.])(queries|topics)\b.*\.(jsonl|parquet|tsv)$/;
const QRELS = /(^|[-_.])qrels?([-_.]|$)/;
const ID_COLUMN = /^(_?id|(doc|p|q|query|passage)[-_]?id)$/i;

const pathsIn = (folder: Folder, pattern: RegExp): string[] => folder.matching(pattern).map(({ path }) => path);

/** Retrieval, as BEIR and TREC ship it: documents, queries, and judgments that refer to both. */
export const retrieval: Layout = {
  name: 'retrieval',

  async find(folder: Folder): Promise<SetSpec[]> {
    const [corpus, another] = pathsIn(folder, CORPUS);
    const queries = [...pathsIn(folder, QUERIES), ...pathsIn(folder.below('topics'), QUERIES)];
    const judgments = [...pathsIn(folder, QRELS), ...pathsIn(folder.below('qrels'), /\.(tsv|txt|jsonl|parquet)$/)];
    // The same judgments in a second format are no further split.
    const qrels = judgments.filter((path) => extensionOf(path) === extensionOf(judgments[0]!));
    if (corpus === undefined || another !== undefined || queries.length === 0 || qrels.length === 0) return [];

    const idOf = async (path: string): Promise<string> => {
      const { header } = await folder.sample(path);
      return header.find((name) => ID_COLUMN.test(name)) ?? header[0] ?? '0';
    };
    const named = (name: string): string => pathIn(folder.path, name);
    // TREC's judgments have an unused column between the query and the document.
    const { header, rows } = await folder.sample(qrels[0]!);
    const key = [0, rows[0]?.length === 4 ? 2 : 1].map((at) => header[at] ?? String(at));
    const joins = ['queries', 'corpus'].map((to, at): JoinSpec => ({ by: 'key', columns: [key[at]!], to: named(to) }));
    const splits = qrels.map((path) => ({ paths: [path], split: stemOf(path), use: useOf(stemOf(path)) ?? 'test' }));
    const why: TableSpec['why'] =
      queries.length > 1 ? { id: { by: 'inferred', evidence: 'Its files were taken for one table.' } } : {};
    return [
      tableOf(named('corpus'), [{ paths: [corpus] }], { id: await idOf(corpus) }),
      tableOf(named('queries'), [{ paths: queries }], { id: await idOf(queries[0]!), why }),
      tableOf(named('qrels'), splits, { key, roles: {}, joins }),
    ].map(loneTable);
  },
};
