import { CodeIndex, firstFilledRows } from '../../columns/code-index.ts';
import type { Code } from '../../columns/codebook.ts';
import { concatenate, countOf, gather } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { isStated, type Split } from '../../model/promises.ts';
import { looseName } from '../../shared/names.ts';
import { counted, forCount } from '../../shared/wording.ts';
import { judged, promised } from '../judgement.ts';
import { NO_VALUE } from '../keys/words.ts';
import { defineRule } from '../rule.ts';
import { hasLabels, labelParts, labelsOf, placeOfLabel } from './labels.ts';
import { MOST_SINGLE_LABELS } from './thresholds.ts';

const OUT_OF_SCOPE = /^(oo[sd]|none|outof(scope|domain))$/;

/** The share of the rows whose label no other row has. It is the chance that a new row has a new one (Good and Turing). */
function shareOfSingles(index: CodeIndex, labels: Int32Array): number {
  return (index.distinct - new CodeIndex(gather(labels, index.repeats)).distinct) / labels.length;
}

/** The label of a CoNLL sentence is all its tags. */
function isTagged({ part: { reading } }: Split): boolean {
  return reading.format === 'table' && reading.form === 'sentences';
}

/** A row may have several classes, as in `3,17`. */
function classesIn(label: Code, { codebook }: Data): string[] {
  return codebook.text(label).split(/ ?[,;|] ?/);
}

/**
 * A frequent class beside most of the known ones, and no spelling of one or of no value. A split of sorted rows would
 * lack those. Where the classes of about as many rows are gone, it is one of them renamed.
 */
function isOutOfScope(
  label: Code,
  labels: Int32Array,
  trained: Int32Array,
  known: readonly string[],
  { codebook }: Data,
): boolean {
  if (OUT_OF_SCOPE.test(looseName(codebook.text(label)))) return true;
  const count = countOf(labels, label);
  const own = new CodeIndex(labels);
  const shareGone = countOf(own.rowsOf(trained), -1) / trained.length;
  return (
    count > Math.max(1, MOST_SINGLE_LABELS * labels.length, 2 * shareGone * labels.length) &&
    (own.distinct - 1) * 2 > known.length &&
    !NO_VALUE.test(codebook.text(label)) &&
    !known.map(looseName).includes(looseName(codebook.text(label)))
  );
}

export const seenClasses = defineRule({
  id: 'splits/seen-classes',
  severity: 'warning',
  concern: (classes) => `${counted(classes, 'class')} ${forCount(classes, 'is', 'are')} never trained on`,
  docs: {
    what: 'Each class of a held-out split is also in training. Labels that seldom repeat, such as scores or sequences of tags, are no classes. Unless the label is declared, one further class in over 1% of the rows, beside most of the known ones and in the place of none, is taken for out of scope, unless the base had none.',
    counts: 'distinct labels that training lacks',
    why: 'No classifier can predict them. They are often a known class in another spelling, or a split of rows that were sorted by class.',
    fix: 'Spell the labels alike, or split again with `stratify`.',
    waive: 'If unseen classes are the task, as in zero-shot or out-of-scope detection.',
  },
  subjects: (release) =>
    promised(release, 'splits').flatMap(({ set, witness, promise: { splits } }) => {
      const training = splits.filter((split) => split.use === 'train' && hasLabels(split) && !isTagged(split));
      return splits
        .filter((split) => training.length > 0 && split.use !== 'train' && hasLabels(split))
        .map((split) => ({
          set,
          witness: split.witness ?? witness,
          name: split.label,
          needs: [...training, split].flatMap(labelParts),
          ...{ training, split },
        }));
    }),
  check({ training, split, witness }, data) {
    const [labels, trained] = [labelsOf(split, data), training.map((one) => labelsOf(one, data))];
    if (!labels || trained.includes(undefined))
      return { inconclusive: 'The labels and the examples are unequally many.' };
    const pooled = concatenate(trained as Int32Array[]);
    if (pooled.length === 0) return { inconclusive: 'Training has no rows.' };
    const known = new CodeIndex(pooled);
    if (shareOfSingles(known, pooled) > MOST_SINGLE_LABELS)
      return { inconclusive: 'Its labels repeat too seldom to be classes.' };
    const distinct = firstFilledRows(labels);
    const classes = new Set(Array.from(gather(pooled, known.firstRows()), (code) => classesIn(code, data)).flat());
    const isKnown = (one: string): boolean => classes.has(one) || one.split(' ').every((word) => classes.has(word));
    const unseen = distinct.filter((row) => !classesIn(labels[row]!, data).every(isKnown));
    if (distinct.length === unseen.length && unseen.length <= 1)
      return { inconclusive: 'The split withholds its labels, or they are not one class to a row.' };
    const found = data.tally();
    for (const row of unseen)
      if (found.add(labels[row]!))
        found.show(placeOfLabel(split, row, data), `No training row has the label ${data.quote(labels[row]!)}.`);
    const judgement = judged(found, distinct.length, `${split.label} class`, {
      fault: (some, verb) => `${some} ${verb('is', 'are')} absent from training.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} also in training.`,
    });
    const further = unseen.length === 1 && !isStated(witness) ? labels[unseen[0]!]! : undefined;
    if (further === undefined || !isOutOfScope(further, labels, pooled, [...classes], data)) return judgement;
    return {
      ...judgement,
      excuse: `Its further class ${data.quote(further)} was taken for the rows that fit no other.`,
    };
  },
});
