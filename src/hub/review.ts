import { keepComment, LONGEST_COMMENT, markerOf, type Posted } from '../comment/keep-comment.ts';
import { problemOf, stoppedReport } from '../engine/report-of.ts';
import type { Report, Verdict } from '../report/report.ts';
import { exitCodeOf, type FailOn } from '../report/verdict.ts';
import { render } from '../reporters/render.ts';
import { interruptible } from '../shared/escapes.ts';
import { explanationOf, Problem } from '../shared/problem.ts';
import { type HubAddress, parseAddress } from '../sources/address.ts';
import type { SourceOptions } from '../sources/options.ts';
import { LongWait } from '../sources/remote/request.ts';
import { addressOfPull, auditPull, type Proposal } from './audit-pull.ts';
import { Commenter } from './commenter.ts';
import { HubDataset, type Pull } from './dataset.ts';
import { judgementIn, stampFor, UNFINISHED_STAMP } from './judgement.ts';

export interface ReviewOptions extends SourceOptions {
  failOn: FailOn;
  /** The number of the one pull request to review. */
  only?: number;
  comment?: boolean;
}

export interface Review extends Pull {
  url: string;
  /** `remembered` takes the verdict from our comment on this very head, and `empty` has no commit of its own. */
  state: 'audited' | 'remembered' | 'empty';
  head?: string;
  base?: string;
  verdict: Verdict;
  exitCode: 0 | 1 | 2;
  comment?: Posted | 'failed';
  /** Why the comment failed, and the remedy. */
  commentError?: string;
  report?: Report;
}

type Outcome = Omit<Review, keyof Pull | 'url'>;

function datasetAddress(text: string): HubAddress {
  const address = parseAddress(text);
  if (address.kind === 'hub' && address.revision === undefined) return address;
  throw new Problem(
    'Pull requests are those of a dataset on the Hub, whose address names no revision.',
    'Write hf://datasets/OWNER/NAME[/PATH], and choose one with --only.',
  );
}

/** Reviews the pull requests of one dataset, one after the other. */
export class Reviewer {
  readonly #dataset: HubDataset;
  readonly #options: ReviewOptions;
  /** Each audited folder has a comment of its own. */
  readonly #folder: string;
  #commenter: Commenter | undefined;
  /** Once the Hub has asked for a wait that is too long to sit out, it is asked nothing more. */
  #longWait: LongWait | undefined;

  constructor(address: string, options: ReviewOptions) {
    this.#dataset = new HubDataset(datasetAddress(address), options);
    this.#options = options;
    this.#folder = this.#dataset.address.path || '.';
  }

  async reviewAll(): Promise<Review[]> {
    const [dataset, { only, comment, progress }] = [this.#dataset, this.#options];
    const pulls =
      only === undefined
        ? await dataset.openPulls()
        : [{ number: only, title: (await dataset.discussion(only)).title }];
    if (comment && pulls.length > 0) this.#commenter = await Commenter.signIn(dataset);
    const reviews: Review[] = [];
    for (const pull of pulls) {
      progress?.(`Reviewing #${pull.number}`);
      const outcome = await this.#review(pull.number).catch((error) =>
        this.#audited(this.#stopped(pull.number, error)),
      );
      reviews.push({ ...pull, url: `${dataset.url}/discussions/${pull.number}`, ...outcome });
    }
    return reviews;
  }

  /** The comment's text. */
  markdownOf(report: Report, head: string | undefined): string {
    const { failOn } = this.#options;
    const view = { root: this.#folder, commit: head, filesUrl: head && `${this.#dataset.url}/blob/${head}` };
    return render(report, 'markdown', { ...view, host: 'hub', failOn, maxBytes: LONGEST_COMMENT });
  }

  async #review(number: number): Promise<Outcome> {
    if (this.#longWait) throw this.#longWait;
    const [dataset, options] = [this.#dataset, this.#options];
    const [discussion, head] = [await dataset.discussion(number), await dataset.head(number)];
    const earlier = this.#commenter?.ownComments(discussion, markerOf(this.#folder)).map(judgementIn) ?? [];
    if (earlier[0] && earlier.every((judgement) => judgement?.head === head)) {
      const { base, verdict, exitCodes } = earlier[0];
      return { state: 'remembered', head, base, verdict, exitCode: exitCodes[options.failOn] };
    }
    const base = await dataset.branchPoint(head, discussion.changes?.base ?? 'main').catch(problemOf);
    // One that was emptied still has its comment brought up to date.
    if (base === head && earlier.length === 0) return { state: 'empty', head, base, verdict: 'pass', exitCode: 0 };
    const { report, stamp } =
      base instanceof Problem
        ? { report: this.#stopped(number, base), stamp: UNFINISHED_STAMP }
        : await this.#audit({ address: dataset.address, number, head, base });
    const commits = { head, ...(typeof base === 'string' && { base }) };
    return { ...commits, ...this.#audited(report), ...(await this.#comment(number, head, stamp, report)) };
  }

  /** A commit counts as judged only if nothing but its own content decided the verdict. */
  async #audit(proposal: Proposal): Promise<{ report: Report; stamp: string }> {
    let isFinal = true;
    const onFailure = (error: unknown): void => {
      isFinal = false;
      this.#noted(error);
    };
    const report = await interruptible(auditPull(proposal, this.#options, onFailure)).catch((error) => {
      onFailure(error);
      return this.#stopped(proposal.number, error);
    });
    return { report, stamp: isFinal ? stampFor(report, proposal.head, proposal.base) : UNFINISHED_STAMP };
  }

  async #comment(number: number, head: string, stamp: string, report: Report): Promise<Partial<Outcome>> {
    if (!this.#commenter) return {};
    const thread = this.#commenter.threadOf(number);
    try {
      if (this.#longWait) throw this.#longWait;
      const comment = await keepComment(thread, {
        key: this.#folder,
        head,
        stamp,
        text: this.markdownOf(report, head),
        mayCreate: true,
        async isNewer(comment) {
          const judged = judgementIn(comment)?.head ?? head;
          return judged !== head && judged === (await thread.head());
        },
      });
      return { comment };
    } catch (error) {
      // The comment is all that the pull request's reviewers see, so without it the run is not done.
      const exitCode = exitCodeOf(report, this.#options.failOn) || 2;
      return { exitCode, comment: 'failed', commentError: explanationOf(problemOf(this.#noted(error))) };
    }
  }

  #audited(report: Report): Outcome {
    return { state: 'audited', verdict: report.verdict, exitCode: exitCodeOf(report, this.#options.failOn), report };
  }

  #stopped(number: number, error: unknown): Report {
    return stoppedReport(addressOfPull(this.#dataset.address, number), this.#noted(error));
  }

  #noted(error: unknown): unknown {
    if (error instanceof LongWait) this.#longWait = error;
    return error;
  }
}
