import type { Part } from '../model/declarations.ts';
import { type FileSet, interactionsOf, triplesOf } from '../model/file-set.ts';
import { type Numbering, numberingsOf } from '../model/provenance.ts';
import type { EngineOptions } from '../release/options.ts';
import type { CheckResult } from '../report/report.ts';
import { isError } from '../report/verdict.ts';
import { RULES, traitsOf } from '../rules/registry.ts';
import { fixCommand } from './commands.ts';

type Repair = 'align by name' | 'restore order' | 'write mapping' | 'refresh mapping';

/** What `benchlint fix` does about a finding, if anything. */
function repairFor({ rule, status }: CheckResult): Repair | undefined {
  const { fixable, topic, needsBase } = traitsOf(rule);
  if (status !== 'failed' || !fixable) return undefined;
  if (topic === 'identity') return needsBase ? 'restore order' : 'align by name';
  return topic === 'mappings' ? 'refresh mapping' : 'write mapping';
}

export function isMisalignment(check: CheckResult, set: FileSet): boolean {
  return repairFor(check) === 'align by name' && check.set === set.name;
}

export function isStaleMapping(check: CheckResult): boolean {
  return repairFor(check) === 'refresh mapping' && isLeftToFix(check);
}

export function lacksMapping(check: CheckResult, { set, space }: Numbering): boolean {
  return repairFor(check) === 'write mapping' && check.set === set.name && check.subject === space.role;
}

export function isOutOfOrder(check: CheckResult, { paths }: Part): boolean {
  return repairFor(check) === 'restore order' && check.examples.some(({ path }) => paths.includes(path));
}

/** A finding that `fix` can't mend gives a next step of its own, in place of the rule's or of the advice. */
function isLeftToFix({ rule, nextStep }: CheckResult): boolean {
  return nextStep?.startsWith('`benchlint fix') || RULES.some(({ id, docs }) => id === rule && docs.fix === nextStep);
}

/** Whether the base shows that rows of IDs went apart from their list. A repair by name would then keep the wrong names. */
export function rulesOutRepair(check: CheckResult, sets: readonly FileSet[]): boolean {
  const { topic, needsBase, fixable } = traitsOf(check.rule);
  if (check.status !== 'failed' || topic !== 'identity' || !needsBase) return false;
  if (!fixable) return true;
  const rows = sets.flatMap((set) => [...interactionsOf(set), ...triplesOf(set)]);
  return isError(check) && !isLeftToFix(check) && rows.some(({ part }) => isOutOfOrder(check, part));
}

function adviceFor(check: CheckResult, sets: readonly FileSet[], command: string): string | undefined {
  if (isStaleMapping(check)) return `${command} brings it up to date.`;
  if (sets.some((set) => isMisalignment(check, set)))
    return `${command} gives each item's entity or row the item's ID and writes the mappings, where the names leave no doubt.`;
  if (sets.flatMap(numberingsOf).some((numbering) => lacksMapping(check, numbering)))
    return `If the new IDs are meant, ${command} writes the mappings. If not, keep the old IDs and append the new names.`;
  if (isLeftToFix(check) && sets.some(({ parts }) => parts.some((part) => isOutOfOrder(check, part))))
    return `${command} gives each row back what it has on the base, where that is no guess. If the base was wrong, waive this.`;
  return undefined;
}

/** A rule's usual next step names `fix --drop`, and this makes that a command for the release at hand. */
function withDropCommand(check: CheckResult, source: string, options: EngineOptions): CheckResult {
  const { rule, nextStep } = check;
  if (!nextStep || !traitsOf(rule).droppable) return check;
  const command = fixCommand(source, options, rule);
  return { ...check, nextStep: nextStep.replace(`\`benchlint fix --drop ${rule}\``, () => command) };
}

/** Gives the findings that `benchlint fix` may mend one command. Whether it can is for `fix` to find out. */
export function withFixAdvice(
  checks: readonly CheckResult[],
  sets: readonly FileSet[],
  source: string,
  options: EngineOptions,
): CheckResult[] {
  const results = checks.map((check) => withDropCommand(check, source, options));
  if (!results.some(repairFor) || results.some((check) => rulesOutRepair(check, sets))) return results;
  const command = fixCommand(source, options);
  return results.map((result) => {
    const nextStep = repairFor(result) && adviceFor(result, sets, command);
    return nextStep ? { ...result, nextStep } : result;
  });
}
