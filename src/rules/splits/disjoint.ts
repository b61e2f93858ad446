import { matchedRows, RowIndex } from '../../columns/row-index.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { hasRoles, pathOf } from '../../model/declarations.ts';
import type { Split } from '../../model/promises.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, figure } from '../../shared/wording.ts';
import { judged, tallyEdgeRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { freshMatches, type SplitPair, splitPairs } from './split-pairs.ts';

/** A user has an item once. Where more rows than this repeat their first two numbers, they are no user and item. */
const MOST_REPEATED_PAIRS = 0.002;

function firstTwo(split: Split, data: Data): Int32Array[] {
  return [...data.content(split.part).columns.values()].slice(0, 2);
}

/** `user item value` and `head tail relation` look alike. Where only one of them would leak, the user must say which it is. */
function refuseIfPairsLeak({ earlier, later, pairsSetting }: SplitPair, data: Data): void {
  const index = RowIndex.of(firstTwo(earlier, data));
  if (index.repeats.length > MOST_REPEATED_PAIRS * data.content(earlier.part).rows) return;
  const shared = matchedRows(index.match(firstTwo(later, data))).length;
  if (shared === 0) return;
  throw new Problem(
    `Its rows have two readings. As triples, none of the ${counted(data.content(later.part).rows, 'row')} is in ${earlier.label}. As a user, an item and a value, the number is ${figure(shared)}.`,
    `Declare the set with \`layout: triples\`, or with ${pairsSetting}.`,
    { path: pathOf(later) },
  );
}

const BY_HAND = 'Remove repeats before splitting, and split again.';

export const disjoint = defineRule({
  id: 'splits/disjoint',
  severity: 'error',
  topic: 'leaks',
  droppable: { byHand: BY_HAND },
  docs: {
    what: 'No pair, triple or key is in two splits of different use.',
    counts: 'distinct pairs that are in both',
    why: 'A model is scored on what it was trained or tuned on, or the pair is masked and can never be hit.',
    fix: `${BY_HAND} Or take the rows out of training with \`benchlint fix --drop splits/disjoint\`.`,
    waive: 'If the task is to predict repeats, such as repeat purchases.',
  },
  subjects: (release) => splitPairs(release).filter(({ earlier }) => !hasRoles(earlier, 'text')),
  check(pair, data) {
    const { earlier, later } = pair;
    const [first, second] = [data.edges(earlier), data.edges(later).distinct];
    const matches = freshMatches(pair, (split) => data.edges(split).index.match(second.columns));
    const found = tallyEdgeRows(data, second, matchedRows(matches), (row) => {
      return `${data.quoteRow(second, row)} is also in ${shortPlace(first.locate(matches[row]!))}.`;
    });
    if (found.count === 0 && pair.pairsSetting) refuseIfPairsLeak(pair, data);
    const judgement = judged(found, second.rows, `distinct ${later.label} ${later.noun}`, {
      fault: (some, verb) => `${some} ${verb('is', 'are')} also in ${earlier.label}.`,
      sound: (all, verb) =>
        `${all} ${verb('is', 'are')} absent from ${earlier.label}${pair.before.length > 0 ? ', or counted for another split' : ''}.`,
    });
    const leaked = (): Int32Array => matchedRows(second.index.match(first.columns));
    return { ...judgement, surplus: () => ({ edges: earlier, rows: leaked(), spares: later }) };
  },
});
