import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import { counted, forCount } from '../../shared/wording.ts';
import { columnSubjects, judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const oneLabel = defineRule({
  id: 'rows/one-label',
  severity: 'warning',
  concern: (examples) => `${counted(examples, 'example')} ${forCount(examples, 'has', 'have')} two labels`,
  docs: {
    title: 'one label',
    what: 'A text, an ID or a file that a split has twice has the same label both times.',
    counts: 'distinct examples with more than one label',
    why: 'A model gives one answer to both rows, so it is wrong by design on one of them.',
    fix: 'Keep one label for each, or give each example one row with all its labels.',
    waive: "If each row is one person's judgment, or one of several labels that all apply.",
  },
  subjects: (release) => columnSubjects(release, 'label'),
  check({ promise }, data) {
    const all = data.edges(promise.views[0]);
    const { columns, rows, locate } = all.where((row) => all.columns.every((column) => column[row] !== BLANK));
    const [examples, labels] = columns as [Int32Array, Int32Array];
    const index = new CodeIndex(examples);
    const [found, seen] = [data.tally(), new Set<number>()];
    for (const row of index.repeats) {
      const first = index.rowOf(examples[row]!);
      if (labels[row] === labels[first] || seen.has(first)) continue;
      seen.add(first);
      if (!found.add(examples[row]!)) continue;
      const both = `${data.quote(labels[row]!)} here, and ${data.quote(labels[first]!)} in ${shortPlace(locate(first))}`;
      found.show(locate(row), `${data.quote(examples[row]!)} is ${both}.`);
    }
    return judged(found, rows - index.repeats.length, 'distinct example', {
      fault: (some, verb) => `${some} ${verb('has', 'have')} more than one label.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} one label.`,
    });
  },
});
