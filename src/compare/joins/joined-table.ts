import { BLANK, NONE } from '../../columns/codebook.ts';
import { areEqual, gather, rowsWhere } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import type { Part, Space } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import type { AnyPromise } from '../../model/promises.ts';
import type { IdRows } from '../graphs/id-rows.ts';
import type { MoveOptions } from '../moves/moves.ts';
import type { RowsPair } from '../sets.ts';
import type { ComparedTable } from '../tables/compared-table.ts';
import type { Values } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';

/** One thing by which an ID can be known: a column, a vector, its users, its facts. */
export interface JoinedColumn extends Omit<MoveOptions, 'existed' | 'wholeBase'> {
  /** Completes "the … that another had". */
  what: string;
  /** Set where it is plain that nothing moved. It is then read only to be held against one that did. */
  isStill: boolean;
  /** Whether its moves are a fault even where no other file can tell the IDs apart. Otherwise they may be a renumbering. */
  mayNotMove?: boolean;
  versions(): Versions<Values>;
  /** Set where `versions` has only the IDs that can have moved. */
  wholeBase?(): Values;
}

/** A file, or the splits, as keyed by the IDs of one numbering. */
export interface JoinedTable {
  set: FileSet;
  /** The subject of its check. A list of names has none: it only tells what the IDs mean. */
  name?: string;
  /** What an ID stands for, where it knows. */
  noun?: string;
  path: string;
  /** What its IDs are known as. Tables that share one of these share their numbering. */
  idNames: string[];
  needs: Part[];
  promise?: AnyPromise;
  /** The list or the table whose IDs these are, now and on the base. */
  spaces?: Versions<Space>;
  /** Set where it is the set's interactions or its triples. */
  rows?: { pair: RowsPair; ids: IdRows };
  /** The table whose columns it answers for, or the rows of IDs whose columns it does. */
  source?: ComparedTable | IdRows;
  /** Whether it is worth a check only where another file shares its numbering. */
  isAside?: boolean;
  /** The IDs that it uses, which may repeat. */
  ids(data: Data): Versions<Int32Array>;
  columns(data: Data): JoinedColumn[];
  /** Stand-ins for its columns that tell far sooner whether anything moved, and nothing more. Not every change has them. */
  suspects?(data: Data): JoinedColumn[] | undefined;
}

/** The values that pass the test. */
export function valuesWhere({ ids, values, locate, shown }: Values, keep: (at: number) => boolean): Values {
  const kept = rowsWhere(ids.length, keep);
  if (kept.length === ids.length) return { ids, values, locate, shown };
  return {
    ids: gather(ids, kept),
    values: gather(values, kept),
    locate: (at) => locate(kept[at]!),
    shown: shown && gather(shown, kept),
  };
}

/** A column in which each ID holds one code. A blank is nothing. */
export function singleValued(what: string, versions: Versions<Values>): JoinedColumn {
  const [now, base] = versions;
  return {
    what,
    isStill: areEqual(now.ids, base.ids) && areEqual(now.values, base.values),
    versions: () =>
      bothOf(versions, (own) =>
        valuesWhere(own, (at) => own.ids[at] !== NONE && own.values[at] !== BLANK && own.values[at] !== NONE),
      ),
  };
}
