import type { Reading } from '../../../model/reading.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import { type TableFiles, type TableSpec, tableOf } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import { splitsAt, tableIf } from '../usual-tables.ts';
import { arrayOf, edgesAmong, FEATURES, graphSets, LABELS, referringTo, tablesAt, together } from './shape.ts';

function setsNamed(folder: Folder, name: string, graph: string): SetSpec[] {
  const pathOf = (ending: string): string | undefined => folder.find(`${name}.${ending}`);
  const pair = (x: string, y: string): TableSpec[] => together(tablesAt(pathOf)({ [x]: FEATURES, [y]: LABELS }));
  const split = (use: string, ending: string, reading: Reading): TableFiles[] =>
    splitsAt((one) => (one === use ? pathOf(ending) : undefined), reading);
  const beside = (table: string, files: TableFiles[]): TableSpec[] =>
    tableIf(table, files, { joins: [{ by: 'position', to: 'splits' }] });

  const nodes = [tableOf('nodes', [{ paths: [graph], member: 'nodes', reading: arrayOf('ids') }], { id: 'id' })];
  const ends = arrayOf('edges', { isTransposed: true });
  const edges = tableOf('edges', [{ paths: [graph], member: 'edges', reading: ends }], edgesAmong(nodes));
  // Row i of `allx` and `ally` is node i. Row i of `tx` and `ty` is the node on line i of `test.index`.
  const splits = [...split('train', 'ally', LABELS), ...split('test', 'test.index', arrayOf('ids'))];
  const rows =
    pathOf('test.index') === undefined
      ? [...pair('allx', 'ally'), ...pair('tx', 'ty')]
      : [
          tableOf('splits', splits, { key: ['id'], joins: referringTo(nodes, 'id') }),
          ...beside('features', [...split('train', 'allx', FEATURES), ...split('test', 'tx', FEATURES)]),
          ...beside('labels', split('test', 'ty', LABELS)),
        ];
  return graphSets(folder, 'planetoid', { name, tables: [...nodes, edges, ...rows, ...pair('x', 'y')] });
}

/** Planetoid's pickles of Cora and its kin: `ind.NAME.graph` beside `.x`, `.allx`, `.tx` and their labels. */
export const planetoid: Layout = {
  name: 'planetoid',
  looksFor: 'ind.NAME.graph',
  find: async (folder) =>
    folder
      .matching(/^(?<name>(ind|trans)\..+)\.graph$/)
      .flatMap(({ path, groups }) => setsNamed(folder, groups.name!, path)),
};
