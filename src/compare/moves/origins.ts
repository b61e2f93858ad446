// Works out how some rows were renumbered, so that an ID can be known by its neighbours though they have new IDs too.
import { gather, rowNumbers, rowsWhere } from '../../columns/int-column.ts';
import { originsByStructure } from './by-structure.ts';
import { Moves } from './moves.ts';
import type { RowGraph } from './row-graph.ts';
import { ValueSets } from './value-sets.ts';

const MOST_STEPS = 6;
/** A start that explains this share of the rows is near enough for the steps to find the rest. */
export const GOOD_ENOUGH = 0.9;
/** Below this share, the rows are other data, and whatever matches does so by accident. */
const RECOGNISABLE = 1 / 3;
/** Where many neighbours moved too, a wrong reading can explain much. */
const RECOGNISABLE_AMID_MOVES = 2 / 3;

interface Reading {
  origins: Int32Array;
  explained: number;
  moved: number;
}

/** Gives the nodes their origins, or -1 for an unknown one. A node whose origin goes to another is left with none. */
export function reassigned(origins: Int32Array, nodes: Int32Array, theirOrigins: Int32Array): Int32Array {
  const size = origins.length;
  const isTaken = new Uint8Array(2 * size);
  for (const origin of theirOrigins) if (origin >= 0) isTaken[origin] = 1;
  const next = origins.map((origin, node) => (isTaken[origin] === 1 ? size + node : origin));
  nodes.forEach((node, at) => {
    next[node] = theirOrigins[at]! < 0 ? size + node : theirOrigins[at]!;
  });
  return next;
}

/** Recognises the nodes of one kind by their neighbours, taking the origins of those as they are. */
function step(graph: RowGraph, { origins }: Reading, kind: Uint8Array): Reading | undefined {
  const columns = graph.sides.flatMap((side, at) =>
    kind.some((is, node) => is && graph.sideOf[node] === side) ? at : [],
  );
  const [now, base] = graph.surroundings(origins, columns, kind);
  const places = 2 * graph.size;
  const moves = new Moves(
    new ValueSets(gather(origins, now.nodes), now.values, places),
    new ValueSets(base.nodes, base.values, places),
  );
  if (moves.moved.length === 0) return undefined;
  const nodeAt = new Int32Array(places);
  origins.forEach((origin, node) => {
    nodeAt[origin] = node;
  });
  const next = reassigned(
    origins,
    gather(nodeAt, moves.moved),
    moves.moved.map((place) => moves.originOf(place)),
  );
  return { origins: next, explained: graph.explained(next), moved: moves.moved.length };
}

/** One kind at a time, the one that explains most. Two users who swap IDs also look like swaps of their rarest items. */
function refined(graph: RowGraph, start: Reading, kinds: readonly Uint8Array[], most: number): Reading {
  let reading = start;
  for (let steps = 0; steps < MOST_STEPS && reading.explained < most; steps++) {
    const [best] = kinds
      .flatMap((kind) => step(graph, reading, kind) ?? [])
      .sort((left, right) => right.explained - left.explained || left.moved - right.moved);
    if (!best || best.explained <= reading.explained) break;
    reading = best;
  }
  return reading;
}

/** The nodes outside the first kind that have an origin, and not their own. Each can explain a row, whatever it holds. */
function displaced({ size, inNow }: RowGraph, origins: Int32Array, [main]: readonly Uint8Array[]): Int32Array {
  return rowsWhere(
    size,
    (node) => main![node] === 0 && inNow[node] === 1 && origins[node] !== node && origins[node]! < size,
  );
}

/** Where most of those moved by one distance, as when an item is put before them, the reading in which all did. */
function shifted(graph: RowGraph, origins: Int32Array, kinds: readonly Uint8Array[]): Int32Array | undefined {
  const nodes = displaced(graph, origins, kinds);
  const distances = nodes.map((node) => origins[node]! - node);
  const usual = distances.toSorted()[nodes.length >> 1]!;
  const regular = nodes.filter((_, at) => distances[at] === usual);
  if (regular.length === nodes.length || regular.length * 2 <= nodes.length) return undefined;
  const all = nodes.filter((node) => node + usual >= 0 && graph.sideOf[node + usual] === graph.sideOf[node]);
  return reassigned(
    rowNumbers(graph.size),
    all,
    all.map((node) => node + usual),
  );
}

/** The reading in which each side moved as far as its largest ID did, as when an ID is put in or taken out near its start. */
function shiftedWithLargest({ size, sides, sideOf, codes, inNow, inBase }: RowGraph): Int32Array | undefined {
  const distances = sides.map((_, side) => {
    const [now, base] = [inNow, inBase].map((marks) =>
      sideOf.findLastIndex((own, node) => own === side && marks[node] === 1),
    );
    return base! - now! === codes[base!]! - codes[now!]! ? base! - now! : 0;
  });
  if (distances.every((distance) => distance === 0)) return undefined;
  return sideOf.map((side, node) => (sideOf[node + distances[side]!] === side ? node + distances[side]! : size + node));
}

/** The reading in which each row is the one that its line had, as after a script that only replaces the IDs. */
function byLine(graph: RowGraph): Int32Array | undefined {
  const { size, now, base } = graph;
  const [origins, isTaken] = [graph.sideOf.map((_, node) => size + node), new Uint8Array(size)];
  now.forEach((column, at) => {
    column.subarray(0, base[at]!.length).forEach((node, row) => {
      const origin = base[at]![row]!;
      if (origins[node]! >= size && isTaken[origin] === 0) [origins[node], isTaken[origin]] = [origin, 1];
    });
  });
  return graph.explained(origins) >= GOOD_ENOUGH * now[0]!.length ? origins : undefined;
}

/**
 * The origins under which most rows are those of the base, or undefined where none make the rows recognisable.
 * `kinds` mark the nodes that are renumbered together, and the first wins a tie. `guess` is what other files suggest.
 */
export function originsOf(graph: RowGraph, kinds: readonly Uint8Array[], guess?: Int32Array): Int32Array | undefined {
  const most = Math.min(graph.baseRows, graph.now[0]!.length);
  const readingOf = (origins: Int32Array): Reading => ({ origins, explained: graph.explained(origins), moved: 0 });
  const starts = [...(guess ? [guess] : []), rowNumbers(graph.size)].map(readingOf);
  // With a tie from the start, nothing speaks for a renumbering.
  if (starts.at(-1)!.explained >= Math.max(starts[0]!.explained, GOOD_ENOUGH * most)) starts.reverse();
  const isNear = starts[0]!.explained >= GOOD_ENOUGH * most;
  const inPlace = isNear ? undefined : byLine(graph);
  if (inPlace) starts.unshift(readingOf(inPlace));
  let best = refined(graph, starts[0]!, kinds, most);
  const tryFrom = (start: () => Int32Array | undefined): void => {
    const from = best.explained < most ? start() : undefined;
    const other = from && refined(graph, readingOf(from), kinds, most);
    if (other && other.explained > best.explained) best = other;
  };
  tryFrom(() => starts[1]?.origins);
  if (!isNear) for (const start of [shiftedWithLargest, originsByStructure]) tryFrom(() => start(graph));
  const orderly = inPlace ? undefined : shifted(graph, best.origins, kinds);
  const other = orderly && refined(graph, readingOf(orderly), kinds, most);
  if (other && other.explained >= best.explained) best = other;
  const free = displaced(graph, best.origins, kinds).length;
  const least = free > (1 - GOOD_ENOUGH) * most ? RECOGNISABLE_AMID_MOVES : RECOGNISABLE;
  return best.explained - free >= least * (most - free) ? best.origins : undefined;
}
