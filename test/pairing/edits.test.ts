import { expect, test } from '@jest/globals';
import { rowNumbers } from '../../src/columns/int-column.ts';
import { Edits } from '../../src/compare/moves/edits.ts';
import { Moves } from '../../src/compare/moves/moves.ts';
import { RowGraph } from '../../src/compare/moves/row-graph.ts';
import { ValueSets } from '../../src/compare/moves/value-sets.ts';
import { Random } from '../../src/shared/random.ts';
import { range } from './world.ts';

const columnsOf = (rows) => rows[0].map((_, at) => Int32Array.from(rows, (row) => row[at]));

test.each([
  ['small values', (random) => random.below(60)],
  ['sparse and huge values', (random) => 71_582_788 * (random.below(60) - 30)],
])('values of %s, with repeats, are those of a Set', (_, draw) => {
  const random = new Random(1);
  const [now, base] = range(2).map(() => {
    const rows = range(600).map(() => [Math.floor(random.next() ** 4 * 40), draw(random)]);
    const sets = range(40).map((id) => new Set(rows.filter(([own]) => own === id).map(([, value]) => value)));
    return { sets, values: new ValueSets(...columnsOf(rows), 40) };
  });
  for (const [id, set] of now.sets.entries()) {
    const overlaps = base.sets.map((other) => [...set].filter((value) => other.has(value)).length);
    expect(range(40).map((other) => now.values.overlap(id, base.values, other))).toEqual(overlaps);
    expect([...now.values.of(id)]).toEqual([...set].sort((left, right) => left - right));
  }
});

/** Triples with repeats, of which a few are edited, and of which some entities may swap their IDs. */
function editedGraph(random, codeOf) {
  const entity = () => Math.floor(random.next() ** 3 * 300);
  const base = range(700).map(() => [entity(), random.below(3), entity()]);
  base.push(...base.slice(0, 40));
  const ids = range(320);
  for (const _ of range(random.below(4))) {
    const [one, other] = [random.below(300), random.below(300)];
    [ids[one], ids[other]] = [ids[other], ids[one]];
  }
  const now = base.map(([head, relation, tail]) => [ids[head], relation, ids[tail]]);
  for (const _ of range(random.below(30))) now[random.below(now.length)][2 * random.below(2)] = random.below(320);
  const [ours, theirs] = [random.shuffle(now), base].map((rows) => columnsOf(rows.map((row) => row.map(codeOf))));
  return new RowGraph(ours, theirs, [0, 1, 0]);
}

function movedAmong(graph, surroundings, wholeBase) {
  const valueSetsOf = ({ nodes, values }) => new ValueSets(nodes, values, graph.size);
  const options = { isRows: true, wholeBase: wholeBase && (() => valueSetsOf(wholeBase)) };
  return [...new Moves(...surroundings.map(valueSetsOf), options).moved];
}

test.each([
  ['compact IDs', (id) => id],
  ['sparse and huge IDs', (id) => 2 ** 31 - 1 - 6_000_011 * id],
])('the suspects among %s show the moves that all of them show', (_, codeOf) => {
  let found = 0;
  for (const seed of range(60)) {
    const graph = editedGraph(new Random(seed), codeOf);
    const edits = new Edits(graph, graph.now, graph.base);
    for (const columns of [[0, 2], [0], [2], [1]]) {
      const moved = movedAmong(graph, graph.surroundings(rowNumbers(graph.size), columns));
      expect(movedAmong(graph, edits.suspects(columns), edits.wholeBase(columns))).toEqual(moved);
      found += moved.length;
    }
  }
  expect(found).toBeGreaterThan(50);
});

test('one row, a million times, hides no exchange', () => {
  const rows = range(200).map((user) => [user % 20, user]);
  const swapped = rows.map(([item, user]) => [user > 1 && item < 2 ? 1 - item : item, user]);
  const [now, base] = [swapped, rows].map((own) =>
    columnsOf(own).map((column) => {
      const padded = new Int32Array(column.length + 1_000_000);
      padded.set(column);
      return padded;
    }),
  );
  const graph = new RowGraph(now, base, [0, 1]);
  const edits = new Edits(graph, graph.now, graph.base);
  expect(movedAmong(graph, edits.suspects([0]), edits.wholeBase([0]))).toEqual([0, 1]);
});
