import type { Rule } from '../rule.ts';
import type { HistoryRule, VersionChange } from './change.ts';
import { sameContent } from './same-content.ts';
import { stillAvailable } from './still-available.ts';

export const PUBLISHED_RULES: readonly HistoryRule[] = [sameContent, stillAvailable];

/** The rules that a change to a published version breaks. */
export function brokenBy(change: VersionChange): { rule: Rule; message: string }[] {
  return PUBLISHED_RULES.flatMap((rule) => {
    const message = rule.messageFor(change);
    return message === undefined ? [] : { rule, message };
  });
}
