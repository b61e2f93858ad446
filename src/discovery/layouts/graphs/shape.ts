// The one shape of node and graph classification: tables of nodes, edges and graphs, and splits of one of them.
import type { ArrayReading, Reading } from '../../../model/reading.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import { type JoinSpec, type TableFiles, type TableSpec, tableOf } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import { setIn } from '../layout.ts';
import { ROWS, rowsOf, tableAt } from '../usual-tables.ts';

export const FEATURES: Reading = { format: 'vectors' };
export const LABELS = arrayOf('labels');
export const EDGE_LINES = rowsOf({ source: 'integer', target: 'integer' });

export function arrayOf(holds: ArrayReading['holds'], settings: Partial<ArrayReading> = {}): Reading {
  return { format: 'array', holds, ...settings };
}

type TablesOf = (readings: Record<string, Reading>, fields?: Partial<TableSpec>) => TableSpec[];

/** Makes a table for each of the names that has a file. */
export function tablesAt(pathOf: (name: string) => string | undefined): TablesOf {
  return (readings, fields) =>
    Object.entries(readings).flatMap(([name, reading]) => tableAt(name, pathOf(name), reading, fields));
}

/** Row i of each is row i of the first. */
export function together(...tables: TableSpec[][]): TableSpec[] {
  const [first, ...others] = tables.flat();
  for (const { joins } of others) joins.push({ by: 'position', to: first!.name });
  return tables.flat();
}

export function referringTo([table]: readonly TableSpec[], ...columns: string[]): JoinSpec[] {
  return table ? columns.map((column) => ({ by: 'key', columns: [column], to: table.name })) : [];
}

/** An edge may repeat. Where the edges say which graph is theirs, each graph numbers its own nodes. */
export function edgesAmong(nodes: readonly TableSpec[], withinGraphs?: TableSpec['withinGraphs']): Partial<TableSpec> {
  const key = ['source', 'target'];
  return { holds: ROWS, key, joins: withinGraphs?.ofEdges ? [] : referringTo(nodes, ...key), withinGraphs };
}

/**
 * Makes the `label` of each node the number of its graph, and gives the graphs' tables one more, with their sizes.
 * By those, graphs that moved with their labels are told from labels that slipped.
 */
export function groupedInto(graphs: readonly TableSpec[], graphOfNode: TableSpec | undefined): TableSpec[] {
  if (!graphOfNode || graphs.length === 0) return together([...graphs]);
  const usesAll = { every: 'graph', has: 'node' };
  graphOfNode.joins.push(...referringTo(graphs, 'label').map((join) => ({ ...join, usesAll })));
  const { paths, member = 'sizes', reading } = graphOfNode.files[0]!;
  const counted = { ...reading!, countsMembers: true, countsFrom: graphs[0]!.firstId };
  return together([...graphs, tableOf('sizes of graphs', [{ paths, member, reading: counted }])]);
}

/** One way of splitting the rows. */
export interface Fold {
  name: string;
  files: TableFiles[];
}

export interface GraphData {
  /** Tells it from the other graphs of its folder. */
  name?: string;
  tables: TableSpec[];
  /** The tables of the nodes or the graphs that the folds split. */
  split?: TableSpec[];
  folds?: Fold[];
  notes?: string[];
}

/** An array that was only found to have a row for each node may hold anything. */
function holdsLabels({ files: [files], witness }: TableSpec): boolean {
  return files!.reading?.format === 'array' && files!.reading.holds === 'labels' && witness.by !== 'inferred';
}

/** A lone fold is part of the graph's set. Each of several is a set of its own. */
export function graphSets(
  folder: Folder,
  layout: string,
  { name, tables, split = [], folds = [], notes }: GraphData,
): SetSpec[] {
  const splitsOf = ({ files }: Fold): TableSpec =>
    tableOf('splits', files, { key: ['id'], joins: referringTo(split, 'id'), labelsIn: split.find(holdsLabels)?.name });
  if (folds.length < 2)
    return [setIn(folder, layout, { variant: name, notes, tables: [...tables, ...folds.map(splitsOf)] })];
  const foldSets = folds.map((fold) => {
    const variant = [name, fold.name].filter(Boolean).join('-');
    return setIn(folder, layout, { variant, fold: true, shared: tables, tables: [splitsOf(fold)] });
  });
  return [setIn(folder, layout, { variant: name, notes, tables }), ...foldSets];
}
