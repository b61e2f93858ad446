import { COVERAGE_RULES } from './coverage/index.ts';
import { ENCODINGS_RULES } from './encodings/index.ts';
import { IDENTITY_RULES } from './identity/index.ts';
import { KEYS_RULES } from './keys/index.ts';
import { PLAUSIBILITY_RULES } from './plausibility/index.ts';
import { PROVENANCE_RULES } from './provenance/index.ts';
import { PUBLISHED_RULES } from './published/index.ts';
import { ROWS_RULES } from './rows/index.ts';
import type { Rule, RuleTraits } from './rule.ts';
import { RUNS_RULES } from './runs/index.ts';
import { SCHEMA_RULES } from './schema/index.ts';
import { SPLITS_RULES } from './splits/index.ts';
import { VECTORS_RULES } from './vectors/index.ts';

/** In the order of the report and of the docs. */
export const RULES: readonly Rule[] = [
  ...SCHEMA_RULES,
  ...KEYS_RULES,
  ...ROWS_RULES,
  ...SPLITS_RULES,
  ...ENCODINGS_RULES,
  ...IDENTITY_RULES,
  ...PLAUSIBILITY_RULES,
  ...VECTORS_RULES,
  ...COVERAGE_RULES,
  ...PROVENANCE_RULES,
  ...PUBLISHED_RULES,
  ...RUNS_RULES,
];

export const RULE_IDS: readonly string[] = RULES.map(({ id }) => id);

/** A saved report may name a rule that this release lacks, which then has no traits. */
export function traitsOf(ruleId: string): RuleTraits {
  return RULES.find(({ id }) => id === ruleId) ?? {};
}
