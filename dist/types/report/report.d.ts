import type { Report } from './report-schema.js';
export type { Report };
type ItemOf<List extends unknown[] | undefined> = NonNullable<List>[number];
export type Verdict = Report['verdict'];
export type Summary = Report['summary'];
export type Coverage = NonNullable<Report['coverage']>;
export type SetSummary = ItemOf<Report['sets']>;
export type Obstacle = ItemOf<Report['obstacles']>;
export type SourceSummary = ItemOf<Report['sources']>;
export type FileChecksum = ItemOf<Report['files']>;
export type FileReading = NonNullable<FileChecksum['reading']>;
/** One rule applied to one subject. */
export type CheckResult = ItemOf<Report['checks']>;
export type Severity = CheckResult['severity'];
export type Status = CheckResult['status'];
export type Example = ItemOf<CheckResult['examples']>;
export type VersusBase = NonNullable<CheckResult['versusBase']>;
export type Join = ItemOf<Report['joins']>;
export type JoinState = Join['state'];
export type WitnessKind = Join['witness'];
export type BaseComparison = NonNullable<Report['base']>;
export type Change = ItemOf<BaseComparison['changes']>;
export type FileChange = ItemOf<BaseComparison['files']>;
export type ColumnChange = ItemOf<FileChange['columns']>;
/** One violation, as a row of `--violations`. */
export interface Violation extends Pick<Example, 'path' | 'line' | 'message'> {
    rule: string;
    set: string;
    sinceBase?: 'new' | 'existing';
}
