import type { Command } from 'commander';
import { textTable } from '../reporters/table.ts';
import { type Rule, titleOf } from '../rules/rule.ts';
import { Problem } from '../shared/problem.ts';
import { suggestionFor } from '../shared/suggest.ts';
import { quoted } from '../shared/wording.ts';
import { emitTextOrJson, type OutputFlags, withOutput } from './output.ts';

export async function ruleNamed(id: string): Promise<Rule> {
  const { RULES, RULE_IDS } = await import('../rules/registry.ts');
  const rule = RULES.find((one) => one.id === id);
  if (rule) return rule;
  throw new Problem(
    `There is no rule ${quoted(id)}.`,
    suggestionFor(id, RULE_IDS, '`benchlint explain` lists the rules.'),
  );
}

function pageOf({ id, severity, docs }: Rule): string[] {
  return [
    `${id} (${severity} by default)`,
    '',
    docs.what,
    '',
    `Counts: ${docs.counts.replace(/\.$/, '')}.`,
    `Why: ${docs.why}`,
    `Fix: ${docs.fix}`,
    `When to waive: ${docs.waive}`,
  ];
}

function listOf(rules: readonly Rule[]): string[] {
  const rows = rules.map(({ id, severity, docs }) => [id, severity, docs.counts]);
  return textTable({ header: ['Rule', 'Severity', 'Counts'], rows, figures: [] }).slice(1);
}

async function explain(id: string | undefined, flags: OutputFlags): Promise<void> {
  const rules = id === undefined ? (await import('../rules/registry.ts')).RULES : [await ruleNamed(id)];
  const lines = id === undefined ? listOf(rules) : pageOf(rules[0]!);
  const described = rules.map(({ id, severity, docs }) => ({ id, severity, title: titleOf(id), ...docs }));
  emitTextOrJson(lines, { schemaVersion: 1, rules: described }, flags);
}

export function register(program: Command): void {
  const command = program
    .command('explain')
    .description("print a rule's docs, or list the rules")
    .argument('[rule]', 'such as identity/item-is-entity');
  withOutput(command, ['text', 'json']).action(explain);
}
