import type { Problem } from './problem.ts';
import type { Delimiter, ListColumns } from './reading.ts';
import type { CountedThing, SpaceRole, SplitName } from './release.ts';

export const FOLDER_LAYOUTS = ['recbole', 'kgat', 'kgcn', 'triples', 'matrices'] as const;
export type FolderLayoutName = (typeof FOLDER_LAYOUTS)[number];

export type ExpectSettings = Partial<Record<CountedThing, number>> & { split?: number[] };

export interface SetSettings {
  layout: FolderLayoutName;
  path: string;
  'item-name-column'?: 1 | 3 | 'none';
  lists?: Partial<Record<SpaceRole, ListColumns>>;
  'split-rows'?: 'adjacency' | 'pairs';
  expect?: ExpectSettings;
}

export interface TableSettings {
  path?: string;
  splits?: Partial<Record<SplitName, string>>;
  id?: string;
  name?: string;
  contiguous?: boolean;
  key?: string[];
  references?: Record<string, string>;
  'same-ids-as'?: string;
  text?: string[];
  schema?: string;
  header?: string[];
  delimiter?: Delimiter;
  decimal?: '.' | ',';
  expect?: ExpectSettings;
}

export interface RunsSettings {
  logs: string[];
  'epoch-cap'?: number;
  patience?: number;
}

/** The part of the config that says what a release holds. */
export interface ReleaseSettings {
  sets?: Record<string, SetSettings>;
  tables?: Record<string, TableSettings>;
  runs?: RunsSettings;
  ignore?: string[];
}

/** Makes a `Problem` that points at the line of a setting. */
export type ProblemAt = (keys: readonly PropertyKey[], cause: string, remedy: string) => Problem;
