import { CodeIndex } from '../../columns/code-index.ts';
import type { Data } from '../../model/data.ts';
import { type EdgeColumn, type Edges, nounOf, type Part, partsWithNames } from '../../model/declarations.ts';
import { LoadedEdges, unionOf } from '../../model/loaded-edges.ts';
import { Memo } from '../../shared/memo.ts';
import { domainNames } from '../id-names.ts';
import { bothOf, type Versions } from '../versions.ts';
import { ComparedRows, type Hints } from './compared-rows.ts';
import { type Hint, listHintOf, rowsHintOf } from './hints.ts';

interface Options {
  tailsApart?: boolean;
  /** Rows that give others a hint ask no further rows, since references may form a ring. */
  isHint?: boolean;
  /** What other files say of the first column's side, and the parts that it takes. */
  hints?: { needs: Part[]; of(data: Data): Hints };
}

/** Items and heads come first, so that a change which fits both sides is put down to them. */
function idColumnsOf({ columns }: Edges): EdgeColumn[] {
  const ids = columns.filter((column) => nounOf(column) ?? column.domain);
  const isFirst = ({ role }: EdgeColumn): number => Number(role === 'item' || role === 'head');
  return ids.sort((left, right) => isFirst(right) - isFirst(left));
}

export const roleOf = ({ role, name }: EdgeColumn): string => role ?? name;

/** Rows of IDs that both versions have: the interactions of all splits, the triples, the keys of a table. */
export class IdRows {
  readonly edges: Versions<readonly Edges[]>;
  /** The columns of IDs that all of them have. */
  readonly columns: EdgeColumn[];
  /** By column, the first column that holds the same kind of ID. */
  readonly sides: number[];
  readonly needs: Part[];
  readonly #hints: Options['hints'];
  /** By side. */
  readonly #sideHints: (Hint | undefined)[];
  /** It is forgotten with the content that it was made from. */
  readonly #compared = new Memo<ComparedRows>();

  constructor(edges: Versions<readonly Edges[]>, { tailsApart, hints, isHint }: Options = {}) {
    this.edges = edges;
    this.columns = idColumnsOf(edges[0][0]!).filter((column) =>
      edges.flat().every((one) => positionIn(one, column) >= 0),
    );
    const kinds = this.columns.map((column) =>
      tailsApart && column.role === 'tail' ? column : (domainNames(column.domain)[0] ?? nounOf(column)),
    );
    this.sides = kinds.map((kind) => kinds.indexOf(kind));
    const [before] = edges[1];
    this.#sideHints = this.columns.map((column, at) => {
      const columns: Versions<EdgeColumn> = [column, before!.columns[positionIn(before!, column)]!];
      if (this.sides[at] !== at) return undefined;
      return (
        listHintOf(columns) ?? (isHint ? undefined : rowsHintOf(columns, (own) => new IdRows(own, { isHint: true })))
      );
    });
    const hinting = [...this.#sideHints, hints].flatMap((one) => one?.needs ?? []);
    this.needs = [...edges.flat().flatMap(partsWithNames), ...hinting];
    this.#hints = hints;
  }

  /** The positions of a side's columns. */
  columnsOf(side: number): number[] {
    return this.sides.flatMap((own, at) => (own === side ? at : []));
  }

  /** The side of the column that has this one's role, or else its name. */
  sideOf(column: EdgeColumn): number | undefined {
    return this.sides[this.columns.findIndex((own) => roleOf(own) === roleOf(column))];
  }

  compared(data: Data): ComparedRows {
    const content = data.content(this.edges[0][0]!.part);
    return this.#compared.of([content], () => {
      const versions = bothOf(this.edges, (edges) => this.#load(edges, data));
      return new ComparedRows(versions, this.sides, () => this.#hintsIn(data));
    });
  }

  #load(edges: readonly Edges[], data: Data): LoadedEdges {
    return unionOf(
      edges.map((one) => {
        const { columns, locate } = data.edges(one);
        return new LoadedEdges(
          this.columns.map((column) => columns[positionIn(one, column)]!),
          locate,
        );
      }),
    );
  }

  #hintsIn(data: Data): Hints {
    const hinted = this.#sideHints.flatMap((hint, side) => {
      const guess = hint?.guess(data);
      return guess ? { side, ...guess } : [];
    });
    const { guesses = [], isMain = this.#isHead(data) } = this.#hints?.of(data) ?? {};
    return { guesses: [...guesses, ...hinted], isMain };
  }

  /** Where nothing says which entities are items, those that have facts of their own stand for them. */
  #isHead(data: Data): Hints['isMain'] {
    if (this.columnsOf(0).length < 2) return undefined;
    const heads = new CodeIndex(this.compared(data).versions[0].columns[0]!);
    return (id) => heads.has(id);
  }
}

/** Columns go by role, and by name where two have the same. */
function positionIn({ columns }: Edges, column: EdgeColumn): number {
  const alike = columns.filter((other) => roleOf(other) === roleOf(column));
  return columns.indexOf((alike.find(({ name }) => name === column.name) ?? alike[0])!);
}
