import { CONFIG_NAMES, LOCK_NAME } from '../config/own-files.ts';
import { isHidden } from '../layouts/data-files.ts';
import { baseNameOf, folderOf } from '../model/paths.ts';
import type { FileSet } from '../model/release.ts';
import { figure, listed, quoted } from '../model/wording.ts';
import type { OpenRelease } from './open-release.ts';

const MOST_NAMED = 8;

export function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return listed([...names.slice(0, MOST_NAMED).map(quoted), ...(more > 0 ? [`${figure(more)} more`] : [])]);
}

function lacksNameJoin({ layout, graph, alignment, itemMap }: FileSet): boolean {
  if (layout === 'tables' || layout === 'triples' || alignment?.byName) return false;
  return graph !== undefined || itemMap !== undefined || alignment !== undefined;
}

function setNotes(sets: readonly FileSet[]): string[] {
  const namesByNote = new Map<string, string[]>();
  for (const set of sets) {
    const why = set.itemMap
      ? 'items reach entities through a map'
      : set.alignment
        ? 'the config says that their names differ'
        : 'no lists name both items and entities';
    for (const note of [
      ...(set.notes ?? []),
      ...(lacksNameJoin(set) ? [`Identity can't be verified by name, because ${why}.`] : []),
    ]) {
      namesByNote.set(note, [...(namesByNote.get(note) ?? []), set.name]);
    }
  }
  return [...namesByNote].map(([note, names]) => `${someOf(names)}: ${note}`);
}

/** What the audit could not see, and how it read what was open to doubt. */
export function notesOf({ sets, paths, files }: OpenRelease): string[] {
  const visible = paths.filter((path) => !isHidden(path));
  const refused = visible.flatMap((path) =>
    files.get(path)!.refused ? `${quoted(path)} ${files.get(path)!.refused}, and was not read.` : [],
  );
  const ownNames: readonly string[] = [...CONFIG_NAMES, LOCK_NAME];
  const nested = visible.filter((path) => folderOf(path) !== '.' && ownNames.includes(baseNameOf(path)));
  return [
    ...setNotes(sets),
    ...refused.slice(0, MOST_NAMED),
    ...(refused.length > MOST_NAMED
      ? [`${figure(refused.length - MOST_NAMED)} more links or special files were not read.`]
      : []),
    ...(nested.length > 0
      ? [`${someOf(nested)} had no effect: a config or a lockfile applies only when its own folder is audited.`]
      : []),
  ];
}
