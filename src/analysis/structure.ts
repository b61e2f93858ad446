import { densify } from '../columns/code-index.ts';
import type { Code } from '../columns/codebook.ts';
import { marksOf, positionsOf } from '../columns/int-column.ts';
import { lastAtMost } from '../columns/row-origins.ts';
import type { LoadedEdges } from '../model/loaded-edges.ts';
import { mix, sumOfMixed } from '../shared/random.ts';

const TRAINING_ROUNDS = 3;
const HELD_OUT_ROUNDS = 2;

/** What the users of a split look like when their numbering is ignored. */
export interface Structure {
  /** After each round of colour refinement, a colour for each user; 0 for a user with no pair in the split. */
  rounds: Int32Array[];
  userOf(index: number): Code;
}

interface Colours {
  users: Int32Array;
  items: Int32Array;
}

function mixed(colours: Int32Array, salt: number): Int32Array {
  const sent = new Int32Array(colours.length);
  for (let at = 0; at < colours.length; at++) sent[at] = mix(colours[at]! + salt);
  return sent;
}

/** Gives each user and item a colour made of its own and of its neighbours' colours. */
function refine(users: Int32Array, items: Int32Array, before: Colours): Colours {
  const after = { users: before.users.slice(), items: before.items.slice() };
  addNeighbours(users, items, mixed(before.users, 1), mixed(before.items, 2), after.users, after.items);
  return after;
}

function coloursOfPresent(colours: Int32Array, present: Uint8Array): Int32Array {
  const kept = new Int32Array(colours.length);
  for (let user = 0; user < colours.length; user++) if (present[user] === 1) kept[user] = colours[user] || 1;
  return kept;
}

function addNeighbours(
  users: Int32Array,
  items: Int32Array,
  fromUser: Int32Array,
  fromItem: Int32Array,
  userSums: Int32Array,
  itemSums: Int32Array,
): void {
  for (let row = 0; row < users.length; row++) {
    const user = users[row]!;
    const item = items[row]!;
    userSums[user]! += fromItem[item]!;
    itemSums[item]! += fromUser[user]!;
  }
}

function refineOver(users: Int32Array, items: Int32Array, start: Colours, count: number): [Int32Array[], Colours] {
  const present = marksOf(start.users.length, users);
  const rounds: Int32Array[] = [];
  let colours = start;
  while (rounds.length < count) {
    colours = refine(users, items, colours);
    rounds.push(coloursOfPresent(colours.users, present));
  }
  return [rounds, colours];
}

const known = new WeakMap<LoadedEdges, { others: readonly LoadedEdges[]; structures: Structure[] }>();

/**
 * The structure of the first split, then of each other split together with it.
 * Degrees alone would miss two users who swap an item, and a test split saved under another numbering than training.
 */
export function structuresOf(train: LoadedEdges, others: readonly LoadedEdges[] = []): Structure[] {
  const cached = known.get(train);
  if (cached && others.every((split, at) => split === cached.others[at])) return cached.structures;
  const splits = [train, ...others].map((split) => split.distinct);
  const users = densify(splits.flatMap((split) => split.by('user')));
  const items = densify(splits.flatMap((split) => split.by('item')));
  const uncoloured = { users: new Int32Array(users.size), items: new Int32Array(items.size) };
  const refined = (split: number, start: Colours, rounds: number): [Int32Array[], Colours] =>
    refineOver(users.columns[split]!, items.columns[split]!, start, rounds);
  const [first, trained] = refined(0, uncoloured, TRAINING_ROUNDS);
  const rest = others.map((_, at) => refined(at + 1, trained, HELD_OUT_ROUNDS)[0]);
  const structures = [first, ...rest].map((rounds) => ({ rounds, userOf: users.codeOf }));
  known.set(train, { others, structures });
  return structures;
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
