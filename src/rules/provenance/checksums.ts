import type { Data } from '../../model/data.ts';
import type { Measure } from '../../model/inventory.ts';
import type { StatedChecksum } from '../../model/promises.ts';
import type { LockState } from '../../model/provenance.ts';
import { folderOf, pathFrom, pathIn } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { compareText, counted, figure, quoted } from '../../shared/wording.ts';
import { judged, type Message, promised } from '../judgement.ts';
import { defineRule, type Judgement, type Subject } from '../rule.ts';

const KEEP_LINE_ENDS = 'Mark the data files `-text` in .gitattributes, so that git leaves their line ends alone.';

type LockSubject = Subject & { lock: LockState };
type StatedSubject = Subject & { promise: StatedChecksum; measure: Measure | Problem | undefined };

function faultOf(
  path: string,
  { onlyLineEnds }: LockState,
  before?: { bytes: number },
  now?: { bytes: number },
): string {
  if (!now) return 'It is in the lockfile, but missing.';
  if (!before) return 'It is not in the lockfile.';
  return onlyLineEnds.has(path)
    ? 'Only its line ends differ.'
    : `It has changed: ${counted(now.bytes, 'byte')}, and ${figure(before.bytes)} in the lockfile.`;
}

function checkLock({ lock }: LockSubject, data: Data): Judgement {
  const [locked, present] = [
    new Map(lock.locked.map((file) => [file.path, file])),
    new Map(lock.found.map((file) => [file.path, file])),
  ];
  const paths = [...new Set([...locked.keys(), ...present.keys()])].sort(compareText);
  const found = data.tally();
  for (const path of paths) {
    const [before, now] = [locked.get(path), present.get(path)];
    if (before?.sha256 !== now?.sha256 && found.addText(`${path} ${now?.sha256}`))
      found.show({ path: pathIn(folderOf(lock.path), path) }, faultOf(path, lock, before, now));
  }
  const converted = lock.onlyLineEnds.size;
  const aside = converted > 0 ? ` In ${figure(converted)} of them only the line ends differ.` : '';
  const fault: Message = (some, verb) => `${some} ${verb('is', 'are')} changed, missing or unlisted.${aside}`;
  const sound: Message = (all, verb) => `${all} ${verb('matches', 'match')} the lockfile.`;
  return {
    ...judged(found, paths.length, 'file', { fault, sound }),
    nextStep: converted === found.count ? KEEP_LINE_ENDS : undefined,
  };
}

function differenceOf({ bytes, hash }: StatedChecksum, measure: Measure | undefined): string | undefined {
  if (!measure) return 'It is missing.';
  if (measure.onlyLineEnds) return 'Only its line ends differ.';
  if (bytes !== undefined && bytes !== measure.bytes)
    return `It has ${counted(measure.bytes, 'byte')}, and the descriptor states ${figure(bytes)}.`;
  if (!hash || hash.hex.toLowerCase() === measure.hex) return undefined;
  return `Its ${quoted(hash.algorithm)} is ${quoted(measure.hex!)}, and the descriptor states ${quoted(hash.hex)}.`;
}

function checkStated({ name, promise, measure }: StatedSubject, data: Data): Judgement {
  if (measure instanceof Problem) throw measure;
  const found = data.tally();
  const difference = differenceOf(promise, measure);
  if (!difference) return { examined: 1, found, message: `${quoted(name)} is as its descriptor states.` };
  found.addText(`${measure?.bytes} ${measure?.hex} ${promise.bytes} ${promise.hash?.hex}`);
  found.show({ path: promise.path }, difference);
  const doubt = measure?.mayHoldOtherFiles ? ' Files that DVC ignores, or hidden ones, may be why.' : '';
  return {
    examined: 1,
    found,
    message: `${quoted(name)} is not as its descriptor states. ${difference}${doubt}`,
    onlyWarning: measure?.onlyLineEnds || measure?.mayHoldOtherFiles,
    nextStep: measure?.onlyLineEnds
      ? KEEP_LINE_ENDS
      : 'If the change is meant, update the descriptor. Otherwise restore the file.',
  };
}

export const checksums = defineRule<LockSubject | StatedSubject>({
  id: 'provenance/checksums',
  severity: 'error',
  topic: 'lock',
  judgesValues: true,
  docs: {
    what: 'With a `benchlint.lock.json`, the data files in its folder are exactly those that it lists. A file has the checksum and the size that a descriptor states, and there a difference only in line ends is a warning.',
    counts: 'changed, missing or unlisted data files',
    why: 'Results are comparable only on the same bytes, and the lockfile makes every change a deliberate one.',
    fix: 'If the change is meant, run `benchlint lock` and commit the lockfile. Otherwise restore the files.',
    waive: 'Never. Lock again, or update the descriptor.',
  },
  subjects: ({ sets, provenance: { lock }, inventory }) => [
    ...(lock ? [{ set: { name: folderOf(lock.path) }, name: 'files', needs: [], lock }] : []),
    ...promised({ sets }, 'checksum').map((one) => ({
      ...one,
      name: pathFrom(one.set.folder, one.promise.path) ?? one.promise.path,
      measure: inventory.measures.get(one.promise),
    })),
  ],
  check: (subject, data) => ('lock' in subject ? checkLock(subject, data) : checkStated(subject, data)),
});
