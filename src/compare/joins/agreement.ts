import { IntColumn, marksOf } from '../../columns/int-column.ts';
import type { Moves } from '../moves/moves.ts';

/** What one column says of the moves of another. */
export interface Agreement {
  /** Whether it mostly moved along. */
  agrees: boolean;
  /** The moved IDs at which the two went apart. */
  apart: Int32Array;
}

type Vote = 'along' | 'apart' | 'changed' | 'nothing';

function voteOn(id: number, mover: Moves, other: Moves): Vote {
  const [source, own] = [mover.originOf(id), other.originOf(id)];
  if (other.now.sizeOf(id) === 0) return 'nothing';
  if (own < 0) return other.prefers(id, source, id) ? 'along' : 'changed';
  if (own === source) return 'along';
  if (!mover.prefers(id, source, own) || !other.prefers(id, own, source))
    return own !== id || other.prefers(id, source, id) ? 'along' : 'nothing';
  // Among twins the origin is a guess, and two guesses may differ.
  return mover.wasUnique(source) || other.wasUnique(own) ? 'apart' : 'nothing';
}

/** Amid a renumbering that both share, a disagreement must be beyond doubt: both sure, or two IDs in each other's place. */
function beyondDoubt(ids: Int32Array, mover: Moves, other: Moves): Int32Array {
  const clear = ids.filter((id) => mover.wasUnique(mover.originOf(id)) && other.wasUnique(other.originOf(id)));
  const [sources, owns] = [clear.map((id) => mover.originOf(id)), clear.map((id) => other.originOf(id))];
  const [isSource, isOwn] = [marksOf(mover.now.count, sources), marksOf(mover.now.count, owns)];
  const certain = clear.filter(
    (id, at) =>
      (isSource[owns[at]!] === 1 && isOwn[sources[at]!] === 1) ||
      (mover.isSure(id, sources[at]!) && other.isSure(id, owns[at]!)),
  );
  return certain.length > 1 ? certain : new Int32Array(0);
}

export function agreementOn(mover: Moves, other: Moves): Agreement {
  const counts = { along: 0, apart: 0, changed: 0, nothing: 0 };
  const [apart, notAlong] = [new IntColumn(), new IntColumn()];
  for (const id of mover.moved) {
    const vote = voteOn(id, mover, other);
    counts[vote]++;
    if (vote === 'apart') apart.push(id);
    if (vote !== 'along') notAlong.push(id);
  }
  // A column that was computed anew agrees and disagrees by accident, and about as often.
  if (counts.apart > 2 * counts.along && counts.apart >= counts.changed)
    return { agrees: false, apart: notAlong.finish() };
  return { agrees: counts.along > counts.apart, apart: beyondDoubt(apart.finish(), mover, other) };
}
