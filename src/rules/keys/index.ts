import type { Rule } from '../rule.ts';
import { allUsed } from './all-used.ts';
import { contiguousIds } from './contiguous-ids.ts';
import { inRange } from './in-range.ts';
import { itemIsLegalEntity } from './item-is-legal-entity.ts';
import { matrixShape } from './matrix-shape.ts';
import { nonBlankNames } from './non-blank-names.ts';
import { uniqueIds } from './unique-ids.ts';
import { uniqueNames } from './unique-names.ts';
import { uniqueRows } from './unique-rows.ts';
import { withinGraph } from './within-graph.ts';

export const KEYS_RULES: readonly Rule[] = [
  uniqueIds,
  contiguousIds,
  uniqueNames,
  nonBlankNames,
  uniqueRows,
  inRange,
  allUsed,
  withinGraph,
  itemIsLegalEntity,
  matrixShape,
];
