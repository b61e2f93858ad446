import type { Data } from '../../model/data.ts';
import { type Part, partName, pathOf } from '../../model/declarations.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { judged, promised } from '../judgement.ts';
import { defineRule } from '../rule.ts';

/** Without the index that pandas adds. */
function columnsOf(part: Part, data: Data): string[] {
  return (data.content(part).header ?? []).filter((name) => !/^(|Unnamed: \d+|__index_level_\d+__)$/.test(name));
}

export const sameColumns = defineRule({
  id: 'schema/same-columns',
  severity: 'warning',
  topic: 'form',
  docs: {
    title: 'same columns',
    what: "A table's splits have the same columns, in any order. An inferred split may have fewer or more, unless it had them on the base.",
    counts: 'columns that some split lacks',
    why: 'Loaders refuse such splits, or fill the column with blanks.',
    fix: 'Export every split with the same columns.',
    waive: 'If a split withholds a column on purpose, or has notes of its own.',
  },
  subjects: (release) => promised(release, 'columns').map((one) => ({ ...one, name: 'splits' })),
  check({ promise: { parts, optional } }, data) {
    const columns = new Map(parts.map((part) => [part, new Set(columnsOf(part, data))]));
    const known = parts.filter((part) => columns.get(part)!.size > 0 && data.content(part).records > 0);
    const all = [...new Set(known.flatMap((part) => [...columns.get(part)!]))].filter(
      (column) => !optional.includes(column),
    );
    if (all.length === 0) return { inconclusive: 'Its files have no columns to compare.' };
    const found = data.tally();
    for (const column of all) {
      const lacking = known.filter((part) => !columns.get(part)!.has(column));
      const names = listed(lacking.map((part) => quoted(partName(part))));
      if (lacking.length > 0 && found.addText(`${column} ${names}`))
        found.show({ path: pathOf({ part: lacking[0]! }) }, `${quoted(column)} is missing from ${names}.`);
    }
    return judged(found, all.length, 'column', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} missing from some split.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} in every split.`,
    });
  },
});
