import type { Rule } from '../model/rule.ts';
import { sameCopy } from './encodings/same-copy.ts';
import { sameFacts } from './encodings/same-facts.ts';
import { sameInteractions } from './encodings/same-interactions.ts';
import { sameMembers } from './encodings/same-members.ts';
import { itemHasEntity } from './identity/item-has-entity.ts';
import { itemHasFacts } from './identity/item-has-facts.ts';
import { itemIsEntity } from './identity/item-is-entity.ts';
import { oneToOne } from './identity/one-to-one.ts';
import { contiguousIds } from './keys/contiguous-ids.ts';
import { inRange } from './keys/in-range.ts';
import { itemIsLegalEntity } from './keys/item-is-legal-entity.ts';
import { matrixShape } from './keys/matrix-shape.ts';
import { nonBlankNames } from './keys/non-blank-names.ts';
import { uniqueIds } from './keys/unique-ids.ts';
import { uniqueNames } from './keys/unique-names.ts';
import { uniqueRows } from './keys/unique-rows.ts';
import { graphMatchesInteractions } from './plausibility/graph-matches-interactions.ts';
import { relationsMatchTails } from './plausibility/relations-match-tails.ts';
import { checksums } from './provenance/checksums.ts';
import { mappings } from './provenance/mappings.ts';
import { stableFacts } from './provenance/stable-facts.ts';
import { stableIds } from './provenance/stable-ids.ts';
import { converged } from './runs/converged.ts';
import { coversItems } from './schema/covers-items.ts';
import { expectedCounts } from './schema/expected-counts.ts';
import { rows } from './schema/rows.ts';
import { wellFormed } from './schema/well-formed.ts';
import { disjoint } from './splits/disjoint.ts';
import { noReversedLeak } from './splits/no-reversed-leak.ts';
import { notInGraph } from './splits/not-in-graph.ts';
import { seenInTraining } from './splits/seen-in-training.ts';

/** In the order of the report and of the docs. */
export const RULES: readonly Rule[] = [
  wellFormed,
  rows,
  expectedCounts,
  coversItems,
  uniqueIds,
  contiguousIds,
  uniqueNames,
  nonBlankNames,
  uniqueRows,
  inRange,
  itemIsLegalEntity,
  matrixShape,
  disjoint,
  seenInTraining,
  notInGraph,
  noReversedLeak,
  sameMembers,
  sameInteractions,
  sameFacts,
  sameCopy,
  itemHasEntity,
  oneToOne,
  itemIsEntity,
  itemHasFacts,
  graphMatchesInteractions,
  relationsMatchTails,
  checksums,
  mappings,
  stableIds,
  stableFacts,
  converged,
];

export const RULE_IDS: readonly string[] = RULES.map(({ id }) => id);
