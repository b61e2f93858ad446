import type { Domain } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import type { Witness } from '../../model/promises.ts';
import type { ProblemAt } from '../../shared/problem.ts';
import { declareColumns } from './declare-columns.ts';
import { declareKeyJoins, declarePositionJoins, referTo } from './declare-joins.ts';
import { declareRows } from './declare-rows.ts';
import { type Collected, Draft } from './draft.ts';
import { isLoneTable, type SetSpec } from './set-spec.ts';
import { BY_CONVENTION } from './spec.ts';
import { type Table, TableView } from './table-views.ts';
import { Finder, type Targets } from './targets.ts';

interface Declared {
  spec: SetSpec;
  set: FileSet & Collected;
  tables: Table[];
}

function begin(spec: SetSpec): Declared {
  const { name, layout, folder, variant, fold, usualFiles, checksums = [], notes = [] } = spec;
  const set = { name, layout, folder, variant, fold, parts: [], promises: [], notes: [...notes] };
  const stated = new Draft(BY_CONVENTION, set).promise(usualFiles && { kind: 'files', files: usualFiles });
  stated.promise(spec.descriptor && { kind: 'descriptor', ...spec.descriptor });
  for (const checksum of checksums) stated.promise({ kind: 'checksum', ...checksum });
  const tables = spec.tables.map((table) => ({
    spec: table,
    views: table.files.map((files) => new TableView(table, files)),
    draft: new Draft(table.witness, set),
  }));
  return { spec, set, tables };
}

/** Turns what layouts and inference declare into promises: first each table's own, since joins lead to those. */
export function fileSetsOf(specs: readonly SetSpec[], problemAt: ProblemAt): FileSet[] {
  const all = specs.map(begin);
  const targets: Targets = {
    tables: new Map(all.filter(({ spec }) => isLoneTable(spec)).map(({ spec, tables }) => [spec.name, tables[0]!])),
    sets: new Map(all.map(({ set }) => [set.name, set])),
  };
  const finderAt = (place: string[], { by }: Witness, near: readonly Table[] = []): Finder => {
    const inEntry: ProblemAt = (keys, ...rest) => problemAt([...place, ...keys], ...rest);
    return new Finder(targets, near, by === 'config' ? inEntry : undefined);
  };
  const finderOf = ({ spec, tables }: Declared, table: Table): Finder => {
    // A fold shares the lists of its folder's main set.
    const isMain = ({ spec: other }: Declared): boolean =>
      spec.shared ? other.tables === spec.shared : other.folder === spec.folder && other.layout === spec.layout;
    const main = spec.fold && all.find(isMain);
    return finderAt(['tables', spec.name], table.spec.witness, main ? [...tables, ...main.tables] : tables);
  };
  for (const one of all) for (const table of one.tables) declareRows(table);
  for (const one of all) {
    for (const table of one.tables) declareKeyJoins(table, finderOf(one, table));
    for (const reference of one.spec.references ?? []) {
      const finder = finderAt(['sets', one.spec.name], reference.witness);
      const target = finder.find(['references', reference.noun], reference.target);
      if (target) referTo(one.set, reference, target as Domain);
    }
  }
  for (const one of all) for (const table of one.tables) declarePositionJoins(table, finderOf(one, table));
  for (const one of all) for (const table of one.tables) declareColumns(table, finderOf(one, table));
  return all.map(({ set }) => set).filter(({ parts, promises, notes }) => [parts, promises, notes].flat().length > 0);
}
