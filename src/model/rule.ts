import type { Data } from './data.ts';
import type { Provenance } from './provenance.ts';
import type { Expectation, FileSet, Part, SameData } from './release.ts';
import type { Severity } from './report.ts';
import type { Tally } from './tally.ts';

/** File sets, and the promises between them. */
export interface Release {
  sets: readonly FileSet[];
  sameData: readonly SameData[];
  expectations: readonly Expectation[];
  provenance: Provenance;
}

/** What one check looks at. A rule adds whatever else its `check` wants. */
export interface Subject {
  set: Pick<FileSet, 'name'>;
  /** Unique within the rule and the set. Waivers store it, so it must not change. */
  name: string;
  /** The engine reads these first. If one can't be read, the check is blocked and `check` is not called. */
  needs: readonly Part[];
}

export interface Judgement {
  examined: number;
  /** The check fails when this has counted anything. */
  found: Tally;
  message: string;
  /** Replaces the rule's usual next step. */
  nextStep?: string;
  /** Lowers the severity, for a finding that is a harmless convention. */
  onlyWarning?: boolean;
}

/** The check ran, and the data is too small to tell either way. */
export interface Inconclusive {
  inconclusive: string;
}

export type Outcome = Judgement | Inconclusive;

export interface RuleDocs {
  /** A few words for a table, such as "item is entity". */
  title: string;
  what: string;
  /** What one violation is. */
  counts: string;
  why: string;
  /** Also the next step of a finding. */
  fix: string;
  waive: string;
}

export interface Rule<Kind extends Subject = Subject> {
  id: string;
  severity: Severity;
  docs: RuleDocs;
  subjects(release: Release): Kind[];
  /** Throws a `Problem` if the data shows that the check can't be made, which blocks it. */
  check(subject: Kind, data: Data): Outcome;
}

/** Infers the type of a rule's subjects, so that `check` needs no annotation. */
export function defineRule<Kind extends Subject>(rule: Rule<Kind>): Rule {
  return rule;
}
