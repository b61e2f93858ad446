import type { Rule } from '../rule.ts';
import { coversItems } from './covers-items.ts';
import { descriptor } from './descriptor.ts';
import { expectedCounts } from './expected-counts.ts';
import { rows } from './rows.ts';
import { sameColumns } from './same-columns.ts';
import { wellFormed } from './well-formed.ts';

export const SCHEMA_RULES: readonly Rule[] = [wellFormed, rows, sameColumns, expectedCounts, coversItems, descriptor];
