// The one comment that benchlint keeps on a pull request, whichever host has it.

import { sha256Of } from '../report/verdict.ts';
import { isMissing } from '../sources/failure.ts';
import type { FindDone } from '../sources/remote/request.ts';

/** GitHub and the Hub refuse a comment or an issue with more characters. */
export const LONGEST_BODY = 65_536;
/** What is left for the text, after the lines that a later run reads. */
export const LONGEST_COMMENT = LONGEST_BODY - 800;

export interface Comment {
  id: string;
  body: string;
}

/** The comments of one pull request. */
export interface Thread {
  /** Those that start with `marker`, and that the token's own account wrote. */
  ownComments(marker: string): Promise<Comment[]>;
  edit(id: string, body: string): Promise<unknown>;
  create(body: string, findDone: FindDone<Comment>): Promise<unknown>;
  /** The pull request's newest commit, or undefined where the host won't say. */
  head(): Promise<string | undefined>;
}

export interface Posting {
  /** A pull request has one comment for each key. */
  key: string;
  /** The commit that was audited. */
  head: string;
  /** A line for later runs to read, in a form that the host hides. */
  stamp: string;
  text: string;
  /** False to do no more than update a comment that is there. */
  mayCreate: boolean;
  /** Whether a comment is that of a later run, which this one must leave standing. */
  isNewer(comment: Comment): boolean | Promise<boolean>;
}

export type Posted = 'created' | 'updated' | 'unchanged' | 'unneeded' | 'superseded';

/** Later versions find their comment by this line, so its form must not change. */
export function markerOf(key: string): string {
  return `<!-- benchlint:${sha256Of(key).slice(0, 16)} -->`;
}

/** The line after the marker. The text below it quotes the pull request, and so proves nothing. */
export function stampOf({ body }: Comment): string {
  return body.split(/\r?\n/, 2)[1] ?? '';
}

/** False if the comment is gone since it was listed. */
function edited(thread: Thread, id: string, body: string): Promise<boolean> {
  return thread.edit(id, body).then(
    () => true,
    (error) => (isMissing(error) ? false : Promise.reject(error)),
  );
}

export async function keepComment(thread: Thread, posting: Posting): Promise<Posted> {
  const marker = markerOf(posting.key);
  const body = `${marker}\n${posting.stamp}\n${posting.text}`;
  const own = await thread.ownComments(marker);
  for (const comment of own) if (await posting.isNewer(comment)) return 'superseded';
  if (own.length > 0 && own.every((comment) => comment.body === body)) return 'unchanged';
  // Two runs at once can each have created one. None may be left with an old verdict.
  const updated = await Promise.all(own.map((comment) => comment.body === body || edited(thread, comment.id, body)));
  if (updated.includes(true)) return 'updated';
  if (!posting.mayCreate) return 'unneeded';
  // A newer run may have finished already and seen no need for a comment.
  if (((await thread.head()) ?? posting.head) !== posting.head) return 'superseded';
  await thread.create(body, async () => (await thread.ownComments(marker))[0]);
  return 'created';
}
