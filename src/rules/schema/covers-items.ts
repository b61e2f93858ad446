import { rowsWhere } from '../../model/int-column.ts';
import { fileNameOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { quoted } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

export const coversItems = defineRule({
  id: 'schema/covers-items',
  severity: 'warning',
  docs: {
    title: 'covers items',
    what: 'A table that has `text` has a row with some text for every item.',
    counts: 'items with no row, or with blank text',
    why: 'Text models give all such items the same vector, which quietly lowers their scores.',
    fix: 'Add the missing text, or state the coverage in the dataset card.',
    waive: 'If the source has no text for them.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) =>
      (set.texts ?? []).map((text) => ({ set, name: 'items', needs: [text.items.part, text.table.part], text })),
    ),
  check({ text }, data) {
    const [items, table] = [data.space(text.items), data.space(text.table)];
    const filled = data.content(text.table.part).columns.get(text.filled)!;
    const found = data.tally();
    for (const row of rowsWhere(items.rows, (item) => filled[table.byId.rowOf(items.ids[item]!)] !== 1)) {
      const id = items.ids[row]!;
      if (!found.add(id)) continue;
      const own = table.byId.rowOf(id);
      if (own >= 0) found.show(table.locate(own), `Item ${data.idText(id)} has blank text.`);
      else found.show(items.locate(row), `Item ${data.idText(id)} has no row in ${quoted(fileNameOf(text.table))}.`);
    }
    return judged(found, items.rows, 'item', { fault: 'have no row or blank text', sound: 'have text' });
  },
});
