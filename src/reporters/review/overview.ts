// The one line on identity, leaks and files read, which says what a green mark stands for.
import type { Join, JoinState, Report } from '../../report/report.ts';
import { isError, isWarning } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, figure, forCount, someOf } from '../../shared/wording.ts';
import { isAlarming } from '../pictures/states.ts';
import { hasUncomparedSplits, topicOf } from './attention.ts';

const MOST_FILES_NAMED = 2;

const IN_WORDS: [JoinState, string][] = [
  ['wrong', 'wrong'],
  ['suspect', 'suspect'],
  ['verified', 'verified by name'],
  ['consistent', 'consistent (not verified by name)'],
  ['unverified', 'not verified'],
];

function identity(all: readonly Join[]): string {
  // A reference or a copy says nothing of identity, unless it is broken.
  const joins = all.filter(({ kind, state }) => kind === 'identity' || kind === 'rows' || isAlarming(state));
  if (joins.length === 0) return 'no join to verify';
  const inState = (state: JoinState): Join[] => joins.filter((join) => join.state === state);
  const verified = inState('verified');
  const byName = `${figure(sumOf(verified, (join) => join.verified))} of ${counted(
    sumOf(verified, ({ ids }) => ids),
    'ID',
  )}`;
  if (verified.length === joins.length) return `${byName} verified by name`;
  const present = IN_WORDS.map(([state, words]) => ({ count: inState(state).length, words })).filter(
    ({ count }) => count > 0,
  );
  const ofAll = (count: number): string =>
    `${count < joins.length ? `${figure(count)} of ` : ''}${counted(joins.length, 'join')}`;
  return present.map(({ count, words }, at) => `${at === 0 ? ofAll(count) : figure(count)} ${words}`).join(', ');
}

function leaks(report: Report): string {
  const all = report.checks.filter((check) => topicOf(check) === 'leaks');
  const having = (status: string): number => all.filter((check) => check.status === status).length;
  const [found, warned] = [all.filter(isError).length, all.filter(isWarning).length];
  const [waived, passed] = [having('waived'), having('passed')];
  const unchecked = having('skipped') + having('blocked');
  if (unchecked === all.length) return hasUncomparedSplits(report) ? 'not checked' : 'no splits to compare';
  return [
    found > 0 && `found by ${figure(found)} of ${counted(all.length, 'check')}`,
    warned > 0 && counted(warned, 'warning'),
    waived > 0 && `waived in ${counted(waived, 'check')}`,
    found + warned + waived === 0 && `none in ${counted(passed, 'check')}`,
    unchecked > 0 && `${figure(unchecked)} not checked`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A saved report of 1.0 or 1.1 has only its checksums to tell by. */
function read({ checks, files, coverage }: Report): string {
  const unchecked = files.filter(({ checked }) => !checked).map(({ path }) => path);
  const counts = coverage ?? {
    read: files.length - unchecked.length,
    unread: unchecked.length,
    checksumOnly: 0,
    notData: [],
  };
  const { unread, checksumOnly } = counts;
  const warned = checks.filter((check) => topicOf(check) === 'coverage' && traitsOf(check.rule).concern);
  const paths = coverage ? warned.flatMap(({ examples }) => examples.map(({ path }) => path)) : unchecked;
  const total = counts.read + unread + checksumOnly;
  const [all, others] = [counted(total, coverage ? 'data file' : 'file'), sumOf(counts.notData, (kind) => kind.files)];
  const share = counts.read === total ? `${forCount(total, 'the', 'all')} ${all}` : `${figure(counts.read)} of ${all}`;
  return [
    unread > 0 && paths.length > 0 ? `${share}, not ${someOf(paths, MOST_FILES_NAMED, unread)}` : share,
    coverage?.hashed && `${figure(coverage.hashed)} of them only as bytes`,
    checksumOnly > 0 && `${figure(checksumOnly)} ${forCount(checksumOnly, 'is', 'are')} only checksummed`,
    others > 0 && `${counted(others, 'other file')} ${forCount(others, 'is', 'are')} not data`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Empty where nothing was audited, and for several sources. A report of 1.0 has no joins, and says nothing of identity. */
export function overviewOf(report: Report): [topic: string, text: string][] {
  if (report.checks.length === 0 || report.files.length === 0 || (report.sources?.length ?? 0) > 1) return [];
  const topics: [string, string][] = [
    ['Leaks', leaks(report)],
    ['Read', read(report)],
  ];
  return report.joins ? [['Identity', identity(report.joins)], ...topics] : topics;
}
