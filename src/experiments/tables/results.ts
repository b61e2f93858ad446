import type { Input } from '../../formats/input.ts';
import { readSheet } from '../../formats/tables/read-sheet.ts';
import { LOWER_IS_BETTER, plainName, type Sheet, type SheetRow, USUAL_NAMES } from '../../formats/tables/sheet.ts';
import { unwrappedName } from '../../formats/unwrap.ts';
import { groupBy, sumOf } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { openLocalFile } from '../local-file.ts';
import { isMarkdown, readMarkdownTables } from './markdown.ts';

/** A method on a graph. The graph or the seed is blank where the table has no column for it. */
export interface Configuration {
  method: string;
  graph: string;
  scores: Map<string, number>;
  lowerIsBetter?: boolean;
}

const STATISTIC = /^(mean|average|avg|median|std|stdev|sd|min|max|best)\.?$/i;

export const keyOf = ({ method, graph }: Omit<Configuration, 'scores'>): string => JSON.stringify([method, graph]);

export function meanScore(scores: Configuration['scores'], seeds = [...scores.keys()]): number {
  return sumOf(seeds, (seed) => scores.get(seed)!) / seeds.length;
}

export function nameOf({ method, graph }: Omit<Configuration, 'scores'>): string {
  return graph === '' ? quoted(method) : `${quoted(method)} on ${quoted(graph)}`;
}

/** `KGAT` beside `kgat` would be two methods, each with some of the scores. */
function refuseLookalikes(configurations: readonly Configuration[]): void {
  const looseKey = (one: Configuration): string => keyOf(one).normalize('NFKC').toLowerCase();
  for (const [first, ...others] of groupBy(configurations, looseKey)) {
    const other = others.find((one) => keyOf(one) !== keyOf(first));
    if (other) throw new Problem(`${nameOf(first)} is also spelled ${nameOf(other)}.`, 'Spell it one way everywhere.');
  }
}

function scoreNames(metric: string | undefined): string[] {
  return [...(metric === undefined ? [] : [plainName(metric)]), 'score', 'value'];
}

function metricsIn({ header }: Sheet): string[] {
  return header.filter((name) => /@\d+$/.test(name.trim()));
}

/** A column named after the metric, else `score`, else the only column that is named like a metric. */
function scoreColumn(sheet: Sheet, metric: string | undefined): number {
  const column = sheet.find(scoreNames(metric));
  if (column !== undefined) return column;
  const metrics = metricsIn(sheet).map(plainName);
  if (metric === undefined && metrics.length === 1) return sheet.require(metrics);
  throw sheet.missing(metric ?? 'score', 'Call the column of scores `score`, or name it with --metric.');
}

/** A long table names a metric in each row. */
function rowsOfMetric(sheet: Sheet, metric: string | undefined): readonly SheetRow[] {
  const column = sheet.find(['metric']);
  if (column === undefined) return sheet.rows;
  const metricOf = (row: SheetRow): string => plainName(sheet.label(row, column));
  const all = [...new Set(sheet.rows.map(metricOf))];
  const wanted = metric === undefined ? all : all.filter((name) => name === plainName(metric));
  if (wanted.length === 1) return sheet.rows.filter((row) => metricOf(row) === wanted[0]);
  const cause = `Its rows are for ${listed(all.slice(0, 12).map(quoted))}.`;
  throw new Problem(cause, 'Pick one of them with --metric.', { path: sheet.path });
}

