import { BLANK } from '../../columns/codebook.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import { promisesOf } from '../../model/file-set.ts';
import { groupBy } from '../../shared/lists.ts';
import { counted, forCount } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const sameClasses = defineRule({
  id: 'splits/same-classes',
  severity: 'error',
  concern: (classes) => `${counted(classes, 'class')} ${forCount(classes, 'has', 'have')} two names`,
  docs: {
    what: 'Where each split names its classes, a number has the same name in all of them.',
    counts: 'classes that have another name than in the first split',
    why: 'A model learns the numbers. Where they stand for other classes, its right answers are scored as wrong.',
    fix: 'Number the classes once, and export every split with that list.',
    waive: 'If the names differ only in spelling.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const lists = promisesOf(set, 'classes').flatMap(({ names, ...rest }) =>
        'part' in names ? { ...rest, names } : [],
      );
      return groupBy(lists, ({ column }) => column).flatMap(([{ names: usual }, ...others]) =>
        others.map(({ names, column, witness, parts: [part] }) => ({
          set,
          witness,
          name: `${part!.label} ${column}`,
          needs: [usual.part, names.part],
          ...{ usual, names },
        })),
      );
    }),
  check({ usual, names }, data) {
    const [first, second] = [data.space(usual), data.space(names)];
    const rows = second.byId
      .firstRows()
      .filter((row) => second.names[row] !== BLANK && first.byId.has(second.ids[row]!));
    const found = data.tally();
    for (const row of rows) {
      const [id, name] = [second.ids[row]!, second.names[row]!];
      if (first.nameOf(id) === name || !found.add(id, name)) continue;
      const there = `${data.quote(first.nameOf(id))} in ${shortPlace(first.locate(first.byId.rowOf(id)))}`;
      found.show(second.locate(row), `Class ${data.idText(id)} is ${data.quote(name)} here, and ${there}.`);
    }
    return judged(found, rows.length, 'class', {
      fault: (some, verb) => `${some} ${verb('has', 'have')} another name than in the first split.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} the same name as in the first split.`,
    });
  },
});
