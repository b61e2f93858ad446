// The files that a change touches, and the balance of its violations.
import type { BaseComparison, CheckResult, FileChange, Report, VersusBase } from '../../report/report.ts';
import { isOld } from '../../report/verdict.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, figure, forCount, quoted, quotedWhole } from '../../shared/wording.ts';
import type { Block } from '../page.ts';
import { topicsLine, totals } from '../phrases.ts';
import { pathOf } from '../places.ts';
import { describesChange, type Review } from '../review/attention.ts';
import { changeLines, classLines, fileChangeText } from '../review/changes.ts';
import { type Table, tableOf } from '../table.ts';
import { examplesBlock } from './findings.ts';
import { linked, type View } from './view.ts';

const MOST_FILES = 10;
const MOST_LINES = 3;
const SHA_DIGITS = 7;

function filesTable(changed: readonly FileChange[], report: Report, view: View): Table {
  const unread = new Set(report.files.filter(({ checked }) => !checked).map(({ path }) => path));
  const checksums = ({ baseSha256, sha256 }: FileChange): string =>
    [...new Set([baseSha256, sha256])].map((sha) => (sha ? quoted(sha.slice(0, SHA_DIGITS)) : 'none')).join(' → ');
  return tableOf(changed, [
    {
      title: 'File',
      value: (file) =>
        file.sha256 ? linked(file, pathOf(file, view.root), view) : quotedWhole(pathOf(file, view.root)),
    },
    { title: 'Change', value: (file) => `${fileChangeText(file)}${unread.has(file.path) ? ' (not read)' : ''}` },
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

/** What stands above the folds, and what within them. */
export function changeBlocks(report: Report, review: Review, view: View): { shown: Block[]; folded: Block[] } {
  const base = report.base!;
  const files = inOrder(base.files ?? [], review);
  const [lines, others] = [changeLines(base), files.slice(MOST_FILES)];
  const isAlone = review.errors.length + review.concerns.length === 0;
  const asides = review.asides;
  // These lines have examples, which a change with no finding at all would otherwise lack.
  const linesShown = isToldByFiles(base) && !(isAlone && asides.length === 0) ? [] : lines.splice(0, MOST_LINES);
  const points = [...classLines(files).slice(0, MOST_LINES), ...linesShown, ...(base.notes ?? [])];
  return {
    shown: [
      { title: isAlone ? undefined : 'Changed files', table: filesTable(files.slice(0, MOST_FILES), report, view) },
      ...(isAlone && asides[0] ? [examplesBlock(asides[0], view.examples[0], view)] : []),
      { points: [...points, ...asides.map(({ message }) => message)] },
      balance(report),
    ],
    folded: [
      {
        fold: counted(others.length, 'more changed file'),
        blocks: [{ table: filesTable(others, report, view), most: view.files }],
      },
      { fold: 'What changed, by name', blocks: [{ points: lines }] },
    ],
  };
}
