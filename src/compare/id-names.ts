// What some IDs are known as. Columns that share such a name share their numbering.
import { type Domain, type EdgeColumn, nounOf, type Part, pathOf, type Space } from '../model/declarations.ts';
import type { FileSet } from '../model/file-set.ts';

/** A part's file, and which of its arrays or lists it is. Two versions of a release have other parts at the same address. */
export function addressOf({ part }: { part: Part }): string {
  return [pathOf({ part }), part.reading.member].join('#');
}

export function spaceName(space: Space): string {
  return `${addressOf(space)} ${space.idColumn ?? space.role}`;
}

/** All of a set's files mean the same by an item's ID, or by a user's, unless they have lists of their own. */
export function nounName(set: FileSet, noun: string): string {
  return `set ${set.name} ${noun}`;
}

export function domainNames(domain: Domain | undefined): string[] {
  if (!domain) return [];
  if ('space' in domain) return [spaceName(domain.space)];
  if ('matrix' in domain) return [`${addressOf(domain.matrix)} ${nounOf(domain.matrix.columns[domain.axis]!)}`];
  return domain.usedIn.map((edges) => `${addressOf(edges)} ${nounOf({ name: '', role: domain.role })}`);
}

export function columnNames(edges: { part: Part }, column: EdgeColumn): string[] {
  const own = [nounOf(column) ?? [], column.name].flat().map((name) => `${addressOf(edges)} ${name}`);
  return [...own, ...domainNames(column.domain)];
}
