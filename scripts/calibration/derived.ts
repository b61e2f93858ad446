// Features and splits for data that ships none.
import { CodeIndex } from '../../src/columns/code-index.ts';
import { gather, rowsWhere } from '../../src/columns/int-column.ts';
import type { Features } from '../../src/rules/plausibility/features/feature-probe.ts';
import type { Join } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { mix, type Random } from '../../src/shared/random.ts';
import type { Columns } from './faults.ts';
import type { Split } from './studies.ts';
import type { Specimen } from './trials.ts';

const WIDTH = 32;
const HELD_OUT_SHARE = 0.2;

export function derive<From, To>(
  specimens: readonly Specimen<From>[],
  suffix: string,
  make: (from: From, random: Random) => To,
): Specimen<To>[] {
  return specimens.map(({ name, variant }) => ({
    name: name + suffix,
    variant: (random) => make(variant(random), random),
  }));
}

/** An item's row is the sum of a random vector for each of its neighbours in the graph. */
export function featuresFromGraph({
  interactions: [users, items],
  triples: [heads, , tails],
  entityOf,
}: Join): Features {
  const owners = Int32Array.from(new Set(items)).sort();
  const byEntity = new CodeIndex(owners.map(entityOf));
  const sketch = new Float32Array(owners.length * WIDTH);
  const link = (entity: number, neighbour: number): void => {
    const row = byEntity.rowOf(entity);
    if (row >= 0)
      for (let at = 0; at < WIDTH; at++) sketch[row * WIDTH + at]! += (mix(neighbour + 1) >>> at) & 1 ? 1 : -1;
  };
  heads!.forEach((head, row) => {
    link(head, tails![row]!);
    link(tails![row]!, head);
  });
  return { vectors: { sketch, sketchWidth: WIDTH }, owners, interactions: [items!, users!], offsets: [] };
}

export function splitAtRandom(columns: Columns, random: Random): Split {
  const isHeldOut = columns[0]!.map(() => Number(random.next() < HELD_OUT_SHARE));
  const part = (mark: number): Columns => {
    const rows = rowsWhere(isHeldOut.length, (row) => isHeldOut[row] === mark);
    return columns.map((column) => gather(column, rows));
  };
  return [part(0), part(1)];
}
