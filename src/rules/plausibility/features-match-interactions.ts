import { NONE } from '../../columns/codebook.ts';
import type { Tally } from '../../columns/tally.ts';
import type { VectorRows } from '../../model/content.ts';
import type { Data } from '../../model/data.ts';
import { pathOf } from '../../model/declarations.ts';
import { pointsOf } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { featureProbe } from './features/feature-probe.ts';
import { featuredSetsOf, featuresOf } from './features/featured-set.ts';
import type { RowScore } from './features/row-trials.ts';
import { judge } from './judge.ts';
import { percent, stretchText, tooLittleData, winsText } from './statistics/figures.ts';

const LACK = 'the rows are all alike, or the interactions relate none of them';
const OFFSET_NOTES: Record<number, string> = {
  [-1]: ' The IDs were taken to count from 1, so that the first row belongs to ID 1.',
  1: ' The first row was taken for padding.',
};

function evidenceOf(score: RowScore, side: 'user' | 'item'): string {
  const companions = side === 'item' ? 'items that have the same users' : 'users that have the same items';
  const claim = `the ${side}'s own row lies closer than another row to those of the ${companions}`;
  return winsText(score, side, claim) + (OFFSET_NOTES[score.offset] ?? '');
}

/** One violation, known by every row in its place, so that a waiver covers no other order. */
function tallyOrder({ fingerprints: { buffer, byteOffset, byteLength } }: VectorRows, data: Data): Tally {
  const found = data.tally();
  found.addBytes(new Uint8Array(buffer, byteOffset, byteLength), 0, byteLength);
  return found;
}

export const featuresMatchInteractions = defineRule({
  id: 'plausibility/features-match-interactions',
  severity: 'warning',
  topic: 'plausibility',
  errorIfHeldOnBase: true,
  docs: {
    what: 'Row i of an embedding or a feature matrix is item i: items that have the same users have rows that are more alike than others. The same goes for rows of users. It is an error if it passed on the base, or if the rows fit clearly better when shifted by one or when their IDs are sorted as text.',
    counts: 'the matrix as a whole',
    why: "The rows carry no IDs. If they are in another order, the shape is still right, and a model learns each item from another item's features.",
    fix: 'Compare a few rows with the features of the items that they should belong to. If they differ, export the rows again in the order of the IDs.',
    waive: 'The rows are right, and the features have nothing to do with what users choose.',
  },

  subjects: featuredSetsOf,

  check(subject, data) {
    const { promise, side } = subject;
    const { vectors } = data.content(promise.part);
    if (!vectors) return { inconclusive: 'Not tried, because its values are not numbers, or are too many to keep.' };
    const features = featuresOf(subject, vectors, data);
    const { verdict, measure, rival } = judge(featureProbe(features));
    const evidence = evidenceOf(measure, side);
    if (verdict === 'unclear') return tooLittleData(measure, evidence, LACK);
    const { owners } = features;
    const joined = { ids: owners.filter((id) => id !== NONE).length, verified: 0 };
    if (verdict === 'fits')
      return { examined: 1, found: data.tally(), message: `The rows fit the interactions. ${evidence}`, joined };

    const found = tallyOrder(vectors, data);
    const place = { path: pathOf(promise) };
    if (!rival) {
      found.show(place, 'Its rows say nothing about the interactions.');
      const message = `The rows may be in another order than the ${side}s. ${evidence} Features that say nothing about taste look the same.`;
      return { examined: 1, found, message, joined };
    }
    const { shift, rowOf } = rival.order;
    const trueOwners = owners.map((_, row) => owners[rowOf(row)] ?? NONE);
    const where = shift ? stretchText(shift, 'row') : '';
    const cause = shift ? `off by one${where}` : 'in the order of their IDs as text';
    const remedy = shift
      ? `each ${side} takes the row ${shift.by < 0 ? 'before' : 'after'} its own`
      : 'the rows are taken in the order 1, 10, 100, 11 and so on';
    found.show(place, `It fits better if ${remedy}${where}.`);
    return {
      examined: 1,
      found,
      message: `The rows seem to be ${cause}. ${evidence} If ${remedy}, it is ${percent(rival.reordered.winShare)}.`,
      nextStep: shift
        ? `Look for a row that was dropped or added ${where ? 'there, counting from 0' : 'at the start'}, and export the rows again in the order of the IDs.`
        : 'Sort the IDs as numbers, and export the rows again.',
      isCertain: true,
      joined: { ...joined, points: pointsOf(owners, trueOwners) },
    };
  },
});
