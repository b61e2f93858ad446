import { CodeIndex } from '../../model/code-index.ts';
import { valuesOf } from '../../model/counts.ts';
import { heldOutOf } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { counted, listed, plural } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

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
    const trained = new CodeIndex(valuesOf([train], noun, data));
    const values = valuesOf(heldOut, noun, data);
    const evaluated = new CodeIndex(values);
    const reported = new Uint8Array(values.length);
    const found = data.tally();
    const affected = heldOut.flatMap((split) => {
      const rows = data.edges(split);
      const touched = new Uint8Array(rows.rows);
      let count = 0;
      for (const column of rows.columns.filter((_, at) => split.columns[at]!.noun === noun)) {
        for (const row of trained.lacking(column)) {
          const id = column[row]!;
          count += 1 - touched[row]!;
          touched[row] = 1;
          if (reported[evaluated.rowOf(id)] === 1) continue;
          reported[evaluated.rowOf(id)] = 1;
          if (found.add(id)) found.show(rows.locate(row), `The ${noun} ${data.quote(id)} is not in training.`);
        }
      }
      return count > 0 ? counted(count, `${split.label} ${split.noun}`) : [];
    });
    const words = { fault: `are never trained on, which affects ${listed(affected)}`, sound: 'are in training' };
    return judged(found, evaluated.distinct, `held-out ${noun}`, words);
  },
});
