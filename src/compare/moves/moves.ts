import { differing, gather, marksOf } from '../../columns/int-column.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { beyondChance, Rarity } from './chance.ts';
import { matchNearly } from './matches.ts';
import type { ValueSets } from './value-sets.ts';

/** Where this share of the changes are matches, the change is a rearrangement, and the common matches are part of it. */
const NEARLY_ALL = 0.9;
/** A set of values identifies its ID where a stranger among all the IDs has it with less than this chance. */
const SURE = 0.05;

export interface MoveOptions {
  /** Marks the IDs that the base had. What a new ID holds proves no move, since it may be a copy or a successor. */
  existed?: Uint8Array;
  /** A corrected number lands near its old value, and so on its neighbours' far more often than chance has it. */
  isNumeric?: boolean;
  /** Whether a value is the rest of a row, which passes to another ID whenever that row's ID is corrected. */
  isRows?: boolean;
  /** Where the values are only those of the IDs that can have moved: those of all IDs, which tell what is rare. */
  wholeBase?: () => ValueSets;
}

/** Marks the IDs that passed their values round in a ring. No ID is the source of two. */
function cyclesOf(sources: Int32Array): Uint8Array {
  const marks = new Uint8Array(sources.length);
  const isSeen = new Uint8Array(sources.length);
  for (let start = 0; start < sources.length; start++) {
    if (isSeen[start] === 1) continue;
    let id = start;
    for (; id >= 0 && isSeen[id] === 0; id = sources[id]!) isSeen[id] = 1;
    if (id === start) for (; marks[id] === 0; id = sources[id]!) marks[id] = 1;
  }
  return marks;
}

/** Which IDs now hold what another ID held on the base. */
export class Moves {
  readonly now: ValueSets;
  readonly base: ValueSets;
  /** Those IDs, ascending. None unless they are beyond chance. */
  readonly moved: Int32Array;
  /** For each ID, the one that gave up what it now holds, or -1. */
  readonly #sources: Int32Array;
  readonly #wholeBase: MoveOptions['wholeBase'];
  #knownRarity: Rarity | undefined;

