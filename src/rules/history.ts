import type { VersionChange } from './published/change.ts';
import { PUBLISHED_RULES } from './published/index.ts';
import type { Rule } from './rule.ts';

/** The rules that a change to a published version breaks. */
export function brokenBy(change: VersionChange): { rule: Rule; message: string }[] {
  return PUBLISHED_RULES.flatMap((rule) => {
    const message = rule.messageFor(change);
    return message === undefined ? [] : { rule, message };
  });
}
