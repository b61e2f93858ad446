// The IDs of file sets and of tables of interactions, as far as the tables beside them need them.

import type { Codebook } from '../../columns/codebook.ts';
import { boundsOf, concatenate, rowNumbers } from '../../columns/int-column.ts';
import { readContent } from '../../formats/read.ts';
import type { Content } from '../../model/content.ts';
import { nounOf, type Part, ROLE_NOUNS, SPACE_ROLES, type SpaceRole } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { unlessUnreadable } from '../../shared/problem.ts';
import { domainOf } from '../tables/targets.ts';
import type { Files } from '../tree.ts';
import type { Candidate } from './candidate.ts';
import { columnNamed } from './columns.ts';
import { Values } from './profile.ts';
import { interactionColumns } from './roles.ts';

/** A matrix declares its size, which is never a size to allocate. */
const MOST_AXIS_IDS = 2 ** 25;

export interface Ids {
  /** Of the file set, or of the table of interactions. */
  name: string;
  folder: string;
  table?: Candidate;
  role: SpaceRole;
  values: Values;
  /** Whether a list or a matrix's shape gives them. Otherwise they are those in use. */
  isListed: boolean;
  /** How many rows a matrix needs, to have one for each. */
  span: number;
}

/** Undefined for a part that can't be read, whose fault is reported when a check needs it. */
export function contentOf(part: Part, files: Files, codebook: Codebook): Promise<Content | undefined> {
  return unlessUnreadable(
    files.open(part.paths[0]!, (input) => readContent({ ...input, codebook }, part.reading, async () => '')),
  );
}

function idsAmong(columns: readonly Int32Array[], isListed: boolean): Pick<Ids, 'values' | 'isListed' | 'span'> {
  const values = new Values(new Values(concatenate(columns)).distinct);
  return { values, isListed, span: isListed ? values.codes.length : boundsOf(values.codes)[1] + 1 };
}

export async function idsOf(set: FileSet, files: Files, codebook: Codebook): Promise<Ids[]> {
  const known = new Map<Part, Promise<Content | undefined>>();
  const read = (part: Part): Promise<Content | undefined> =>
    getOrCreate(known, part, () => contentOf(part, files, codebook));
  const found: Ids[] = [];
  for (const role of SPACE_ROLES) {
    const domain = domainOf(set, role);
    const columns: (Int32Array | undefined)[] = [];
    if (domain && 'space' in domain) {
      const { part, idColumn } = domain.space;
      const content = await read(part);
      columns.push(content && (idColumn ? content.columns.get(idColumn) : rowNumbers(content.rows)));
    } else if (domain && 'matrix' in domain) {
      const size = (await read(domain.matrix.part))?.shape?.[domain.axis];
      columns.push(size !== undefined && size <= MOST_AXIS_IDS ? rowNumbers(size) : undefined);
    }
    for (const edges of domain && 'usedIn' in domain ? domain.usedIn : []) {
      const content = await read(edges.part);
      for (const column of edges.columns)
        if (nounOf(column) === ROLE_NOUNS[role]) columns.push(content?.columns.get(column.name));
    }
    if (!domain || columns.includes(undefined)) continue;
    found.push({
      name: set.name,
      folder: set.folder,
      role,
      ...idsAmong(columns as Int32Array[], !('usedIn' in domain)),
    });
  }
  return found;
}

export function idsUsedIn(table: Candidate): Ids[] {
  const columns = interactionColumns(table);
  if (!columns || !table.profiles.every((profile) => profile?.isWhole)) return [];
  return (['users', 'items'] as const).map((role) => {
    const used = table.profiles.flatMap((profile) => columnNamed(profile, columns[role])?.values.distinct ?? []);
    return { name: table.spec.name, folder: table.folder, table, role, ...idsAmong(used, false) };
  });
}
