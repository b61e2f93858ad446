import { CodeIndex } from './code-index.ts';
import type { Data } from './data.ts';
import { unionOf } from './edge-set.ts';
import { concatenate } from './int-column.ts';
import {
  type CountedThing,
  type Domain,
  type Edges,
  type FileSet,
  factsOf,
  likesOf,
  type Part,
  ROLE_NOUNS,
  SPACE_ROLES,
  type Space,
  type SpaceRole,
} from './release.ts';

export interface Count {
  rows: number;
  /** Rows that differ from each other. */
  distinct: number;
}

/** How to count something in a file set. */
export interface Counter {
  needs: Part[];
  count(data: Data): Count;
}

const exactly = (size: number): Count => ({ rows: size, distinct: size });

export function sizeOf(domain: Domain, data: Data): number {
  return 'space' in domain ? data.space(domain.space).rows : data.content(domain.matrix.part).shape![domain.axis]!;
}

function listCounter(space: Space): Counter {
  return {
    needs: [space.part],
    count: (data) => ({ rows: data.space(space).rows, distinct: data.space(space).byName.distinct }),
  };
}

function rowsCounter(declared: readonly Edges[]): Counter | undefined {
  if (declared.length === 0) return undefined;
  return {
    needs: declared.map(({ part }) => part),
    count(data) {
      const all = unionOf(
        declared.map((edges) => data.edges(edges)),
        declared[0]!.columns.length,
      );
      return { rows: all.rows, distinct: all.rows - all.repeats.length };
    },
  };
}

/** Every column of an edge set that holds `noun`. */
export function columnsHolding(noun: string, edges: Edges, data: Data): Int32Array[] {
  return data.edges(edges).columns.filter((_, at) => edges.columns[at]!.noun === noun);
}

/** Counts the IDs that the set's rows use. */
export function usedCounter(set: FileSet, role: SpaceRole): Counter | undefined {
  const noun = ROLE_NOUNS[role];
  const declared = role === 'users' || role === 'items' ? likesOf(set) : factsOf(set);
  if (declared.length === 0) return undefined;
  return {
    needs: declared.map(({ part }) => part),
    count: (data) =>
      exactly(new CodeIndex(concatenate(declared.flatMap((edges) => columnsHolding(noun, edges, data)))).distinct),
  };
}

/** Counts the IDs that a list or a matrix's shape declares, used or not. */
export function declaredCounter(set: FileSet, role: SpaceRole): Counter | undefined {
  const domain = likesOf(set)[0]?.columns.find(({ noun }) => noun === ROLE_NOUNS[role])?.domain;
  const space = set[role] ?? (domain && 'space' in domain ? domain.space : undefined);
  if (space) return listCounter(space);
  return domain && 'matrix' in domain
    ? { needs: [domain.matrix.part], count: (data) => exactly(sizeOf(domain, data)) }
    : undefined;
}

function isRole(thing: CountedThing): thing is SpaceRole {
  return SPACE_ROLES.some((role) => role === thing);
}

/** Undefined if the set has no such thing. A table that is called `items` has as many items as rows. */
export function counterOf(set: FileSet, thing: CountedThing): Counter | undefined {
  const table = set.layout === 'tables' ? set.spaces[0] : undefined;
  if (table && (thing === 'rows' || thing === set.name)) return listCounter(table);
  if (isRole(thing)) return declaredCounter(set, thing) ?? usedCounter(set, thing);
  if (thing === 'interactions') return rowsCounter(likesOf(set));
  if (thing === 'triples') return rowsCounter(factsOf(set));
  if (thing === 'rows') return rowsCounter(set.layout === 'tables' ? Object.values(set.splits) : []);
  return rowsCounter(set.splits[thing] ? [set.splits[thing]] : []);
}
