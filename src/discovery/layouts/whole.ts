import { sumOf } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { quoted } from '../../shared/wording.ts';
import { stemOf } from '../split-names.ts';
import { type Holds, type TableFiles, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Folder } from './folder.ts';

/** The size of a whole, over that of its splits. */
const WHOLE_SIZE = { least: 0.95, most: 1.2 };

/** The candidate that is most nearly as large as the splits together is what they were cut from. */
export function wholeAmong(
  candidates: readonly TableFiles[],
  splits: readonly TableFiles[],
  folder: Folder,
  fields: Partial<TableSpec>,
): TableSpec[] {
  const bytesOf = ({ paths }: TableFiles): number => folder.files.get(paths[0]!)!.bytes;
  const cut = sumOf(splits, bytesOf);
  const [whole] = candidates
    .filter((one) => bytesOf(one) >= WHOLE_SIZE.least * cut && bytesOf(one) <= WHOLE_SIZE.most * cut)
    .sort((left, right) => Math.abs(bytesOf(left) - cut) - Math.abs(bytesOf(right) - cut));
  if (!whole) return [];
  const evidence = `${quoted(baseNameOf(whole.paths[0]!))} is about as large as the splits together.`;
  const holds: Holds = {
    kind: 'whole',
    splits: splits.map(({ split }) => split!),
    witness: { by: 'inferred', evidence },
  };
  return [tableOf(stemOf(whole.paths[0]!), [whole], { ...fields, holds })];
}
