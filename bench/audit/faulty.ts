import { type GraphSet, generateRelease, type ListRow, type ReleaseModel } from '../../scripts/generator/index.ts';

const UNKNOWN = 9_000_000;

function plantInList(list: ListRow[]): void {
  const { length } = list;
  list.push({ name: `second-${length - 1}`, id: length - 1 }, { name: '', id: length });
  list.push({ name: list[0]!.name, id: UNKNOWN });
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
  const { users, items, relations } = model.graphs.homo!;
  for (const list of [users, items, relations, model.graphs['2hop']!.entities]) plantInList(list);
  plantInSplits(model.graphs.publish!);
  plantInGraph(model.graphs['1hop']!);
  return model;
}