  constructor(now: ValueSets, base: ValueSets, options: MoveOptions = {}) {
    this.now = now;
    this.base = base;
    this.#wholeBase = options.wholeBase;
    this.#sources = new Int32Array(now.count).fill(-1);
    const changed = differing(now.fingerprints, base.fingerprints);
    const estranged = changed.filter((id) => now.likeness(id, base, id) < 0.5);
    const matched = this.#match(changed, estranged);
    this.moved = matched.length > 0 ? this.#believed(matched, estranged, options) : matched;
    const sources = gather(this.#sources, this.moved);
    this.#sources.fill(-1);
    this.moved.forEach((id, at) => {
      this.#sources[id] = sources[at]!;
    });
  }

  /** The ID that held on the base what this one holds now: itself, another, or -1 where that can't be told. */
  originOf(id: number): number {
    if (this.#sources[id]! >= 0) return this.#sources[id]!;
    const least = Math.min(this.now.sizeOf(id), this.base.sizeOf(id));
    return this.now.overlap(id, this.base, id) * 2 > least ? id : -1;
  }

  /** Whether the ID holds more of what `one` held than of what `other` held. */
  prefers(id: number, one: number, other: number): boolean {
    return this.now.overlap(id, this.base, one) > this.now.overlap(id, this.base, other);
  }

  /** Whether no other ID held the same as this one on the base. */
  wasUnique(id: number): boolean {
    return this.#rarity.twinsOf(id) === 0;
  }

  /** Whether what the ID holds of `origin`'s is too rare to have come from anywhere else. */
  isSure(id: number, origin: number): boolean {
    const shared = this.now.of(id).filter((value) => this.base.has(origin, value));
    return this.wasUnique(origin) && this.#chanceOfAll(shared) < Math.log(SURE / this.#rarity.filled);
  }

  get #rarity(): Rarity {
    this.#knownRarity ??= new Rarity(this.#wholeBase?.() ?? this.base);
    return this.#knownRarity;
  }

  #match(changed: Int32Array, estranged: Int32Array): Int32Array {
    const [now, base, sources] = [this.now, this.base, this.#sources];
    const filled = (ids: Int32Array, sets: ValueSets): Int32Array => ids.filter((id) => sets.sizeOf(id) > 0);
    // First those that hold exactly what another held. Each gives once.
    const [ours, theirs] = [filled(changed, now), filled(changed, base)];
    const exact = new RowPairing(ours.length, theirs.length).inOrder(
      [gather(now.fingerprints, ours)],
      [gather(base.fingerprints, theirs)],
    );
    for (const [at, giver] of exact.partners.entries()) sources[ours[at]!] = theirs[giver] ?? -1;
    const hasGiven = this.#marksOf(gather(sources, changed));
    const takers = filled(estranged, now).filter((id) => sources[id]! < 0);
    const givers = filled(estranged, base).filter((id) => hasGiven[id] === 0);
    if (takers.some((id) => now.sizeOf(id) > 1) || givers.some((id) => base.sizeOf(id) > 1))
      matchNearly(now, base, takers, givers, sources);
    return changed.filter((id) => sources[id]! >= 0);
  }

  #believed(matched: Int32Array, estranged: Int32Array, options: MoveOptions): Int32Array {
    const { existed, isNumeric, isRows } = options;
    const [now, base, sources] = [this.now, this.base, this.#sources];
    const [isEstranged, hasGiven] = [this.#marksOf(estranged), this.#marksOf(gather(sources, matched))];
    const changed = differing(now.fingerprints, base.fingerprints);
    const gains = changed.filter(
      (id) => now.sizeOf(id) > 0 && existed?.[id] !== 0 && (isEstranged[id] === 1 || sources[id]! >= 0),
    );
    const losses = changed.filter((id) => base.sizeOf(id) > 0 && (isEstranged[id] === 1 || hasGiven[id] === 1));
    const isExchange = (id: number): boolean => now.fingerprints[sources[id]!] === base.fingerprints[id];
    const old = gains.filter((id) => sources[id]! >= 0);
    const onlyChangedPlaces = matched.length === changed.length && changed.every((id) => hasGiven[id] === 1);
    // In a small table no value is rare enough to rule out chance, but unique values that only changed places have moved.
    if (onlyChangedPlaces && changed.every((id) => this.wasUnique(id))) return matched;
    const isRearranged = old.length >= NEARLY_ALL * gains.length;
    const isInCycle = cyclesOf(sources);
    const takers = isNumeric && !isRearranged ? old.filter((id) => isExchange(id) || isInCycle[id] === 1) : old;
    const taken = gather(base.fingerprints, gather(sources, takers));
    // A corrected row takes its value to some ID for certain, and to one that also gave its own away by chance.
    const chanceOfOneRow = (id: number): number => (hasGiven[id] === 1 ? -Math.log(this.#rarity.filled) : 0);
    const chances = Float64Array.from(takers, (id) => this.#chanceOf(id, isRows ? chanceOfOneRow(id) : -Infinity));
    const [gained, lost] = [gather(now.fingerprints, gains), gather(base.fingerprints, losses)];
    const rare = gather(takers, beyondChance({ takers, taken, chances }, gained, lost));
    // One ID that takes over from another is a correction, unless the other got its values in return.
    if (rare.length === 0 || (rare.length === 1 && !isExchange(rare[0]!))) return new Int32Array(0);
    const [isRare, gaveRare] = [this.#marksOf(rare), this.#marksOf(gather(sources, rare))];
    const isLinked = (id: number): boolean => gaveRare[id] === 1 || isRare[sources[id]!] === 1;
    const isMostly = isRearranged || rare.length * 2 > gains.length;
    // An ID that only lost some of its own may be left with what another had.
    const hasGained = (id: number): boolean => now.overlap(id, base, id) < now.sizeOf(id);
    return matched.filter(
      (id) => isRare[id] === 1 || isLinked(id) || (isMostly && (onlyChangedPlaces || hasGained(id))),
    );
  }

  /** Only what the taker lacked and the giver lost is evidence, so that no deletion and no addition is ever a move. */
  #chanceOf(id: number, leastOfRarest: number): number {
    const source = this.#sources[id]!;
    const { now, base } = this;
    const passed = now
      .of(id)
      .filter((value) => base.has(source, value) && !base.has(id, value) && !now.has(source, value));
    // Nothing is then unlikely, however rare the values are, and counting them all is spared.
    if (passed.length === 0 || (passed.length === 1 && leastOfRarest === 0)) return 0;
    const rarity = this.#rarity;
    const rarest = passed.reduce((least, value) => Math.min(least, rarity.ofValue(value)), 0);
    const chance = this.#chanceOfAll(passed) - rarest + Math.max(rarest, leastOfRarest);
    if (now.fingerprints[id] === base.fingerprints[source])
      return Math.max(chance, Math.log(rarity.twinsOf(source) / rarity.filled));
    // Any of its values could have been the shared ones, and values come in company, so each says less than it seems to.
    const choices = passed.reduce((sum, _, at) => sum + Math.log((now.sizeOf(id) - at) / (at + 1)), 0);
    return Math.min(0, (chance + choices) / 2);
  }

  #chanceOfAll(values: Int32Array): number {
    return values.reduce((sum, value) => sum + this.#rarity.ofValue(value), 0);
  }

  #marksOf(ids: Int32Array): Uint8Array {
    return marksOf(this.now.count, ids);
  }
}
