import { unwrappedName } from '../../formats/unwrap.ts';
import { extensionOf, stemOf } from '../split-names.ts';
import { type SetSpec, tablesIn } from '../tables/set-spec.ts';
import { pathsOf, type TableFiles } from '../tables/spec.ts';
import type { Folder } from './folder.ts';

async function isCopy(folder: Folder, path: string, { paths, reading }: TableFiles): Promise<boolean> {
  const original = paths[0]!;
  if (unwrappedName(path) === unwrappedName(original))
    return reading?.format === 'matrix' || (await folder.sample(path)).rows.length > 0;
  const isOfNumbers = reading?.format === 'rows' && reading.columns.every(({ kind }) => kind !== 'name');
  return (
    isOfNumbers &&
    extensionOf(path) === 'npy' &&
    stemOf(path) === stemOf(original) &&
    (await folder.widthOf(path)) === (await folder.widthOf(original))
  );
}

/** A packed file beside its plain one, and an array beside its text. Loaders may read either. */
export async function addCopies(sets: readonly SetSpec[], folder: Folder): Promise<void> {
  const taken = new Set(pathsOf(tablesIn(sets)));
  const comparable = tablesIn(sets).filter(({ id, key }) => (id ?? key) !== undefined);
  for (const original of comparable.flatMap(({ files }) => files).filter(({ paths }) => paths.length === 1))
    for (const path of folder.paths)
      if (!taken.has(path) && (await isCopy(folder, path, original)))
        original.copies = [...(original.copies ?? []), path];
}
