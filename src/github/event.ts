import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { messageOf, Problem } from '../shared/problem.ts';
import type { BaseHints } from '../sources/git/base.ts';

const Commit = z.object({ sha: z.string() });
const Payload = z.object({
  pull_request: z
    .object({ number: z.int(), head: Commit, base: Commit.extend({ ref: z.string().optional() }).optional() })
    .optional(),
  merge_group: z.object({ base_sha: z.string(), base_ref: z.string().optional(), head_sha: z.string() }).optional(),
  workflow_run: z
    .object({
      id: z.number(),
      event: z.string(),
      head_sha: z.string(),
      head_branch: z.string().nullish(),
      head_repository: z.object({ full_name: z.string() }).nullish(),
    })
    .optional(),
});

export type WorkflowRun = NonNullable<z.infer<typeof Payload>['workflow_run']>;

/** A change that waits to be merged. A merge group has no pull request of its own. */
export interface Proposal extends BaseHints {
  pullRequest?: number;
  headSha: string;
}

/** What the runner says about this run. */
export interface RunContext {
  eventName: string;
  /** OWNER/NAME. */
  repository: string;
  serverUrl: string;
  repositoryUrl: string;
  workspace: string;
  /** Later runs have higher IDs, and a run that is repeated keeps its own. */
  runId: number;
  /** The commit to name and link to. On a pull request it is the head, since the merge commit doesn't last. */
  commit: string | undefined;
  /** The running workflow's file, from the repository's root. */
  workflowPath: string | undefined;
  proposal: Proposal | undefined;
  /** On `workflow_run`, the run that has finished. */
  workflowRun: WorkflowRun | undefined;
}

function readPayload(path: string | undefined): z.infer<typeof Payload> {
  try {
    return path ? Payload.parse(JSON.parse(readFileSync(path, 'utf8'))) : {};
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error);
    throw new Problem(`The event's payload can't be read: ${reason}.`, 'Check the file that GITHUB_EVENT_PATH names.');
  }
}

function proposalOf(
  eventName: string,
  { pull_request: pull, merge_group: group }: z.infer<typeof Payload>,
): Proposal | undefined {
  if (eventName === 'merge_group' && group) {
    // `base_sha` is the entry before this one, whose changes this one holds too.
    const base = group.base_ref
      ? { baseBranch: group.base_ref.replace(/^refs\/heads\//, '') }
      : { baseSha: group.base_sha };
    return { ...base, headSha: group.head_sha, queued: true };
  }
  if (eventName !== 'pull_request' || !pull) return undefined;
  return { pullRequest: pull.number, baseBranch: pull.base?.ref, baseSha: pull.base?.sha, headSha: pull.head.sha };
}

export function readContext(env = process.env): RunContext {
  const eventName = env.GITHUB_EVENT_NAME ?? '';
  const repository = env.GITHUB_REPOSITORY ?? '';
  const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com';
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const proposal = proposalOf(eventName, payload);
  return {
    eventName,
    repository,
    serverUrl,
    repositoryUrl: `${serverUrl}/${repository}`,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    runId: Number(env.GITHUB_RUN_ID) || 0,
    commit: proposal?.headSha ?? env.GITHUB_SHA,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    proposal,
    workflowRun: eventName === 'workflow_run' ? payload.workflow_run : undefined,
  };
}

export function runUrlOf({ repositoryUrl, runId }: RunContext): string | undefined {
  return runId ? `${repositoryUrl}/actions/runs/${runId}` : undefined;
}
