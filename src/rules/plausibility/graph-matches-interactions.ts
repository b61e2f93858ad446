import { misalignedRows, ownEntityRows } from '../../analysis/join.ts';
import type { Data } from '../../model/data.ts';
import { pathOf } from '../../model/declarations.ts';
import type { Alignment } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import { pointsOf, tallyWhole } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { graphProbe } from './graph/graph-probe.ts';
import { itemsOf, joinedSetsOf, joinOf, possibleMapOf } from './graph/joined-set.ts';
import { judge } from './judge.ts';
import { percent, stretchText, tooLittleData, winsText } from './statistics/figures.ts';
import { shifted } from './statistics/shift.ts';
import { GRAPH } from './thresholds.ts';

const LACK = 'few items have both a relative in the graph and users in common';
const CLAIM = 'an item shares more users with its relatives in the graph than an equally popular item does';

function isMisalignedByName(alignment: Alignment, data: Data): boolean {
  const [items, entities] = [data.space(alignment.items), data.space(alignment.entities)];
  const own = ownEntityRows(items, entities);
  return misalignedRows(items, entities).filter((row) => own[row]! >= 0).length > GRAPH.explainingShare * items.rows;
}

export const graphMatchesInteractions = defineRule({
  id: 'plausibility/graph-matches-interactions',
  severity: 'warning',
  topic: 'plausibility',
  errorIfHeldOnBase: true,
  needsListing: true,
  docs: {
    what: 'Items that the graph relates, such as two films by one director, share more users than equally popular items that it does not relate. It reads IDs as a model would, through the map where there is one, and needs no names. It is an error if it passed on the base, if a shift by one fits clearly better, or if no names verify the join and no unread or unjoined file nearby is named like a map.',
    counts: 'the graph as a whole',
    why: "If items point to the wrong entities, every key is still in range and every name may still match, but a model learns each item from another item's facts.",
    fix: "Look up a few well-known items in the graph. If their facts belong to other items, rebuild the graph, or the map from items to entities, with the interactions' item IDs.",
    waive:
      'The triples are right, and have nothing to do with what users choose, as in a graph that is random by design.',
  },

  subjects: (release) =>
    release.sets.flatMap(joinedSetsOf).map((joined) => ({ ...joined, possibleMap: possibleMapOf(joined, release) })),

  check(subject, data) {
    const { graph, map, byName, possibleMap } = subject;
    if (byName && isMisalignedByName(byName, data)) {
      return { inconclusive: 'Not tried, because the names already show that items are not their entities.' };
    }
    const { verdict, measure, rival, isAboveChance } = judge(graphProbe(joinOf(subject, data)));
    const evidence = winsText(measure, 'item', CLAIM);
    if (verdict === 'unclear') return tooLittleData(measure, evidence, LACK);
    const items = itemsOf(subject, data);
    const joined = { ids: items.length, verified: 0 };
    if (verdict === 'fits')
      return { examined: 1, found: data.tally(), message: `The graph fits the interactions. ${evidence}`, joined };
    const found = tallyWhole(data, map ? [graph, map.edges] : [graph]);
    const place = { path: pathOf(map?.edges ?? graph) };
    if (rival) {
      const shift = rival.order;
      const owners = items.map((item) => shifted(item, shift));
      const better = `item i takes the entity of item i ${shift.by < 0 ? '-' : '+'} 1`;
      const where = stretchText(shift, 'item');
      found.show(place, `It fits better if ${better}${where}.`);
      return {
        examined: 1,
        found,
        message: `Item IDs seem to be off by one${where}. ${evidence} If ${better}, it is ${percent(rival.reordered.winShare)}.`,
        nextStep: where
          ? 'Look for an item there that one file has and another lacks.'
          : 'Check whether one file counts from 0 and another from 1, or a header or padding row took an ID.',
        isCertain: true,
        joined: { ...joined, points: pointsOf(items, owners) },
      };
    }
    found.show(place, 'Items that it relates are hardly more alike than any others.');
    const doubt = !byName && possibleMap ? ` It may be right if ${quoted(possibleMap)} maps items to entities.` : '';
    const message = `Items seem to have other items' facts. ${evidence}${doubt}`;
    return { examined: 1, found, message, isCertain: !byName && !possibleMap && !isAboveChance, joined };
  },
});
