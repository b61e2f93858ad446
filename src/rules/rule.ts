import type { Tally } from '../columns/tally.ts';
import type { Data } from '../model/data.ts';
import type { Edges, Part, Space } from '../model/declarations.ts';
import type { FileSet, SameData } from '../model/file-set.ts';
import type { Inventory } from '../model/inventory.ts';
import type { AnyPromise, Witness } from '../model/promises.ts';
import type { Provenance } from '../model/provenance.ts';
import type { CheckResult, Severity } from '../report/report.ts';

/** File sets, and the promises between them. */
export interface Release {
  sets: readonly FileSet[];
  sameData: readonly SameData[];
  provenance: Provenance;
  inventory: Inventory;
}

/** For asking the rules about only some sets, or only a provenance. */
export const EMPTY_RELEASE: Release = {
  sets: [],
  sameData: [],
  provenance: { mappings: [], base: [] },
  inventory: {
    folders: [],
    unreadCauses: new Map(),
    present: new Set(),
    removedSets: [],
    measures: new Map(),
  },
};

/** What one check looks at. A rule adds whatever else its `check` wants. */
export interface Subject {
  set: Pick<FileSet, 'name'>;
  /** Unique within the rule and the set. Waivers store it, so it must not change. */
  name: string;
  /** The engine reads these first. If one can't be read, the check is blocked and `check` is not called. */
  needs: readonly Part[];
  /** Read too where they can be. `check` is called without those that can't. */
  wants?: readonly Part[];
  /** Of the promise that is checked. It caps the severity. */
  witness?: Witness;
  /** Set where the promise is only inferred, and yet binds the change that first makes it. */
  bindsAtOnce?: boolean;
  /** The promise whose join this check bears on: an alignment, a link, a graph, vectors or a reference. */
  joins?: AnyPromise;
}

/** The rows without which a check would pass. `spares` is the held-out split that they are taken out for. */
export interface Surplus {
  edges: Edges;
  rows: Int32Array;
  spares?: Edges;
}

export interface Judgement {
  examined: number;
  /** The check fails when this has counted anything. */
  found: Tally;
  /** What version 1.1 counted, where that differs. Its waivers hold that fingerprint. */
  formerlyFound?: Tally;
  message: string;
  /** Replaces the rule's usual next step. */
  nextStep?: string;
  /** Lowers the severity, for a finding that is a harmless convention. */
  onlyWarning?: boolean;
  /** It rests on a guess, and so only warns unless the base was free of it, as an inferred promise does. */
  isGuess?: boolean;
  /** Why the finding may well be meant. The check is then skipped with these words, unless it ran on the base. */
  excuse?: string;
  /** The violations are rows that could not be read, and that no other check saw. */
  areUnread?: boolean;
  /** Raises a warning to an error, unless the config sets the rule's severity. */
  isCertain?: boolean;
  /** The lists whose names moved while the other uses of their IDs didn't. Findings that share one have one cause. */
  movedLists?: readonly Space[];
  /** Of columns that moved: what tells whether a check that the change mends can account for that. */
  move?: { takesMoreThanIds: boolean; fitsWorse: boolean };
  /** Of a rule that is `droppable`. */
  surplus?: () => Surplus;
  /** What the check shows of the join that its subject names. */
  joined?: { ids: number; verified: number; points?: [id: number, own: number][] };
}

/** The check ran, and the data is too small to tell either way. */
export interface Inconclusive {
  inconclusive: string;
}

export type Outcome = Judgement | Inconclusive;

export interface RuleDocs {
  /** For `explain --format json`, where `titleOf` would spell it wrong. */
  title?: string;
  what: string;
  /** What one violation is. */
  counts: string;
  why: string;
  /** Also the next step of a finding. */
  fix: string;
  waive: string;
}

/** What the rest of the program may know of a rule, so that it never tests a rule's ID. */
export interface RuleTraits {
  /** `identity` and `plausibility` ask whether a join is right, `rows` whether the cells of a row go together, `form` whether a file is a table like its kin, `agreement` is between file sets, and `change` is what a reviewer should see of one. */
  topic?:
    | 'identity'
    | 'plausibility'
    | 'rows'
    | 'form'
    | 'leaks'
    | 'agreement'
    | 'coverage'
    | 'change'
    | 'mappings'
    | 'lock';
  /** It has no checks without a base. */
  needsBase?: boolean;
  /** It asks which files the release has, so it may come out otherwise though its own are unchanged. */
  needsListing?: boolean;
  /** Only the nightly audit judges it, by what it remembers of earlier nights. */
  needsHistory?: boolean;
  /** Its warning is an error where the same check passed on the base. */
  errorIfHeldOnBase?: boolean;
  /** Whether new violations make its warning an error, even beside old ones. `earlier` is the base's result, if it has one. */
  errorIfNew?: (now: CheckResult, earlier: CheckResult | undefined) => boolean;
  /** A violation is a bad value in a row. It stays old while that row has one, whatever the value. */
  judgesValues?: boolean;
  /** `benchlint fix` mends what it finds. */
  fixable?: boolean;
  /** `benchlint fix --drop` removes the `surplus` of its judgements. `byHand` is the next step for a format that it can't write. */
  droppable?: { byHand: string };
  /** Its warning is one that a reviewer should see. Completes the headline "No errors, but …". */
  concern?: (violations: number) => string;
}

export interface Rule<Kind extends Subject = Subject> extends RuleTraits {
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

/** A rule's ID in words, such as "item is entity". */
export function titleOf(id: string): string {
  return id.slice(id.indexOf('/') + 1).replaceAll('-', ' ');
}
