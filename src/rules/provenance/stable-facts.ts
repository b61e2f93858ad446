import { CodeIndex } from '../../model/code-index.ts';
import { gather, rowsWhere } from '../../model/int-column.ts';
import { compareByName, NamedEdges } from '../../model/named-edges.ts';
import { isNamed, partsWithNames } from '../../model/release.ts';
import { defineRule } from '../../model/rule.ts';
import { movedRows, rowsPairsOf } from '../../model/versions.ts';
import { counted, figure } from '../../model/wording.ts';
import { tallyNamedRows } from '../judgement.ts';

/** Tests whether a row of `now` holds an ID that its name didn't have before. */
function renumberedTest(now: NamedEdges, earlier: NamedEdges): (row: number) => boolean {
  const moved = now.spaces.map(
    (space, at) => new CodeIndex(gather(space!.ids, movedRows(space!, earlier.spaces[at]!))),
  );
  return (row) => moved.some((ids, at) => ids.has(now.edges.columns[at]![row]!));
}

export const stableFacts = defineRule({
  id: 'provenance/stable-facts',
  severity: 'error',
  docs: {
    title: 'stable facts',
    what: 'Facts and likes mean by name what they meant on the base. It fails when most of those that hold a renumbered ID have changed, or most of all the facts.',
    counts: 'facts or likes that the base lacks though it lists their names; 0 while at least half agree',
    why: 'It catches the half repair: a reordered list beside unchanged triples aligns every name and leaves every fact wrong.',
    fix: 'Restore the list, and renumber it together with the files that use it, as `benchlint fix` does.',
    waive: 'If this change corrects facts that were wrong on the base.',
  },
  subjects: ({ provenance }) =>
    provenance.base.flatMap((pair) =>
      rowsPairsOf(pair)
        .filter(({ now, earlier }) => isNamed(now[0]) && isNamed(earlier[0]))
        .map((rows) => ({
          set: pair.set,
          name: rows.what,
          needs: [...rows.now, ...rows.earlier].flatMap(partsWithNames),
          rows,
        })),
    ),
  check({ rows }, data) {
    const [now, earlier] = [NamedEdges.of(data, ...rows.now), NamedEdges.of(data, ...rows.earlier)];
    const { shared, contradicted, onlyThere } = compareByName(now, earlier);
    const fresh = contradicted();
    // Facts that were only added replace none, however many they are.
    const lost = fresh.length > 0 ? onlyThere().length : 0;
    const isRenumbered = renumberedTest(now, earlier);
    const freshRenumbered = Math.min(lost, fresh.filter(isRenumbered).length);
    const halfRepaired =
      freshRenumbered > 0 &&
      freshRenumbered * 2 >
        rowsWhere(now.edges.rows, isRenumbered).length - now.edges.repeats.filter(isRenumbered).length;
    const replaced = rows.what === 'facts' && Math.min(fresh.length, lost) > shared;
    const found = halfRepaired || replaced ? tallyNamedRows(data, now, fresh, 'is not on the base') : data.tally();
    const examined = shared + fresh.length;
    const cause = halfRepaired ? ' A list was renumbered, and the rows that use it were not.' : '';
    const message = `The base lacks ${figure(fresh.length)} of the ${counted(examined, rows.what.slice(0, -1))} whose names it lists.${cause}`;
    return { examined, found, message };
  },
});
