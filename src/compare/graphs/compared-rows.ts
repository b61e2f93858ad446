import { CodeIndex } from '../../columns/code-index.ts';
import { type Code, NONE } from '../../columns/codebook.ts';
import {
  areEqual,
  countOf,
  gather,
  gatherOr,
  marksOf,
  positionsOf,
  rowNumbers,
  rowsWhere,
} from '../../columns/int-column.ts';
import { RowIndex, sharedMatches } from '../../columns/row-index.ts';
import type { LoadedEdges } from '../../model/loaded-edges.ts';
import { once } from '../../shared/memo.ts';
import { Edits } from '../moves/edits.ts';
import { GOOD_ENOUGH, originsOf, reassigned } from '../moves/origins.ts';
import { inFileOrder, RowGraph } from '../moves/row-graph.ts';
import type { Surroundings } from '../moves/surroundings.ts';
import type { Values } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';

const WIDELY = 0.25;

/** What another file says that some IDs of one side were on the base; NONE where it can't tell. */
export interface Guess {
  side: number;
  ids: Int32Array;
  origins: Int32Array;
}

/** What helps to read a change of the rows. It is asked for only where some rows were replaced by others. */
export interface Hints {
  guesses: Guess[];
  /** Tells the IDs of the first column's side that matter most, such as the items among a graph's entities. */
  isMain?: (id: Code) => boolean;
}

/** Some rows that follow each other. */
export type Span = [start: number, end: number];

/** Two versions of some rows of IDs, with the renumbering that best explains how they differ. */
export class ComparedRows {
  readonly versions: Versions<LoadedEdges>;
  readonly sides: readonly number[];
  /** For each row, the first equal row of the base by ID, or -1. Empty where the two are the same, row by row. */
  readonly matches: Int32Array;
  /** How many rows the base lacks. */
  readonly gained: number;
  /** Whether rows were only added, only removed, or put in another order. */
  readonly isStill: boolean;
  readonly #keepsMostRows: boolean;
  readonly #hints: () => Hints;
  readonly #graph = once(() => new RowGraph(this.versions[0].columns, this.versions[1].columns, this.sides));
  readonly #edits = new Map<string, Edits>();
  #isEdited: boolean | undefined;
  #explanation: { graph: RowGraph; origins: Int32Array | undefined } | undefined;

  /** `sides` has a number for each column, which is the same for columns that hold the same kind of ID. */
  constructor(versions: Versions<LoadedEdges>, sides: readonly number[], hints: () => Hints) {
    const [now, base] = versions;
    const [ours, theirs] = [inFileOrder(now.columns), inFileOrder(base.columns)];
    const isSame = ours.every((column, at) => areEqual(column, theirs[at]!));
    this.versions = versions;
    this.sides = sides;
    this.matches = isSame ? new Int32Array(0) : sharedMatches(theirs, ours);
    this.gained = positionsOf(this.matches, -1).length;
    const isKept = marksOf(base.rows, this.matches);
    const [kept, distinct] =
      this.gained > 0 ? [countOf(isKept, 1), base.rows - RowIndex.of(theirs).repeats.length] : [0, 0];
    this.isStill = kept === distinct;
    this.#keepsMostRows = kept >= GOOD_ENOUGH * Math.min(distinct, now.rows);
    this.#hints = once(hints);
  }

