import { refinedColours } from '../../analysis/refinement.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { areEqual } from '../../columns/int-column.ts';
import { Frequencies } from './frequencies.ts';
import type { RowGraph } from './row-graph.ts';

const ROUNDS = 4;

/** After each round, a colour for each node. */
function coloursOf(columns: readonly Int32Array[], sideOf: Int32Array): Int32Array[] {
  const start = columns.map(() => sideOf);
  return refinedColours(columns, start, ROUNDS).map(([colours]) => colours!);
}

/** How many kinds of node the two versions have, if they are the same rows but for their numbering. Otherwise 0. */
export function sharedStructure({ now, base, sideOf, inNow, inBase }: RowGraph): number {
  const [ours, theirs] = [now, base].map((columns, version) => {
    const isThere = version === 0 ? inNow : inBase;
    return coloursOf(columns, sideOf)
      .at(-1)!
      .filter((_, node) => isThere[node] === 1)
      .sort();
  });
  return areEqual(ours!, theirs!) ? new CodeIndex(ours!).distinct : 0;
}

/** The origins of the nodes that their place in the structure singles out. Edits spoil the later rounds first. */
export function originsByStructure({ now, base, sideOf, size, inNow }: RowGraph): Int32Array {
  const origins = sideOf.map((_, node) => size + node);
  const isTaken = new Uint8Array(size);
  const [ours, theirs] = [coloursOf(now, sideOf), coloursOf(base, sideOf)];
  for (let round = ROUNDS - 1; round >= 0; round--) {
    const [here, there] = [new Frequencies(ours[round]!), new Frequencies(theirs[round]!)];
    const index = new CodeIndex(theirs[round]!);
    ours[round]!.forEach((colour, node) => {
      if (inNow[node] === 0 || origins[node]! < size || here.of(colour) !== 1 || there.of(colour) !== 1) return;
      const origin = index.rowOf(colour);
      if (isTaken[origin] === 0 && sideOf[origin] === sideOf[node]) [origins[node], isTaken[origin]] = [origin, 1];
    });
  }
  return origins;
}
