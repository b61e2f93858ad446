import { kindOfTable } from '../../compare/comparison.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import { hasCells, ownPartsOf } from '../../compare/tables/table.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { readAmong } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { cutsOf, driftsOf, emptiedFilesOf, lostHeadersOf, mergedColumnsOf, overwritesOf } from './lost-rows.ts';
import { newRepeatsOf } from './new-repeats.ts';
import { siblingsOf, tableSubjects } from './table-subjects.ts';

export const stableRows = defineRule({
  id: 'provenance/stable-rows',
  severity: 'error',
  needsBase: true,
  docs: {
    what: 'No table or split of 20 rows or more is cut down to its first rows, or to none, at a loss of over a tenth, or is overwritten with another file. No more than half of a folder’s files of labels are emptied. No table loses its header, or the delimiter between its columns. Where its rows were distinct, those that are added repeat none. Files that had the same examples on the base, such as translations of one test set, still have equally many.',
    counts: 'rows that are gone, that are repeats, or that only one of two such files has',
    why: 'An export with a row limit, a download that broke off, a merge that keeps both sides and an upload of the wrong file all leave a sound file. Scores on translations are compared example by example.',
    fix: 'Export the file again in full, or make the same change to the files that go with it.',
    waive: 'If the rows are meant to go, or to repeat.',
  },
  subjects: ({ provenance }) =>
    tableSubjects(provenance).map((subject) => ({
      ...subject,
      ...siblingsOf(subject.table, provenance),
      copies: provenance.copies ?? new Map<string, string>(),
      handedOn: provenance.handedOn,
    })),
  check({ table, siblings, copies, handedOn }, data) {
    const change = table.linedUp(data);
    // A row that the base couldn't read was there all the same.
    const isWhole = (one: ComparedTable): boolean =>
      one.versions.flatMap(ownPartsOf).every((part) => data.content(part).badRows.count === 0);
    const others = isWhole(table) ? readAmong(siblings, data).filter(isWhole) : [];
    const beside = others.map((other) => other.linedUp(data));
    const drifts = beside.map((other) => driftsOf(change, other));
    const [now] = table.versions;
    // Two items may have one vector, and a list has checks of its own.
    const holdsExamples = ownPartsOf(now).some(hasCells) || ['likes', 'facts'].includes(kindOfTable(now));
    const repeats = holdsExamples && isWhole(table) ? newRepeatsOf(change) : [];
    const cuts = cutsOf(change, data).filter(({ place }) => !handedOn?.has(place.path));
    const faults =
      [
        cuts,
        emptiedFilesOf(change),
        lostHeadersOf(change, beside),
        mergedColumnsOf(change, data),
        overwritesOf(change, copies),
        repeats,
        ...drifts,
      ].find(({ length }) => length > 0) ?? [];
    const found = data.tally();
    for (const { place, count, message } of faults) {
      found.addMany(count, baseNameOf(place.path));
      found.show(place, message);
    }
    const examined = Math.max(...change.tables.map(({ rows }) => rows));
    return {
      examined,
      found,
      message:
        faults[0]?.message ??
        'It was not cut short, repeats no more rows, and keeps up with the files that have its rows.',
      nextStep: faults[0]?.nextStep,
    };
  },
});
