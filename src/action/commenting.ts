import { LONGEST_COMMENT, type Posted } from '../comment/keep-comment.ts';
import { lacksPermission } from '../github/client.ts';
import { postComment } from '../github/comment.ts';
import type { Report } from '../report/report.ts';
import { exitCodeOf } from '../report/verdict.ts';
import { type RenderOptions, render } from '../reporters/render.ts';
import { explanationOf, messageOf } from '../shared/problem.ts';
import { info, warn } from './log.ts';
import { connect, type Run } from './run.ts';

const OUTCOMES: Record<Posted, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  unneeded: 'No comment is needed.',
  superseded: 'Left the comment to a newer run.',
};

export interface CommentTarget {
  pullRequest: number;
  head: string;
  runId: number;
  /** The audited path. */
  key: string;
  /** Markdown to end the comment with. */
  postscript?: string;
}

export function warnOfNoComment(error: unknown): void {
  const remedy =
    'Give the job the permission `pull-requests: write`. Pull requests from forks get a read-only token ' +
    "whatever the job asks for: see 'Pull requests from forks' in benchlint's docs/action.md.";
  const reason = lacksPermission(error) ? `${messageOf(error)} ${remedy}` : explanationOf(error);
  warn(`The comment was not posted. ${reason} The job summary holds the report.`);
}

/** Never throws: a comment that can't be posted is a warning, and leaves the verdict alone. */
export async function comment(run: Run, report: Report, view: RenderOptions, target: CommentTarget): Promise<void> {
  const { comment: mode, failOn } = run.inputs;
  if (mode === 'never') return;
  const failing = report.verdict !== 'pass' || exitCodeOf(report, failOn) !== 0;
  const mayCreate = failing || (mode === 'always' && !report.untouched);
  const { postscript = '', ...posting } = target;
  try {
    const text = render(report, 'markdown', { ...view, maxBytes: LONGEST_COMMENT - postscript.length }) + postscript;
    info(OUTCOMES[await postComment(await connect(run), { ...posting, text, mayCreate })]);
  } catch (error) {
    warnOfNoComment(error);
  }
}

/** Comments on the pull request that started this run, if one did. */
export async function commentOnPullRequest(run: Run, report: Report, view: RenderOptions, key: string): Promise<void> {
  const { proposal, runId } = run.context;
  if (proposal?.pullRequest === undefined) return;
  await comment(run, report, view, { pullRequest: proposal.pullRequest, head: proposal.headSha, runId, key });
}