function addScores(sheet: Sheet, metric: string | undefined, configurations: Map<string, Configuration>): void {
  const method = sheet.require(USUAL_NAMES.method);
  const graph = sheet.find(USUAL_NAMES.graph);
  const seed = sheet.find(USUAL_NAMES.seed);
  const score = scoreColumn(sheet, metric);
  const measure = sheet.find(['metric']);
  for (const row of rowsOfMetric(sheet, metric)) {
    // A method that uses no graph has a blank one.
    const named = { method: sheet.label(row, method), graph: sheet.text(row, graph) };
    const names = [metric ?? '', sheet.header[score]!, sheet.text(row, measure)];
    const lowerIsBetter = names.some((name) => LOWER_IS_BETTER.test(plainName(name)));
    if (!configurations.has(keyOf(named)))
      configurations.set(keyOf(named), { ...named, scores: new Map(), lowerIsBetter });
    const { scores } = configurations.get(keyOf(named))!;
    const ownSeed = sheet.label(row, seed);
    if (scores.has(ownSeed)) {
      const cause = `${nameOf(named)} has a second score${seed === undefined ? '' : ` for seed ${quoted(ownSeed)}`}.`;
      const remedy = 'Keep one row for each method, graph and seed, in columns of those names.';
      throw new Problem(cause, remedy, sheet.place(row));
    }
    scores.set(ownSeed, sheet.number(row, score));
    const statistic = scores.size > 1 && [...scores.keys()].find((name) => STATISTIC.test(name));
    if (statistic) {
      const cause = `${nameOf(named)} has ${quoted(statistic)} among its seeds.`;
      throw new Problem(cause, 'Keep only the rows of single seeds. benchlint takes the mean.', sheet.place(row));
    }
  }
}

/** The tables of a page that have the metric. They are read as one. */
async function tablesOfPage(input: Input, asked: string | undefined): Promise<Sheet[]> {
  const sheets = await readMarkdownTables(input);
  const metrics = new Set(sheets.flatMap(metricsIn));
  const metric = asked ?? (metrics.size === 1 ? [...metrics][0] : undefined);
  const scored = sheets.filter((sheet) => sheet.find(scoreNames(metric)) !== undefined);
  if (scored.length > 0) return scored;
  const place = { path: input.path };
  if (sheets.length === 0)
    throw new Problem('It has no Markdown table.', 'Put a row such as `|---|---|` under the header.', place);
  const columns = metrics.size > 0 ? [...metrics] : [...new Set(sheets.flatMap(({ header }) => header.slice(1)))];
  const cause = `No table has a column ${quoted(metric ?? 'score')}. They have ${listed(columns.slice(0, 12).map(quoted))}.`;
  throw new Problem(cause, 'Name the column of scores with --metric.', place);
}

async function configurationsIn(path: string, metric: string | undefined): Promise<Configuration[]> {
  const input = await openLocalFile(path);
  const remedy = 'Give it the columns `method`, `graph`, `seed` and `score`.';
  const sheets = isMarkdown(input.name)
    ? await tablesOfPage(input, metric)
    : [await readSheet(input, USUAL_NAMES.method, remedy)];
  const configurations = new Map<string, Configuration>();
  for (const sheet of sheets) addScores(sheet, metric, configurations);
  return [...configurations.values()];
}

/**
 * Takes `KGRec-1hop` for a method on a graph, where that method comes with another graph and that graph with another
 * method. `KG-ICL` stays one name.
 */
function withGraphsFromNames(tables: readonly Configuration[][]): Configuration[][] {
  const apart = (one: Configuration): Configuration => {
    const [, method, graph] = (one.graph === '' && one.method.match(/^(.+)-([^-]+)$/)) || [];
    return method && graph ? { ...one, method: method.trim(), graph: graph.trim() } : one;
  };
  const all = tables
    .flat()
    .map(apart)
    .filter(({ graph }) => graph !== '');
  const isInGrid = ({ method, graph }: Configuration): boolean =>
    all.some((other) => other.method === method && other.graph !== graph) &&
    all.some((other) => other.graph === graph && other.method !== method);
  return tables.map((table) => table.map((one) => (isInGrid(apart(one)) ? apart(one) : one)));
}

/** The configurations of each file. They are read together, so that a name means the same in all. */
export async function readResults(paths: readonly string[], metric?: string): Promise<Configuration[][]> {
  const asWritten: Configuration[][] = [];
  for (const path of paths) asWritten.push(await configurationsIn(path, metric));
  const tables = paths.map(unwrappedName).some(isMarkdown) ? withGraphsFromNames(asWritten) : asWritten;
  refuseLookalikes(tables.flat());
  return tables;
}
