import { CodeIndex } from '../../columns/code-index.ts';
import { gather, gatherAll, gatherInto, marksOf, positionsOf, rowsWhere } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import { Moves } from './moves.ts';
import { inFileOrder, type RowGraph } from './row-graph.ts';
import { forSlicesOfValues, type Surroundings, surroundingsIn } from './surroundings.ts';
import { ValueSets } from './value-sets.ts';

type Columns = readonly Int32Array[];

/** For each row, the first equal row of the base, or -1. And the base's rows that repeat an earlier one. */
interface Matched {
  matches: Int32Array;
  repeats: Int32Array;
}

/** For each touched node, how many values it holds in some rows, and their sum. */
interface Totals {
  sizes: Int32Array;
  sums: Int32Array;
}

type Rows = 'base' | 'repeated' | 'lost' | 'gained';

function withoutRepeats(columns: Columns): Columns {
  const isRepeat = marksOf(columns[0]!.length, new RowIndex(columns).repeats);
  return gatherAll(columns, positionsOf(isRepeat, 0));
}

function matchedWith(now: Columns, base: Columns): Matched {
  const index = new RowIndex(inFileOrder(base));
  return { matches: index.match(inFileOrder(now)), repeats: index.repeats };
}

function addValues(places: Int32Array, values: Int32Array, { sizes, sums }: Totals): void {
  for (let at = 0; at < places.length; at++) {
    sizes[places[at]!]!++;
    sums[places[at]!]! += values[at]!;
  }
}

/**
 * The rows that were gained and lost, where each node is taken for itself. They show the few nodes that can have moved,
 * the suspects: those that changed more values than they kept, and those that hold exactly what another held.
 */
export class Edits {
  readonly #now: Columns;
  readonly #rows: Record<Rows, Columns>;
  readonly #names: Int32Array;
  /** The nodes of the gained and lost rows, and by node its place among them. */
  readonly #touched: Int32Array;
  readonly #isTouched: Uint8Array;
  readonly #placeOf: Int32Array;
  readonly #totalsByColumn: Record<Rows, Totals>[];
  readonly #suspects = new Map<string, [Surroundings, Surroundings]>();

  /** `now` and `base` are the graph's columns, or a stretch of them such as one split. */
  constructor(graph: RowGraph, now: Columns, base: Columns, { matches, repeats } = matchedWith(now, base)) {
    const isKept = marksOf(base[0]!.length, matches, repeats);
    const [lost, gained] = [
      gatherAll(base, positionsOf(isKept, 0)),
      withoutRepeats(gatherAll(now, positionsOf(matches, -1))),
    ];
    this.#now = now;
    this.#rows = { base, repeated: gatherAll(base, repeats), lost, gained };
    this.#names = graph.sharedNodes;
    this.#isTouched = marksOf(graph.size, ...lost, ...gained);
    this.#touched = positionsOf(this.#isTouched, 1);
    this.#placeOf = new Int32Array(graph.size);
    for (let place = 0; place < this.#touched.length; place++) this.#placeOf[this.#touched[place]!] = place;
    this.#totalsByColumn = base.map((_, position) => ({
      base: this.#totalsOf('base', position),
      repeated: this.#totalsOf('repeated', position),
      lost: this.#totalsOf('lost', position),
      gained: this.#totalsOf('gained', position),
    }));
  }

  /** What surrounds the suspects among the nodes of some columns, now and on the base. */
  suspects(positions: readonly number[]): [Surroundings, Surroundings] {
    const key = positions.join();
    if (!this.#suspects.has(key)) {
      const isWanted = marksOf(this.#names.length, gather(this.#touched, this.#suspectPlaces(positions)));
      const around = (columns: Columns): Surroundings => surroundingsIn(columns, positions, this.#names, isWanted);
      this.#suspects.set(key, [around(this.#now), around(this.#rows.base)]);
    }
    return this.#suspects.get(key)!;
  }

  /** What surrounds all nodes of some columns on the base. */
  wholeBase(positions: readonly number[]): Surroundings {
    return surroundingsIn(this.#rows.base, positions, this.#names, new Uint8Array(this.#names.length).fill(1));
  }

  /** Whether nodes of some columns took over the rows of others, more than corrections of single rows do. */
  showMoves(positions: readonly number[]): boolean {
    const valueSetsOf = ({ nodes, values }: Surroundings): ValueSets =>
      new ValueSets(nodes, values, this.#names.length);
    const [now, base] = this.suspects(positions);
    const wholeBase = (): ValueSets => valueSetsOf(this.wholeBase(positions));
    return (
      now.nodes.length > 0 &&
      new Moves(valueSetsOf(now), valueSetsOf(base), { isRows: true, wholeBase }).moved.length > 0
    );
  }

  #totalsOf(rows: Rows, position: number): Totals {
    const totals = { sizes: new Int32Array(this.#touched.length), sums: new Int32Array(this.#touched.length) };
    forSlicesOfValues(this.#rows[rows], position, this.#names, this.#isTouched, ({ nodes, values }) => {
      gatherInto(this.#placeOf, nodes, nodes.length, nodes);
      addValues(nodes, values, totals);
    });
    return totals;
  }

  #suspectPlaces(positions: readonly number[]): Int32Array {
    const zeros = (): Int32Array => new Int32Array(this.#touched.length);
    const [kept, edited, sumsThen, sumsNow] = [zeros(), zeros(), zeros(), zeros()];
    for (const position of positions) {
      const { base, repeated, lost, gained } = this.#totalsByColumn[position]!;
      for (let place = 0; place < kept.length; place++) {
        const sum = base.sums[place]! - repeated.sums[place]!;
        kept[place]! += base.sizes[place]! - repeated.sizes[place]! - lost.sizes[place]!;
        edited[place]! += lost.sizes[place]! + gained.sizes[place]!;
        sumsThen[place]! += sum;
        sumsNow[place]! += sum - lost.sums[place]! + gained.sums[place]!;
      }
    }
    const changed = rowsWhere(edited.length, (place) => edited[place]! > 0);
    const [held, holds] = [new CodeIndex(gather(sumsThen, changed)), new CodeIndex(gather(sumsNow, changed))];
    return changed.filter(
      (place) => edited[place]! > kept[place]! || held.has(sumsNow[place]!) || holds.has(sumsThen[place]!),
    );
  }
}
