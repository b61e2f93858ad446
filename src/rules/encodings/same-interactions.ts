import { compareByName, NamedEdges } from '../../analysis/named-edges.ts';
import {
  type Structure,
  signatureOf,
  splitStructuresOf,
  structuresOf,
  userCountOf,
  usersWithoutCounterpart,
} from '../../analysis/structure.ts';
import type { Data } from '../../model/data.ts';
import { isPairs, partsWithNames, pathOf } from '../../model/declarations.ts';
import { type FileSet, hasNamedInteractions, splitOf, splitsOf } from '../../model/file-set.ts';
import { SPLIT_NAMES, type Split, type SplitName } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, tallyNamedRows } from '../judgement.ts';
import { defineRule, type Judgement, type Subject } from '../rule.ts';
import { againstReference, NOT_SAME_DATA } from './reference.ts';
import { RESPLIT_SHARE } from './thresholds.ts';

interface SplitSubject extends Subject {
  name: SplitName;
  set: FileSet;
  reference: FileSet;
  byName: boolean;
  mayBeSplitApart: boolean;
}

function compareNames({ name, set, reference }: SplitSubject, data: Data): Judgement {
  const [here, there] = [NamedEdges.of(data, splitOf(set, name)!), NamedEdges.of(data, splitOf(reference, name)!)];
  const { shared, onlyHere, onlyThere } = compareByName(here, there);
  const found = tallyNamedRows(data, here, onlyHere, `is not in ${name} of ${quoted(reference.name)}`);
  tallyNamedRows(data, there, onlyThere(), `is not in ${name} of ${quoted(set.name)}`, found);
  const other = quoted(reference.name);
  return judged(found, shared + found.count, 'pair', {
    fault: (some, verb) => `${some} ${verb('is', 'are')} only here or only in ${other}.`,
    sound: (all, verb) => `${all} ${verb('is', 'are')} the same by name in ${other}.`,
  });
}

/** Each side's split together with its training. If training differs, that is its own finding, and the split goes alone. */
function structuresFor(name: SplitName, sets: readonly FileSet[], data: Data): Structure[] {
  if (sets.every((set) => splitOf(set, 'train'))) {
    const all = sets.map((set) => splitStructuresOf(set, data));
    if (name === 'train' || signatureOf(all[0]![0]!) === signatureOf(all[1]![0]!)) {
      return sets.map((set, side) => all[side]![splitsOf(set).indexOf(splitOf(set, name)!)]!);
    }
  }
  return sets.map((set) => structuresOf(data.edges(splitOf(set, name)!))[0]!);
}

function compareStructures({ name, set, reference }: SplitSubject, data: Data): Judgement {
  const [here, there] = structuresFor(name, [set, reference], data) as [Structure, Structure];
  const found = data.tally();
  const rounds = signatureOf(here) === signatureOf(there) ? 0 : here.rounds.length;
  // Each round spreads a difference to the neighbours, so the first round that shows one is nearest to its cause.
  for (let round = 0; round < rounds && found.count === 0; round++) {
    const [ours, theirs] = [usersWithoutCounterpart(here, there, round), usersWithoutCounterpart(there, here, round)];
    const [users, owner, other] = ours.length >= theirs.length ? [ours, set, reference] : [theirs, reference, set];
    const path = pathOf(splitOf(owner, name)!);
    for (const user of users)
      if (found.add(user))
        found.show({ path }, `User ${data.idText(user)} has no counterpart in ${quoted(other.name)}.`);
  }
  return judged(found, Math.max(userCountOf(here), userCountOf(there)), 'user', {
    fault: (some, verb) =>
      `${some} ${verb('has', 'have')} no counterpart in ${quoted(reference.name)} under any numbering.`,
    sound: (all, verb) =>
      `${all} ${verb('has', 'have')} interactions that are consistent with ${quoted(reference.name)}, which is all that can be told without names.`,
  });
}

function haveSameWhole({ set, reference, byName }: SplitSubject, data: Data): boolean {
  const [here, there] = [set, reference].map((side) => splitsOf(side)) as [Split[], Split[]];
  if (!byName)
    return signatureOf(structuresOf(data.union(here))[0]!) === signatureOf(structuresOf(data.union(there))[0]!);
  const { shared, onlyHere, onlyThere } = compareByName(NamedEdges.of(data, ...here), NamedEdges.of(data, ...there));
  return Math.max(onlyHere.length, onlyThere().length) <= RESPLIT_SHARE * shared;
}

export const sameInteractions = defineRule<SplitSubject>({
  id: 'encodings/same-interactions',
  severity: 'error',
  topic: 'agreement',
  docs: {
    what: 'File sets that encode the same data have the same pairs in each split. Matrices have no names, so they are compared by a signature that ignores numbering.',
    counts: 'pairs, by name, on one side only; for a matrix, users with no counterpart',
    why: 'Methods that read different file sets would be trained or scored on different interactions.',
    fix: `Split once, and export every file set from that split. ${NOT_SAME_DATA}`,
    waive: 'If results on the two file sets are never compared.',
  },
  subjects: (release) =>
    againstReference(release).flatMap(({ set, reference, mayBeSplitApart }) => {
      const byName = hasNamedInteractions(set) && hasNamedInteractions(reference);
      return SPLIT_NAMES.filter((name) => [set, reference].every((side) => isPairs(splitOf(side, name)))).map(
        (name) => {
          const needs = [set, reference].flatMap((side) =>
            byName
              ? (mayBeSplitApart ? splitsOf(side) : [splitOf(side, name)!]).flatMap(partsWithNames)
              : splitsOf(side).map(({ part }) => part),
          );
          return { set, name, needs, reference, byName, mayBeSplitApart };
        },
      );
    }),
  check(subject, data) {
    const judgement = (subject.byName ? compareNames : compareStructures)(subject, data);
    if (
      !subject.mayBeSplitApart ||
      judgement.found.count <= RESPLIT_SHARE * judgement.examined ||
      !haveSameWhole(subject, data)
    )
      return judgement;
    const message = `${judgement.message} Together their splits hold much the same pairs, so they seem to be two splits of one dataset.`;
    return { ...judgement, message, onlyWarning: true, nextStep: NOT_SAME_DATA };
  },
});
