import { type Counter, declaredCounter, usedCounter } from '../../analysis/counts.ts';
import { overlapOf } from '../../analysis/join.ts';
import type { Data } from '../../model/data.ts';
import { pathOf, ROLE_NOUNS, type Space } from '../../model/declarations.ts';
import { type FileSet, spaceOf } from '../../model/file-set.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { defineRule, type Judgement, type Subject } from '../rule.ts';
import { againstReference, NOT_SAME_DATA } from './reference.ts';

interface Members extends Subject {
  name: 'users' | 'items';
  set: FileSet;
  reference: FileSet;
  sides: { lists: [Space, Space] } | { counters: [Counter, Counter] };
}

function sidesOf(set: FileSet, reference: FileSet, role: Members['name']): Members['sides'] | undefined {
  const [here, there] = [spaceOf(set, role), spaceOf(reference, role)];
  if (here?.nameColumn && there?.nameColumn) return { lists: [here, there] };
  // A list may name more than the rows use, so like is compared with like.
  for (const counterOf of [declaredCounter, usedCounter]) {
    const [ours, theirs] = [counterOf(set, role), counterOf(reference, role)];
    if (ours && theirs) return { counters: [ours, theirs] };
  }
  return undefined;
}

function compareNames({ name, set, reference }: Members, lists: [Space, Space], data: Data): Judgement {
  const [here, there] = [data.space(lists[0]), data.space(lists[1])];
  const { shared, sameId, onlyHere } = overlapOf(here, there);
  const found = data.tally();
  const sides = [
    { list: here, rows: onlyHere, other: reference },
    { list: there, rows: overlapOf(there, here).onlyHere, other: set },
  ];
  for (const { list, rows, other } of sides) {
    for (const row of rows)
      if (found.add(list.names[row]!))
        found.show(list.locate(row), `${data.quote(list.names[row]!)} is not in ${quoted(other.name)}.`);
  }
  const examined = shared + found.count;
  const all = counted(examined, ROLE_NOUNS[name]);
  const message =
    found.count > 0
      ? `${figure(found.count)} of ${all} are only here or only in ${quoted(reference.name)}.`
      : `It has the same ${all} as ${quoted(reference.name)}. ${figure(shared - sameId)} of them have another ID, which is legal.`;
  return { examined, found, message, joined: name === 'items' ? { ids: examined, verified: shared } : undefined };
}

function compareCounts({ name, reference }: Members, counters: [Counter, Counter], data: Data): Judgement {
  const [here, there] = [counters[0].count(data).rows, counters[1].count(data).rows];
  const found = data.tally();
  const message = `It has ${counted(here, ROLE_NOUNS[name])}, and ${quoted(reference.name)} has ${figure(there)}.`;
  found.addMany(Math.abs(here - there), `${here} ${name}`);
  if (found.count > 0) found.show({ path: pathOf({ part: counters[0].needs[0]! }) }, message);
  return { examined: Math.max(here, there), found, message };
}

export const sameMembers = defineRule<Members>({
  id: 'encodings/same-members',
  severity: 'error',
  topic: 'agreement',
  docs: {
    what: 'File sets that encode the same data have the same users and the same items by name. Their numbering may differ.',
    counts: 'names on one side only; for a matrix, the difference in count',
    why: 'Methods that read different file sets are compared in one table, as if on the same data.',
    fix: `Export every file set from the same snapshot. ${NOT_SAME_DATA}`,
    waive: 'If one encoding must leave some out, and the results say so.',
  },
  subjects: (release) =>
    againstReference(release).flatMap(({ set, reference }) =>
      (['users', 'items'] as const).flatMap((name) => {
        const sides = sidesOf(set, reference, name);
        if (!sides) return [];
        const needs =
          'lists' in sides ? sides.lists.map(({ part }) => part) : sides.counters.flatMap((counter) => counter.needs);
        return { set, name, needs, reference, sides };
      }),
    ),
  check(subject, data) {
    const { sides } = subject;
    return 'lists' in sides ? compareNames(subject, sides.lists, data) : compareCounts(subject, sides.counters, data);
  },
});
