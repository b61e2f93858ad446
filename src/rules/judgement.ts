import type { Data } from '../model/data.ts';
import type { EdgeSet } from '../model/edge-set.ts';
import type { IdSpace } from '../model/id-space.ts';
import type { NamedEdges } from '../model/named-edges.ts';
import type { Edges, FileSet, Space } from '../model/release.ts';
import type { Judgement, Release, Subject } from '../model/rule.ts';
import type { Tally } from '../model/tally.ts';
import { agreeing, counted, figure } from '../model/wording.ts';

/** Words a count as "3 of 10 rows" and then `fault`, or as "All 10 rows" and then `sound`. Each starts with a verb. */
export function judged(
  found: Tally,
  examined: number,
  noun: string,
  words: { fault: string; sound: string },
): Judgement {
  const all = counted(examined, noun);
  const message =
    found.count > 0
      ? `${figure(found.count)} of ${all} ${agreeing(found.count, words.fault)}.`
      : `${examined === 1 ? 'The' : 'All'} ${all} ${agreeing(examined, words.sound)}.`;
  return { examined, found, message };
}

export interface ListSubject extends Subject {
  space: Space;
}

export function listSubjects({ sets }: Release, applies: (space: Space) => unknown): ListSubject[] {
  return sets.flatMap((set: FileSet) =>
    set.spaces.filter(applies).map((space) => ({ set, name: space.label, needs: [space.part], space })),
  );
}

/** Counts the given rows of a list, each known by its ID and its name. */
export function tallyListRows(
  data: Data,
  list: IdSpace,
  rows: Int32Array,
  describe: (row: number) => string,
  found = data.tally(),
): Tally {
  for (const row of rows) if (found.add(list.ids[row]!, list.names[row]!)) found.show(list.locate(row), describe(row));
  return found;
}

/** Counts the given rows of an edge set, each known by all its cells. */
export function tallyEdgeRows(
  data: Data,
  edges: EdgeSet,
  rows: Int32Array,
  describe: (row: number) => string,
  found = data.tally(),
): Tally {
  for (const row of rows) if (found.addRow(edges.columns, row)) found.show(edges.locate(row), describe(row));
  return found;
}

/** Counts the given rows, each known by its names and so under any numbering. */
export function tallyNamedRows(
  data: Data,
  named: NamedEdges,
  rows: Int32Array,
  fault: string,
  found = data.tally(),
): Tally {
  const names = named.namesAt(rows);
  rows.forEach((row, at) => {
    if (found.addRow(names, at)) found.show(named.edges.locate(row), `${data.quoteEach(named.namesOf(row))} ${fault}.`);
  });
  return found;
}

/** Counts one violation that is a fault of these rows as a whole. It is known by them all, so a waiver covers no others. */
export function tallyWhole(data: Data, declared: readonly Edges[]): Tally {
  const rows = data.tally();
  for (const { columns, rows: count } of declared.map((edges) => data.edges(edges))) {
    for (let row = 0; row < count; row++) rows.addRow(columns, row);
  }
  const found = data.tally();
  found.addText(rows.fingerprint);
  return found;
}
