import type { Codebook } from '../../columns/codebook.ts';
import type { RowForm } from '../../formats/dialect/row-form.ts';
import type { Witness } from '../../model/promises.ts';
import { baseNameOf, folderOf } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import type { TableSpec } from '../tables/spec.ts';
import type { Tree } from '../tree.ts';
import type { Profile } from './profile.ts';

export interface Candidate {
  spec: TableSpec;
  /** Where its neighbours are. */
  folder: string;
  stem: string;
  /** By entry of `spec.files`. A split that can't be read has none, and blocks its checks. */
  profiles: (Profile | undefined)[];
  /** Of a plain text file. */
  rowForm?: RowForm;
  /** Set where each row of such a file is a word and what it becomes, as in a dictionary. */
  isDictionary?: boolean;
}

export type Unexamined = Pick<Candidate, 'spec' | 'folder' | 'stem'>;

/** The files, and a codebook for the values that inference sees in them. */
export interface Looking extends Tree {
  codebook: Codebook;
  /** Set for a glance at each table's first rows. */
  mostRows?: number;
}

export function inferred(evidence: string): Witness {
  return { by: 'inferred', evidence };
}

export function placed(spec: TableSpec): Unexamined {
  return { spec, folder: folderOf(spec.files[0]!.paths[0]!), stem: baseNameOf(spec.name) };
}

export function isCandidate(look: Candidate | Problem): look is Candidate {
  return !(look instanceof Problem);
}
