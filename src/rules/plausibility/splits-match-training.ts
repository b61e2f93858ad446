import { concatenate } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type Edges, hasRoles, pathOf, type Role } from '../../model/declarations.ts';
import { type FileSet, heldOutOf, promiseOf, trainingOf } from '../../model/file-set.ts';
import { tallyWhole } from '../judgement.ts';
import { defineRule, type Subject } from '../rule.ts';
import { judgeSplit, type Trace } from './splits/split-probe.ts';
import type { Rows } from './splits/traces.ts';
import { percent, winsText } from './statistics/figures.ts';
import type { Score } from './statistics/score.ts';

const ROLES: readonly Role[][] = [
  ['head', 'tail', 'relation'],
  ['user', 'item'],
];

const NOT_TRIED = {
  cold: 'Not tried, because most of its rows have an ID that training lacks, as in a cold-start or an inductive split.',
  sampled:
    'Not tried, because its items seem to be drawn at random, as in an unbiased test set or a list of candidates.',
};

export interface HeldOut extends Subject {
  training: readonly Edges[];
  split: Edges;
  roles: readonly Role[];
}

export function heldOutSplitsOf(set: FileSet): HeldOut[] {
  return heldOutOf(set).flatMap((split) => {
    const roles = ROLES.find((some) => hasRoles(split, ...some));
    const training = roles ? trainingOf(set).filter((edges) => hasRoles(edges, ...roles)) : [];
    if (!roles || training.length === 0) return [];
    const needs = [...training, split].map(({ part }) => part);
    return { set, name: split.label, needs, witness: promiseOf(set, 'splits')!.witness, training, split, roles };
  });
}

/** The rows of training, and those of the split. */
export function rowsOf({ training, split, roles }: HeldOut, data: Data): [Rows, Rows] {
  const trained = roles.map((role) => concatenate(training.flatMap((edges) => data.edges(edges).by(role))));
  return [trained, data.edges(split).by(...roles)];
}

function evidenceOf(score: Score, trace: Trace, split: Edges): string {
  const claim = {
    relation: 'the tail suits its relation in training better than an equally common entity does',
    closeness: hasRoles(split, 'head')
      ? 'the tail lies closer to the head in training than an equally common entity does'
      : "the item shares more users with the user's training items than an equally popular item does",
  }[trace];
  return winsText(score, split.noun, claim);
}

export const splitsMatchTraining = defineRule({
  id: 'plausibility/splits-match-training',
  severity: 'warning',
  topic: 'plausibility',
  errorIfHeldOnBase: true,
  docs: {
    title: 'splits match training',
    what: "An ID means the same in a held-out split as in training: a held-out item goes with its user's training items, and a held-out tail with its relation and its head, as training's own rows do. Cold-start and inductive splits are not judged. It is an error if it passed on the base.",
    counts: 'the split as a whole',
    why: 'If each file was numbered by itself, every ID is in range and nothing leaks, but every model is scored on pairs that never happened.',
    fix: 'Read a few of its rows by name. If they make no sense, export every split again with one numbering.',
    waive: 'The split is about other users or entities, whose numbering starts again by design.',
  },

  subjects: ({ sets }) => sets.flatMap(heldOutSplitsOf),

  check(subject, data) {
    const { split } = subject;
    const fit = judgeSplit(...rowsOf(subject, data));
    if (!('measure' in fit)) return { inconclusive: NOT_TRIED[fit.verdict] };
    if (fit.measure.trials === 0)
      return { inconclusive: 'Too little data to tell: training relates few of its IDs to each other.' };
    const evidence = evidenceOf(fit.measure, fit.trace, split);
    if (fit.verdict === 'unclear') return { inconclusive: `Too little data to tell. ${evidence}` };
    if (fit.verdict !== 'wrong')
      return { examined: 1, found: data.tally(), message: `The split fits training. ${evidence}` };
    const found = tallyWhole(data, [split]);
    const sign = fit.packed
      ? 'It uses nearly all of the lowest IDs, and none of the highest.'
      : 'Its rows go with training no better than random ones would.';
    found.show({ path: pathOf(split) }, sign);
    const control = `Rows held out from training itself reach ${percent(fit.control.winShare)}.`;
    const message = `The split seems to have a numbering of its own. ${fit.packed ? `${sign} ` : ''}${evidence} ${control}`;
    return { examined: 1, found, message };
  },
});
