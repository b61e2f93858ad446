import { misalignedRows, sharedRows } from '../analysis/join.ts';
import { isRewritable } from '../analysis/rewritable.ts';
import { CodeIndex } from '../columns/code-index.ts';
import { BLANK } from '../columns/codebook.ts';
import { differing, gather, positionsOf } from '../columns/int-column.ts';
import type { RowPairing } from '../columns/row-pairing.ts';
import type { Tally } from '../columns/tally.ts';
import { partsToTellApart } from '../compare/counterparts.ts';
import type { Data } from '../model/data.ts';
import { columnOf, type Edges, listOf, type Part, pathOf } from '../model/declarations.ts';
import { type FileSet, graphOf, promisesOf } from '../model/file-set.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import type { Alignment } from '../model/promises.ts';
import type { SetPair } from '../model/provenance.ts';
import { plural } from '../shared/wording.ts';
import { type AlignedSet, ownEntitiesOf } from './own-entities.ts';

/** Entities, or a table's rows, that `benchlint fix` can renumber, because they are named as their items are. */
export interface Renumberable extends AlignedSet {
  graph?: Edges;
  /** The same on the base, which tells repeated names apart. */
  earlier?: AlignedSet;
}

function alignedByName(set: FileSet): AlignedSet[] {
  return promisesOf(set, 'aligned').flatMap((alignment) => (alignment.byName ? { set, alignment } : []));
}

export function renumberablesOf(sets: readonly FileSet[], base: readonly SetPair[]): Renumberable[] {
  return sets.flatMap(alignedByName).map(({ set, alignment }) => ({
    set,
    alignment,
    graph: graphOf(set),
    earlier: base
      .flatMap((pair) => (pair.set === set ? alignedByName(pair.earlier) : []))
      .find((other) => other.alignment.entities.role === alignment.entities.role),
  }));
}

export function isTable({ alignment }: AlignedSet): boolean {
  return alignment.entities.role !== 'entities';
}

function ownParts({ alignment, graph }: Renumberable): Part[] {
  return [alignment.items.part, alignment.entities.part, ...(graph ? [graph.part] : [])];
}

export function partsToRenumber(renumberable: Renumberable): Part[] {
  const versions = renumberable.earlier ? [renumberable, renumberable.earlier] : [];
  const lists = versions.flatMap(({ set, alignment }) =>
    [alignment.items, alignment.entities].map((space) => ({ set, space })),
  );
  return [...ownParts(renumberable), ...lists.flatMap((list) => [list.space.part, ...partsToTellApart(list)])];
}

function tallyDamage(set: Renumberable, data: Data, doubts: Tally): void {
  for (const part of ownParts(set)) doubts.absorb(data.content(part).badRows);
  const entities = data.space(set.alignment.entities);
  for (const list of [data.space(set.alignment.items), entities]) {
    for (const row of list.byId.repeats)
      if (doubts.add(row)) doubts.show(list.locate(row), `ID ${data.idText(list.ids[row]!)} is listed twice.`);
  }
  for (const { part } of [set.alignment.entities, ...(set.graph ? [set.graph] : [])]) {
    if (!isRewritable(part) && doubts.add(0))
      doubts.show({ path: pathOf({ part }) }, 'Its format is not rewritten. Save it as text, JSON Lines or Parquet.');
  }
  if (isTable(set)) return;
  if (!set.graph || listOf(columnOf(set.graph, 'head')!) !== set.alignment.entities) {
    // Triples that are shipped elsewhere would keep the old IDs, which is the half repair.
    doubts.add(0);
    doubts.show({ path: pathOf(set.alignment.entities) }, 'The triples that use these IDs are not beside it.');
    return;
  }
  const triples = data.edges(set.graph);
  for (const column of triples.by('head', 'tail')) {
    for (const row of entities.byId.lacking(column))
      if (doubts.add(row)) doubts.show(triples.locate(row), `Entity ${data.idText(column[row]!)} is not listed.`);
  }
}

/** Whether the table may leave items out, which takes IDs of its own. */
function mayHaveGaps({ partial, entities }: Alignment): boolean {
  return partial === true && entities.idColumn !== undefined;
}

/** Counts the items that can't be given their own entity. */
function tallyUnmatched({ alignment }: Renumberable, own: RowPairing, data: Data, doubts: Tally): void {
  const [items, entities] = [data.space(alignment.items).joined, data.space(alignment.entities)];
  const { noun } = alignment.entities;
  const freeNames = new CodeIndex(gather(entities.names, positionsOf(own.partnersThere, -1)));
  const severalEntities = sharedRows(entities.names, entities.byName);
  const faultOf = (row: number): string | undefined => {
    const [name, atId] = [items.names[row]!, entities.byId.rowOf(items.ids[row]!)];
    if (own.partners[row]! >= 0)
      return atId >= 0 || mayHaveGaps(alignment) ? undefined : `has an ID that no ${noun} has`;
    if (mayHaveGaps(alignment) && !freeNames.has(name) && own.partnersThere[atId] !== -1) return undefined;
    if (name === BLANK || !entities.byName.has(name)) return `is the name of no ${noun}`;
    return `is the name of several ${severalEntities[entities.byName.rowOf(name)] ? plural(noun) : 'items'}`;
  };
  for (let row = 0; row < items.rows; row++) {
    const fault = faultOf(row);
    if (!fault || !doubts.add(row)) continue;
    doubts.show(items.locate(row), `Item ${data.idText(items.ids[row]!)}: ${data.quote(items.names[row]!)} ${fault}.`);
  }
}

/** Gives each item's entity the item's ID, and the entities that it displaces the IDs that come free. */
function newIdsOf(items: LoadedSpace, entities: LoadedSpace, { partnersThere }: RowPairing): Int32Array {
  const newIds = entities.ids.map((id, row) => items.ids[partnersThere[row]!] ?? id);
  const freed = differing(newIds, entities.ids).filter((row) => !items.byId.has(entities.ids[row]!));
  const displaced = positionsOf(partnersThere, -1).filter((row) => items.byId.has(entities.ids[row]!));
  displaced.forEach((row, at) => {
    newIds[row] = entities.ids[freed[at] ?? row]!;
  });
  return newIds;
}

/**
 * How to make item i entity i while as few entities as possible change their ID: the new ID of each row of the entity
 * list or the table. Undefined if they are aligned, or if `doubts`, which must be empty, has counted why it would be a guess.
 */
export function planRenumbering(set: Renumberable, data: Data, doubts: Tally): Int32Array | undefined {
  const items = data.space(set.alignment.items).joined;
  const entities = data.space(set.alignment.entities);
  const isMisplaced = (row: number): boolean => !set.alignment.partial || entities.byId.has(items.ids[row]!);
  if (!misalignedRows(items, entities).some(isMisplaced)) return undefined;
  const own = ownEntitiesOf(set, set.earlier, data);
  tallyUnmatched(set, own, data, doubts);
  tallyDamage(set, data, doubts);
  if (doubts.count > 0) return undefined;
  const newIds = newIdsOf(items, entities, own);
  for (const row of new CodeIndex(newIds).repeats) {
    if (doubts.add(row))
      doubts.show(entities.locate(row), `ID ${data.idText(newIds[row]!)} is also held by a row that names no item.`);
  }
  return doubts.count > 0 ? undefined : newIds;
}
