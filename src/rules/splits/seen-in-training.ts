import { columnsHolding } from '../../analysis/counts.ts';
import { densify } from '../../columns/code-index.ts';
import { countOf, IntColumn, markRows, marksOf, rowsWhere } from '../../columns/int-column.ts';
import { hasRoles, nounOf } from '../../model/declarations.ts';
import { heldOutOf, promiseOf, trainingOf } from '../../model/file-set.ts';
import { counted, listed, plural } from '../../shared/wording.ts';
import { judged, type Messages } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { ROW_NAMES } from './thresholds.ts';

/** What is known of an ID. */
const UNSEEN = 1;
const TRAINED = 2;
const COUNTED = 3;

/** Whether a column of training has nearly each ID once. `size` bounds the IDs. */
function namesRows(column: Int32Array, size: number): boolean {
  const { fewest, leastDistinct } = ROW_NAMES;
  return column.length >= fewest && countOf(marksOf(size, column), 1) >= leastDistinct * column.length;
}

export const seenInTraining = defineRule({
  id: 'splits/seen-in-training',
  severity: 'warning',
  docs: {
    what: 'Every user, item, entity and relation of a held-out split also occurs in training. Splits by time, triples with a time, splits with an input of their own such as `test_graph`, and splits that are named `cold-start`, `inductive`, `unseen` or `zero-shot` are exempt, since they bring new IDs by design. So are triples with qualifiers, rows with a history of items, and a column in which training has each ID once, as in an alignment of two graphs.',
    counts: 'distinct IDs evaluated but never trained on',
    why: 'Their embeddings stay random, so they cap the score of every model that learns from IDs alone.',
    fix: 'Move one row of each into training, or drop them from the held-out splits.',
    waive: 'If the benchmark means to measure cold starts.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const training = trainingOf(set);
      const heldOut = heldOutOf(set);
      if (training.length === 0 || heldOut.length === 0) return [];
      if (hasRoles(training[0]!, 'time') || promiseOf(set, 'splits')!.bringsNewIds) return [];
      const needs = [...training, ...heldOut].map(({ part }) => part);
      return [...new Set(training[0]!.columns.flatMap((column) => nounOf(column) ?? []))].map((noun) => ({
        set,
        name: plural(noun),
        needs,
        training,
        heldOut,
        noun,
      }));
    }),
  check({ training, heldOut, noun }, data) {
    const bySplit = [training, ...heldOut.map((split) => [split])].map((splits) =>
      splits.flatMap((split) => columnsHolding(noun, split, data)),
    );
    const { columns, size, codeOf } = densify(bySplit.flat());
    const [trainedColumns, ...heldOutColumns] = bySplit.map(({ length }) => columns.splice(0, length));
    const states = new Uint8Array(size);
    // Heads and tails are judged apart, since a graph of types has each head once.
    const areLearnt = heldOutColumns[0]!.map((_, at) => !namesRows(trainedColumns![at]!, size));
    if (!areLearnt.includes(true))
      return { inconclusive: `Training has nearly each ${noun} once, so new ones are the design.` };
    const scoredColumns = heldOutColumns.map((own) => own.filter((_, at) => areLearnt[at]));
    for (const column of scoredColumns.flat()) markRows(column, states, UNSEEN);
    const evaluated = countOf(states, UNSEEN);
    for (const column of trainedColumns!) markRows(column, states, TRAINED);

    const found = data.tally();
    const unseen = new IntColumn();
    const affected = (states.includes(UNSEEN) ? heldOut : []).flatMap((split, at) => {
      const { rows, locate } = data.edges(split);
      const own = scoredColumns[at]!;
      const untrained = rowsWhere(rows, (row) => own.some((column) => states[column[row]!] !== TRAINED));
      for (const row of untrained) {
        for (const id of own.map((column) => column[row]!)) {
          if (states[id] !== UNSEEN) continue;
          states[id] = COUNTED;
          unseen.push(codeOf(id));
          if (found.add(codeOf(id)))
            found.show(locate(row), `The ${noun} ${data.quote(codeOf(id))} is not in training.`);
        }
      }
      return untrained.length > 0 ? counted(untrained.length, `${split.label} ${split.noun}`) : [];
    });
    found.cited.push({ columns: [unseen.finish()], kinds: [noun] });
    const words: Messages = {
      fault: (some, verb) => `${some} ${verb('is', 'are')} never trained on, which affects ${listed(affected)}.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} in training.`,
    };
    return judged(found, evaluated, `held-out ${noun}`, words);
  },
});
