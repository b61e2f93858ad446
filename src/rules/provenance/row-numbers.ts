// Columns of row numbers: splits that list them, and each node's graph.

import { startsWith } from '../../columns/int-column.ts';
import type { JoinedTable } from '../../compare/joins/joined-table.ts';
import { pairingOf } from '../../compare/joins/misplaced.ts';
import { ComparedTable } from '../../compare/tables/compared-table.ts';
import { writtenIn } from '../../compare/tables/rows.ts';
import { slippedIds } from '../../compare/tables/slipped-ids.ts';
import { isOfGraphs } from '../../compare/tables/table.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import type { Edges } from '../../model/declarations.ts';
import { promiseOf, promisesOf, splitOf } from '../../model/file-set.ts';
import type { Provenance } from '../../model/provenance.ts';
import { counted, figure } from '../../shared/wording.ts';
import type { Judgement } from '../rule.ts';
import type { Cells } from './moved-columns.ts';
import type { PairingSubject } from './pairing-subjects.ts';

/** Splits that list row numbers, which moved while the rows that they name did not. */
export function judgeRowNumbers({ joined }: PairingSubject, { table }: Cells, data: Data): Judgement | undefined {
  const change = table.linedUp(data);
  const slip = slippedIds(change);
  const wereRenumbered = ({ source }: JoinedTable): boolean =>
    source instanceof ComparedTable &&
    source !== table &&
    source.linedUp(data).columns.some(({ now, rows }) => now?.isKey && rows.length > 0);
  if (
    !slip ||
    joined?.numbering.tables.some(wereRenumbered) ||
    (joined && pairingOf(joined.numbering, data).renumbered)
  )
    return undefined;
  const [{ columns, rows, locate }] = change.tables;
  const [found, by] = [data.tally(), `${figure(Math.abs(slip.offset))} ${slip.offset < 0 ? 'higher' : 'lower'}`];
  for (const row of slip.rows) {
    const id = writtenIn(columns[0]!)[row]!;
    if (found.add(id))
      found.show(locate(row), `It names ${figure(id)}, where the base has ${figure(id + slip.offset)}.`);
  }
  const message = `The splits' IDs are ${by} than on the base, which puts ${counted(found.count, 'row')} in another split.`;
  return {
    examined: rows,
    found,
    message,
    nextStep: 'Restore the splits from the base, and check whether their IDs count from 0 or from 1.',
  };
}

/** Each node's graph comes in runs, which seem to slip whenever a graph has another size. The edges show whether they did. */
export function withoutGraphNumbers(cells: Cells): Cells {
  const runs = promisesOf(cells.table.set, 'graphs').flatMap((one) => [one.graphOfNode.part, one.graphOfEdge?.part]);
  return {
    ...cells,
    covers: (column, split) =>
      !runs.some((part) => part && part === column.origins[split]?.part) && cells.covers(column, split),
  };
}

export interface CollectionSubject extends PairingSubject {
  /** Set for the nodes and the edges of a collection of graphs: each node's graph, now and on the base. */
  graphOfNode?: Versions<Edges>;
}

export function withGraphOfNode(subject: PairingSubject, { base }: Provenance): CollectionSubject {
  const pair = base.find(({ set }) => set === subject.set);
  const [now, before] = [pair?.set, pair?.earlier].map((set) => set && promiseOf(set, 'graphs')?.graphOfNode);
  const table = subject.cells?.table.versions[0];
  const isAboutGraphs = table && (isOfGraphs(table) || splitOf(table.set!, 'train')?.part === table.pieces[0]!.part);
  if (!now || !before || isAboutGraphs) return subject;
  return { ...subject, graphOfNode: [now, before], needs: [...subject.needs, now.part, before.part] };
}

/** Small graphs look alike. Once they are added, removed or reordered, one node can't be told from another. */
export function haveGraphsMoved({ graphOfNode }: CollectionSubject, data: Data): boolean {
  if (!graphOfNode) return false;
  const [now, base] = bothOf(graphOfNode, (edges) => data.edges(edges).columns[0]!);
  return !startsWith(now, base) && !startsWith(base, now);
}
