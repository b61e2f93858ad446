// The files that a change touches, and the balance of its violations.

import type { BaseComparison, CheckResult, FileChange, Report, VersusBase } from '../../report/report.ts';
import { isOld } from '../../report/verdict.ts';
import { inTurns, sumOf } from '../../shared/lists.ts';
import { counted, figure, forCount, quoted, quotedWhole, someOf } from '../../shared/wording.ts';
import { byRule } from '../findings.ts';
import type { Span } from '../line.ts';
import type { Block } from '../page.ts';
import { topicsLine, totals, withShortQuotes } from '../phrases.ts';
import { pathOf } from '../places.ts';
import { describesChange, type Review } from '../review/attention.ts';
import { changeLines, classLines, fileChangeText } from '../review/changes.ts';
import { type Table, tableOf } from '../table.ts';
import { exampleBlocks } from './findings.ts';
import { linked, type View } from './view.ts';

const MOST_LINES = 3;
const SHA_DIGITS = 7;

/** The folder that several files share, with its slash. It is named once. */
function sharedFolder(paths: readonly string[]): string {
  const folders =
    paths.length < 2 ? [] : [...paths[0]!.matchAll(/\//g)].map(({ index }) => paths[0]!.slice(0, index + 1));
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? '';
}

function filesTable(
  changed: readonly FileChange[],
  nameOf: (file: FileChange) => string,
  report: Report,
  view: View,
): Table {
  const unread = new Set(report.files.filter(({ checked }) => !checked).map(({ path }) => path));
  const checksums = ({ baseSha256, sha256 }: FileChange): string =>
    [...new Set([baseSha256, sha256])].map((sha) => (sha ? quoted(sha.slice(0, SHA_DIGITS)) : 'none')).join(' → ');
  return tableOf(changed, [
    { title: 'File', value: (file) => (file.sha256 ? linked(file, nameOf(file), view) : quotedWhole(nameOf(file))) },
    {
      title: 'Change',
      value: (file) => `${fileChangeText(file, view.root)}${unread.has(file.path) ? ' (not read)' : ''}`,
    },
    { title: 'SHA-256', value: checksums },
  ]);
}

/** Those that a new finding names come first, and those that only moved last. */
function inOrder(files: readonly FileChange[], { errors, concerns }: Review): FileChange[] {
  const named = new Set([...errors, ...concerns].flatMap(({ examples }) => examples.map(({ path }) => path)));
  const rankOf = ({ path, sha256, baseSha256 }: FileChange): number =>
    named.has(path) ? 0 : sha256 === baseSha256 ? 2 : 1;
  return files.toSorted((left, right) => rankOf(left) - rankOf(right));
}

/** A saved report of 1.0 or 1.1 knows a finding's age only as a whole. */
function versusOf(check: CheckResult): VersusBase {
  const old = isOld(check) ? check.violations : 0;
  return check.versusBase ?? { new: check.violations - old, mended: 0, old };
}

function balance({ checks, summary, files, base }: Report): Block {
  const faults = checks.filter((check) => check.status !== 'waived' && !describesChange(check)).map(versusOf);
  const count = (age: keyof VersusBase): string => figure(sumOf(faults, (versus) => versus[age]));
  const changed = new Set(base?.files?.map(({ path }) => path));
  const same = base?.files ? files.filter(({ path }) => !changed.has(path)).length : 0;
  const line = topicsLine([
    ['Violations', `${count('new')} new, ${count('mended')} mended, ${count('old')} as on the base`],
    ['Checks', totals(summary).join(', ')],
  ]);
  const rest = `${counted(same, changed.size > 0 ? 'other file' : 'file')} ${forCount(same, 'is', 'are')} unchanged`;
  return { paragraph: same > 0 ? [...line, '·', rest] : line };
}

/** Whether the table of files tells what changed, so that the changes by name can fold. */
function isToldByFiles({ files }: BaseComparison): boolean {
  return (
    files?.every(({ rows, sha256, baseSha256 }) => rows || !sha256 || !baseSha256 || sha256 === baseSha256) ?? false
  );
}

/** One line for each rule. The table of files has the figures of its other findings. */
function asideLines({ asides }: Review): string[] {
  return byRule(asides).map(([{ message }, ...others]) => {
    const paths = new Set(others.flatMap(({ examples }) => examples.slice(0, 1).map(({ path }) => path)));
    return withShortQuotes(paths.size > 0 ? `${message} Likewise ${someOf([...paths], 1)}.` : message);
  });
}

/** What stands above the folds, and what within them. */
export function changeBlocks(report: Report, review: Review, view: View): { shown: Block[]; folded: Block } {
  const base = report.base!;
  const files = inOrder(base.files ?? [], review);
  const lines = changeLines(base);
  // A terminal opens only whole paths.
  const folder = view.isBrief ? sharedFolder(files.map((file) => pathOf(file, view.root))) : '';
  const nameOf = (file: FileChange): string => pathOf(file, view.root).slice(folder.length);
  // A finding brings examples of its own.
  const isAlone = review.errors.length + review.concerns.length === 0;
  const examples = isAlone ? files.map((file) => file.examples ?? []) : [];
  const linesShown = isToldByFiles(base) || files.some(({ rows }) => rows) ? [] : lines.splice(0, MOST_LINES);
  const classes = classLines(files, nameOf).slice(0, MOST_LINES);
  const title: Span[] = [{ strong: 'Changed files' }, ...(folder ? [`in ${quotedWhole(folder)}`] : [])];
  return {
    shown: [
      { paragraph: files.length > 0 && (folder || review.mark !== 'pass') ? title : '' },
      { foldsAs: 'changed file', table: filesTable(files, nameOf, report, view), most: view.files },
      { foldsAs: 'label column', points: classes },
      ...exampleBlocks(inTurns(examples, MOST_LINES), view),
      { points: [...linesShown, ...(base.notes ?? []), ...asideLines(review)] },
      balance(report),
    ],
    folded: { fold: 'What changed, by name', isReference: isToldByFiles(base), blocks: [{ points: lines }] },
  };
}
