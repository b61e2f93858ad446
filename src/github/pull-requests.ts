import * as z from 'zod';
import type { GitHub } from './client.ts';
import type { Proposal, WorkflowRun } from './event.ts';

/** GitHub cuts these lists without a word, so one that reaches its limit tells nothing. */
const MOST_PULL_REQUEST_FILES = 3000;
const MOST_COMPARED_FILES = 300;

const ChangedFile = z.object({ filename: z.string(), previous_filename: z.string().nullish() });
const Comparison = z.object({ files: z.array(ChangedFile) });
const PullRequest = z.object({
  number: z.int(),
  head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() }),
});

function pathsOf(files: readonly z.infer<typeof ChangedFile>[], limit: number): string[] | undefined {
  if (files.length >= limit) return undefined;
  return files.flatMap(({ filename, previous_filename: before }) => (before ? [filename, before] : [filename]));
}

/** Paths from the repository's root, with both ends of a rename. Undefined when there are too many to list. */
export async function changedFiles(
  github: GitHub,
  { pullRequest, baseBranch = '', baseSha, headSha }: Proposal,
): Promise<string[] | undefined> {
  const { rest, repository } = github;
  if (pullRequest !== undefined) {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/files';
    return pathsOf(await github.list(ChangedFile, route, { pull_number: pullRequest }), MOST_PULL_REQUEST_FILES);
  }
  const call = rest.repos.compareCommitsWithBasehead({
    ...repository,
    basehead: `${baseSha ?? baseBranch}...${headSha}`,
  });
  return pathsOf((await github.read(Comparison, call)).files, MOST_COMPARED_FILES);
}

/** Undefined where GitHub won't say. */
export async function currentHead(github: GitHub, pullRequest: number): Promise<string | undefined> {
  const call = github.rest.pulls.get({ ...github.repository, pull_number: pullRequest });
  return (await github.read(PullRequest, call).catch(() => undefined))?.head.sha;
}

/** The open pull requests whose head is still the commit that `run` audited, in the repository that it came from. */
export async function pullRequestsOf(github: GitHub, run: WorkflowRun): Promise<number[]> {
  const origin = run.head_repository?.full_name;
  if (!origin) return [];
  const byBranch = run.head_branch ? { head: `${origin.split('/')[0]}:${run.head_branch}` } : undefined;
  const open = await github.list(PullRequest, 'GET /repos/{owner}/{repo}/pulls', { state: 'open', ...byBranch });
  return open
    .filter(({ head }) => head.sha === run.head_sha && head.repo?.full_name === origin)
    .map(({ number }) => number);
}
