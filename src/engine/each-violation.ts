import type { Codebook } from '../columns/codebook.ts';
import { withoutWords } from '../columns/violation-list.ts';
import type { CheckResult, Violation } from '../report/report.ts';
import type { Check } from './checks.ts';
import type { Task } from './tasks.ts';

/** For a check whose violations are only counted and compared. */
export function unworded(check: Check, codebook: Codebook): Task {
  const { set, needs, wants } = check;
  return {
    set,
    needs,
    wants,
    run: () => withoutWords(codebook, () => check.run()),
    blocked: (problems) => check.blocked(problems),
  };
}

/**
 * Every violation of a check, as `result` judges it. Those that have no place of their own, such as a difference in size,
 * are one entry with the check's message.
 */
export function* eachViolation({ violations, newOnes }: Check, result: CheckResult): Generator<Violation> {
  const { rule, set, message, examples } = result;
  if (result.violations === 0) return;
  const whole = { rule, set, path: examples[0]?.path ?? '', message };
  const sinceBase = result.sinceBase === 'mended' ? undefined : result.sinceBase;
  let next = 0;
  for (let at = 0; at < (violations?.length ?? 0); at++) {
    const isNew = newOnes?.[next] === at;
    if (isNew) next++;
    const { path, line, message } = { line: undefined, ...(violations!.wordsOf(at) ?? whole) };
    yield { rule, set, path, line, message, sinceBase: newOnes && !isNew ? 'existing' : sinceBase };
  }
  if ((violations?.length ?? 0) < result.violations) yield { ...whole, sinceBase };
}
