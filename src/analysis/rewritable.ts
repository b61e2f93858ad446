import type { Part } from '../model/declarations.ts';

const READ_ONLY = /\.(json|npz|pkl|pickle|pt|pth|mat|safetensors|arrow|feather)(\.gz|\.zip)*$/i;
/** Planetoid's features are pickles too. */
const PLANETOID = /(^|\/)(ind|trans)\.[^/]+\.(x|tx|allx)$/;

export const formOf = ({ reading }: Part): string | undefined =>
  reading.format === 'table' ? reading.form : undefined;
export const hasItemLists = (part: Part): boolean =>
  part.reading.format === 'adjacency' || formOf(part) === 'user and items';

export const isJson = ({ paths }: Part): boolean => paths.every((path) => /\.json(\.gz|\.zip)*$/i.test(path));

/** Whether `benchlint fix --drop` can take rows out of the part. */
export function canDropRows(part: Part): boolean {
  const { format, member } = part.reading;
  if (member !== undefined) return false;
  if (isJson(part)) return format === 'table' && !formOf(part);
  return isRewritable(part) || hasItemLists(part) || formOf(part) === 'sentences' || formOf(part) === 'fasttext';
}

/** Whether `benchlint fix` can write the part again: it is text with a row on each line, `.npy` or Parquet. */
export function isRewritable(part: Part): boolean {
  const hasRows = ['id-list', 'rows', 'table', 'vectors'].includes(part.reading.format);
  const isReadOnly = part.paths.some((path) => READ_ONLY.test(path) || PLANETOID.test(path));
  return hasRows && (formOf(part) ?? 'lines') === 'lines' && !isReadOnly;
}
