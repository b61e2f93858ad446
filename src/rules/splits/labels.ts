import type { Data } from '../../model/data.ts';
import { hasRoles, type Part } from '../../model/declarations.ts';
import type { Split } from '../../model/promises.ts';

export function hasLabels(split: Split): boolean {
  return hasRoles(split.labelledBy ?? split, 'label');
}

/** The parts that it takes to read a split with its labels. */
export function labelParts({ part, labelledBy }: Split): Part[] {
  return labelledBy ? [part, labelledBy.part] : [part];
}

/** The label of each row. Undefined without labels, or where a parallel file is out of step, which is a finding of its own. */
export function labelsOf(split: Split, data: Data): Int32Array | undefined {
  const [labels] = hasLabels(split) ? data.edges(split.labelledBy ?? split).by('label') : [];
  return labels?.length === data.edges(split).rows ? labels : undefined;
}
