import { type Code, NONE } from '../columns/codebook.ts';
import { gather, marksOf, positionsOf } from '../columns/int-column.ts';
import { sharedMatches } from '../columns/row-index.ts';
import type { Data } from '../model/data.ts';
import { type Edges, namedSpaceOf } from '../model/declarations.ts';
import { LoadedEdges } from '../model/loaded-edges.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import { Memo, once } from '../shared/memo.ts';
import { translate } from './join.ts';
import { pairChecksum } from './pair-checksum.ts';

/** Edges with the lists that name their columns, so that they can be compared whatever their numbering. */
export class NamedEdges {
  /** Rows that are equal by name are equal here: a name that several IDs share is given the first of them. */
  readonly edges: LoadedEdges;
  /** By column. Without a list, the IDs are the names. */
  readonly spaces: readonly (LoadedSpace | undefined)[];

  constructor(edges: LoadedEdges, spaces: readonly (LoadedSpace | undefined)[]) {
    const columns = edges.columns.map((column, at) => {
      const space = spaces[at];
      return space && space.byName.repeats.length > 0 ? translate(column, space, space) : column;
    });
    const unchanged = columns.every((column, at) => column === edges.columns[at]);
    this.edges = unchanged ? edges : new LoadedEdges(columns, edges.locate, edges.roles);
    this.spaces = spaces;
  }

  /** Several edges, such as the splits of a file set, are read as one. */
  static of(data: Data, ...declared: Edges[]): NamedEdges {
    const spaces = declared[0]!.columns.map(namedSpaceOf).map((space) => space && data.space(space));
    return new NamedEdges(data.union(declared), spaces);
  }

  /** Equal where two sets of pairs are equal by name. Other sets have none. */
  get checksum(): string | undefined {
    const [users, items] = this.spaces;
    return users && items && this.spaces.length === 2 ? pairChecksum(this.edges, users, items) : undefined;
  }

  /** The names of a row; NONE for an ID that its list lacks. */
  namesOf(row: number): Code[] {
    return this.edges.columns.map((column, at) => this.spaces[at]?.nameOf(column[row]!) ?? column[row]!);
  }

  /** The names of many rows, as columns. */
  namesAt(rows: Int32Array): Int32Array[] {
    return this.edges.columns.map((column, at) => {
      const [ids, space] = [gather(column, rows), this.spaces[at]];
      return space?.namesOf(ids) ?? ids;
    });
  }

  /** These rows under the numbering of `other`. A column is compared by ID unless both sides name it. */
  numberedAs(other: NamedEdges): Int32Array[] {
    return this.edges.columns.map((column, at) => {
      const [from, to] = [this.spaces[at], other.spaces[at]];
      return from && to ? translate(column, from, to) : column;
    });
  }

  /** The candidates that repeat no earlier row. A row with an ID that its list lacks has no name, and is left out. */
  distinctRows(candidates: Int32Array): Int32Array {
    if (candidates.length === 0) return candidates;
    const { repeats, columns } = this.edges;
    const isRepeat = marksOf(this.edges.rows, repeats);
    return candidates.filter((row) => isRepeat[row] === 0 && this.#isListed(columns, row));
  }

  #isListed(columns: readonly Int32Array[], row: number): boolean {
    for (let at = 0; at < columns.length; at++)
      if (this.spaces[at]?.byId.has(columns[at]![row]!) === false) return false;
    return true;
  }
}

export interface EdgeComparison {
  /** Distinct rows that both sides have. */
  shared: number;
  onlyHere: Int32Array;
  onlyThere(): Int32Array;
  /** Of `onlyHere`, the rows whose every name the other side lists. */
  contradicted: Int32Array;
}

const comparisons = new Memo<EdgeComparison>();

/** Several rules ask for the same comparison, which is made once. */
export function compareByName(here: NamedEdges, there: NamedEdges): EdgeComparison {
  const keys = [here, there].flatMap(({ edges, spaces }) =>
    edges.columns.flatMap((column, at) => [column, spaces[at] ?? column]),
  );
  return comparisons.of(keys, () => compare(here, there));
}

function completeAmong(rows: Int32Array, columns: readonly Int32Array[]): Int32Array {
  return columns.reduce(
    (kept, column) => (column.includes(NONE) ? kept.filter((row) => column[row] !== NONE) : kept),
    rows,
  );
}

function compare(here: NamedEdges, there: NamedEdges): EdgeComparison {
  if (here.checksum !== undefined && here.checksum === there.checksum) {
    const none = (): Int32Array => new Int32Array(0);
    return {
      shared: here.edges.rows - here.edges.repeats.length,
      onlyHere: none(),
      onlyThere: none,
      contradicted: none(),
    };
  }
  const translated = here.numberedAs(there);
  let matches = sharedMatches(there.edges.columns, translated);
  // Two unlisted IDs both become NONE, and must not count as equal.
  if (there.spaces.some((space) => space && space.byName.repeats.length > 0)) {
    matches = matches.slice();
    for (const column of translated) for (const row of positionsOf(column, NONE)) matches[row] = -1;
  }
  const unmatched = positionsOf(matches, -1);
  const shared = matches.length - unmatched.length - here.edges.repeats.filter((row) => matches[row]! >= 0).length;
  const onlyHere = here.distinctRows(unmatched);
  const onlyThere = (): Int32Array => {
    if (shared === there.edges.rows - there.edges.repeats.length) return new Int32Array(0);
    return there.distinctRows(positionsOf(marksOf(there.edges.rows, matches), 0));
  };
  return { shared, onlyHere, onlyThere: once(onlyThere), contradicted: completeAmong(onlyHere, translated) };
}
