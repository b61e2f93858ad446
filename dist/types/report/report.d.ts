export type Verdict = 'pass' | 'fail' | 'incomplete';
export type Severity = 'error' | 'warning';
/** `blocked` should have run and couldn't. `skipped` was switched off, or had too little data to tell. */
export type Status = 'passed' | 'failed' | 'waived' | 'blocked' | 'skipped';
/** Why a promise is believed. `base` is an inferred one that held on the base. */
export type WitnessKind = 'config' | 'descriptor' | 'convention' | 'base' | 'inferred';
export interface Example {
    path: string;
    line?: number;
    message: string;
    /** Of a misalignment: the ID, and what each side has at it. */
    pairing?: {
        id: string;
        item: string;
        entity: string;
    };
    /** Of a changed value. `row` is what its row is known by, such as its text. */
    change?: {
        column: string;
        row: string;
        base: string;
        now: string;
    };
}
/** Violations, held against those of the base one by one. */
export interface VersusBase {
    new: number;
    mended: number;
    old: number;
}
/** One violation, as a row of `--violations`. */
export interface Violation extends Pick<Example, 'path' | 'line' | 'message'> {
    rule: string;
    set: string;
    sinceBase?: 'new' | 'existing';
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
    /** Where a descriptor or inference gave the promise: which of them, and what it saw. */
    witness?: WitnessKind;
    evidence?: string;
    /** Identifies exactly these violations, whatever their order and lines. */
    fingerprint?: string;
    /** The same with names in place of IDs, so that a renumbering leaves it alone. Absent where that changes nothing. */
    fingerprintByName?: string;
    /** The fingerprint that 1.1 gave, where it counted otherwise. A waiver may hold it. */
    formerFingerprint?: string;
    waiver?: {
        reason: string;
        expires?: string;
    };
    /** How the finding compares with the base: `existing` means that none of its violations is new, or of its obstacles. */
    sinceBase?: 'new' | 'existing' | 'mended';
    versusBase?: VersusBase;
    /** In a merged report, the source that it belongs to. */
    source?: string;
}
export interface FileReading {
    encoding: string;
    /** Absent where any run of separators parts the cells. */
    delimiter?: string;
    /** Absent in a file without one. */
    header?: string[];
    indexColumn?: boolean;
    /** What the columns were taken to mean, in the file's order. */
    columns?: string[];
    /** Titles, comments and counts that were not read as rows: how many, and the first few. */
    skipped?: {
        count: number;
        lines: {
            line: number;
            text: string;
        }[];
    };
}
/** `verified` is by name, and `consistent` by the base or by statistics. */
export type JoinState = 'verified' | 'consistent' | 'unverified' | 'suspect' | 'wrong';
/** A place where the release relies on an ID meaning the same in two files. */
export interface Join {
    set: string;
    /** `identity` is item to entity, by ID or through a map. `rows` is by position. */
    kind: 'identity' | 'rows' | 'reference' | 'same-data';
    /** Paths of the two files, and of a map between them. */
    from: string;
    to: string;
    through?: string;
    witness: WitnessKind;
    state: JoinState;
    /** How many IDs are joined, and how many of those were verified. */
    ids: number;
    verified: number;
    /** A sample of pairs of an ID and the ID that holds what is its own. A sound join lies on the diagonal. */
    points?: [id: number, own: number][];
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
    /** How a text file was read. */
    reading?: FileReading;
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
    /** The base has it too, and the change didn't touch its file. */
    sinceBase?: 'existing';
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
/** What differs from the base in one list, in the interactions or in the triples of a file set, by name. */
export interface Change {
    set: string;
    what: string;
    added: number;
    removed: number;
    /** Names with another ID. */
    renumbered?: number;
    /** Rows in another split. */
    moved?: number;
    /** Rows that kept their key, and have another value in `column`. */
    edited?: number;
    column?: string;
    examples: string[];
}
export interface ColumnChange {
    name: string;
    kind: 'added' | 'removed' | 'renamed' | 'edited' | 'recoded' | 'shifted' | 'shuffled' | 'exchanged';
    /** How many rows have another value. */
    rows: number;
    /** Rows of each class, before and after. */
    classes?: {
        name: string;
        base: number;
        now: number;
    }[];
    /** Of a column that moved: a sample of rows, each with the row whose value it now has. */
    points?: [row: number, baseRow: number][];
}
/** A data file that differs from the base. */
export interface FileChange {
    path: string;
    /** Of a file that was moved or converted. */
    basePath?: string;
    /** Absent for a new file. */
    baseSha256?: string;
    /** Absent for a removed file. */
    sha256?: string;
    /** Absent where the file was not lined up. `moved` rows came from another split. */
    rows?: {
        base: number;
        now: number;
        added: number;
        removed: number;
        moved?: number;
    };
    columns?: ColumnChange[];
    /** A few of its edited cells, and of the rows that came or went. */
    examples?: Example[];
}
export interface BaseComparison {
    source: string;
    state: 'compared' | 'first-release' | 'unreadable';
    /** What could not be read of the base. */
    unread: string[];
    changes: Change[];
    /** Absent in the reports of 1.0 and 1.1. */
    files?: FileChange[];
    /** Those of the report's notes that are about the change. */
    notes?: string[];
    /** The size of each thing that changed. */
    counts?: {
        set: string;
        what: string;
        base: number;
        now: number;
    }[];
    addedSets: string[];
    removedSets: string[];
}
/** Each file of the folder is in exactly one count. An opened archive counts as its members. */
export interface Coverage {
    read: number;
    unread: number;
    checksumOnly: number;
    /** `reason` names them in the plural, such as "documents and pictures". */
    notData: {
        reason: string;
        files: number;
        examples: string[];
    }[];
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
    /** Absent in merged reports, and in those of 1.0 and 1.1. */
    coverage?: Coverage;
    checks: CheckResult[];
    /** Absent in the reports of 1.0. */
    joins?: Join[];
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
