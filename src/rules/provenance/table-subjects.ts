import { comparisonOf } from '../../compare/comparison.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import type { Provenance } from '../../model/provenance.ts';
import { groupBy } from '../../shared/lists.ts';
import { nameGiver } from '../../shared/names.ts';
import type { Subject } from '../rule.ts';

export interface TableSubject extends Subject {
  table: ComparedTable;
}

/** One subject for each table that is compared with the base. */
export function tableSubjects(provenance: Provenance): TableSubject[] {
  return groupBy(comparisonOf(provenance).tables, ({ set }) => set.name).flatMap((tables) => {
    const unique = nameGiver([]);
    return tables.map((table) => ({
      set: table.set,
      name: unique(table.versions[0].label),
      needs: table.needs,
      table,
    }));
  });
}
