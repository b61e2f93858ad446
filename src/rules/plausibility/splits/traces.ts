import { CodeIndex, densify } from '../../../columns/code-index.ts';
import { Groups } from '../../../columns/groups.ts';
import { concatenate, rowsWhere, spreadOver } from '../../../columns/int-column.ts';
import { Random } from '../../../shared/random.ts';
import { Audiences } from '../statistics/audiences.ts';
import { Peers } from '../statistics/peers.ts';
import { SEED } from '../statistics/sampling.ts';
import { Score } from '../statistics/score.ts';

/** The columns user and item, or head, tail and relation. */
export type Rows = readonly Int32Array[];

/** What training says of some rows that it lacks, each time against equally popular items or tails. */
export interface Traces {
  /** The item shares users with the user's other items. The tail shares neighbours with the head and its neighbours. */
  closeness: Score;
  /** The tail has been the tail of that relation. Interactions have no such trials. */
  relation: Score;
  /** The share of the rows whose IDs all occur in training. */
  seen: number;
}

const MOST = { neighbours: 12, triplesOfTail: 256 };
/** Rows with an ID in common win or lose together, so many of them would make the score look surer than it is. */
const MOST_TRIALS_OF_ID = 3;

/** Numbers the IDs of training and of the other rows together. A head and a tail share a numbering. */
function numbered(training: Rows, others: Rows): { training: Rows; others: Rows; size: number } {
  const kinds = training.length === 2 ? [[0], [1]] : [[0, 1], [2]];
  const dense = kinds.map((kind) => densify(kind.flatMap((at) => [training[at]!, others[at]!])));
  const columns = dense.flatMap((kind) => kind.columns);
  return {
    training: columns.filter((_, at) => at % 2 === 0),
    others: columns.filter((_, at) => at % 2 === 1),
    size: Math.max(...dense.map(({ size }) => size)),
  };
}

/** The training rows, indexed. A triple links its head and its tail both ways. */
class Training {
  readonly #linksOfLeft: Groups;
  readonly #audiences: Audiences;
  readonly #peers: Peers;
  readonly #relationsOfTail: Groups | undefined;

  constructor([lefts, rights, relations]: Rows, size: number) {
    const from = relations ? concatenate([lefts!, rights!]) : lefts!;
    const to = relations ? concatenate([rights!, lefts!]) : rights!;
    this.#linksOfLeft = new Groups(from, to, size);
    const users = relations ? this.#linksOfLeft : new Groups(to, from, size);
    this.#audiences = new Audiences(users, size);
    const used = rowsWhere(size, (item) => users.sizeOf(item) > 0);
    this.#peers = new Peers(used, users, new Random(SEED));
    this.#relationsOfTail = relations && new Groups(rights!, relations, size);
  }

  has(left: number, right: number): boolean {
    return this.#linksOfLeft.sizeOf(left) > 0 && this.#audiences.users.sizeOf(right) > 0;
  }

  tryRow(left: number, right: number, relation: number | undefined, traces: Traces): void {
    const linked = this.#linksOfLeft.of(left);
    const relationsOfTail = this.#relationsOfTail;
    if (relationsOfTail) {
      const wasTail = (tail: number): number =>
        Number(spreadOver(relationsOfTail.of(tail), MOST.triplesOfTail).includes(relation!));
      traces.relation.add(this.#peers.withPeers(right, []).map(wasTail));
    }
    // What is linked already would win by that link alone.
    const barred = { includes: (other: number) => linked.includes(other) || (!!relationsOfTail && other === left) };
    if (barred.includes(right)) return;
    const neighbours = [...spreadOver(linked, MOST.neighbours), ...(relationsOfTail ? [left] : [])];
    traces.closeness.add(this.#audiences.similarities(this.#peers.withPeers(right, barred), neighbours));
  }
}

/** Tries at most `most` rows, in the order given. */
export function tracesOf(trainingRows: Rows, otherRows: Rows, most: number): Traces {
  const { training, others, size } = numbered(trainingRows, otherRows);
  const [lefts, rights, relations] = others as [Int32Array, Int32Array, Int32Array?];
  const known = new Training(training, size);
  const trained = training[2] && new CodeIndex(training[2]);
  const isSeen = (row: number): boolean =>
    known.has(lefts[row]!, rights[row]!) && (trained?.has(relations![row]!) ?? true);
  const seen = rowsWhere(lefts.length, isSeen);
  const traces = { closeness: new Score(), relation: new Score(), seen: seen.length / lefts.length };
  const [leftUses, rightUses] = [new Uint8Array(size), new Uint8Array(size)];
  let tried = 0;
  for (const row of seen) {
    const [left, right] = [lefts[row]!, rights[row]!];
    if (Math.max(leftUses[left]!, rightUses[right]!) === MOST_TRIALS_OF_ID) continue;
    leftUses[left]!++;
    rightUses[right]!++;
    known.tryRow(left, right, relations?.[row], traces);
    if (++tried === most) break;
  }
  return traces;
}
