import { rowsWhere } from '../../../columns/int-column.ts';
import { Random } from '../../../shared/random.ts';
import type { Audiences } from '../statistics/audiences.ts';
import { PEERS, Peers } from '../statistics/peers.ts';
import { inRandomOrder, SEED } from '../statistics/sampling.ts';
import { Score } from '../statistics/score.ts';
import { covers, isNear, type Shift, type Shiftable, STAYING } from '../statistics/shift.ts';
import { GRAPH } from '../thresholds.ts';
import type { Neighbourhoods, View } from './neighbourhoods.ts';

/** A neighbour with at most this many items is rare, and says the most about them. */
const RARE = 10;
const MOST_RELATIONS = 8;

/** Sets each item that has relatives against its peers: the items with relatives that are next to it in popularity. */
export class ItemTrials implements Shiftable {
  /** A neighbour of most items can't tell an item from its peers, for they have it too. */
  readonly #broadView: View;
  readonly #peers: Peers;
  readonly #graph: Neighbourhoods;
  readonly #audiences: Audiences;
  readonly #random = new Random(SEED);

  constructor(audiences: Audiences, graph: Neighbourhoods) {
    this.#audiences = audiences;
    this.#graph = graph;
    const items = rowsWhere(audiences.users.count, (item) => graph.hasRelatives(item));
    this.#peers = new Peers(items, audiences.users, this.#random);
    this.#broadView = { mostItems: Math.max(RARE, items.length / 4) };
  }

  /** After the broad view each relation gets its own, so that a dominant one that says nothing can't drown the rest. */
  *views(): Iterable<View> {
    yield this.#broadView;
    yield { mostItems: RARE };
    const mostItems = this.#peers.ranked.length / 2;
    for (const relation of this.#graph.relations().slice(0, MOST_RELATIONS)) yield { mostItems, relation };
  }

  /** Tries `most` random items among those with these IDs. It gives up once it can no longer beat `toBeat`. */
  run(most: number, how: { view?: View; among?: Shift; toBeat?: Score } = {}): Score {
    const { view = this.#broadView, among = STAYING, toBeat } = how;
    const needed = toBeat ? toBeat.winShare + GRAPH.bars.fit.z * toBeat.error : 0;
    const score = new Score();
    let tried = 0;
    for (const item of inRandomOrder(this.#peers.ranked, this.#random)) {
      if (!covers(among, this.#audiences.codeOf(item))) continue;
      const relatives = this.#graph.drawRelatives(item, view, this.#random);
      if (relatives.length === 0) continue;
      score.add(this.#audiences.similarities(this.#peers.withPeers(item, relatives), relatives));
      if (++tried === most || 1 - score.losses / (most * (PEERS - 1)) < needed) break;
    }
    return score;
  }

  /** The IDs that are numbers. A name has no next one. */
  positions(): Int32Array {
    return this.#peers.ranked
      .map(this.#audiences.codeOf)
      .filter((id) => id >= 0)
      .sort();
  }

  /** Whether the facts at this ID suit the item that the shift would give them to better than the one that has them. */
  gainAt(id: number, by: number, others: readonly Shift[]): number {
    const audiences = this.#audiences;
    const [owner, next] = [audiences.itemOf(id), audiences.itemOf(id - by)];
    if (next < 0) return 0;
    const relatives: number[] = [];
    for (const relative of this.#graph.drawRelatives(owner, this.#broadView, this.#random)) {
      const at = audiences.codeOf(relative);
      if (at < 0 || isNear(at, id)) continue;
      for (const shift of others) relatives.push(audiences.itemOf(covers(shift, at - shift.by) ? at - shift.by : at));
    }
    const known = relatives.filter((item) => item >= 0);
    const [ofOwner, ofNext] = audiences.similarities([owner, next], known);
    return Math.sign(ofNext! - ofOwner!);
  }
}
