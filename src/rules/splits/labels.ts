import { BLANK } from '../../columns/codebook.ts';
import { gatherOr } from '../../columns/int-column.ts';
import type { RowPlace } from '../../columns/row-origins.ts';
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

/** A split of nodes lists row numbers, and the labels of all nodes are in one table. */
function labelRowsOf(split: Split, data: Data): Int32Array | undefined {
  return split.labelledBy && split.columns[0]!.domain ? data.edges(split).columns[0] : undefined;
}

/** Where a row's label is written, or else the row itself. */
export function placeOfLabel(split: Split, row: number, data: Data): RowPlace {
  const ids = labelRowsOf(split, data);
  return ids ? data.edges(split.labelledBy!).locate(ids[row]!) : data.edges(split).locate(row);
}

/** The label of each row. Undefined without labels, or where a parallel file is out of step, which is a finding of its own. */
export function labelsOf(split: Split, data: Data): Int32Array | undefined {
  const [labels] = hasLabels(split) ? data.edges(split.labelledBy ?? split).by('label') : [];
  const ids = labelRowsOf(split, data);
  if (labels && ids)
    return gatherOr(
      labels,
      ids.map((id) => (id < labels.length ? id : -1)),
      BLANK,
    );
  return labels?.length === data.edges(split).rows ? labels : undefined;
}
