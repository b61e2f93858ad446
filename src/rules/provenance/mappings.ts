import { soleRowsByName } from '../../analysis/join.ts';
import { bearsOut, mappingRowsOf } from '../../analysis/mapping-cells.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { type Code, NONE } from '../../columns/codebook.ts';
import { boundsOf, gather, rowsWhere } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import type { Tally } from '../../columns/tally.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf, type Part, pathOf } from '../../model/declarations.ts';
import type { Mapping, Numbering } from '../../model/provenance.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, type Messages, tallyListRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { standsForNoValue } from './value-promises.ts';

function mismatchIn({ space }: Numbering, id: Code, name: Code, data: Data): string | undefined {
  const listed = data.space(space).nameOf(id);
  if (listed === name) return undefined;
  return `ID ${data.idText(id)} is ${listed === NONE ? 'not' : data.quote(listed)} in ${quoted(pathOf(space))}, and ${data.quote(name)} here.`;
}

/** Between file sets a mapping must be whole, up to the names that were appended since it was written. */
function tallyGaps(to: Numbering, from: Numbering, newIds: Int32Array, data: Data, found: Tally): number {
  const [list, mapped] = [data.space(to.space), new CodeIndex(newIds)];
  const [, last] = boundsOf(newIds);
  const partners = soleRowsByName(list, data.space(from.space));
  const gaps = rowsWhere(
    list.rows,
    (row) => partners[row]! >= 0 && list.ids[row]! < last && !mapped.has(list.ids[row]!),
  );
  tallyListRows(data, list, gaps, (row) => `${data.quote(list.names[row]!)} has no row in the mapping.`, found);
  return gaps.length;
}

/** While its list stays as it was, the old IDs that a mapping gave can't change. No list says what they were. */
function tallyLostRows({ part, to }: Mapping, earlier: Part, data: Data, found: Tally): number {
  const [now, base] = [mappingRowsOf(part, data), mappingRowsOf(earlier, data)];
  const list = data.space(to!.space);
  const partners = new RowIndex([now.names, now.oldIds]).match([base.names, base.oldIds]);
  const doubtful = new Set(gather(base.oldIds, new CodeIndex(base.oldIds).repeats));
  const wasSound = (row: number): boolean =>
    list.nameOf(base.newIds[row]!) === base.names[row] &&
    !doubtful.has(base.oldIds[row]!) &&
    !standsForNoValue(data.codebook.text(base.oldIds[row]!));
  const lost = rowsWhere(partners.length, (row) => partners[row]! < 0 && wasSound(row));
  for (const row of lost) {
    const [name, oldId] = [base.names[row]!, base.oldIds[row]!];
    if (found.add(name, oldId))
      found.show({ path: pathOf({ part }) }, `${data.quote(name)} had the old ID ${data.idText(oldId)} on the base.`);
  }
  return lost.length;
}

export const mappings = defineRule({
  id: 'provenance/mappings',
  severity: 'error',
  topic: 'mappings',
  fixable: true,
  docs: {
    what: 'Each row of a shipped mapping agrees with the lists, and no old ID is mapped twice. A mapping between file sets leaves no name out. While its list is as on the base, it keeps the old IDs that it gave there. A row may outlive its name while its ID stays unused.',
    counts: "rows that can't be read or that a list contradicts, and names left out",
    why: 'People carry embeddings and results over with a mapping, so a stale one spreads the very fault that it was meant to mend.',
    fix: 'Write it again from the lists as they are now, or remove it.',
    waive: 'If it is kept as a record of an older version. Listing it under `ignore` is simpler.',
  },
  subjects: ({ provenance: { mappings: shipped, editedMappings } }) =>
    shipped.map((mapping: Mapping) => {
      const earlier = editedMappings?.get(pathOf(mapping));
      return {
        set: mapping.to?.set ?? { name: '.' },
        name: pathOf(mapping),
        needs: [mapping.part, ...[mapping.to, mapping.from].flatMap((side) => side?.space.part ?? [])],
        wants: earlier ? [earlier] : [],
        mapping,
        earlier,
      };
    }),
  check({ mapping, earlier }, data) {
    const { part, to, from } = mapping;
    if (!to) {
      const remedy = 'Rename it after the file set that it belongs to, or remove it.';
      throw new Problem(`The release has no list that fits the name ${quoted(fileNameOf(mapping))}.`, remedy, {
        path: pathOf(mapping),
      });
    }
    const { rows, records, locate, badRows } = data.content(part);
    const { names, oldIds, newIds } = mappingRowsOf(part, data);
    const [newList, oldList] = [data.space(to.space), from && data.space(from.space)];
    const byOldId = new CodeIndex(oldIds);
    const found = data.tally().absorb(badRows);
    for (let row = 0; row < rows; row++) {
      const [name, oldId, newId] = [names[row]!, oldIds[row]!, newIds[row]!];
      const agrees = bearsOut(newList, newId, name) && (!oldList || bearsOut(oldList, oldId, name));
      if ((agrees && byOldId.rowOf(oldId) === row) || !found.add(name, oldId, newId)) continue;
      const mismatch = mismatchIn(to, newId, name, data) ?? (from && mismatchIn(from, oldId, name, data));
      found.show(locate(row), mismatch ?? `The old ID ${data.idText(oldId)} is mapped twice.`);
    }
    const gaps = from ? tallyGaps(to, from, newIds, data, found) : 0;
    const words: Messages = {
      fault: (some, verb) => `${some} ${verb('is', 'are')} wrong or missing.`,
      sound: (all, verb) => `${all} ${verb('agrees', 'agree')} with the lists.`,
    };
    const lost = earlier && data.has(earlier) ? tallyLostRows(mapping, earlier, data, found) : 0;
    if (lost === 0) return judged(found, records + gaps, 'row', words);
    const examined = Math.max(records, data.content(earlier!).records, found.count);
    const nextStep = 'Restore the mapping from the base. If the base was wrong, waive this.';
    return { ...judged(found, examined, 'row', words), nextStep };
  },
});
