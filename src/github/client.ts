import type { getOctokit } from '@actions/github';
import * as z from 'zod';
import { Problem } from '../shared/problem.ts';
import { SourceFailure } from '../sources/failure.ts';
import { pageCounter, shaped } from '../sources/remote/api.ts';
import { checkedToken, endpointFrom, type Refusal, refusalText, type Service } from '../sources/remote/service.ts';
import { addRetries } from './retries.ts';

export const ACTIONS_BOT = 'github-actions[bot]';

/** The hourly limit can ask for most of an hour, and no build should hang that long for a comment. */
const LONGEST_WAIT_MS = 3 * 60_000;

const Account = z.object({ login: z.string() });
export const Authored = z.object({ body: z.string().nullish(), user: Account.nullish() });
type Authored = z.infer<typeof Authored>;

export type Octokit = ReturnType<typeof getOctokit>;

function explain(refusal: Refusal): SourceFailure {
  const { status } = refusal;
  const cause = `GitHub answers ${refusalText(refusal)}.`;
  if (status === 401 || status === 403)
    return new SourceFailure('private', cause, "Check `github-token` and the job's `permissions`.");
  if (status === 404 || status === 410)
    return new SourceFailure('missing', cause, "Check that it still exists, and the job's `permissions`.");
  return new SourceFailure('unreachable', cause, 'Run the job again. If it lasts, report it as a fault of benchlint.');
}

/** GitHub hides what a token may not see, so a 404 can be a missing permission too. */
export function lacksPermission(error: unknown): boolean {
  return error instanceof SourceFailure && (error.kind === 'private' || error.kind === 'missing');
}

/** Octokit for one repository. What it returns is held to a shape, and what it throws is a `SourceFailure`. */
export class GitHub {
  readonly rest: Octokit['rest'];
  readonly repository: { owner: string; repo: string };
  readonly #octokit: Octokit;
  readonly #service: Service;
  #login: Promise<string> | undefined;

  static async connect(tokenText: string | undefined, repository: string): Promise<GitHub> {
    const token = checkedToken(tokenText, 'github-token');
    if (!token) throw new Problem('The input `github-token` is empty.', "Leave it out to use the workflow's token.");
    const endpoint = endpointFrom('GITHUB_API_URL', 'https://api.github.com');
    // The import reads the event's file, and throws on a broken one before we could say so.
    const { getOctokit } = await import('@actions/github');
    // An option `request` here would drop the proxy.
    const octokit = getOctokit(token, { baseUrl: endpoint, userAgent: 'benchlint' });
    return new GitHub(
      octokit,
      { name: 'GitHub', endpoint, token, explain, longestWaitMs: LONGEST_WAIT_MS },
      repository,
    );
  }

  private constructor(octokit: Octokit, service: Service, repository: string) {
    const [owner = '', repo = ''] = repository.split('/');
    addRetries(octokit, service);
    this.#octokit = octokit;
    this.#service = service;
    this.rest = octokit.rest;
    this.repository = { owner, repo };
  }

  async read<Value>(shape: z.ZodType<Value>, call: Promise<{ data: unknown }>): Promise<Value> {
    return shaped(this.#service, shape, (await call).data);
  }

  /** Every page of a list, given by its route, as in `GET /repos/{owner}/{repo}/issues`. */
  async list<Item>(shape: z.ZodType<Item>, route: string, parameters: object): Promise<Item[]> {
    const countPage = pageCounter(this.#service);
    const items: Item[] = [];
    for await (const page of this.#octokit.paginate.iterator(route, {
      ...this.repository,
      ...parameters,
      per_page: 100,
    })) {
      countPage(page.url);
      items.push(...shaped(this.#service, shape.array(), page.data));
    }
    return items;
  }

  /** Anyone can copy a marker, so only what this token's account wrote is ours. */
  async ownAmong<Item extends Authored>(items: readonly Item[]): Promise<Item[]> {
    // GraphQL may name an app without the suffix that REST gives it.
    const writtenBy = (login: string): Item[] =>
      items.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
    if (items.length === 0) return [];
    try {
      this.#login ??= this.#askLogin();
      return writtenBy(await this.#login);
    } catch (error) {
      // While GitHub can't say who we are, to own none of them could mean a second comment beside an outdated one.
      if (writtenBy(ACTIONS_BOT).length === 0 && !lacksPermission(error)) throw error;
      return writtenBy(ACTIONS_BOT);
    }
  }

  /** REST names a person. It is closed to a workflow or an app, which only GraphQL names. */
  async #askLogin(): Promise<string> {
    const person = await this.read(Account, this.rest.users.getAuthenticated()).catch(() => undefined);
    if (person) return person.login;
    const reply = await this.#octokit.graphql('{ viewer { login } }');
    return shaped(this.#service, z.object({ viewer: Account }), reply).viewer.login;
  }
}