  /**
   * Whether a few rows were replaced, and nothing points to a renumbering: no other file, and no IDs that took over the
   * rows of others. Most changes are such, and `suspects` then spare the search for one, which goes over all rows many times.
   */
  get isEdited(): boolean {
    this.#isEdited ??=
      !this.isStill &&
      this.#keepsMostRows &&
      !this.#hints().guesses.some(isTelling) &&
      [...new Set(this.sides)].every((side) => !this.showsMovesIn(this.#graph().columnsOf(side)));
    return this.#isEdited;
  }

  /** Whether, under no renumbering, IDs of some columns took over the rows of others. */
  showsMovesIn(columns: readonly number[]): boolean {
    return this.#editsIn().showMoves(columns);
  }

  /** As `surroundings`, under no renumbering, and only of the IDs that can have moved within some of the rows. */
  suspects(columns: readonly number[], within?: Versions<Span>): { versions(): Versions<Values>; wholeBase(): Values } {
    const valuesOf = ({ nodes, values, rows }: Surroundings, version: number): Values => ({
      ids: gather(this.#graph().codes, nodes),
      values,
      locate: (at) => this.versions[version]!.locate((within?.[version]?.[0] ?? 0) + rows[at]!),
    });
    return {
      versions: () => bothOf(this.#editsIn(within).suspects(columns), valuesOf),
      wholeBase: () => valuesOf(this.#editsIn(within).wholeBase(columns), 1),
    };
  }

  /** False where no renumbering makes them the base's rows, as when they are another sample. */
  get isRecognisable(): boolean {
    return this.isStill || this.#explained.origins !== undefined;
  }

  /** How many IDs of the base the rows show under another ID. */
  get renumbered(): number {
    if (this.isStill) return 0;
    const { graph, origins } = this.#explained;
    return (
      origins?.filter((origin, node) => origin !== node && origin < graph.size && graph.inNow[node] === 1).length ?? 0
    );
  }

  /** A few origins may then be wrong, and what rests on few neighbours can't be trusted. */
  get isWidelyRenumbered(): boolean {
    return this.renumbered > WIDELY * this.#explained.graph.size;
  }

  /** As `matches`, under the renumbering that the rows show. */
  get tracedMatches(): Int32Array {
    const { graph, origins } = this.#explained;
    return origins ? graph.matches(origins) : this.matches;
  }

  /** For each ID of a side, the ID that it had on the base, as far as these rows tell; NONE where they don't. */
  originsOf(side: number, ids: Int32Array): Int32Array {
    if (this.isStill) return ids;
    const { graph, origins } = this.#explained;
    const nodes = nodesOf(graph, side, ids);
    return ids.map((id, at) => (origins && (nodes[at]! < 0 ? id : graph.codes[origins[nodes[at]!]!])) ?? NONE);
  }

  /** The IDs of some columns, each holding the rest of its rows. `rows` are positions in `versions`. */
  surroundings(columns: readonly number[]): Versions<Values & { rows: Int32Array }> {
    const { graph, origins } = this.#explained;
    const sides = graph.surroundings(origins ?? rowNumbers(graph.size), columns);
    return bothOf(sides, ({ nodes, values, rows }, version) => ({
      ids: gather(graph.codes, nodes),
      // Rows that can't be recognised bear no ID out, whatever they share by accident.
      values: origins || version > 0 ? values : values.map((value) => ~value),
      locate: (at) => this.versions[version]!.locate(rows[at]!),
      rows,
    }));
  }

  #editsIn(within?: Versions<Span>): Edits {
    const [graph, key] = [this.#graph(), String(within)];
    if (!this.#edits.has(key)) {
      const [now, base] = bothOf([graph.now, graph.base], (columns, version) =>
        columns.map((column) => column.subarray(...(within?.[version] ?? []))),
      );
      const { repeats } = RowIndex.of(inFileOrder(this.versions[1].columns));
      this.#edits.set(key, new Edits(graph, now, base, within ? undefined : { matches: this.matches, repeats }));
    }
    return this.#edits.get(key)!;
  }

  get #explained(): { graph: RowGraph; origins: Int32Array | undefined } {
    if (this.#explanation) return this.#explanation;
    const graph = this.#graph();
    const hints = this.isStill ? undefined : this.#hints();
    const origins = hints ? originsOf(graph, kindsOf(graph, hints), guessed(graph, hints)) : rowNumbers(graph.size);
    this.#explanation = { graph, origins };
    return this.#explanation;
  }
}

function nodesOf({ size, sideOf, codes }: RowGraph, side: number, ids: Int32Array): Int32Array {
  const nodes = rowsWhere(size, (node) => sideOf[node] === side);
  return gatherOr(nodes, new CodeIndex(gather(codes, nodes)).rowsOf(ids), -1);
}

/** Each side is a kind, and the first is two where some of its IDs matter most. */
function kindsOf({ sides, sideOf, codes }: RowGraph, { isMain }: Hints): Uint8Array[] {
  const kindOf = sideOf.map((side, node) => (side === sides[0] && isMain?.(codes[node]!) ? -1 : side));
  return [-1, ...new Set(sides)]
    .filter((kind) => kindOf.includes(kind))
    .map((kind) => new Uint8Array(kindOf.map((own) => Number(own === kind))));
}

function isTelling({ ids, origins }: Guess): boolean {
  return !areEqual(ids, origins);
}

function guessed(graph: RowGraph, { guesses }: Hints): Int32Array | undefined {
  const telling = guesses.filter(isTelling);
  if (telling.length === 0) return undefined;
  return telling.reduce((known, { side, ids, origins }) => {
    const [nodes, theirs] = [nodesOf(graph, side, ids), nodesOf(graph, side, origins)];
    const first = new CodeIndex(theirs);
    const present = rowsWhere(ids.length, (at) => nodes[at]! >= 0);
    const distinct = present.map((at) => (first.rowOf(theirs[at]!) === at ? theirs[at]! : -1));
    return reassigned(known, gather(nodes, present), distinct);
  }, rowNumbers(graph.size));
}
