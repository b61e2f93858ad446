import * as z from 'zod';
import type { Comment, Thread } from '../comment/keep-comment.ts';
import { Problem } from '../shared/problem.ts';
import { SourceFailure } from '../sources/failure.ts';
import { getJson, postJson } from '../sources/remote/api.ts';
import type { FindDone } from '../sources/remote/request.ts';
import type { Refusal } from '../sources/remote/service.ts';
import { refusalText } from '../sources/remote/service.ts';
import type { Discussion, HubDataset } from './dataset.ts';

const GIVE_A_TOKEN = "Set HF_TOKEN, or the Action's hf-token, to a token that may write to the dataset's discussions.";

const Author = z.object({ name: z.string() });
const Account = Author.extend({
  auth: z.object({ accessToken: z.object({ role: z.string() }).optional() }).optional(),
});
const Text = z.object({ raw: z.string(), author: Author.nullish() });
const CommentEvent = z.object({
  id: z.string().regex(/^\w+$/),
  type: z.literal('comment'),
  author: Author,
  data: z.object({ edited: z.boolean(), hidden: z.boolean(), latest: Text, history: z.array(Text).catch([]) }),
});

/** The token's account, as it comments on one dataset. */
export class Commenter {
  readonly #dataset: HubDataset;
  readonly #account: z.infer<typeof Account>;

  /** The Hub limits this question strictly, so a run asks it once. */
  static async signIn(dataset: HubDataset): Promise<Commenter> {
    if (!dataset.service.token) throw new Problem('--comment needs a token.', GIVE_A_TOKEN);
    const explain = (refusal: Refusal): SourceFailure =>
      new SourceFailure('private', `The Hub answers ${refusalText(refusal)} to this token.`, GIVE_A_TOKEN);
    return new Commenter(dataset, await getJson({ ...dataset.service, explain }, '/api/whoami-v2', Account));
  }

  private constructor(dataset: HubDataset, account: z.infer<typeof Account>) {
    this.#dataset = dataset;
    this.#account = account;
  }

  /** A hidden comment can't be edited again. One that someone else has edited proves nothing, and counts as empty. */
  ownComments({ events }: Discussion, marker: string): Comment[] {
    const { name } = this.#account;
    return events.flatMap((event) => {
      const { id, author, data } = CommentEvent.safeParse(event).data ?? {};
      if (!id || !data || author?.name !== name || data.hidden) return [];
      if (![data.latest, ...data.history].some(({ raw }) => raw.startsWith(marker))) return [];
      return { id, body: !data.edited || data.latest.author?.name === name ? data.latest.raw : '' };
    });
  }

  threadOf(pull: number): Thread {
    const dataset = this.#dataset;
    return {
      ownComments: async (marker) => this.ownComments(await dataset.discussion(pull), marker),
      edit: (id, content) => this.#write(`${pull}/comment/${id}/edit`, { content }),
      create: async (comment, findDone) => {
        try {
          await this.#write(`${pull}/comment`, { comment }, findDone);
        } catch (error) {
          const isRefused = error instanceof SourceFailure && error.kind === 'private';
          if (!isRefused || !(await dataset.discussion(pull)).locked) throw error;
          throw new Problem('The discussion is locked.', 'Unlock it, or close the pull request.');
        }
      },
      head: () => dataset.head(pull).catch(() => undefined),
    };
  }

  async #write(path: string, fields: object, findDone?: FindDone<Comment>): Promise<void> {
    if (this.#account.auth?.accessToken?.role === 'read') throw new Problem('The token is read-only.', GIVE_A_TOKEN);
    const explain = (refusal: Refusal): SourceFailure => {
      const kind = refusal.status === 404 ? 'missing' : 'private';
      return new SourceFailure(kind, `The Hub answers ${refusalText(refusal)}.`, GIVE_A_TOKEN);
    };
    await postJson({ ...this.#dataset.service, explain }, `${this.#dataset.discussions}/${path}`, fields, findDone);
  }
}
