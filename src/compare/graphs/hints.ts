// The file that a column's IDs come from may show how they were renumbered, which is hard to tell from rows of IDs alone.

import { isExtensionOf, soleRowsByName } from '../../analysis/join.ts';
import { CodeIndex, distinctOf } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { areEqual, concatenate, differing, gather, gatherOr, positionsOf } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type EdgeColumn, type Edges, listOf, nounOf, type Part, type Space } from '../../model/declarations.ts';
import type { LoadedSpace } from '../../model/loaded-space.ts';
import { pairColumns } from '../columns/pair-columns.ts';
import { pairRows } from '../rows/pair-rows.ts';
import { loadTables } from '../tables/load.ts';
import { hasCells, tableOfList } from '../tables/table.ts';
import { LEAST_RENUMBERED } from '../thresholds.ts';
import { bothOf, type Versions } from '../versions.ts';
import type { ComparedRows, Guess } from './compared-rows.ts';
import type { IdRows } from './id-rows.ts';

export type Origins = Omit<Guess, 'side'>;

export interface Hint {
  needs: Part[];
  guess(data: Data): Origins | undefined;
}

function guessByName([now, base]: Versions<LoadedSpace>): Origins {
  if (isExtensionOf(now, base) && now.byName.distinct === now.rows && now.byId.distinct === now.rows)
    return { ids: now.ids, origins: now.ids };
  const byName = gatherOr(base.ids, soleRowsByName(now, base), NONE);
  const namesThen = base.namesOf(now.ids);
  // Among repeated names, one that stands at its old ID may be its neighbour, if any of them moved.
  const unsettled = new CodeIndex(
    concatenate([
      gather(now.names, differing(now.names, namesThen)),
      gather(base.names, differing(base.names, now.namesOf(base.ids))),
    ]),
  );
  const isOwn = (row: number): boolean => !unsettled.has(now.names[row]!) || !base.byName.has(now.names[row]!);
  const claimed = new CodeIndex(byName);
  const origins = byName.map((origin, row) =>
    origin === NONE && isOwn(row) && !claimed.has(now.ids[row]!) ? now.ids[row]! : origin,
  );
  return { ids: now.ids, origins };
}

/** What a row says stands in for its name. */
export function guessByContent(spaces: Versions<Space>, data: Data): Origins | undefined {
  const tables = loadTables(bothOf(spaces, tableOfList), data);
  const { pairs } = pairColumns(tables);
  if (pairs.every(([now, base]) => areEqual(now.values, base.values)) || pairs.length < 2) return undefined;
  const [now, base] = bothOf(spaces, (space) => data.space(space).ids);
  const { partners } = pairRows({ tables, columns: pairs }, { byContentOnly: true });
  const found = gatherOr(base, partners, NONE);
  const claimed = new CodeIndex(found);
  return {
    ids: now,
    origins: found.map((origin, row) => (origin === NONE && !claimed.has(now[row]!) ? now[row]! : origin)),
  };
}

export function guessByRows(compared: ComparedRows, side: number): Origins | undefined {
  if (compared.isStill || compared.isEdited || !compared.isRecognisable) return undefined;
  const explained = compared.gained - positionsOf(compared.tracedMatches, -1).length;
  if (explained <= Math.min(compared.renumbered, LEAST_RENUMBERED * compared.matches.length)) return undefined;
  const used = concatenate(compared.versions[0].columns.filter((_, at) => compared.sides[at] === side));
  const ids = distinctOf(used);
  return { ids, origins: compared.originsOf(side, ids) };
}

/** The list or the table that a column refers to in both versions. */
export function listHintOf(columns: Versions<EdgeColumn>): Hint | undefined {
  const [now, earlier] = bothOf(columns, listOf);
  if (!now || !earlier) return undefined;
  const needs = [now.part, earlier.part];
  if (now.nameColumn && earlier.nameColumn)
    return { needs, guess: (data) => guessByName([data.space(now), data.space(earlier)]) };
  return needs.every(hasCells) ? { needs, guess: (data) => guessByContent([now, earlier], data) } : undefined;
}

/** The interactions whose users or items a column refers to in both versions. */
export function rowsHintOf(
  columns: Versions<EdgeColumn>,
  rowsOf: (edges: Versions<readonly Edges[]>) => IdRows,
): Hint | undefined {
  const [now, earlier] = columns.map(({ domain }) => (domain && 'usedIn' in domain ? domain : undefined));
  if (!now || !earlier) return undefined;
  const rows = rowsOf([now.usedIn, earlier.usedIn]);
  const at = rows.columns.findIndex((column) => nounOf(column) === now.role);
  return at < 0 ? undefined : { needs: rows.needs, guess: (data) => guessByRows(rows.compared(data), rows.sides[at]!) };
}

/** The IDs as the base had them. One without an origin differs from every old ID, and from the others like it. */
export function inBaseIds(column: Int32Array, { ids, origins }: Origins): Int32Array {
  const found = new CodeIndex(ids).rowsOf(column);
  return column.map((id, row) => (origins[found[row]!] === NONE ? id ^ 0x40000000 : (origins[found[row]!] ?? id)));
}
