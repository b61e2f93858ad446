// Judges and words the IDs that have, in one file, what other IDs had on the base.

import { CodeIndex, distinctOf } from '../../columns/code-index.ts';
import { type Code, NONE } from '../../columns/codebook.ts';
import type { RowPlace } from '../../columns/row-origins.ts';
import type { Tally } from '../../columns/tally.ts';
import type { JoinedTable } from '../../compare/joins/joined-table.ts';
import { type Misplaced, pairingOf } from '../../compare/joins/misplaced.ts';
import type { SharedNumbering } from '../../compare/joins/numberings.ts';
import { ComparedTable } from '../../compare/tables/compared-table.ts';
import type { Data } from '../../model/data.ts';
import type { Space } from '../../model/declarations.ts';
import { sumOf } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { counted, figure, forCount, listed, quoted } from '../../shared/wording.ts';
import { pointsOf } from '../judgement.ts';
import type { Judgement } from '../rule.ts';
import type { PairingSubject } from './pairing-subjects.ts';

const MOST_COLUMNS_NAMED = 3;

const fileOf = ({ path }: JoinedTable): string => quoted(baseNameOf(path));

/** What one ID of the numbering stands for. */
function idNounOf({ tables }: SharedNumbering): string {
  const nouns = tables.flatMap(({ noun }) => noun ?? []);
  // A table's key has roles whatever its columns mean, so a table's own IDs are just IDs.
  if (tables.some(({ spaces }) => spaces?.[0].role === 'rows')) return 'ID';
  return nouns.includes('item') ? 'item' : (nouns[0] ?? 'ID');
}

/** The IDs that the table has now, each once. */
function distinctIdsOf(table: JoinedTable, data: Data): Int32Array {
  const [ids] = table.ids(data);
  const distinct = distinctOf(ids);
  return distinct.includes(NONE) ? distinct.filter((id) => id !== NONE) : distinct;
}

/** Of one table's misplaced IDs. */
function faultText(misplaced: readonly Misplaced[], examined: number, noun: string): string {
  const count = sumOf(misplaced, ({ ids }) => ids.length);
  const [{ table, other, ids, holds }] = misplaced as [Misplaced];
  const what = listed([...new Set(misplaced.map((one) => one.what))].slice(0, MOST_COLUMNS_NAMED), 'or');
  const some = `${figure(count)} of ${counted(Math.max(count, examined), noun)}`;
  const rest = other && (other.table === table ? `the ${other.what}` : fileOf(other.table));
  if (ids[0] === holds[0] && rest)
    return `${some} kept the ${what} of the base, though they were renumbered in ${rest}.`;
  const fault = `${some} ${forCount(count, 'has', 'have')} the ${what} that another had on the base.`;
  return `${fault} ${rest ? `This does not go with ${rest}.` : 'Nothing else moved with them.'}`;
}

function renumberingText({ ids }: Misplaced, examined: number, noun: string): string {
  return `${figure(ids.length)} of ${counted(Math.max(ids.length, examined), noun)} ${forCount(ids.length, 'was', 'were')} renumbered, in all files alike.`;
}

interface Described {
  place: RowPlace;
  message: string;
  /** The ID, what it stands for, and whose holding it has. */
  pairing: { id: string; item: string; entity: string };
}

/** Words the ID at a position of `misplaced.ids`. */
function describe(
  { tables }: SharedNumbering,
  misplaced: Misplaced,
  at: number,
  index: CodeIndex,
  data: Data,
): Described {
  const { what, now, other } = misplaced;
  const [id, holds, was] = [misplaced.ids[at]!, misplaced.holds[at]!, misplaced.was[at]!];
  const names = tables.find(({ spaces }) => spaces?.[1].nameColumn)?.spaces?.[1];
  const label = (code: Code): string => {
    const name = names ? data.space(names).nameOf(code) : NONE;
    return name === NONE ? data.idText(code) : `${data.idText(code)} (${data.quote(name)})`;
  };
  const row = Math.max(0, index.rowOf(id));
  const shown = now.ids[row] === id ? now.shown?.[row] : undefined;
  const isTold = shown === undefined || (names !== undefined && shown === data.space(names).nameOf(holds));
  const value = isTold ? '' : `: ${data.quote(shown)}`;
  const pairing = { id: data.idText(id), item: label(was), entity: `that of ${label(holds)}${value}` };
  const place = now.locate(row);
  const elsewhere = other && was !== id ? ` Its ${other.what} in ${fileOf(other.table)} came from ${label(was)}.` : '';
  const own =
    holds === id
      ? `ID ${data.idText(id)} kept its ${what}${value}.`
      : `ID ${was === id ? label(id) : data.idText(id)} has the ${what} that ${label(holds)} had${value}.`;
  return { place, pairing, message: own + elsewhere };
}

