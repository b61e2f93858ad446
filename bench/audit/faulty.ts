import { type GraphSet, generateRelease, type ReleaseModel } from '../../scripts/generator/index.ts';

const UNKNOWN = 9_000_000;

function plantInLists({ users, items, entities, relations }: GraphSet): void {
  for (const [at, list] of [users, items, entities, relations].entries()) {
    const { length } = list;
    list.push({ name: 'second-with-its-id', id: length - 1 }, { name: '', id: length });
    list.push({ name: list[0]!.name, id: UNKNOWN + 1 + at });
  }
}

function plantInSplits({ train, valid, test }: GraphSet): void {
  valid.push(train[10]!, test[20]!);
  test.push(train[30]!, train[31]!);
  for (const [at, split] of [train, valid, test].entries()) split.push(split[0]!, [UNKNOWN - at, 0], [0, UNKNOWN - at]);
}

function plantInGraph(set: GraphSet): void {
  const entityOf = (name: string): number => set.entities.findIndex((entity) => entity.name === name);
  const [user, item] = set.test.find(([user]) => entityOf(set.users[user]!.name) >= 0)!;
  const factless = (item + 1) % set.items.length;
  set.triples = set.triples.filter(([head, , tail]) => head !== factless && tail !== factless);
  set.triples.push([entityOf(set.users[user]!.name), 0, item], set.triples[0]!);
  set.triples.push([UNKNOWN, 0, 0], [0, UNKNOWN, 0], [0, 0, UNKNOWN]);
}

/** A small release that fails each check that DuckDB runs. Equal counts prove little where all of them are 0. */
export function faultyRelease(): ReleaseModel {
  const model = generateRelease({ users: 300, items: 200 });
  plantInLists(model.graphs.homo!);
  plantInSplits(model.graphs.publish!);
  plantInGraph(model.graphs['1hop']!);
  return model;
}
