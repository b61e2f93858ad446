import type { Config } from '../config/config-schema.ts';
import type { Data } from '../model/data.ts';
import type { Problem } from '../model/problem.ts';
import type { Part } from '../model/release.ts';
import type { CheckResult } from '../model/report.ts';
import type { Outcome, Release, Rule, Subject } from '../model/rule.ts';
import { sha256Of } from '../model/verdict.ts';
import { RULES } from '../rules/registry.ts';
import type { Task } from './tasks.ts';

const FINGERPRINT_DIGITS = 16;

/** One rule applied to one subject. It counts as blocked until it has an outcome, so none can be forgotten. */
export class Check implements Task {
  readonly set: string;
  readonly needs: readonly Part[];
  readonly isOff: boolean;
  result: CheckResult;
  problems: readonly Problem[] = [];
  readonly #rule: Rule;
  readonly #subject: Subject;
  readonly #data: Data;

  constructor(rule: Rule, subject: Subject, { rules }: Config, data: Data) {
    const setting = rules?.[rule.id] ?? rule.severity;
    this.set = subject.set.name;
    this.isOff = setting === 'off';
    this.needs = this.isOff ? [] : subject.needs;
    this.#rule = rule;
    this.#subject = subject;
    this.#data = data;
    this.result = {
      rule: rule.id,
      set: this.set,
      subject: subject.name,
      severity: setting === 'off' ? rule.severity : setting,
      status: this.isOff ? 'skipped' : 'blocked',
      examined: 0,
      violations: 0,
      message: this.isOff ? 'The config switches this rule off.' : 'It did not run.',
      examples: [],
    };
  }

  run(): void {
    if (!this.isOff) this.result = { ...this.result, ...this.#resultOf(this.#rule.check(this.#subject, this.#data)) };
  }

  blocked(problems: readonly Problem[]): void {
    this.problems = problems;
    this.result = { ...this.result, message: problems[0]!.message, nextStep: problems[0]!.remedy };
  }

  #resultOf(outcome: Outcome): Partial<CheckResult> {
    if ('inconclusive' in outcome) return { status: 'skipped', message: outcome.inconclusive };
    const { examined, found, message, nextStep = this.#rule.docs.fix, onlyWarning } = outcome;
    const severity = onlyWarning ? 'warning' : this.result.severity;
    if (found.count === 0) return { severity, status: 'passed', examined, message };
    const fingerprint = sha256Of(`${found.count} ${found.fingerprint}`).slice(0, FINGERPRINT_DIGITS);
    return {
      severity,
      status: 'failed',
      examined,
      violations: found.count,
      message,
      examples: found.examples,
      nextStep,
      fingerprint,
    };
  }
}

/** Every check that the release calls for, one file set after another. */
export function planChecks(release: Release, config: Config, data: Data): Check[] {
  const order = new Map(release.sets.map(({ name }, at) => [name, at]));
  const checks = RULES.flatMap((rule) =>
    rule.subjects(release).map((subject) => new Check(rule, subject, config, data)),
  );
  return checks.sort((left, right) => (order.get(left.set) ?? order.size) - (order.get(right.set) ?? order.size));
}
