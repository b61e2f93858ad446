import type { Rule } from '../rule.ts';
import { disjoint } from './disjoint.ts';
import { groupsApart } from './groups-apart.ts';
import { negatives } from './negatives.ts';
import { noReversedLeak } from './no-reversed-leak.ts';
import { noSharedText } from './no-shared-text.ts';
import { notInGraph } from './not-in-graph.ts';
import { sameClasses } from './same-classes.ts';
import { seenClasses } from './seen-classes.ts';
import { seenInTraining } from './seen-in-training.ts';

export const SPLITS_RULES: readonly Rule[] = [
  disjoint,
  seenInTraining,
  notInGraph,
  noReversedLeak,
  negatives,
  noSharedText,
  groupsApart,
  sameClasses,
  seenClasses,
];
