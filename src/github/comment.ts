import * as z from 'zod';
import { keepComment, type Posted, type Posting, stampOf, type Thread } from '../comment/keep-comment.ts';
import { Authored, type GitHub } from './client.ts';
import { currentHead } from './pull-requests.ts';

const RUN_STAMP = /^<!-- benchlint-run:(\d+) -->$/;
const Comment = Authored.extend({ id: z.number() });

export interface GitHubPosting extends Omit<Posting, 'stamp' | 'isNewer'> {
  pullRequest: number;
  runId: number;
}

function threadOf(github: GitHub, pullRequest: number): Thread {
  const { rest, repository } = github;
  const issue = { ...repository, issue_number: pullRequest };
  return {
    async ownComments(marker) {
      const all = await github.list(Comment, 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments', issue);
      const own = await github.ownAmong(all.filter(({ body }) => body?.startsWith(marker)));
      return own.map(({ id, body }) => ({ id: String(id), body: body! }));
    },
    edit: (id, body) => rest.issues.updateComment({ ...repository, comment_id: Number(id), body }),
    create: (body, findDone) => rest.issues.createComment({ ...issue, body, request: { findDone } }),
    head: () => currentHead(github, pullRequest),
  };
}

export function postComment(github: GitHub, { pullRequest, runId, ...posting }: GitHubPosting): Promise<Posted> {
  return keepComment(threadOf(github, pullRequest), {
    ...posting,
    stamp: `<!-- benchlint-run:${runId} -->`,
    isNewer: (comment) => Number(RUN_STAMP.exec(stampOf(comment))?.[1]) > runId,
  });
}
