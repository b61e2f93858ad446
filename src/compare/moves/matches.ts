// Finds, for an ID whose values changed, the ID that gave them up.
import { CodeIndex } from '../../columns/code-index.ts';
import { Groups } from '../../columns/groups.ts';
import { IntColumn } from '../../columns/int-column.ts';
import type { ValueSets } from './value-sets.ts';

/** A set of values that was edited as it moved is looked up by this many of its rarest values. */
const TELLING_VALUES = 8;
/** A value that more IDs gave up tells too little for what it costs. */
const MOST_GIVERS = 1000;
const COMPARED_IN_FULL = 3;
const LEAST_LIKENESS = 1 / 3;
/** Or this much of the set is the giver's, as when it is a sample of it. */
const LEAST_CONTAINED = 0.8;

/** For each value, the givers that held it. */
function giversByValue(base: ValueSets, givers: Int32Array): (value: number) => Int32Array | undefined {
  const [values, owners] = [new IntColumn(), new IntColumn()];
  for (const id of givers) {
    for (const value of base.of(id)) {
      values.push(value);
      owners.push(id);
    }
  }
  const index = new CodeIndex(values.finish());
  const groups = new Groups(index.rowsOf(values.finish()), owners.finish(), values.length);
  return (value) => (index.has(value) ? groups.of(index.rowOf(value)) : undefined);
}

/** The few IDs that are in most of the lists. `votes` is all zero before and after. */
function frontRunners(lists: readonly Int32Array[], votes: Int32Array): number[] {
  const named: number[] = [];
  let most = 0;
  for (const list of lists) {
    for (const id of list) {
      if (votes[id]!++ === 0) named.push(id);
      most = Math.max(most, votes[id]!);
    }
  }
  const leading = named.filter((id) => votes[id]! * 2 > most).sort((left, right) => votes[right]! - votes[left]!);
  for (const id of named) votes[id] = 0;
  return leading.slice(0, COMPARED_IN_FULL);
}

/** Sets `sources` for each taker that holds much of what a giver held, and is far less like its former self. */
export function matchNearly(
  now: ValueSets,
  base: ValueSets,
  takers: Int32Array,
  givers: Int32Array,
  sources: Int32Array,
): void {
  if (takers.length === 0 || givers.length === 0) return;
  const giversOf = giversByValue(base, givers);
  const votes = new Int32Array(base.count);
  const takerOf = new Int32Array(base.count).fill(-1);
  for (const id of takers) {
    const lists = Array.from(now.of(id), (value) => (base.has(id, value) ? undefined : giversOf(value)))
      .filter((list): list is Int32Array => list !== undefined && list.length <= MOST_GIVERS)
      .sort((left, right) => left.length - right.length);
    const likeness = (giver: number): number => now.likeness(id, base, giver);
    const [giver] = frontRunners(lists.slice(0, TELLING_VALUES), votes).sort(
      (left, right) => likeness(right) - likeness(left),
    );
    if (giver === undefined || likeness(giver) < 2 * likeness(id)) continue;
    if (likeness(giver) < LEAST_LIKENESS && now.overlap(id, base, giver) < LEAST_CONTAINED * now.sizeOf(id)) continue;
    const rival = takerOf[giver]!;
    if (rival >= 0 && now.likeness(rival, base, giver) >= likeness(giver)) continue;
    if (rival >= 0) sources[rival] = -1;
    takerOf[giver] = id;
    sources[id] = giver;
  }
}
