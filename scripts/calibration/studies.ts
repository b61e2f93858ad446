import { rowNumbers } from '../../src/columns/int-column.ts';
import { lastAtMost } from '../../src/columns/row-origins.ts';
import { type Features, featureProbe } from '../../src/rules/plausibility/features/feature-probe.ts';
import { featuresMatchInteractions } from '../../src/rules/plausibility/features-match-interactions.ts';
import { graphProbe, type Join } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { tailProbe } from '../../src/rules/plausibility/graph/tail-probe.ts';
import { graphMatchesInteractions } from '../../src/rules/plausibility/graph-matches-interactions.ts';
import { judge } from '../../src/rules/plausibility/judge.ts';
import { relationsMatchTails } from '../../src/rules/plausibility/relations-match-tails.ts';
import { judgeSplit } from '../../src/rules/plausibility/splits/split-probe.ts';
import { splitsMatchTraining } from '../../src/rules/plausibility/splits-match-training.ts';
import {
  type Columns,
  misalignItems,
  numberAfresh,
  reorderRows,
  scrambleTails,
  shiftItems,
  shuffleIds,
} from './faults.ts';
import type { Result, Specimen, Study } from './trials.ts';

export type Split = [training: Columns, heldOut: Columns];

export interface Specimens {
  joins: Specimen<Join>[];
  graphs: Specimen<Columns>[];
  features: Specimen<Features>[];
  splits: Specimen<Split>[];
}

function resultOf({ verdict, rival }: { verdict: string; rival?: unknown }): Result {
  if (rival) return 'named';
  if (verdict === 'fits') return 'passed';
  return verdict === 'wrong' ? 'found' : 'unclear';
}

export const GRAPH_STUDY: Study<Join> = {
  rule: graphMatchesInteractions.id,
  faults: {
    Sound: (join) => join,
    'Half moved': (join, random) => misalignItems(join, 0.5, random),
    'All moved': (join, random) => misalignItems(join, 1, random),
    'Off by one from midway': (join) => shiftItems(join, 0.5),
  },
  judge: (join) => resultOf(judge(graphProbe(join))),
};

export const TAIL_STUDY: Study<Columns> = {
  rule: relationsMatchTails.id,
  faults: {
    Sound: (triples) => triples,
    'Half moved': (triples, random) => scrambleTails(triples, 0.5, random),
    'All moved': (triples, random) => scrambleTails(triples, 1, random),
  },
  judge: (triples) => resultOf(judge(tailProbe(triples))),
};

export const FEATURE_STUDY: Study<Features> = {
  rule: featuresMatchInteractions.id,
  faults: {
    Sound: (features) => features,
    Shuffled: (features, random) => reorderRows(features, (rows) => random.permutation(rows)),
    'Sorted as text': (features) =>
      reorderRows(features, () => [...features.owners].sort().map((id) => lastAtMost(features.owners, id))),
    'Row dropped midway': (features) =>
      reorderRows(features, (rows) => rowNumbers(rows).map((row) => (row < rows / 2 ? row : (row + 1) % rows))),
  },
  judge: (features) => resultOf(judge(featureProbe(features))),
};

export const SPLIT_STUDY: Study<Split> = {
  rule: splitsMatchTraining.id,
  faults: {
    Sound: (split) => split,
    'IDs shuffled': ([training, heldOut], random) => [training, shuffleIds(training, heldOut, random)],
    'Numbered as met': ([training, heldOut]) => [training, numberAfresh(training, heldOut, 'as met')],
    'Numbered in order': ([training, heldOut]) => [training, numberAfresh(training, heldOut, 'in order')],
  },
  judge: (split) => resultOf(judgeSplit(...split)),
};
