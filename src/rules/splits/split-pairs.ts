import { matchedRows } from '../../columns/row-index.ts';
import type { Split } from '../../model/promises.ts';
import { promised } from '../judgement.ts';
import type { Release, Subject } from '../rule.ts';

export interface SplitPair extends Subject {
  earlier: Split;
  later: Split;
  /** The splits of its use before `earlier`, and the split that `later` is a further file of. They have checks of their own. */
  before: Split[];
  pairsSetting?: string;
  areWholeRows?: boolean;
}

/** Every two splits of different use. */
export function splitPairs(release: Release): SplitPair[] {
  return promised(release, 'splits').flatMap(({ set, witness, promise: { splits, pairsSetting, areWholeRows } }) =>
    splits.flatMap((earlier, at) => {
      const alike = splits.slice(0, at).filter(({ use }) => use === earlier.use);
      const others = splits.slice(at + 1).filter(({ use }) => use !== earlier.use);
      return others.map((later) => {
        const main = others.find(({ use }) => use === later.use)!;
        const before = later.witness && main !== later ? [...alike, main] : alike;
        const isTrainAndTest = earlier.use === 'train' && later.use === 'test';
        // Further training may hold validation by design, but never test.
        const isFurtherTraining = alike.length > 0 && isTrainAndTest;
        return {
          set,
          witness: (isFurtherTraining ? undefined : earlier.witness) ?? later.witness ?? witness,
          bindsAtOnce: witness.by !== 'inferred' && isTrainAndTest,
          name: `${earlier.label} and ${later.label}`,
          needs: [...before, earlier, later].map(({ part }) => part),
          earlier,
          later,
          before,
          pairsSetting,
          areWholeRows,
        };
      });
    }),
  );
}

/** For each row, its equal in the earlier split, or -1. One cause gives one finding, so a row that a split before it has is left out. */
export function freshMatches({ earlier, before }: SplitPair, matchesIn: (split: Split) => Int32Array): Int32Array {
  const matches = matchesIn(earlier);
  for (const split of before) for (const row of matchedRows(matchesIn(split))) matches[row] = -1;
  return matches;
}
