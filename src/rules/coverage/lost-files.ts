import type { Data } from '../../model/data.ts';
import { type FileSet, pathsIn, splitOf, splitsOf } from '../../model/file-set.ts';
import type { SetPair } from '../../model/provenance.ts';
import { foldersAbove, pathFrom } from '../../shared/paths.ts';
import { listed } from '../../shared/wording.ts';
import { IDENTITY_RULES } from '../identity/index.ts';
import { judged } from '../judgement.ts';
import { EMPTY_RELEASE, type Judgement, type Release, type Rule, type Subject } from '../rule.ts';
import { SPLITS_RULES } from '../splits/index.ts';

const GUARDS = [...IDENTITY_RULES, ...SPLITS_RULES].filter(({ topic }) => topic === 'identity' || topic === 'leaks');

const KEEP_READABLE = 'Keep the form that the base has, or declare the file under `tables` or `checksum-only`.';

export interface LostFilesSubject extends Subject, SetPair {
  set: FileSet;
  present: ReadonlySet<string>;
  handedOn?: ReadonlySet<string>;
  /** Why each file is unread that the change edited. */
  unread: ReadonlyMap<string, string>;
}

/** The file itself, or the archive that held it. */
function unreadFileOf(path: string, unread: LostFilesSubject['unread']): string | undefined {
  return [path, ...foldersAbove(path)].find((one) => unread.has(one));
}

/** A set that is gone with all its files was removed on purpose. One that left some behind fell apart. */
export function lostFilesSubjects({ provenance, inventory }: Release): LostFilesSubject[] {
  const { removedSets, present, folders, unreadCauses } = inventory;
  const accepted = new Set(folders.flatMap(({ checksumOnly }) => checksumOnly));
  const unread = new Map([...unreadCauses].filter(([path]) => provenance.edited?.has(path) && !accepted.has(path)));
  const broken = removedSets
    .filter((set) => pathsIn([set]).some((path) => present.has(path) || unreadFileOf(path, unread)))
    .map((earlier) => ({ set: { ...earlier, parts: [], promises: [] }, earlier }));
  return [...provenance.base, ...broken].map((pair) => ({
    ...pair,
    name: 'files of the base',
    needs: [],
    present,
    handedOn: provenance.handedOn,
    unread,
  }));
}

/** The files that only those checks of the rule needed which the set no longer gets. */
function pathsOfEndedChecks(rule: Rule, { set, earlier, handedOn }: LostFilesSubject): string[] {
  const [now, before] = [
    rule.subjects({ ...EMPTY_RELEASE, sets: [set] }),
    rule.subjects({ ...EMPTY_RELEASE, sets: [earlier] }),
  ];
  if (now.length >= before.length) return [];
  const goesOn = ({ name }: Subject): boolean => now.some((subject) => subject.name === name);
  // A further split may go, since the main one is still compared, and validation may be merged into another.
  const spared = splitsOf(earlier).filter(
    ({ use, witness, part }) =>
      (witness?.by === 'inferred' && splitOf(set, use)) || (use === 'valid' && handedOn?.has(part.paths[0]!)),
  );
  const parts = [...before.filter(goesOn).flatMap(({ needs }) => needs), ...spared.map(({ part }) => part)];
  const unmissed = new Set(parts.flatMap(({ paths }) => paths));
  return before.flatMap(({ needs }) => needs.flatMap(({ paths }) => paths)).filter((path) => !unmissed.has(path));
}

export function checkLostFiles(subject: LostFilesSubject, data: Data): Judgement {
  const { set, earlier, present, unread } = subject;
  const ended = GUARDS.map((rule) => ({ rule, paths: new Set(pathsOfEndedChecks(rule, subject)) }));
  const paths = [...new Set(pathsIn([earlier]))];
  const found = data.tally();
  for (const path of paths) {
    const inFolder = pathFrom(earlier.folder, path) ?? path;
    const file = unreadFileOf(path, unread);
    if (file && found.addText(inFolder)) found.show({ path }, `It is no longer read. ${unread.get(file)}`);
    // The set may have moved to another folder.
    if (file || present.has(path) || pathsIn([set]).some((now) => pathFrom(set.folder, now) === inFolder)) continue;
    const rules = ended.filter((one) => one.paths.has(path)).map(({ rule }) => rule.id);
    if (rules.length > 0 && found.addText(inFolder)) found.show({ path }, `It is gone, which ends ${listed(rules)}.`);
  }
  const isGone = !paths.some((path) => unreadFileOf(path, unread));
  const judgement = judged(found, paths.length, 'file', {
    fault: (some, verb) =>
      isGone
        ? `${some} of the base ${verb('is', 'are')} gone, which ends a check of identity or leaks.`
        : `${some} of the base changed so that no check reads ${verb('it', 'them')}.`,
    sound: () => 'No check of identity or leaks has lost a file since the base.',
  });
  return isGone ? judgement : { ...judgement, nextStep: KEEP_READABLE };
}
