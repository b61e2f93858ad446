import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { damageAmong } from '../../shared/damaged-ids.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { columnSubjects, judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const intactIds = defineRule({
  id: 'rows/intact-ids',
  severity: 'error',
  judgesValues: true,
  concern: (ids) => `${counted(ids, 'ID')} may be damaged`,
  docs: {
    title: 'intact IDs',
    what: 'No ID lost digits in a spreadsheet or a float, as `1.23E+17` has, and the rows do not all have one ID. A reference is `12`, and not `12.0`.',
    counts: 'rows whose ID is damaged',
    why: 'Such an ID finds nothing, or something else, and several things may now share it.',
    fix: 'Take the IDs from their source again, and keep the column as text, as with `dtype=str`.',
    waive: 'If nothing is looked up by these IDs.',
  },
  subjects: (release) => columnSubjects(release, 'id'),
  check({ promise: { views, column, witness } }, data) {
    const { columns, rows, locate } = data.edges(views[0]);
    const ids = columns[0]!;
    const found = data.tally();
    if (rows > 1 && ids[0] !== BLANK && new CodeIndex(ids).repeats.length === rows - 1) {
      found.addMany(rows, data.codebook.text(ids[0]!));
      found.show(locate(1), `${data.quote(ids[0]!)} is the ${quoted(column)} of every row.`);
      const message = `All ${figure(rows)} rows have one and the same ID.`;
      return { examined: rows, found, message, nextStep: 'Give each row an ID of its own.' };
    }
    const texts = Array.from(ids, (id) => data.codebook.text(id));
    // A convention knows IDs by their many digits, and a float is too slight a fault of those to fail a build.
    const damageOf = damageAmong(texts, witness.by === 'convention');
    texts.forEach((id, row) => {
      const damage = damageOf(id);
      if (damage && found.add(ids[row]!)) found.show(locate(row), `${data.quote(ids[row]!)} ${damage}.`);
    });
    return judged(found, rows, 'ID', {
      fault: (some, verb) => `${some} ${verb('was', 'were')} damaged, as by a spreadsheet or a float.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} intact.`,
    });
  },
});
