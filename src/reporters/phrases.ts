// Wording that the formats share. It is plain text in which backticks mark data; each format escapes it.

import type { BaseComparison, CheckResult, Obstacle, Report, Summary } from '../report/report.ts';
import { digestOf } from '../report/verdict.ts';
import { placeText } from '../shared/problem.ts';
import { counted, figure, quoted, quotedWhole } from '../shared/wording.ts';
import { breaksInferredPromise } from './findings.ts';
import type { Span } from './line.ts';

const SHORT_QUOTE = 40;
/** Cutting a few characters would save nothing. */
const LONGEST_UNCUT = 50;
const PATH = /^\S+[./]\w\S*$/;

/** A full stop between backticks is the data's, and ends no sentence. */
const FIRST_SENTENCE = /^((?:`[^`]*`|[^`]){0,1000}?)\.(?: |$)/;

/** The first sentence of a check's message. Where old violations are among them, it says how many are new. */
export function headingOf(check: CheckResult): string {
  const sentence = FIRST_SENTENCE.exec(check.message)?.[1] ?? check.message;
  const { new: fresh = 0, old = 0 } = check.versusBase ?? {};
  return fresh > 0 && old > 0 ? `${sentence} (${figure(fresh)} new, ${figure(old)} old)` : sentence;
}

function shortQuote(text: string): string {
  const marks = [...text];
  if (marks.length <= LONGEST_UNCUT) return text;
  if (!PATH.test(text)) return `${marks.slice(0, SHORT_QUOTE - 1).join('')}…`;
  const cut = text.indexOf('/', Math.min(text.length - SHORT_QUOTE, text.lastIndexOf('/')));
  return cut > 0 ? `…${text.slice(cut)}` : text;
}

/** Shortens what a text quotes, where the same stands in full nearby: a path to its end, and a value to its start. */
export function withShortQuotes(text: string): string {
  return text.replace(/`([^`]*)`/g, (_, inner: string) => `\`${shortQuote(inner)}\``);
}

/** The rest of the message. */
export function explanationOf({ message }: CheckResult): string {
  return message.slice(FIRST_SENTENCE.exec(message)?.[0].length ?? message.length);
}

export function ageOf({ sinceBase, versusBase }: CheckResult): string {
  const { new: fresh = 0, old = 0, mended = 0 } = versusBase ?? {};
  if (sinceBase === undefined) return '';
  const age =
    sinceBase === 'existing' ? 'already on the base' : fresh > 0 && old > 0 ? `${figure(fresh)} new` : sinceBase;
  return mended > 0 ? `${age}, ${figure(mended)} mended` : age;
}

/** Such as "**Leaks:** none · **Read:** all 3 files". */
export function topicsLine(topics: readonly [topic: string, text: string][]): Span[] {
  return topics.flatMap(([topic, text]): Span[] => ['·', { strong: `${topic}:` }, text]).slice(1);
}

export function totals({ passed, failed, warnings, waived, skipped, blocked }: Summary): string[] {
  return [
    `${figure(passed)} passed`,
    `${figure(failed)} failed`,
    ...(warnings > 0 ? [counted(warnings, 'warning')] : []),
    ...(waived > 0 ? [`${figure(waived)} waived`] : []),
    ...(skipped > 0 ? [`${figure(skipped)} skipped`] : []),
    ...(blocked > 0 ? [`${figure(blocked)} could not run`] : []),
  ];
}

export function shortDigest(digest: string): string {
  return digest === digestOf([]) ? 'no files' : digest.slice(0, 12);
}

export function violationShare({ violations, examined }: CheckResult): string {
  return `${figure(violations)} of ${figure(examined)}`;
}

function fromSource(source: string | undefined, text: string): string {
  return source === undefined ? text : `${quoted(source)}: ${text}`;
}

/** A file set that is the audited folder itself needs no name. */
export function inSet(set: string, part: string): string {
  return set === '.' ? part : `${quoted(set)}, ${part}`;
}

/** Where a check looked. A subject that names its file set needs it no second time. */
export function scopeOf({ source, set, subject }: CheckResult): string {
  const named = ` ${subject} `.replace(` ${set} `, () => ` ${quotedWhole(set)} `).trim();
  return fromSource(source, named === subject ? inSet(set, subject) : named);
}

export function checkName(check: CheckResult): string {
  return `${check.rule} (${scopeOf(check)})`;
}

export function statesCount({ message, violations }: CheckResult): boolean {
  return ` ${message}`.includes(` ${figure(violations)} of `);
}

/** A failed check's message, after its exact count unless it has that itself. */
export function findingText(check: CheckResult): string {
  return statesCount(check) ? check.message : `${violationShare(check)}. ${check.message}`;
}

/** Why the broken promise was believed, where nobody stated it in the config or by a convention. */
export function evidenceText(check: CheckResult): string | undefined {
  const { witness, evidence = '' } = check;
  if (breaksInferredPromise(check)) return `This promise is inferred, so it only warns. ${evidence}`.trim();
  if (witness === 'base') return `This promise is inferred, and it held on the base. ${evidence}`.trim();
  return witness === 'descriptor' ? evidence : undefined;
}

export function waiverText(check: CheckResult): string {
  const expiry = check.waiver?.expires ? ` until ${check.waiver.expires}` : '';
  const reason = check.waiver ? `: ${check.waiver.reason}` : '.';
  return `${checkName(check)}: ${counted(check.violations, 'violation')} waived${expiry}${reason}`;
}

/** The cause with its place, which most messages already start with. */
export function causeText({ message, path, line, source }: Obstacle): string {
  const placed = path === undefined || message.includes(path) ? message : `${placeText({ path, line })}: ${message}`;
  return fromSource(source, placed);
}

export function obstacleText(obstacle: Obstacle): string {
  return `${causeText(obstacle)} ${obstacle.remedy}`;
}

/** A base that can't be read never counts as "nothing changed". */
export function baseWarning(base: BaseComparison | undefined): string | undefined {
  if (!base || (base.state !== 'unreadable' && base.unread.length === 0)) return undefined;
  const lead =
    base.state === 'unreadable'
      ? 'The base could not be read, so nothing was compared with it and changed IDs would go unnoticed.'
      : 'Part of the base could not be read, and was not compared.';
  const more = base.unread.length > 3 ? [`(${figure(base.unread.length - 3)} more)`] : [];
  return [lead, ...base.unread.slice(0, 3), ...more].join(' ');
}

/** What a reader must know whatever the verdict, for the formats that have one place for all of it. */
export function remarks(report: Report): string[] {
  const warning = baseWarning(report.base);
  return [...report.reductions, ...(warning ? [warning] : []), ...report.notes];
}
