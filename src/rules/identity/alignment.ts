import type { Data } from '../../model/data.ts';
import type { IdSpace } from '../../model/id-space.ts';
import { ownEntityRows } from '../../model/join.ts';
import { Problem } from '../../model/problem.ts';
import { type Alignment, type FileSet, fileNameOf, type ItemMap, pathOf } from '../../model/release.ts';
import type { Release, Subject } from '../../model/rule.ts';
import { quoted } from '../../model/wording.ts';

export interface AlignmentSubject extends Subject {
  set: FileSet;
  alignment: Alignment;
}

export interface MapSubject extends Subject {
  map: ItemMap;
}

export function alignmentSubjects(
  { sets }: Release,
  applies: (alignment: Alignment, set: FileSet) => unknown,
): AlignmentSubject[] {
  return sets.flatMap((set) => {
    const { alignment } = set;
    return alignment && applies(alignment, set)
      ? { set, name: 'items', needs: [alignment.items.part, alignment.entities.part], alignment }
      : [];
  });
}

export function mapSubjects({ sets }: Release, applies: (map: ItemMap) => unknown, needsGraph: boolean): MapSubject[] {
  return sets.flatMap((set) => {
    const map = set.itemMap;
    if (!map || !applies(map) || (needsGraph && !map.graph)) return [];
    return { set, name: 'items', needs: [map.edges.part, ...(needsGraph ? [map.graph!.part] : [])], map };
  });
}

export interface NameJoin {
  /** Named by the column that joins them. */
  items: IdSpace;
  entities: IdSpace;
  /** For each item, the row of its own entity, or -1. */
  own: Int32Array;
}

/** Lists with no name in common are named differently, which says nothing about their numbering. */
export function joinByName(alignment: Alignment, data: Data): NameJoin {
  const items = data.space(alignment.items).joined;
  const entities = data.space(alignment.entities);
  const own = ownEntityRows(items, entities);
  if (own.some((row) => row >= 0) || items.rows === 0 || entities.rows === 0) return { items, entities, own };
  throw new Problem(
    `It has no name in common with ${quoted(fileNameOf(alignment.entities))}: an item is called ${data.quote(items.names[0]!)}, and an entity ${data.quote(entities.names[0]!)}.`,
    `Pick the column that names the entity with ${alignment.nameSetting} in benchlint.yml.`,
    { path: pathOf(alignment.items) },
  );
}
