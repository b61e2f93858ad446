import type { FailOn } from '../report/verdict.ts';
import { obstacleText } from '../reporters/phrases.ts';
import { headline } from '../reporters/review/headline.ts';
import { groupBy } from '../shared/lists.ts';
import { listed, quoted } from '../shared/wording.ts';
import type { Review } from './review.ts';

const COMMENTS: Partial<Record<NonNullable<Review['comment']>, string>> = {
  created: ' Posted the comment.',
  updated: ' Updated the comment.',
  superseded: ' It has a newer commit, so there is no comment on this one.',
};

function summaryOf({ state, head = '', report, verdict }: Review, failOn: FailOn): string {
  if (state === 'empty') return 'It has no commit of its own.';
  if (!report) return `Commit ${head.slice(0, 7)} was judged before: see its comment.`;
  const [obstacle] = verdict === 'incomplete' ? report.obstacles : [];
  const reasons = obstacle ? [obstacleText(obstacle)] : report.reductions.slice(0, 1);
  return [`${headline(report, failOn)}.`, ...reasons].join(' ');
}

export function lineOf(review: Review, failOn: FailOn): string {
  const { number, title, state, verdict, comment } = review;
  const word = state === 'empty' ? 'SKIPPED' : verdict.toUpperCase();
  return `#${number} ${word} ${quoted(title)}: ${summaryOf(review, failOn)}${(comment && COMMENTS[comment]) ?? ''}`;
}

/** One line for each cause. */
export function commentErrorLines(reviews: readonly Review[]): string[] {
  const failed = reviews.filter(({ commentError }) => commentError !== undefined);
  return groupBy(failed, ({ commentError = '' }) => commentError).map(
    (group) => `No comment was posted on ${listed(group.map(({ number }) => `#${number}`))}. ${group[0].commentError}`,
  );
}
