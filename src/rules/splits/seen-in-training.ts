import { densify } from '../../model/code-index.ts';
import { columnsHolding } from '../../model/counts.ts';
import { markRows, rowsWhere } from '../../model/int-column.ts';
import { heldOutOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { counted, listed, plural } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

/** What is known of an ID. */
const UNSEEN = 1;
const TRAINED = 2;
const COUNTED = 3;

function countOf(states: Uint8Array, state: number): number {
  let count = 0;
  for (let id = 0; id < states.length; id++) if (states[id] === state) count++;
  return count;
}

export const seenInTraining = defineRule({
  id: 'splits/seen-in-training',
  severity: 'warning',
  docs: {
    title: 'seen in training',
    what: 'Every user, item, entity and relation of a held-out split also occurs in training.',
    counts: 'distinct IDs evaluated but never trained on',
    why: 'Their embeddings stay random, so they cap the score of every model that learns from IDs alone.',
    fix: 'Move one row of each into training, or drop them from the held-out splits.',
    waive: 'If the benchmark means to measure cold starts.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const { train } = set.splits;
      const heldOut = heldOutOf(set);
      if (!train || heldOut.length === 0) return [];
      const needs = [train, ...heldOut].map(({ part }) => part);
      return [...new Set(train.columns.flatMap(({ noun }) => noun ?? []))].map((noun) => ({
        set,
        name: plural(noun),
        needs,
        train,
        heldOut,
        noun,
      }));
    }),
  check({ train, heldOut, noun }, data) {
    const bySplit = [train, ...heldOut].map((split) => columnsHolding(noun, split, data));
    const { columns, size, codeOf } = densify(bySplit.flat());
    const [trainedColumns, ...heldOutColumns] = bySplit.map(({ length }) => columns.splice(0, length));
    const states = new Uint8Array(size);
    for (const column of heldOutColumns.flat()) markRows(column, states, UNSEEN);
    const evaluated = countOf(states, UNSEEN);
    for (const column of trainedColumns!) markRows(column, states, TRAINED);

    const found = data.tally();
    const affected = (states.includes(UNSEEN) ? heldOut : []).flatMap((split, at) => {
      const { rows, locate } = data.edges(split);
      const own = heldOutColumns[at]!;
      const strays = rowsWhere(rows, (row) => own.some((column) => states[column[row]!] !== TRAINED));
      for (const row of strays) {
        for (const id of own.map((column) => column[row]!)) {
          if (states[id] !== UNSEEN) continue;
          states[id] = COUNTED;
          if (found.add(codeOf(id)))
            found.show(locate(row), `The ${noun} ${data.quote(codeOf(id))} is not in training.`);
        }
      }
      return strays.length > 0 ? counted(strays.length, `${split.label} ${split.noun}`) : [];
    });
    const words = { fault: `are never trained on, which affects ${listed(affected)}`, sound: 'are in training' };
    return judged(found, evaluated, `held-out ${noun}`, words);
  },
});
