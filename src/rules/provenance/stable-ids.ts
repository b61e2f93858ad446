import { BLANK } from '../../columns/codebook.ts';
import { rowsWhere } from '../../columns/int-column.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import { mappedRows, startsAt } from '../../compare/tables/mapped-rows.ts';
import type { Versions } from '../../compare/versions.ts';
import type { Space } from '../../model/declarations.ts';
import { type FileSet, promisesOf } from '../../model/file-set.ts';
import type { LoadedSpace } from '../../model/loaded-space.ts';
import type { Witness } from '../../model/promises.ts';
import { figure } from '../../shared/wording.ts';
import { judged, type Message } from '../judgement.ts';
import { defineRule } from '../rule.ts';

/** Where it is only a guess that a column names the rows, new IDs for them are a renumbering like any other. */
function inferredWitnessOf(set: FileSet, space: Space): Witness | undefined {
  const isGuessed = promisesOf(set, 'list').some((one) => one.space === space && one.witness.by === 'inferred');
  return isGuessed ? { by: 'inferred', evidence: 'One of its columns looks like names.' } : undefined;
}

export const stableIds = defineRule({
  id: 'provenance/stable-ids',
  severity: 'error',
  needsBase: true,
  fixable: true,
  concern: () => 'IDs were renumbered with no mapping',
  docs: {
    title: 'stable IDs',
    what: 'A name that both the base and this version have keeps its ID, unless a mapping for it ships. Appending is fine. It is a warning where the names are only inferred.',
    counts: 'names whose ID changed with no mapping',
    why: 'Saved embeddings, predictions and side files are keyed by ID, and would silently mean other things.',
    fix: 'Keep the old IDs and append the new names. If the renumbering is meant, ship a mapping from the old IDs to the new ones.',
    waive: 'If the base was never published.',
  },
  subjects: ({ provenance }) =>
    comparisonOf(provenance).tables.flatMap((table) => {
      const [{ space }, { space: before }] = table.versions;
      if (!space?.nameColumn || space.nameColumn !== before?.nameColumn) return [];
      const { set, needs } = table;
      return { set, name: space.role, needs, witness: inferredWitnessOf(set, space), table, space, before };
    }),
  check({ table, space, before }, data) {
    const lists: Versions<LoadedSpace> = [data.space(space), data.space(before)];
    const [[now, earlier], { baseRow }] = [lists, table.linedUp(data)];
    const isShared = (row: number): boolean =>
      now.names[row] !== BLANK && now.names[row] === earlier.names[baseRow[row]!];
    const moved = rowsWhere(now.rows, (row) => now.ids[row] !== earlier.ids[baseRow[row]!] && isShared(row));
    const mapped = moved.length > 0 ? mappedRows(lists, table.mappings, data) : [];
    const found = data.tally();
    for (const row of moved.filter((own) => mapped[own] !== baseRow[own])) {
      const [name, oldId] = [now.names[row]!, earlier.ids[baseRow[row]!]!];
      // Stored waivers know a violation by the first ID of its name.
      if (found.add(name, oldId, now.idOf(name)))
        found.show(
          now.locate(row),
          `${data.quote(name)} was ID ${data.idText(oldId)}, and is now ${data.idText(now.ids[row]!)}.`,
        );
    }
    const examined = earlier.rows - now.byName.lacking(earlier.names).length;
    const sound: Message = (all, verb) =>
      `${all} ${verb('has', 'have')} the same ID${moved.length > 0 ? `, or a mapping: ${figure(moved.length)} moved` : ''}.`;
    const isStale = moved.length > 0 && table.mappings.some((mapping) => !startsAt(earlier, mapping, data));
    const aside = isStale ? " The one that ships starts from other IDs than the base's." : '';
    const fault: Message = (some, verb) =>
      `${some} ${verb('has', 'have')} another ID than on the base, and no mapping.${aside}`;
    return { ...judged(found, examined, 'shared name', { fault, sound }), movedLists: [space] };
  },
});
