import { isDataFile, isHidden, sideFolders } from '../discovery/data-files.ts';
import type { FileSet } from '../model/file-set.ts';
import { graphOf, promiseOf, spaceOf } from '../model/file-set.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { foldersAbove } from '../shared/paths.ts';
import { figure, quoted, someOf } from '../shared/wording.ts';

const MOST_NAMED = 8;

/** Why no names tell whether the set's items are their entities, if it joins the two. */
function whyUnnamed(set: FileSet): string | undefined {
  const alignment = promiseOf(set, 'aligned');
  if (alignment?.byName || spaceOf(set, 'rows')) return undefined;
  if (promiseOf(set, 'link')) return 'items reach entities through a map';
  if (alignment) return 'the config says that their names differ';
  return graphOf(set) && 'no lists name both items and entities';
}

function setNotes(sets: readonly FileSet[]): string[] {
  const namesByNote = new Map<string, string[]>();
  for (const set of sets) {
    const why = whyUnnamed(set);
    for (const note of [...set.notes, ...(why ? [`Identity can't be verified by name, because ${why}.`] : [])])
      namesByNote.set(note, [...(namesByNote.get(note) ?? []), set.name]);
  }
  return [...namesByNote].map(([note, names]) => (names.join() === '.' ? note : `${someOf(names)}: ${note}`));
}

/** What the audit could not see, and how it read what was open to doubt. */
export function notesOf({ sets, paths, files, readPaths }: OpenRelease): string[] {
  const visible = paths.filter((path) => !isHidden(path));
  const refused = visible.flatMap((path) =>
    files.get(path)!.refused ? `${quoted(path)} ${files.get(path)!.refused}, and was not read.` : [],
  );
  const side = sideFolders(paths);
  const leftOut = new Set(
    paths
      .filter((path) => isDataFile(path) && !readPaths.has(path))
      .flatMap((path) => foldersAbove(path).findLast((folder) => side.has(folder)) ?? []),
  );
  return [
    ...setNotes(sets),
    ...refused.slice(0, MOST_NAMED),
    ...(refused.length > MOST_NAMED ? [`${figure(refused.length - MOST_NAMED)} more files were not read.`] : []),
    ...(leftOut.size > 0
      ? [
          `Folders of results, logs, docs and tests are no part of the release, so the audit left out ${someOf([...leftOut])}.`,
        ]
      : []),
  ];
}
