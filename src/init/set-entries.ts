// File sets as the config has them.

import type { SetReference } from '../discovery/tables/set-spec.ts';
import type { FileSet } from '../model/file-set.ts';
import type { Witness } from '../model/promises.ts';
import { nameGiver } from '../shared/names.ts';
import { baseNameOf } from '../shared/paths.ts';

/** A setting of the config, and why it is believed. */
export interface Setting {
  keys: string[];
  value: string;
  witness: Witness;
}

/** One entry declares all the sets of a layout in a folder, folds included. */
export function entryNamesOf(sets: readonly FileSet[], taken: readonly string[]): Map<FileSet, string> {
  const nameFor = nameGiver(['runs', ...taken]);
  const names = new Map<FileSet, string>();
  for (const set of sets) {
    const first = sets.find(({ folder, layout }) => folder === set.folder && layout === set.layout)!;
    const short = set.folder === '.' ? set.layout : baseNameOf(set.folder);
    const isShared = sets.some(({ folder }) => folder !== set.folder && baseNameOf(folder) === short);
    names.set(set, names.get(first) ?? nameFor(isShared ? set.folder : short));
  }
  return names;
}

/** A set's name once its entry has one. It loses the suffix that told it from the other layouts of its folder. */
export function nameAfter(set: FileSet, entry: string): string {
  const variant = set.variant?.replace(new RegExp(`^${set.layout}-?`), '');
  return variant ? `${entry}#${variant}` : entry;
}

/** A reference is the entry's if each of its sets has it, and otherwise that one set's. */
export function referenceSettings(
  references: readonly SetReference[],
  entries: ReadonlyMap<FileSet, string>,
): Setting[] {
  return [...entries].flatMap(([set, entry]) => {
    const siblings = [...entries].filter(([, other]) => other === entry);
    return references
      .filter((reference) => reference.set === set.name)
      .map(({ noun, target, witness }) => {
        const isShared = siblings.every(([{ name }]) =>
          references.some((other) => other.set === name && other.noun === noun && other.target === target),
        );
        const place = isShared ? ['references'] : ['references-of', nameAfter(set, entry)];
        return { keys: ['sets', entry, ...place, noun], value: target, witness };
      });
  });
}
