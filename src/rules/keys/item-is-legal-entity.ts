import { fileNameOf } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { alignmentSubjects } from '../identity/alignment.ts';
import { judged, tallyListRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const itemIsLegalEntity = defineRule({
  id: 'keys/item-is-legal-entity',
  severity: 'error',
  docs: {
    what: 'Every item ID is also an entity ID, or an ID of the table that has `same-ids-as`.',
    counts: 'item IDs that are no entity ID',
    why: "Models look an item up in the entities' table by its own ID.",
    fix: 'Add an entity for each item, at the ID of the item.',
    waive: 'If the loaders give items without an entity a row of their own.',
  },
  subjects: (release) =>
    alignmentSubjects(release, ({ entities, partial }) => entities.idColumn && !partial).map((one) => ({
      ...one,
      joins: one.alignment,
    })),
  check({ alignment }, data) {
    const items = data.space(alignment.items);
    const where = quoted(fileNameOf(alignment.entities));
    const unlisted = data.space(alignment.entities).byId.lacking(items.ids);
    const found = tallyListRows(
      data,
      items,
      unlisted,
      (row) => `No row of ${where} has ID ${data.quote(items.ids[row]!)}.`,
    );
    return judged(found, items.rows, 'item ID', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} not in ${where}.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} in ${where}.`,
    });
  },
});
