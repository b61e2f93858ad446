import { type Code, NONE } from '../../../columns/codebook.ts';
import { rowsWhere } from '../../../columns/int-column.ts';
import { once } from '../../../shared/memo.ts';
import { type Probe, reaches } from '../judge.ts';
import { Audiences } from '../statistics/audiences.ts';
import { sampleRows, sampleScale } from '../statistics/sampling.ts';
import type { Score } from '../statistics/score.ts';
import { lastTenthOf, OFF_BY_ONE, proposeShifts, type Shift, shifted, wholeShift } from '../statistics/shift.ts';
import { GRAPH } from '../thresholds.ts';
import { ItemTrials } from './item-trials.ts';
import { Neighbourhoods } from './neighbourhoods.ts';

export interface Join {
  /** The columns user and item. */
  interactions: readonly Int32Array[];
  /** The columns head, relation and tail. */
  triples: readonly Int32Array[];
  /** The entity that a model reads for an item, or NONE. */
  entityOf(item: Code): Code;
  tailsApart: boolean;
}

/** Of triples in random order it takes the larger sample before enough of them share an entity. */
const SAMPLE = { interactions: 2 ** 15, triples: [2 ** 13, 2 ** 16], items: 150 };
const FULL_PASS = { triplesForShifts: 2 ** 17, triples: 2 ** 22, items: 2000 };
/** With no more interactions than this, shifts are quick enough to be always tried. */
const FEW_INTERACTIONS = 2 ** 17;

function trialsOf({ triples, entityOf, tailsApart }: Join, audiences: Audiences, mostTriples: number): ItemTrials {
  const { users, codeOf } = audiences;
  const items = rowsWhere(users.count, (item) => users.sizeOf(item) > 0 && entityOf(codeOf(item)) !== NONE);
  const linked = { items, entities: items.map((item) => entityOf(codeOf(item))) };
  const graph = new Neighbourhoods(sampleRows(triples, mostTriples), linked, users.count, tailsApart);
  return new ItemTrials(audiences, graph);
}

function shiftedJoin(join: Join, shift: Shift): Join {
  // A negative code is a name, which has no next one.
  const entityOf = (item: Code): Code =>
    item >= 0 && shifted(item, shift) >= 0 ? join.entityOf(shifted(item, shift)) : NONE;
  return { ...join, entityOf };
}

/** Whether the items that the graph relates have the same users. Under a rival, item i takes the entity of item `i + by`. */
export function graphProbe(join: Join): Probe<Score, Shift> {
  const { bars, leastEffect } = GRAPH;
  const audiences = once(() => Audiences.of(join.interactions));
  const someTriples = once(() => trialsOf(join, audiences(), FULL_PASS.triplesForShifts));
  const overall = once(() => someTriples().run(FULL_PASS.items));
  return {
    bars,
    *samples() {
      const rows = join.interactions[0]!.length;
      if (rows <= FEW_INTERACTIONS) return;
      const scale = sampleScale(rows);
      const someUsers = Audiences.of(sampleRows(join.interactions, scale * SAMPLE.interactions));
      for (const triples of SAMPLE.triples) {
        const trials = trialsOf(join, someUsers, scale * triples);
        const score = trials.run(scale * SAMPLE.items);
        const last = trials.run(scale * SAMPLE.items, { among: lastTenthOf(trials.positions()) });
        if (reaches(last, { ...bars.sample, z: bars.hint.z })) yield score;
      }
    },
    *rivals() {
      const rivalOf = (order: Shift, asStored: Score) => {
        const trials = trialsOf(shiftedJoin(join, order), audiences(), FULL_PASS.triplesForShifts);
        return { order, asStored, reordered: trials.run(FULL_PASS.items, { among: order, toBeat: asStored }) };
      };
      const ofAll = overall();
      for (const among of proposeShifts(someTriples()))
        yield rivalOf(among, someTriples().run(FULL_PASS.items, { among }));
      // Relatives whose IDs are next to each other propose nothing, so a shift of all items is always tried.
      for (const by of OFF_BY_ONE) yield rivalOf(wholeShift(by), ofAll);
    },
    *views() {
      // The triples that shifts were tried on mostly show a fit, which spares an index of them all.
      if (reaches(overall(), bars.fit)) yield overall();
      const trials = trialsOf(join, audiences(), FULL_PASS.triples);
      for (const view of trials.views()) yield trials.run(FULL_PASS.items, { view });
    },
    leastEffect: ({ tieShare }) => leastEffect.noTies + tieShare * (leastEffect.allTies - leastEffect.noTies),
  };
}