function tallyMisplaced(all: readonly Misplaced[], { numbering, table }: Joined, data: Data): Tally {
  const found = data.tally();
  const isOfEntities = table.rows
    ? table.rows.pair.noun === 'triple' && idNounOf(numbering) === 'item'
    : table.promise?.kind === 'link';
  for (const misplaced of all) {
    const index = new CodeIndex(misplaced.now.ids);
    misplaced.ids.forEach((id, at) => {
      if (!found.add(id, misplaced.holds[at]!)) return;
      const { place, message, pairing } = describe(numbering, misplaced, at, index, data);
      found.show(place, message, isOfEntities ? pairing : undefined);
    });
  }
  return found;
}

/** The table's own list, if its names are among what is misplaced. */
function movedListsOf({ table: { spaces }, ids: [id], holds: [source] }: Misplaced, data: Data): Space[] {
  if (!spaces?.every(({ nameColumn }) => nameColumn) || id === source) return [];
  return data.space(spaces[0]).nameOf(id!) === data.space(spaces[1]).nameOf(source!) ? [spaces[0]] : [];
}

/** Each ID against the ID that holds what is its own. */
function plotOf(ids: Int32Array, all: readonly Misplaced[]): [number, number][] {
  const [index, own] = [new CodeIndex(ids), ids.slice()];
  for (const misplaced of all) {
    const now = new CodeIndex(misplaced.was);
    misplaced.holds.forEach((holds, at) => {
      const row = index.rowOf(misplaced.ids[now.rowOf(holds)] ?? holds);
      if (row >= 0) own[row] = misplaced.ids[at]!;
    });
  }
  return pointsOf(ids, own);
}

type Joined = NonNullable<PairingSubject['joined']>;

const RENUMBER_ALL = 'Restore the file from the base. A renumbering must reach every file that uses the IDs.';
const ANNOUNCE =
  'If the renumbering is meant, say so in the release notes: embeddings and results that are keyed by the old IDs no longer fit.';

/** Holds one file against the others of its numbering. */
export function judgeIds(subject: Joined, data: Data): Judgement {
  const { numbering, table, isAccounted } = subject;
  const { misplaced: all, renumbered } = pairingOf(numbering, data);
  const misplaced = all.filter((one) => one.table === table);
  const [ids, noun] = [distinctIdsOf(table, data), idNounOf(numbering)];
  const examined = Math.max(
    ids.length,
    sumOf(misplaced, (one) => one.ids.length),
  );
  const seen = { examined, joined: { ids: ids.length, verified: 0, points: plotOf(ids, misplaced) } };
  if (misplaced.length > 0) {
    const [found, message] = [tallyMisplaced(misplaced, subject, data), faultText(misplaced, examined, noun)];
    return {
      ...seen,
      found,
      message,
      movedLists: movedListsOf(misplaced[0]!, data),
      nextStep: table.source instanceof ComparedTable ? undefined : RENUMBER_ALL,
    };
  }
  if (renumbered?.table === table && !isAccounted) {
    const message = `${renumberingText(renumbered, examined, noun)} No mapping ships.`;
    return {
      ...seen,
      found: tallyMisplaced([renumbered], subject, data),
      message,
      nextStep: ANNOUNCE,
      onlyWarning: true,
    };
  }
  const message = `None of ${counted(examined, noun)} has what another had on the base, apart from the other files.`;
  return { ...seen, found: data.tally(), message };
}
