import { NamedEdges } from '../../analysis/named-edges.ts';
import { concatenate } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type Edges, hasRoles, partsWithNames, pathOf, type Role } from '../../model/declarations.ts';
import { type FileSet, hasNamedInteractions, heldOutOf, promiseOf, trainingOf } from '../../model/file-set.ts';
import { Memo } from '../../shared/memo.ts';
import { quoted } from '../../shared/wording.ts';
import { tallyWhole } from '../judgement.ts';
import { defineRule, type Subject } from '../rule.ts';
import { judgeSplit, type SplitRuling, type Trace } from './splits/split-probe.ts';
import type { Rows } from './splits/traces.ts';
import { percent, tooLittleData, winsText } from './statistics/figures.ts';
import type { Score } from './statistics/score.ts';

const ROLES: readonly Role[][] = [
  ['head', 'tail', 'relation'],
  ['user', 'item'],
];

const LACK = 'training relates few of its IDs to each other';
const NOT_TRIED = {
  cold: 'Not tried, because most of its rows have an ID that training lacks, as in a cold-start or an inductive split.',
  sampled:
    'Not tried, because its items seem to be drawn at random, as in an unbiased test set or a list of candidates.',
};

export interface HeldOut extends Subject {
  training: readonly Edges[];
  split: Edges;
  roles: readonly Role[];
  /** Whether other sets may hold the same pairs by name. */
  mayRecur: boolean;
}

export function heldOutSplitsOf(set: FileSet, mayRecur = false): HeldOut[] {
  return heldOutOf(set).flatMap((split) => {
    const roles = ROLES.find((some) => hasRoles(split, ...some));
    const training = roles ? trainingOf(set).filter((edges) => hasRoles(edges, ...roles)) : [];
    if (!roles || training.length === 0) return [];
    const needs = [...training, split].flatMap((edges) => (mayRecur ? partsWithNames(edges) : edges.part));
    const { witness } = promiseOf(set, 'splits')!;
    return { set, name: split.label, needs, witness, training, split, roles, mayRecur };
  });
}

/** The rows of training, and those of the split. */
export function rowsOf({ training, split, roles }: HeldOut, data: Data): [Rows, Rows] {
  const trained = roles.map((role) => concatenate(training.flatMap((edges) => data.edges(edges).by(role))));
  return [trained, data.edges(split).by(...roles)];
}

/** For each release, the rulings that found nothing, by the checksums of their pairs by name. */
const rulings = new Memo<Map<string, SplitRuling & { set: string }>>();

/** The same pairs under another numbering need no second pass. A finding is made anew, since it may be about the IDs. */
function rulingOn(subject: HeldOut, data: Data): SplitRuling & { set: string } {
  const { set, training, split, mayRecur } = subject;
  const checksums = mayRecur ? [...training, split].map((edges) => NamedEdges.of(data, edges).checksum) : [undefined];
  const known = rulings.of([data], () => new Map());
  const ruling = known.get(checksums.join()) ?? { ...judgeSplit(...rowsOf(subject, data)), set: set.name };
  if (ruling.verdict !== 'wrong' && !checksums.includes(undefined)) known.set(checksums.join(), ruling);
  return ruling;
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
    what: "An ID means the same in a held-out split as in training: a held-out item goes with its user's training items, and a held-out tail with its relation and its head, as training's own rows do. Cold-start and inductive splits are not judged. It is an error if it passed on the base.",
    counts: 'the split as a whole',
    why: 'If each file was numbered by itself, every ID is in range and nothing leaks, but every model is scored on pairs that never happened.',
    fix: 'Read a few of its rows by name. If they make no sense, export every split again with one numbering.',
    waive: 'The split is about other users or entities, whose numbering starts again by design.',
  },

  subjects: ({ sets, sameData }) =>
    sets.flatMap((set) =>
      heldOutSplitsOf(set, hasNamedInteractions(set) && sameData.some((same) => same.sets.includes(set))),
    ),

  check(subject, data) {
    const { split } = subject;
    const fit = rulingOn(subject, data);
    if (!('measure' in fit)) return { inconclusive: NOT_TRIED[fit.verdict] };
    const source = fit.set === subject.set.name ? '' : ` It was measured on the same pairs in ${quoted(fit.set)}.`;
    const evidence = evidenceOf(fit.measure, fit.trace, split) + source;
    if (fit.verdict === 'unclear') return tooLittleData(fit.measure, evidence, LACK);
    if (fit.verdict !== 'wrong')
      return { examined: 1, found: data.tally(), message: `The split fits training. ${evidence}` };
    const found = tallyWhole(data, [split]);
    const sign = fit.isPacked
      ? 'It uses nearly all of the lowest IDs, and none of the highest.'
      : 'Its rows go with training no better than random ones would.';
    found.show({ path: pathOf(split) }, sign);
    const control = `Rows held out from training itself reach ${percent(fit.control().winShare)}.`;
    const message = `The split seems to have a numbering of its own. ${fit.isPacked ? `${sign} ` : ''}${evidence} ${control}`;
    return { examined: 1, found, message };
  },
});
