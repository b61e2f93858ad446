import * as z from 'zod';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import type { HubAddress } from '../sources/address.ts';
import { SourceFailure } from '../sources/failure.ts';
import type { SourceOptions } from '../sources/options.ts';
import { getJson, pageCounter, pagesOf } from '../sources/remote/api.ts';
import { CommitId, commitOf, hubService } from '../sources/remote/hub.ts';
import type { Refusal, Service } from '../sources/remote/service.ts';
import { refusalText } from '../sources/remote/service.ts';

const Listed = z.object({ num: z.int(), title: z.string() });
const Listing = z.object({ count: z.int(), start: z.int(), discussions: z.array(Listed) });
const Discussion = Listed.extend({
  isPullRequest: z.boolean(),
  locked: z.boolean().optional(),
  changes: z.object({ base: z.string() }).optional(),
  events: z.array(z.unknown()),
});

export type Discussion = z.infer<typeof Discussion>;

export interface Pull {
  number: number;
  title: string;
}

/** The Hub has no forks: a pull request is this ref of the dataset itself. */
export function refOf(pull: number): string {
  return `refs/pr/${pull}`;
}

/** The pull requests of one dataset on the Hub. */
export class HubDataset {
  readonly address: HubAddress;
  readonly service: Service;
  /** The dataset's page. */
  readonly url: string;
  /** The path of its discussions in the API. */
  readonly discussions: string;

  constructor(address: HubAddress, options: SourceOptions) {
    this.address = address;
    this.service = hubService(address, options);
    this.url = `${this.service.endpoint}/datasets/${address.repository}`;
    this.discussions = `/api/datasets/${address.repository}/discussions`;
  }

  /** Oldest first. */
  async openPulls(): Promise<Pull[]> {
    const service = this.#explaining('its pull requests', "Check that the dataset's discussions are switched on.");
    const countPage = pageCounter(service);
    // One that is opened between two pages shifts the list, and repeats an entry.
    const titles = new Map<number, string>();
    for (let page = 0, hasMore = true; hasMore; page++) {
      const path = `${this.discussions}?type=pull_request&status=open&p=${page}`;
      const { count, start, discussions } = await getJson(service, path, Listing);
      countPage(String(start));
      for (const { num, title } of discussions) titles.set(num, title);
      hasMore = start + discussions.length < count;
    }
    return [...titles].map(([number, title]) => ({ number, title })).sort((left, right) => left.number - right.number);
  }

  async discussion(pull: number): Promise<Discussion> {
    const remedy = 'Check the number.';
    const found = await getJson(this.#explaining(`#${pull}`, remedy), `${this.discussions}/${pull}`, Discussion);
    if (!found.isPullRequest) throw new Problem(`#${pull} is a discussion, and no pull request.`, remedy);
    return found;
  }

  head(pull: number): Promise<string> {
    const address = { ...this.address, revision: refOf(pull) };
    return commitOf(hubService(address, { hfToken: this.service.token, progress: this.service.progress }), address);
  }

  /** The newest commit that both histories hold. The target's tip would blame a pull request for others' changes. */
  async branchPoint(head: string, target: string): Promise<string> {
    const [ours, theirs] = [this.#history(head), this.#history(target)];
    const [ofHead, ofTarget] = [[] as string[], new Set<string>()];
    for (;;) {
      const [own, other] = [await ours.next(), await theirs.next()];
      if (own.done && other.done)
        throw new Problem(`It shares no commit with ${quoted(target)}.`, 'Open it again from that branch.');
      for (const { id } of own.value ?? []) ofHead.push(id);
      for (const { id } of other.value ?? []) ofTarget.add(id);
      const shared = ofHead.find((id) => ofTarget.has(id));
      if (shared) return shared;
    }
  }

  /** Newest first, and only as far back as it is asked. */
  #history(revision: string): AsyncGenerator<{ id: string }[], undefined> {
    const path = `/api/datasets/${this.address.repository}/commits/${encodeURIComponent(revision)}`;
    const service = this.#explaining(`the history of ${quoted(revision)}`, 'Check that the branch still exists.');
    return pagesOf(service, path, z.object({ id: CommitId }));
  }

  /** For the refusals that are not about the dataset as a whole. */
  #explaining(what: string, remedy: string): Service {
    const explain = (refusal: Refusal): SourceFailure | undefined => {
      if (refusal.status === 401 || /Repo/.test(refusal.code ?? '')) return this.service.explain(refusal);
      const cause = `The Hub answers ${refusalText(refusal)} when ${quoted(this.address.repository)} is asked for ${what}.`;
      return new SourceFailure('unreachable', cause, remedy);
    };
    return { ...this.service, explain };
  }
}
