import type { Rule } from '../rule.ts';
import { consistent } from './consistent.ts';
import { filesExist } from './files-exist.ts';
import { inStep } from './in-step.ts';
import { intactIds } from './intact-ids.ts';
import { oneLabel } from './one-label.ts';

export const ROWS_RULES: readonly Rule[] = [consistent, inStep, oneLabel, intactIds, filesExist];
