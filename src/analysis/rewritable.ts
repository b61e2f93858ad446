import type { Part } from '../model/declarations.ts';

const READ_ONLY = /\.(json|npz|pkl|pickle|pt|pth|mat|safetensors|arrow|feather)(\.gz|\.zip)*$/i;
/** Planetoid's features are pickles too. */
const PLANETOID = /(^|\/)(ind|trans)\.[^/]+\.(x|tx|allx)$/;

/** Whether `benchlint fix` can write the part again: it is text with a row on each line, `.npy` or Parquet. */
export function isRewritable({ paths, reading }: Part): boolean {
  const hasRows = ['id-list', 'rows', 'table', 'vectors'].includes(reading.format);
  const form = reading.format === 'table' ? reading.form : undefined;
  return (
    hasRows && (form ?? 'lines') === 'lines' && !paths.some((path) => READ_ONLY.test(path) || PLANETOID.test(path))
  );
}
