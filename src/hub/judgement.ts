// What a comment remembers of its audit, so that a later run can pass over the same commit.
import * as z from 'zod';
import { type Comment, stampOf } from '../comment/keep-comment.ts';
import type { Report } from '../report/report.ts';
import { exitCodeOf, FAIL_ON } from '../report/verdict.ts';

const STAMP = /^<!-- benchlint-judged:(\{.*\}) -->$/;
/** In place of a judgement, where another run may get further. */
export const UNFINISHED_STAMP = '<!-- benchlint-unfinished -->';

const Judgement = z.object({
  version: z.literal(1),
  head: z.string(),
  base: z.string(),
  verdict: z.enum(['pass', 'fail', 'incomplete']),
  /** For each `--fail-on`, since a later run may have another. */
  exitCodes: z.record(z.enum(FAIL_ON), z.literal([0, 1, 2])),
});
export type Judgement = z.infer<typeof Judgement>;

export function stampFor(report: Report, head: string, base: string): string {
  const exitCodes = Object.fromEntries(FAIL_ON.map((failOn) => [failOn, exitCodeOf(report, failOn)]));
  return `<!-- benchlint-judged:${JSON.stringify({ version: 1, head, base, verdict: report.verdict, exitCodes })} -->`;
}

/** Undefined for a comment without one that can be read. Its pull request is then audited again. */
export function judgementIn(comment: Comment): Judgement | undefined {
  try {
    return Judgement.parse(JSON.parse(STAMP.exec(stampOf(comment))?.[1] ?? ''));
  } catch {
    return undefined;
  }
}
