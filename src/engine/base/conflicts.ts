// Whether an ID means the same in two versions, as far as their lists and their rows of IDs show.
import { overlapOf } from '../../analysis/join.ts';
import { NONE } from '../../columns/codebook.ts';
import { kindOfTable } from '../../compare/comparison.ts';
import { isListed, type NumberingPair, numberingPairsOf, type RowsPair, rowsPairsOf } from '../../compare/sets.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import type { Data } from '../../model/data.ts';
import { goesByName, listOf } from '../../model/declarations.ts';
import { figure, quoted } from '../../shared/wording.ts';

export interface SpaceDiff {
  set: string;
  space: string;
  /** Names that both have, and how many of those have the same ID in both. */
  shared: number;
  sameId: number;
  added: number;
  removed: number;
  /** IDs of removed names that now stand for another name. */
  reused: number;
}

export interface Compatibility {
  set: string;
  space?: SpaceDiff;
  /** Why an ID doesn't mean the same in both. */
  conflict?: string;
  /** Why the lack of a conflict proves little. */
  caveat?: string;
}

function subjectOf(set: string, what: string): string {
  return set === '.' ? `The ${what}` : `The ${what} of ${quoted(set)}`;
}

function ofLists({ role, now, earlier }: NumberingPair, { columns }: TableChange, data: Data): Compatibility {
  const [after, before, set] = [data.space(now.space), data.space(earlier.space), now.set.name];
  const { shared, sameId, onlyHere: gone } = overlapOf(before, after);
  const reused = gone.filter((row) => after.nameOf(before.ids[row]!) !== NONE).length;
  const space = {
    set,
    space: role,
    shared,
    sameId,
    added: overlapOf(after, before).onlyHere.length,
    removed: gone.length,
    reused,
  };
  // A list's names are the source's own IDs. A table's are text, of which a few get corrected.
  const renamed = columns.find((change) => change.now?.isName)?.rows.length ?? 0;
  const isCorrected = role === 'rows' && reused <= renamed && renamed <= shared;
  const conflict =
    sameId < shared
      ? `have another ID for ${figure(shared - sameId)} of ${figure(shared)} shared names`
      : reused > 0 && !isCorrected && `have another name at ${figure(reused)} of their IDs`;
  return { set, space, conflict: conflict ? `${subjectOf(set, role)} ${conflict}.` : undefined };
}

/** Rows show a renumbering that no list does where they have other IDs, or where most of them were replaced. */
function ofRows(set: string, rows: RowsPair, { baseRow, added, removed, columns }: TableChange): Compatibility {
  const subject = subjectOf(set, `${rows.noun}s`);
  const replaced = Math.min(added.length, removed.length);
  const isMostly = replaced > baseRow.length - added.length;
  const isByName = goesByName(rows.now[0]!) && goesByName(rows.earlier[0]!);
  const isRenumbered = columns.some(({ now }) => now?.ids && now.written && !listOf(now.ids));
  if (isMostly && isListed(rows))
    return { set, conflict: `${subject} mostly differ by name, as when a list and its rows are renumbered apart.` };
  if (isRenumbered || (isMostly && !isByName))
    return { set, conflict: `${subject} differ by ID, in a way that points to a renumbering.` };
  const lack = isListed(rows) ? 'have a column without names' : 'have no names';
  const caveat = `${subject} ${lack}. They are consistent with one numbering, which can't be verified by name.`;
  return { set, caveat: isByName ? undefined : caveat };
}

/** The two lists, where a table is a numbering in both versions. */
export function listsIn({ versions: [now, base] }: ComparedTable): NumberingPair | undefined {
  return numberingPairsOf({ set: now.set!, earlier: base.set! }).find(
    (lists) => lists.now.space.part === now.pieces[0]!.part && lists.earlier.space.part === base.pieces[0]!.part,
  );
}

export function compatibilityOf(table: ComparedTable, data: Data): Compatibility[] {
  const [now, base] = table.versions;
  const lists = listsIn(table);
  const rows = rowsPairsOf({ set: now.set!, earlier: base.set! }).find(({ what }) => what === kindOfTable(now));
  return [
    ...(lists ? [ofLists(lists, table.linedUp(data), data)] : []),
    ...(rows ? [ofRows(table.set.name, rows, table.linedUp(data))] : []),
  ];
}
