import * as z from 'zod';
import { LONGEST_BODY } from '../comment/keep-comment.ts';
import { sha256Of } from '../report/verdict.ts';
import { ACTIONS_BOT, Authored, type GitHub } from './client.ts';

/** What is left for the text, after the marker. */
export const LONGEST_TRACKING_TEXT = LONGEST_BODY - 100;

const TITLE = 'Nightly audit of the published versions';

const Issue = Authored.extend({ number: z.int(), state: z.string(), pull_request: z.unknown().optional() });
export type Issue = z.infer<typeof Issue>;

/** The one issue, open or closed, that a repository has for `key`. */
export class TrackingIssue {
  readonly #github: GitHub;
  readonly #marker: string;

  constructor(github: GitHub, key: string) {
    this.#github = github;
    // Later versions find their issue by this line, so its form must not change.
    this.#marker = `<!-- benchlint-nightly:${sha256Of(key).slice(0, 16)} -->`;
  }

  /** Most repositories use the workflow's token, which saves paging through everyone's issues. */
  async find(): Promise<Issue | undefined> {
    return (await this.#findAmong({ creator: ACTIONS_BOT })) ?? this.#findAmong({});
  }

  /** Creates the issue unless `issue` is given, and returns its number. */
  async save(issue: Issue | undefined, text: string, open: boolean): Promise<number> {
    const body = `${this.#marker}\n${text}`;
    const saved = issue ?? (await this.#create(body));
    const state: 'open' | 'closed' = open ? 'open' : 'closed';
    const changes = { ...(issue && { body }), ...(saved.state !== state && { state }) };
    if (Object.keys(changes).length > 0)
      await this.#github.rest.issues.update({ ...this.#github.repository, issue_number: saved.number, ...changes });
    return saved.number;
  }

  #create(body: string): Promise<Issue> {
    const { rest, repository } = this.#github;
    const request = { findDone: () => this.find() };
    return this.#github.read(Issue, rest.issues.create({ ...repository, title: TITLE, body, request }));
  }

  /** The oldest, whose memory goes back furthest. The workflow's own stays ours when another token takes over. */
  async #findAmong(filters: Record<string, string>): Promise<Issue | undefined> {
    const issues = await this.#github.list(Issue, 'GET /repos/{owner}/{repo}/issues', {
      state: 'all',
      direction: 'asc',
      ...filters,
    });
    const marked = issues.filter((issue) => !issue.pull_request && issue.body?.startsWith(this.#marker));
    return marked.find(({ user }) => user?.login === ACTIONS_BOT) ?? (await this.#github.ownAmong(marked))[0];
  }
}
