import { groupsByKey } from '../shared/lists.ts';
import { naturalKey } from '../shared/natural-order.ts';
import { canonicalJson } from '../shared/objects.ts';
import { Problem } from '../shared/problem.ts';
import { compareText, counted, quoted } from '../shared/wording.ts';
import type { Obstacle, Report, SourceSummary } from './report.ts';
import { digestOf, judgedBy, summarize, verdictOf } from './verdict.ts';

/** Obstacles that merging itself finds. Each merge works them out afresh, since a later shard can clear one. */
const GAPS = {
  missing: { message: 'No report covers this source.', remedy: 'Run its job again, and merge its report too.' },
  conflicting: { message: 'Two reports of this source differ.', remedy: 'Merge only the latest report of it.' },
  unchecked: { message: 'No check ran on this source.', remedy: 'Check that its config leaves some rules on.' },
} as const;

type ListKey =
  'sources' | 'expectedSources' | 'sets' | 'files' | 'checks' | 'joins' | 'obstacles' | 'notes' | 'reductions';

/** Puts v2 before v10. */
function natural(text = ''): string {
  return `${naturalKey(text)}\0${text}`;
}

/** Distinct items, in an order that depends on nothing but their content. */
function union<Item>(items: readonly Item[], orderOf: (item: Item) => (string | undefined)[]): Item[] {
  const keyed = new Map(items.map((item) => [[...orderOf(item).map(natural), canonicalJson(item)].join('\0'), item]));
  return [...keyed].sort(([left], [right]) => compareText(left, right)).map(([, item]) => item);
}

/** A single audit, in the form of a merged report with one source. */
function asMerged(report: Report): Report {
  if (report.sources) return report;
  const { source, revision, verdict, digest, summary, base } = report;
  const tagged = <Item>(items: Item[]): Item[] => items.map((item) => ({ ...item, source }));
  const attributed = (lines: string[]): string[] => lines.map((line) => `${quoted(source)}: ${line}`);
  const unread = base && (base.state === 'unreadable' || base.unread.length > 0);
  const baseNotes = unread ? [['Its base could not be read in full.', ...base.unread].join(' ')] : [];
  return {
    ...report,
    sources: [{ source, ...(revision === undefined ? {} : { revision }), verdict, digest, summary }],
    sets: tagged(report.sets),
    files: tagged(report.files),
    checks: tagged(report.checks),
    joins: tagged(report.joins ?? []),
    obstacles: tagged(report.obstacles),
    notes: attributed([...report.notes, ...baseNotes]),
    reductions: attributed(report.reductions),
  };
}

/** The sources, each with the summary and the verdict that its own checks and obstacles give. */
export function rejudgedSources(
  sources: readonly SourceSummary[],
  report: Pick<Report, 'checks' | 'obstacles'>,
): SourceSummary[] {
  const checks = groupsByKey(report.checks, ({ source = '' }) => source);
  const obstacles = groupsByKey(report.obstacles, ({ source = '' }) => source);
  // A source with neither was left untouched by its pull request, and has nothing to judge.
  const audited = [...new Set([...checks.keys(), ...obstacles.keys()])];
  const judged = new Map(
    audited.map((source) => [source, judgedBy(checks.get(source) ?? [], obstacles.get(source) ?? [])]),
  );
  return sources.map((entry) => ({ ...entry, ...judged.get(entry.source) }));
}

function isGap({ message }: Obstacle): boolean {
  return Object.values(GAPS).some((gap) => gap.message === message);
}

function gapsIn(sources: readonly SourceSummary[], missing: readonly string[], known: readonly Obstacle[]): Obstacle[] {
  const explained = new Set(known.map(({ source }) => source));
  const repeated = sources.filter(({ source }, index) => source === sources[index - 1]?.source);
  const unchecked = sources.filter(
    ({ source, verdict, summary }) => verdict === 'incomplete' && summary.blocked === 0 && !explained.has(source),
  );
  return [
    ...missing.map((source) => ({ ...GAPS.missing, source })),
    ...repeated.map(({ source }) => ({ ...GAPS.conflicting, source })),
    ...unchecked.map(({ source }) => ({ ...GAPS.unchecked, source })),
  ];
}

/**
 * One report for several audits. The result is the same however they were ordered, repeated or merged before.
 * It keeps each check's `sinceBase` but no `base`, and has `expectedSources` only while one of them is missing.
 */
export function mergeReports(reports: readonly Report[]): Report {
  if (reports.length === 0) throw new Problem('There is no report to merge.', 'Name at least one.');
  const parts = reports.map(asMerged);
  const all = <Key extends ListKey>(key: Key) =>
    parts.flatMap((part): unknown[] => part[key] ?? []) as NonNullable<Report[Key]>;
  const texts = (items: string[]): string[] => union(items, (text) => [text]);

  const sources = union(all('sources'), ({ source }) => [source]);
  const present = new Set(sources.map(({ source }) => source));
  const missing = all('expectedSources').filter((source) => !present.has(source));
  const known = all('obstacles').filter((obstacle) => !isGap(obstacle));
  const obstacles = union([...known, ...gapsIn(sources, missing, known)], ({ source, path }) => [source, path]);
  const checks = union(all('checks'), ({ source, rule, set, subject }) => [source, rule, set, subject]);
  const joins = union(all('joins'), ({ source, set, kind, from, to }) => [source, set, kind, from, to]);
  const summary = summarize(checks);
  const untouched = obstacles.length === 0 && parts.every((part) => part.untouched);
  return {
    schemaVersion: 1,
    tool: { name: 'benchlint', version: texts(parts.map(({ tool }) => tool.version)).at(-1)! },
    source: counted(present.size, 'source'),
    verdict: untouched ? 'pass' : verdictOf(summary, obstacles),
    digest: digestOf(sources.map(({ source, digest }) => ({ path: source, sha256: digest }))),
    summary,
    sets: union(all('sets'), ({ source, name }) => [source, name]),
    files: union(all('files'), ({ source, path }) => [source, path]),
    checks,
    ...(joins.length > 0 ? { joins } : {}),
    obstacles,
    notes: texts(all('notes')),
    reductions: texts(all('reductions')),
    sources,
    ...(missing.length > 0 ? { expectedSources: texts([...present, ...missing]) } : {}),
    ...(untouched ? { untouched } : {}),
  };
}
