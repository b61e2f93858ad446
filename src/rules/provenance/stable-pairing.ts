import { IdRows } from '../../compare/graphs/id-rows.ts';
import { splitApart } from '../../compare/graphs/split-apart.ts';
import { pairingOf } from '../../compare/joins/misplaced.ts';
import { isListed } from '../../compare/sets.ts';
import type { Data } from '../../model/data.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { tallyEdgeRows } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';
import { judgeIds } from './misplaced-ids.ts';
import { type Cells, judgeColumns, RESTORE } from './moved-columns.ts';
import { type PairingSubject, pairingSubjects } from './pairing-subjects.ts';
import { haveGraphsMoved, judgeRowNumbers, withGraphOfNode, withoutGraphNumbers } from './row-numbers.ts';
import { judgeFacts, stableFacts } from './stable-facts.ts';

/** A split of triples that has a numbering of its own leaves no ID with what another had, since its neighbours changed too. */
function judgeSplits({ joined }: PairingSubject, data: Data): Judgement | undefined {
  const apart = joined?.table.source instanceof IdRows ? splitApart(joined.table.source, data) : undefined;
  if (!apart) return undefined;
  const { split, edges, rows } = apart;
  const some = `${figure(rows.length)} of ${counted(data.edges(split).rows, split.noun)} of ${quoted(split.label)}`;
  return {
    examined: edges.rows,
    found: tallyEdgeRows(data, edges, rows, () => 'The base lacks this row.'),
    message: `${some} are numbered otherwise than the other splits. On the base they had the same numbering.`,
    nextStep: RESTORE,
  };
}

/** The subject's cells, but for IDs whose moves the other files of their numbering have a say on. */
function ownCellsOf(subject: PairingSubject, data: Data): Cells | undefined {
  const [cells, { joined }] = [subject.cells && withoutGraphNumbers(subject.cells), subject];
  if (!cells || !joined) return cells;
  const { numbering, table, isAccounted } = joined;
  if (table.source instanceof IdRows) return pairingOf(numbering, data).misplaced.length > 0 ? undefined : cells;
  const isShared = numbering.tables.length > 1 || isAccounted;
  return { ...cells, covers: (column, split) => !(isShared && column.isKey) && cells.covers(column, split) };
}

export const stablePairing = defineRule({
  id: 'provenance/stable-pairing',
  severity: 'error',
  topic: 'identity',
  needsBase: true,
  fixable: true,
  docs: {
    what: 'No column slipped, was shuffled or changed places with another against its rows, in any table or file of lines, unless it now fits them far better. No split was recoded without the others, and no class took the name of another. No ID has, in some files and not in the others, what another ID had on the base. IDs that were renumbered in all files alike get a warning, unless they have names or a mapping.',
    counts: 'rows or IDs that have what another had on the base',
    why: 'Every key still resolves after a slip or a shuffle, and a model trains on the wrong pairs without an error.',
    fix: `${RESTORE} A renumbering must reach every file that uses the IDs.`,
    waive: 'If the base had these rows wrong, and this change corrects them.',
  },
  subjects: ({ provenance }) => pairingSubjects(provenance).map((subject) => withGraphOfNode(subject, provenance)),
  check(subject, data) {
    if (haveGraphsMoved(subject, data))
      return {
        inconclusive: 'The graphs have other sizes or another order, so their nodes were not lined up with the base.',
      };
    const { joined } = subject;
    const cells = ownCellsOf(subject, data);
    const ids = joined && judgeIds(joined, data);
    const moved =
      cells && (judgeColumns(cells, data) ?? judgeSplits(subject, data) ?? judgeRowNumbers(subject, cells, data));
    const { rows } = joined?.table ?? {};
    const isFaulty = moved?.found.count ?? (ids?.found.count && !ids.onlyWarning);
    if (isFaulty && rows && isListed(rows.pair) && judgeFacts(rows.pair, rows.ids, data).found.count > 0)
      return { inconclusive: `These rows and their list went apart, which ${stableFacts.id} reports.` };
    const examined = subject.cells?.table.linedUp(data).baseRow.length ?? 0;
    return (
      moved ??
      ids ?? {
        examined,
        found: data.tally(),
        message: `No column of ${counted(examined, 'row')} moved against its rows.`,
      }
    );
  },
});
