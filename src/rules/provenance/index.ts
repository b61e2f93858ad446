import type { Rule } from '../rule.ts';
import { checksums } from './checksums.ts';
import { mappings } from './mappings.ts';
import { noLargeLoss } from './no-large-loss.ts';
import { stableFacts } from './stable-facts.ts';
import { stableIds } from './stable-ids.ts';
import { stablePairing } from './stable-pairing.ts';
import { stableRows } from './stable-rows.ts';
import { stableTest } from './stable-test.ts';
import { stableValues } from './stable-values.ts';
import { stableWidth } from './stable-width.ts';

export const PROVENANCE_RULES: readonly Rule[] = [
  checksums,
  mappings,
  stableIds,
  stableFacts,
  stablePairing,
  stableValues,
  stableRows,
  stableTest,
  stableWidth,
  noLargeLoss,
];
