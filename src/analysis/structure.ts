import { densify } from '../columns/code-index.ts';
import type { Code } from '../columns/codebook.ts';
import { marksOf, positionsOf } from '../columns/int-column.ts';
import { lastAtMost } from '../columns/row-origins.ts';
import type { Data } from '../model/data.ts';
import { type FileSet, splitOf, splitsOf } from '../model/file-set.ts';
import type { LoadedEdges } from '../model/loaded-edges.ts';
import { Memo } from '../shared/memo.ts';
import { sumOfMixed } from '../shared/random.ts';
import { refinedColours } from './refinement.ts';

const TRAINING_ROUNDS = 3;
const HELD_OUT_ROUNDS = 2;

/** What the users of a split look like when their numbering is ignored. */
export interface Structure {
  /** After each round of colour refinement, a colour for each user; 0 for a user with no pair in the split. */
  rounds: Int32Array[];
  userOf(index: number): Code;
}

function coloursOfPresent(colours: Int32Array, present: Uint8Array): Int32Array {
  const kept = new Int32Array(colours.length);
  for (let user = 0; user < colours.length; user++) if (present[user] === 1) kept[user] = colours[user] || 1;
  return kept;
}

const known = new Memo<Structure[]>();

/**
 * The structure of the first split, then of each other split together with it.
 * Degrees alone would miss two users who swap an item, and a test split saved under another numbering than training.
 */
export function structuresOf(train: LoadedEdges, others: readonly LoadedEdges[] = []): Structure[] {
  return known.of([train, ...others], () => refineStructures(train, others));
}

function refineStructures(train: LoadedEdges, others: readonly LoadedEdges[]): Structure[] {
  const splits = [train, ...others].map((split) => split.distinct);
  const users = densify(splits.flatMap((split) => split.by('user')));
  const items = densify(splits.flatMap((split) => split.by('item')));
  const refined = (split: number, start: readonly Int32Array[], rounds: number) =>
    refinedColours([users.columns[split]!, items.columns[split]!], start, rounds);
  const trained = refined(0, [new Int32Array(users.size), new Int32Array(items.size)], TRAINING_ROUNDS);
  const heldOut = others.map((_, at) => refined(at + 1, trained.at(-1)!, HELD_OUT_ROUNDS));
  return [trained, ...heldOut].map((rounds, split) => {
    const present = marksOf(users.size, users.columns[split]!);
    return { rounds: rounds.map(([ofUsers]) => coloursOfPresent(ofUsers!, present)), userOf: users.codeOf };
  });
}

/** Of each split of a set that has a training split, in their order. */
export function splitStructuresOf(set: FileSet, data: Data): Structure[] {
  const others = splitsOf(set).slice(1);
  return structuresOf(
    data.edges(splitOf(set, 'train')!),
    others.map((split) => data.edges(split)),
  );
}

/** One number for a structure: equal structures have equal signatures. */
export function signatureOf({ rounds }: Structure): number {
  return sumOfMixed(rounds.at(-1)!);
}

export function userCountOf({ rounds }: Structure): number {
  return rounds[0]!.length - positionsOf(rounds[0]!, 0).length;
}

/** The users of `here` whose colour after a round is left over once `there` has been matched one to one. */
export function usersWithoutCounterpart(here: Structure, there: Structure, round: number): Code[] {
  const theirs = there.rounds[round]!.slice().sort();
  const taken = new Int32Array(theirs.length);
  const unmatched: Code[] = [];
  here.rounds[round]!.forEach((colour, user) => {
    if (colour === 0) return;
    const last = lastAtMost(theirs, colour);
    if (theirs[last - taken[last]!] === colour) taken[last]!++;
    else unmatched.push(here.userOf(user));
  });
  return unmatched;
}
