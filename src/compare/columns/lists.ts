import { NONE } from '../../columns/codebook.ts';
import { concatenate, gather, IntColumn } from '../../columns/int-column.ts';
import type { Column, SplitRows } from '../lined-up.ts';
import type { Versions } from '../versions.ts';
import { type Cells, splitsOfSizes } from './cells.ts';
import { type Recoded, recodedIn } from './recode.ts';

/** Of two cells that are equally long lists, the items at each place. */
function itemsIn(own: Cells, [now, base]: Versions<Column>, split: SplitRows): Cells & { rows: Int32Array } {
  const [ours, theirs, rows] = [new IntColumn(), new IntColumn(), new IntColumn()];
  for (let row = split.start; row < split.end; row++) {
    const [items, before] = own.base[row] === NONE ? [] : [now.itemsOf!(own.now[row]!), base.itemsOf!(own.base[row]!)];
    if (!items || items.length !== before?.length) continue;
    ours.append(items);
    theirs.append(before);
    rows.append(items.map(() => row));
  }
  return { now: ours.finish(), base: theirs.finish(), rows: rows.finish() };
}

/** As `recodedIn`, for the items of lists of classes, such as the tags of a sentence. */
export function recodedInLists(
  own: Cells,
  columns: Versions<Column>,
  splits: readonly SplitRows[],
): Recoded | undefined {
  if (!columns.every(({ itemsOf }) => itemsOf)) return undefined;
  const bySplit = splits.map((split) => itemsIn(own, columns, split));
  const [now, base, rows] = (['now', 'base', 'rows'] as const).map((name) =>
    concatenate(bySplit.map((items) => items[name])),
  );
  const recoded = recodedIn(
    { now: now!, base: base! },
    splitsOfSizes(
      splits,
      bySplit.map((items) => items.rows.length),
    ),
  );
  return recoded && { ...recoded, rows: Int32Array.from(new Set(gather(rows!, recoded.rows))) };
}
