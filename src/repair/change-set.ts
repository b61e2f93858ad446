import { ownersOfRows } from '../analysis/positions.ts';
import { isRewritable } from '../analysis/rewritable.ts';
import { NONE } from '../columns/codebook.ts';
import { rowNumbers } from '../columns/int-column.ts';
import { RowPairing } from '../columns/row-pairing.ts';
import type { Tally } from '../columns/tally.ts';
import { Data } from '../model/data.ts';
import { type Edges, listOf, type Part, partsOfDomain, pathOf, type Space } from '../model/declarations.ts';
import { edgesOf, followersIn, promisesOf } from '../model/file-set.ts';
import type { Position } from '../model/promises.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { getOrCreate } from '../shared/memo.ts';
import { counted, quoted } from '../shared/wording.ts';
import { changedColumn, type NewId, type PartChange, type RestoredCells } from './change.ts';

/** For each place, the row whose new ID is the one that belongs there. Undefined unless every place gets a row. */
function orderFor(idsOfPlaces: Int32Array, newIds: Int32Array): Int32Array | undefined {
  const places = rowNumbers(newIds.length);
  const { partners } = new RowPairing(places.length, places.length)
    .inOrder([idsOfPlaces, places], [newIds, places])
    .inOrder([idsOfPlaces], [newIds]);
  return partners.includes(-1) ? undefined : partners;
}

/** Collects the changes to a release's files. Each step follows the promises to whatever must change with it. */
export class ChangeSet {
  readonly #release: OpenRelease;
  readonly #doubts: Tally;
  readonly #changes = new Map<Part, PartChange>();
  /** From the IDs in the input to those in the output. */
  readonly #newIds = new Map<Space, NewId>();
  /** The ID that each row of a follower is to end up with. */
  readonly #owners = new Map<Part, Int32Array>();

  constructor(release: OpenRelease, doubts: Tally) {
    this.#release = release;
    this.#doubts = doubts;
  }

  get changes(): PartChange[] {
    return [...this.#changes.values()];
  }

  newIdIn(space: Space): NewId | undefined {
    return this.#newIds.get(space);
  }

  /** Gives columns of some edges other IDs, after any that they have been given. */
  async recode({ part }: Pick<Edges, 'part'>, names: readonly string[], newId: NewId): Promise<void> {
    const { newIds } = await this.#changeOf(part);
    for (const name of names) {
      const earlier = newIds.get(name);
      newIds.set(name, earlier ? (id) => newId(earlier(id)) : newId);
    }
  }

  async restore(part: Part, cells: RestoredCells): Promise<void> {
    const change = await this.#changeOf(part);
    change.restored = [...(change.restored ?? []), cells];
  }

  /**
   * Renumbers a list or a table, and with it the columns that refer to it and the rows that belong to its IDs.
   * Returns the parts that change.
   */
  async renumber(space: Space, newId: NewId, chain: readonly Space[] = []): Promise<Part[]> {
    if (chain.includes(space)) return [];
    const { sets } = this.#release;
    const earlier = this.#newIds.get(space);
    this.#newIds.set(space, earlier ? (id) => newId(earlier(id)) : newId);
    const followers = sets.flatMap(followersIn).filter(({ part }) => isRewritable(part));
    if (!followers.some(({ part }) => part === space.part)) await this.#rewriteList(space);
    const parts = [space.part, ...(await this.#recodeReferences(space, newId))];
    for (const follower of followers.filter(({ owner }) => 'space' in owner && owner.space === space)) {
      await this.reassign(follower, (owners) => owners.map((id) => newId(id)));
      parts.push(follower.part);
    }
    for (const { items, entities } of sets.flatMap((set) => promisesOf(set, 'aligned'))) {
      if (items === space && isRewritable(entities.part))
        parts.push(...(await this.renumber(entities, newId, [...chain, space])));
    }
    return parts;
  }

  /** Moves the rows of a feature matrix or a table. `ownersAfter` gets each row's owner, and returns its new one. */
  async reassign(follower: Position, ownersAfter: (owners: Int32Array) => Int32Array): Promise<void> {
    const { part, owner, keyed } = follower;
    const { data } = this.#release;
    await this.#release.loadWhole(partsOfDomain(owner));
    const change = await this.#changeOf(part);
    const owners = ownersAfter(this.#owners.get(part) ?? ownersOfRows(follower, data));
    this.#owners.set(part, owners);
    change.order = orderFor(ownersOfRows(follower, this.#withNewLists(follower)), owners);
    if (keyed) {
      const { byId } = data.space(keyed);
      change.newIds.set(keyed.idColumn!, (id) => owners[byId.rowOf(id)]!);
      if (byId.repeats.length > 0) this.#doubt(part, 'It has several rows for one ID.');
    } else if (!change.order) {
      const rows = counted(owners.filter((id) => id !== NONE).length, 'row');
      this.#doubt(part, `It has ${rows}, and not one for each ID that moves. Append those that it lacks.`);
    }
  }

  /** Each row moves to the place that had its new ID, because some loaders go by the order of the lines. */
  async #rewriteList(space: Space): Promise<void> {
    const change = await this.#changeOf(space.part);
    const [{ ids }, newId] = [this.#release.data.space(space), this.#newIds.get(space)!];
    change.order = orderFor(ids, ids.map(newId));
    if (space.idColumn) change.newIds.set(space.idColumn, newId);
    else if (!change.order) this.#doubt(space.part, 'It has no column of IDs, and no row for each ID that moves.');
  }

  /** A column that is only inferred to refer to the list is not rewritten on that guess, unless it is one of triples. */
  async #recodeReferences(space: Space, newId: NewId): Promise<Part[]> {
    const promises = this.#release.sets.flatMap((set) => set.promises);
    const guessed = promisesOf({ promises }, 'reference')
      .flatMap(({ witness, columns }) => (witness.by === 'inferred' ? columns : []))
      .filter(({ role }) => role !== 'head' && role !== 'tail');
    const referring = new Map<Part, Set<string>>();
    for (const { part, columns } of edgesOf({ promises })) {
      for (const { name, role } of columns.filter((column) => listOf(column) === space && !guessed.includes(column))) {
        const isInteraction = columns.some((other) => other.role === 'user') && (role === 'user' || role === 'item');
        if (isInteraction && space.role !== 'entities')
          this.#doubt(
            part,
            `Its rows go by the IDs of ${quoted(pathOf(space))}, and interactions are never rewritten.`,
          );
        else if (isRewritable(part)) referring.set(part, (referring.get(part) ?? new Set<string>()).add(name));
      }
    }
    for (const [part, names] of referring) await this.recode({ part }, [...names], newId);
    return [...referring.keys()];
  }

  /** A view in which the owner's list is as it will be written, since a row's place may depend on that list's order. */
  #withNewLists({ part, owner }: Position): Data {
    const { data } = this.#release;
    const view = new Data(data.codebook);
    for (const held of partsOfDomain(owner)) {
      const [content, change] = [data.content(held), this.#changes.get(held)];
      const columns =
        change && [...content.columns.keys()].map((name) => [name, changedColumn(name, content, change)] as const);
      view.hold(held, columns ? { ...content, columns: new Map(columns) } : content);
    }
    view.hold(part, data.content(part));
    return view;
  }

  async #changeOf(part: Part): Promise<PartChange> {
    await this.#release.loadWhole([part]);
    return getOrCreate(this.#changes, part, () => ({ part, newIds: new Map() }));
  }

  #doubt(part: Part, message: string): void {
    if (this.#doubts.add(0)) this.#doubts.show({ path: pathOf({ part }) }, message);
  }
}
