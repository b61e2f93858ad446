import { canDropRows } from '../analysis/rewritable.ts';
import type { Tally } from '../columns/tally.ts';
import type { ViolationList } from '../columns/violation-list.ts';
import type { Config } from '../config/config-schema.ts';
import type { Data } from '../model/data.ts';
import type { Part } from '../model/declarations.ts';
import { isStated } from '../model/promises.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { rulesIn } from '../release/scopes.ts';
import type { CheckResult } from '../report/report.ts';
import { sha256Of } from '../report/verdict.ts';
import { RULES } from '../rules/registry.ts';
import type { Judgement, Outcome, Release, Rule, Subject } from '../rules/rule.ts';
import { MOST_UNREAD_ROWS } from '../rules/thresholds.ts';
import { isBroken, isFarWorse, speaksFor } from '../rules/track-record.ts';
import type { Problem } from '../shared/problem.ts';
import { type NameLists, nameListsOf, tallyByName } from './by-name.ts';
import { type Grounds, isErrorIfNew, severityOf } from './severity.ts';
import type { Task } from './tasks.ts';

const FINGERPRINT_DIGITS = 16;

function fingerprintOf({ count, fingerprint }: Tally): string {
  return sha256Of(`${count} ${fingerprint}`).slice(0, FINGERPRINT_DIGITS);
}

/** One rule applied to one subject. It counts as blocked until it has an outcome, so none can be forgotten. */
export class Check implements Task {
  readonly set: string;
  readonly needs: readonly Part[];
  readonly wants: readonly Part[];
  readonly isOff: boolean;
  readonly isStated: boolean;
  /** The promise whose join it bears on, and what it showed of that. */
  readonly joins: Subject['joins'];
  joined: Judgement['joined'];
  movedLists: Judgement['movedLists'];
  move: Judgement['move'];
  /** Its violations one by one where the audit lists them, and the same ones known by names in place of IDs. */
  violations: ViolationList | undefined;
  byName: ViolationList | undefined;
  /** Its violations again, if they are rows that could not be read. */
  unreadRows: ViolationList | undefined;
  /** The positions of those that the base lacks, where they were compared one by one. */
  newOnes: Int32Array | undefined;
  result: CheckResult;
  problems: readonly Problem[] = [];
  readonly #rule: Rule;
  readonly #subject: Subject;
  readonly #data: Data;
  readonly #lists: NameLists;
  #grounds: Grounds;
  /** The result without the rule's excuse. */
  #unexcused: CheckResult | undefined;

  constructor(rule: Rule, subject: Subject, rules: Config['rules'], data: Data, lists: NameLists) {
    const setting = rules?.[rule.id];
    this.set = subject.set.name;
    this.isOff = setting === 'off';
    this.isStated = isStated(subject.witness);
    this.needs = this.isOff ? [] : subject.needs;
    this.wants =
      this.needs.length > 0 ? [...[...lists.values()].map(({ part }) => part), ...(subject.wants ?? [])] : [];
    this.joins = subject.joins;
    this.#lists = lists;
    const configured = setting === 'off' ? undefined : setting;
    this.#grounds = { rule, configured, isInferred: subject.witness?.by === 'inferred' };
    this.#rule = rule;
    this.#subject = subject;
    this.#data = data;
    this.result = {
      rule: rule.id,
      set: this.set,
      subject: subject.name,
      severity: configured ?? rule.severity,
      status: this.isOff ? 'skipped' : 'blocked',
      examined: 0,
      violations: 0,
      message: this.isOff ? 'The config switches this rule off.' : 'It did not run.',
      examples: [],
      ...(subject.witness?.evidence && { witness: subject.witness.by, evidence: subject.witness.evidence }),
    };
  }

