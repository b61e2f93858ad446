export type Verdict = 'pass' | 'fail' | 'incomplete';
export type Severity = 'error' | 'warning';
/** `blocked` should have run and couldn't. `skipped` was switched off, or had too little data to tell. */
export type Status = 'passed' | 'failed' | 'waived' | 'blocked' | 'skipped';
export interface Example {
    path: string;
    line?: number;
    message: string;
}
/** One rule applied to one subject. In every message, backticks mark text that comes from the data. */
export interface CheckResult {
    rule: string;
    /** The config's name for the file set, else its folder from the audited root. */
    set: string;
    subject: string;
    severity: Severity;
    status: Status;
    examined: number;
    /** Exact, never capped. */
    violations: number;
    message: string;
    examples: Example[];
    nextStep?: string;
    /** Identifies exactly these violations, whatever their order and lines. */
    fingerprint?: string;
    waiver?: {
        reason: string;
        expires?: string;
    };
    /** How the finding compares with the base: `existing` means the very same violations. */
    sinceBase?: 'new' | 'existing' | 'mended';
    /** In a merged report, the source that it belongs to. */
    source?: string;
}
export interface FileChecksum {
    /** From the audited root. */
    path: string;
    bytes: number;
    /** Of the raw bytes. */
    sha256: string;
    /** False for a file that is only checksummed. */
    checked: boolean;
    source?: string;
}
export interface SetSummary {
    name: string;
    layout: string;
    folder: string;
    /** Rows of each list, split and graph. */
    counts: Record<string, number>;
    source?: string;
}
/** Why the audit, or a part of it, could not run. */
export interface Obstacle {
    message: string;
    remedy: string;
    path?: string;
    line?: number;
    source?: string;
}
export interface Summary {
    checks: number;
    passed: number;
    /** Failed checks of severity error. */
    failed: number;
    /** Failed checks of severity warning. */
    warnings: number;
    waived: number;
    blocked: number;
    skipped: number;
    /** The sum over the checks in `failed`. */
    violations: number;
}
/** What differs from the base in one list, in the likes or in the facts of a file set, by name. */
export interface Change {
    set: string;
    what: string;
    added: number;
    removed: number;
    /** Names with another ID. */
    renumbered?: number;
    /** Rows in another split. */
    moved?: number;
    examples: string[];
}
export interface BaseComparison {
    source: string;
    state: 'compared' | 'first-release' | 'unreadable';
    /** What could not be read of the base. */
    unread: string[];
    changes: Change[];
    addedSets: string[];
    removedSets: string[];
}
/** One of the audits in a merged report. */
export interface SourceSummary {
    source: string;
    revision?: string;
    verdict: Verdict;
    digest: string;
    summary: Summary;
    /** Of a tag or a release in a nightly audit: identifies all its files, whatever the config. */
    content?: string;
    /** In a nightly audit: a service failed, so findings may be missing. */
    interrupted?: true;
}
export interface Report {
    schemaVersion: 1;
    tool: {
        name: 'benchlint';
        version: string;
    };
    source: string;
    /** The commit that the source was pinned to. */
    revision?: string;
    verdict: Verdict;
    /** SHA-256 over a line of `CHECKSUM  PATH` for each file, sorted by path. */
    digest: string;
    summary: Summary;
    sets: SetSummary[];
    files: FileChecksum[];
    checks: CheckResult[];
    obstacles: Obstacle[];
    /** What the audit could not see, or how it read something. */
    notes: string[];
    /** What makes the audit look at less. With a base, only what is new since the base. */
    reductions: string[];
    base?: BaseComparison;
    /** In a merged report, the audits that it is made of. */
    sources?: SourceSummary[];
    /** In one job's share of a larger audit, the sources that the whole must cover. */
    expectedSources?: string[];
    /** The pull request does not touch the release, so the Action passes without an audit. */
    untouched?: true;
}
