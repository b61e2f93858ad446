// The sources of a merged report, as versions of the datasets that they belong to.
import type { CheckResult, Report, SourceSummary } from '../../report/report.ts';
import { groupBy, groupsByKey } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { figure, quoted } from '../../shared/wording.ts';
import { addressAt, parseAddress } from '../../sources/address.ts';
import { compareVersionNames } from '../../sources/version.ts';
import { byRule } from '../findings.ts';
import { shortDigest } from '../phrases.ts';
import { type Table, tableOf } from '../table.ts';
import { findingsOf, isAboutAlignment, MARKS } from './attention.ts';

const COMMIT = /^[0-9a-f]{40}$/;

interface Named {
  /** Empty for a source that is no version of anything, such as a folder. */
  dataset: string;
  name: string;
}

type Version = SourceSummary & Named & { checks: CheckResult[] };

function named(source: string): Named {
  try {
    const address = parseAddress(source);
    if (address.kind === 'local' || !address.revision) return { dataset: '', name: source };
    const name = COMMIT.test(address.revision) ? address.revision.slice(0, 12) : address.revision;
    return { dataset: addressAt(address), name };
  } catch (error) {
    // A saved report may call its source anything.
    if (error instanceof Problem) return { dataset: '', name: source };
    throw error;
  }
}

/** Gives the shortest name that tells a source from the report's others. */
export function sourceNamer({ sources = [] }: Report): (source: string) => string {
  const datasets = new Set(sources.map(({ source }) => named(source).dataset));
  return (source) => (datasets.size === 1 && datasets.has(named(source).dataset) ? named(source).name : source);
}

/** What to call a merged report's sources. */
export function sourceNoun({ sources = [] }: Report): 'version' | 'source' {
  return sources.every(({ source }) => named(source).dataset) ? 'version' : 'source';
}

/** A pass with a misalignment that is only suspected, or waived, is nothing to recommend. */
function isSound({ verdict, checks }: Version): boolean {
  const isFinding = ({ status }: CheckResult): boolean => status === 'failed' || status === 'waived';
  return verdict === 'pass' && !checks.some((check) => isFinding(check) && isAboutAlignment(check));
}

function newestSound(versions: readonly Version[]): string {
  const { dataset } = versions[0]!;
  const sound = versions.filter(isSound);
  // Only a tag or a release has `content`. A branch moves on, so nobody can cite it.
  const newest = sound.findLast(({ content }) => content) ?? sound.at(-1);
  const of = dataset === 'git:' ? '' : ` of ${quoted(dataset)}`;
  return newest ? `The newest sound version${of} is ${quoted(newest.name)}.` : `No version${of} is sound.`;
}

function verdictText(version: Version): string {
  if (version.verdict !== 'pass') return `${MARKS.fail} ${version.verdict}`;
  return `${isSound(version) && findingsOf(version).concerns.length === 0 ? MARKS.pass : MARKS.look} pass`;
}

function firstFinding(version: Version): string {
  const { errors, concerns } = findingsOf(version);
  const [first, ...others] = byRule(errors.length > 0 ? errors : concerns);
  return first ? `${quoted(first[0].rule)}${others.length > 0 ? ` and ${figure(others.length)} more` : ''}` : '';
}

function versionsTable(versions: readonly Version[]): Table {
  return tableOf(versions, [
    { title: versions[0]!.dataset ? 'Version' : 'Source', value: ({ name }) => quoted(name) },
    { title: 'Verdict', value: verdictText },
    { title: 'Violations', value: ({ summary }) => figure(summary.violations), numeric: true },
    {
      title: 'Failed',
      value: ({ summary }) => `${figure(summary.failed)} of ${figure(summary.checks)}`,
      numeric: true,
    },
    { title: 'Finding', value: firstFinding, optional: true },
    { title: 'Digest', value: ({ digest }) => quoted(shortDigest(digest)) },
  ]);
}

/** For each dataset, its versions from the oldest, and a sentence on which to use. */
export function datasetsOf({ sources = [], checks }: Report): { advice?: string; table: Table }[] {
  const checksOf = groupsByKey(checks, ({ source = '' }) => source);
  const versions = sources.map((one) => ({ ...one, ...named(one.source), checks: checksOf.get(one.source) ?? [] }));
  return groupBy(versions, ({ dataset }) => dataset).map((group) => {
    const ordered = group.toSorted((left, right) => compareVersionNames(left.name, right.name));
    return { advice: group[0].dataset ? newestSound(ordered) : undefined, table: versionsTable(ordered) };
  });
}