  /** The result where the change has brought `fresh` violations. `earlier` is the base's, if it has this check. */
  resultIfNew(earlier: CheckResult | undefined, fresh: number): CheckResult {
    const { result } = this;
    if (!isErrorIfNew(this.#grounds, [result, earlier], this.#hasHeld(earlier, fresh))) return result;
    return { ...result, severity: 'error', ...(result.witness === 'inferred' && { witness: 'base' }) };
  }

  /** Whether the base kept the promise, with few exceptions at most. For unreadable rows, a split that the base lacks is judged by itself. */
  #hasHeld(earlier: CheckResult | undefined, fresh: number): boolean {
    const { status, examined, violations } = earlier ?? this.result;
    if (status !== 'failed' && status !== 'passed') return false;
    if (this.unreadRows) return violations <= MOST_UNREAD_ROWS * examined;
    if (!earlier) return this.#subject.bindsAtOnce === true;
    const added = Math.max(0, this.result.examined - examined);
    if (status === 'passed') return speaksFor(examined, added);
    const record = { rows: examined, exceptions: violations };
    return this.#rule.topic !== 'plausibility' && (isBroken(record, added, fresh) || isFarWorse(record, added, fresh));
  }

  run(): void {
    if (this.isOff) return;
    const outcome = this.#rule.check(this.#subject, this.#data);
    const result = { ...this.result, ...this.#resultOf(outcome) };
    const excuse = 'excuse' in outcome ? outcome.excuse : undefined;
    this.#unexcused = excuse ? result : undefined;
    this.result = excuse ? { ...this.result, status: 'skipped', message: excuse } : result;
  }

  /** What the base didn't need an excuse for is not meant. */
  dropExcuse(): void {
    this.result = this.#unexcused ?? this.result;
  }

  blocked(problems: readonly Problem[]): void {
    this.problems = problems;
    this.result = { ...this.result, message: problems[0]!.message, nextStep: problems[0]!.remedy };
  }

  #usualNextStep(): string {
    const { droppable, docs } = this.#rule;
    return droppable && !this.#subject.needs.every(canDropRows) ? droppable.byHand : docs.fix;
  }

  #resultOf(outcome: Outcome): Partial<CheckResult> {
    if ('inconclusive' in outcome) return { status: 'skipped', message: outcome.inconclusive };
    const { examined, found, formerlyFound: former, message, nextStep = this.#usualNextStep() } = outcome;
    this.joined = outcome.joined;
    this.movedLists = outcome.movedLists;
    this.move = outcome.move;
    const { onlyWarning, isCertain, isGuess } = outcome;
    this.#grounds = { ...this.#grounds, onlyWarning, isCertain, isGuess };
    const severity = severityOf(this.#grounds);
    if (found.count === 0) return { severity, status: 'passed', examined, message };
    const byName = tallyByName(found, this.#lists, this.#data);
    this.violations = found.list;
    this.byName = byName?.count === found.list?.length ? byName?.list : undefined;
    this.unreadRows = outcome.areUnread ? found.list : undefined;
    return {
      severity,
      status: 'failed',
      examined,
      violations: found.count,
      message,
      examples: found.examples,
      nextStep,
      fingerprint: fingerprintOf(found),
      ...(former && former.fingerprint !== found.fingerprint && { formerFingerprint: fingerprintOf(former) }),
      ...(byName && byName.fingerprint !== found.fingerprint && { fingerprintByName: fingerprintOf(byName) }),
    };
  }
}

/** Every check that the release calls for, one file set after another. */
export function planChecks(release: Release, { scopes, data }: Pick<OpenRelease, 'scopes' | 'data'>): Check[] {
  const sets = new Map(release.sets.map((set, at) => [set.name, { at, folder: set.folder, lists: nameListsOf(set) }]));
  // A check of a folder's files has the folder for its set, and comes last.
  const setOf = (name: string): { at: number; folder: string; lists: NameLists } =>
    sets.get(name) ?? { at: sets.size, folder: name, lists: new Map() };
  const checks = RULES.flatMap((rule) =>
    rule.subjects(release).map((subject) => {
      const { folder, lists } = setOf(subject.set.name);
      return new Check(rule, subject, rulesIn(scopes, folder), data, lists);
    }),
  );
  return checks.sort((left, right) => setOf(left.set).at - setOf(right.set).at);
}
