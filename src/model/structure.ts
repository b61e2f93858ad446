import { densify } from './code-index.ts';
import type { Code } from './codebook.ts';
import type { EdgeSet } from './edge-set.ts';
import { mix } from './random.ts';
import { lastAtMost } from './row-origins.ts';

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

/** Gives each user and item a colour made of its own and of its neighbours' colours. */
function refine(users: Int32Array, items: Int32Array, before: Colours): Colours {
  const fromUser = before.users.map((colour) => mix(colour + 1));
  const fromItem = before.items.map((colour) => mix(colour + 2));
  const after = { users: before.users.slice(), items: before.items.slice() };
  addNeighbours(users, items, fromUser, fromItem, after.users, after.items);
  return after;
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
  const present = new Uint8Array(start.users.length);
  for (let row = 0; row < users.length; row++) present[users[row]!] = 1;
  const rounds: Int32Array[] = [];
  let colours = start;
  while (rounds.length < count) {
    colours = refine(users, items, colours);
    rounds.push(colours.users.map((colour, user) => (present[user] === 1 ? colour || 1 : 0)));
  }
  return [rounds, colours];
}

const known = new WeakMap<EdgeSet, { others: readonly EdgeSet[]; structures: Structure[] }>();

/**
 * The structure of the first split, then of each other split together with it.
 * Degrees alone would miss two users who swap an item, and a test split saved under another numbering than training.
 */
export function structuresOf(train: EdgeSet, others: readonly EdgeSet[] = []): Structure[] {
  const cached = known.get(train);
  if (cached && others.every((split, at) => split === cached.others[at])) return cached.structures;
  const splits = [train, ...others].map((split) => split.distinct);
  const users = densify(splits.map((split) => split.columns[0]!));
  const items = densify(splits.map((split) => split.columns[1]!));
  const uncoloured = { users: new Int32Array(users.size), items: new Int32Array(items.size) };
  const [first, trained] = refineOver(users.columns[0]!, items.columns[0]!, uncoloured, TRAINING_ROUNDS);
  const rest = others.map(
    (_, at) => refineOver(users.columns[at + 1]!, items.columns[at + 1]!, trained, HELD_OUT_ROUNDS)[0],
  );
  const structures = [first, ...rest].map((rounds) => ({ rounds, userOf: users.codeOf }));
  known.set(train, { others, structures });
  return structures;
}

/** One number for a structure: equal structures have equal signatures. */
export function signatureOf({ rounds }: Structure): number {
  return rounds.at(-1)!.reduce((sum, colour) => (sum + mix(colour)) | 0, 0);
}

export function userCountOf({ rounds }: Structure): number {
  return rounds[0]!.reduce((count, colour) => count + (colour === 0 ? 0 : 1), 0);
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
