import { isRewritable } from '../analysis/rewritable.ts';
import { CodeIndex, distinctOf } from '../columns/code-index.ts';
import { type Code, NONE } from '../columns/codebook.ts';
import { concatenate, differing, gather, gatherOr, rowNumbers } from '../columns/int-column.ts';
import { linksIn } from '../compare/graphs/items.ts';
import { columnOf, type Edges, hasRoles, type Part, pathOf, type Role } from '../model/declarations.ts';
import {
  edgesOf,
  type FileSet,
  followersIn,
  graphOf,
  interactionsOf,
  promiseOf,
  promisesOf,
} from '../model/file-set.ts';
import type { Link } from '../model/promises.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { Problem } from '../shared/problem.ts';
import { shuffleWithin } from '../shared/random.ts';
import { quoted } from '../shared/wording.ts';
import type { NewId } from './change.ts';
import type { ChangeSet } from './change-set.ts';
import type { Step } from './plan.ts';

export type Strata = readonly (readonly Code[])[];

/** Items that have an entity to themselves, each with that entity. */
interface ItemEntities {
  items: Int32Array;
  entities: Int32Array;
}

function distinct(items: Int32Array, entities: Int32Array): ItemEntities {
  const [byItem, byEntity] = [new CodeIndex(items), new CodeIndex(entities)];
  const rows = byItem.firstRows().filter((row) => entities[row] !== NONE && byEntity.rowOf(entities[row]!) === row);
  return { items: gather(items, rows), entities: gather(entities, rows) };
}

async function linked(link: Link, release: OpenRelease): Promise<ItemEntities> {
  await release.loadWhole([link.edges.part]);
  const { ids, values } = linksIn(link, release.data);
  return distinct(ids, values);
}

/** Item i has entity i, if the list of entities, where there is one, has that ID. */
async function numberedAlike(set: FileSet, release: OpenRelease): Promise<ItemEntities> {
  const { data } = release;
  const alignment = promisesOf(set, 'aligned').find(({ entities }) => entities.role === 'entities');
  if (alignment) {
    await release.loadWhole([alignment.items.part, alignment.entities.part]);
    const [{ ids }, entities] = [data.space(alignment.items), data.space(alignment.entities)];
    return distinct(ids, gatherOr(entities.ids, entities.byId.rowsOf(ids), NONE));
  }
  await release.loadWhole(interactionsOf(set).map(({ part }) => part));
  const all = concatenate(interactionsOf(set).flatMap((edges) => data.edges(edges).by('item')));
  const items = distinctOf(all).sort();
  return { items, entities: items };
}

/** For each of the items, the one among them whose entity it gets. */
function donorsOf({ items }: ItemEntities, seed: number, strata: Strata | undefined): Int32Array {
  const byItem = new CodeIndex(items);
  const rows = (strata ?? [[...items]]).map((ids) => ids.map((id) => byItem.rowOf(id)).filter((row) => row >= 0));
  return shuffleWithin(rows, rowNumbers(items.length), seed);
}

function replacing(from: Int32Array, to: Int32Array): NewId {
  const index = new CodeIndex(from);
  return (id) => to[index.rowOf(id)] ?? id;
}

function unshuffled(set: FileSet, cause: string, remedy: string): Problem {
  return new Problem(`The entities of ${quoted(set.name)} can't be shuffled: ${cause}`, remedy);
}

async function recodeEntities(edges: Edges, newId: NewId, set: FileSet, changeSet: ChangeSet): Promise<Part> {
  if (!isRewritable(edges.part)) {
    const cause = `${quoted(pathOf(edges))} has a format that is not rewritten.`;
    throw unshuffled(set, cause, 'Save it as text or Parquet.');
  }
  const tailsApart = promisesOf(set, 'graph').some((graph) => graph.edges === edges && graph.tailsApart);
  const roles: Role[] = tailsApart ? ['entity', 'head'] : ['entity', 'head', 'tail'];
  const names = roles.flatMap((role) => columnOf(edges, role)?.name ?? []);
  await changeSet.recode(edges, names, newId);
  return edges.part;
}

/** Gives each item the entity of another, on top of the changes so far. */
export async function shuffleEntities(
  release: OpenRelease,
  set: FileSet,
  changeSet: ChangeSet,
  seed: number,
  strata?: Strata,
): Promise<Step> {
  const link = promiseOf(set, 'link');
  if (!graphOf(set)) throw unshuffled(set, 'it has no graph.', 'Name a file set that has one.');
  if (link?.mayBeByRow)
    throw unshuffled(
      set,
      'its triples may be numbered by the rows of its map, or by its entities.',
      'Ship the graph that the map refers to.',
    );
  const held = link ? await linked(link, release) : await numberedAlike(set, release);
  if (held.items.length === 0)
    throw unshuffled(
      set,
      'no item has an entity in its graph.',
      'Ship the interactions, or the link from items to entities.',
    );
  const donors = donorsOf(held, seed, strata);
  const moved = differing(donors, rowNumbers(donors.length)).length;
  const step = { kind: 'entities' as const, set, count: donors.length, moved };
  if (link && !link.itemsAreRows) {
    const newId = replacing(held.entities, gather(held.entities, donors));
    return { ...step, parts: [await recodeEntities(link.edges, newId, set, changeSet)] };
  }
  const toTakers = (ids: Int32Array): NewId => replacing(gather(ids, donors), ids);
  const list = promisesOf(set, 'aligned').find(({ entities }) => entities.role === 'entities')?.entities;
  if (list && !link) return { ...step, parts: await changeSet.renumber(list, toTakers(held.entities)) };

  // Trainers pass over a map of rows, and read triples that are numbered by those rows.
  const parts = new Set<Part>();
  for (const edges of edgesOf(set).filter((one) => hasRoles(one, 'head', 'tail'))) {
    if (parts.has(edges.part)) continue;
    const ids = edges === link?.graph ? held.entities : held.items;
    parts.add(await recodeEntities(edges, toTakers(ids), set, changeSet));
  }
  const newId = toTakers(held.items);
  const ofEntities = followersIn(set).filter(({ of, holdsVectors }) => holdsVectors && of === 'entity');
  for (const vectors of ofEntities.filter(({ part }) => isRewritable(part))) {
    await changeSet.reassign(vectors, (owners) => owners.map((id) => newId(id)));
    parts.add(vectors.part);
  }
  return { ...step, parts: [...parts] };
}
