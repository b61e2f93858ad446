// What a column promises by what it means: an answer, a translation, a patient, a file's name.
import type { Edges } from './declarations.ts';
import type { Promised, Split } from './promises.ts';

interface OfColumn<Kind extends string, Views extends readonly Edges[]> extends Promised<Kind> {
  /** The subject of its check: the split or the table, and the column. */
  label: string;
  /** The column's name in the file. */
  column: string;
  views: Views;
}

/** Each answer is one of its row's choices. The view has the `choice` measure, the answer and the choices. */
export type Answers = OfColumn<'choice', [Edges]>;

/** Each answer stands in its context where its offset says. The view has the `offset` measure. */
export type Offsets = OfColumn<'offset', [Edges]>;

/** Row i has as many tags as tokens. Each view has the `length` measure and the text. */
export type Tags = OfColumn<'tags', [tags: Edges, tokens: Edges]>;

/** Row i of one text says what row i of the other does, in another language or in other words. */
export type Translation = OfColumn<'translation', [target: Edges, source: Edges]>;

/** Equal examples have equal labels. The view has the example and its label. */
export type Labels = OfColumn<'label', [Edges]>;

/** Each group, such as a patient, is in splits of one use. The views are the splits, by their column of groups. */
export type Groups = OfColumn<'group', readonly Split[]>;

/** The values tell things apart, and so have every digit that they once had. The view has them as they are written. */
export type Identifiers = OfColumn<'id', [Edges]>;

/** Each value is the name of a file in the release. */
export type FileNames = OfColumn<'file', [Edges]>;

export type ColumnPromise = Answers | Offsets | Tags | Translation | Labels | Groups | Identifiers | FileNames;

export const COLUMN_MEANINGS = [
  'choice',
  'offset',
  'tags',
  'translation',
  'label',
  'class name',
  'group',
  'id',
  'file',
] as const;
