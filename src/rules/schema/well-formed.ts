import type { Data } from '../../model/data.ts';
import { type Part, partName } from '../../model/declarations.ts';
import { type FileSet, promiseOf, splitOf } from '../../model/file-set.ts';
import type { UsualFiles } from '../../model/promises.ts';
import { counted, forCount, listed, quoted } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule, type Judgement, type Release, type Subject } from '../rule.ts';

type FileSubject = Subject & { part: Part };
type FolderSubject = Subject & { set: FileSet; usual: UsualFiles['files'] };

/** A sibling is a set that encodes the same data, or else the set itself. */
function folderSubject(set: FileSet, { sameData }: Release): FolderSubject[] {
  const siblings = sameData.find(({ sets }) => sets.includes(set))?.sets ?? [set];
  const hasValidation = siblings.some((sibling) => splitOf(sibling, 'valid'));
  const usual = (promiseOf(set, 'files')?.files ?? []).filter(({ optional }) => !optional || hasValidation);
  return usual.length > 0 ? [{ set, name: 'files', needs: [], usual }] : [];
}

function checkFolder({ usual }: FolderSubject, data: Data): Judgement {
  const missing = usual.filter(({ present }) => !present).map(({ name }) => name);
  const found = data.tally();
  for (const name of missing) found.addText(name);
  const names = listed(missing.map(quoted));
  const message =
    missing.length > 0
      ? forCount(
          missing.length,
          `It has no ${names}. The checks that need that file were not made.`,
          `It lacks ${names}. The checks that need those files were not made.`,
        )
      : `It has the ${counted(usual.length, 'file')} that its checks need.`;
  return {
    examined: usual.length,
    found,
    message,
    onlyWarning: true,
    nextStep: 'Ship what is missing, or waive this if the release has no such files.',
  };
}

function checkFile({ part }: FileSubject, data: Data): Judgement {
  const { records, badRows, quirks } = data.content(part);
  if (badRows.count > 0 || quirks.length === 0) {
    const judgement = judged(badRows, records, 'row', {
      fault: (some) => `${some} can't be read. The other checks go on with the rest.`,
      sound: (all, verb) => `${all} ${verb('was', 'were')} read.`,
    });
    return { ...judgement, areUnread: true };
  }
  return {
    examined: records,
    found: quirks.reduce((all, { found }) => all.absorb(found), data.tally()),
    message: [...new Set(quirks.map(({ message }) => message))].slice(0, 3).join(' '),
    nextStep: quirks[0]!.nextStep,
    onlyWarning: !quirks.some(({ misleadsLoaders }) => misleadsLoaders),
    // A descriptor's own tool is known to stumble there.
    isGuess: !(part.reading.format === 'table' && part.reading.isStrict),
  };
}

export const wellFormed = defineRule<FileSubject | FolderSubject>({
  id: 'schema/well-formed',
  severity: 'error',
  topic: 'form',
  judgesValues: true,
  docs: {
    title: 'well-formed',
    what: 'Every row of every file can be read. An oddity that leaves the reading exact, a skipped line that could have been a row, a file that can be read in two ways, and a missing split are only warnings. A stray quote that makes loaders join rows is an error where the base had none.',
    counts: "rows that can't be read; odd rows; missing files",
    why: 'Loaders crash on such rows, or worse, read them as something else.',
    fix: 'Mend or remove those rows.',
    waive: 'If the loaders are known to skip them.',
  },
  subjects: (release) =>
    release.sets.flatMap((set) => [
      ...set.parts.map((part) => ({ set, name: partName(part), needs: [part], part, witness: part.witness })),
      ...folderSubject(set, release),
    ]),
  check: (subject, data) => ('part' in subject ? checkFile(subject, data) : checkFolder(subject, data)),
});
