import { sumOf } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, quoted } from '../../shared/wording.ts';
import type { Dense } from '../solver/dense.ts';
import type { Sparse } from '../solver/sparse.ts';
import { solvesForControls } from './controls.ts';
import type { Dataset, ItemVectors, Join } from './dataset.ts';
import { type Setting, solvesFor } from './fitter.ts';
import { bestJoin, graphSide, type JoinedSide, misalignedItems, vectorSide } from './joined-sides.ts';
import { WITH_GRAPH, WITH_TEXT } from './model-names.ts';
import { textVectors } from './tf-idf.ts';

const LAMBDAS = [3, 10, 30, 100, 300, 1000];
/** The best w follows the counts in XᵀX more than it follows λ, so the grid stops growing with λ here. */
const LARGEST_WEIGHT_SCALE = 100;
/** Of λ, or of that scale. No eigenvalue of S is below −1, so while w is below λ the matrix is positive definite. */
const WEIGHT_SHARES = [0.01, 0.03, 0.1, 0.3, 0.9];

export interface GridOptions {
  lambdas?: readonly number[];
  weights?: readonly number[];
  controls?: boolean;
}

/** Plain EASE chooses λ. Each model with side information keeps that λ and chooses its own w. */
export interface Plan {
  lambdas: readonly number[];
  sideModels: { name: string; vectors: (Sparse | Dense)[] }[];
  /** The vectors that have a model, with its name. */
  vectors: (ItemVectors & { model: string })[];
  /** The sides that get controls. */
  controlled: JoinedSide[];
  sideSettings(lambda: number): Setting[];
  solves: number;
  notes: string[];
}

function refuseControls({ graph, name }: Dataset): Problem {
  const lack = graph ? 'no two items of its graph have a link or a neighbour in common' : 'it has no graph';
  return new Problem(
    `--controls has nothing to shuffle in ${quoted(name)}: ${lack}, and its items have no vectors.`,
    'Pick another set, or leave it out.',
  );
}

function noteOnText({ text }: Dataset, isUsed: boolean): string {
  if (!text) return 'No model uses text: the set has neither item names nor a table with words about its items.';
  return isUsed
    ? `The text comes from ${text.source}.`
    : `No model uses text: no two items share a word in ${text.source}.`;
}

function notesOnGraph({ graph }: Dataset, isUsed: boolean): string[] {
  if (!graph) return ['No model uses a graph: the set has none.'];
  return isUsed ? [] : ['No model uses the graph: no two items have a link or a neighbour in common.'];
}

function notesOnJoins({ graph, vectors = [] }: Dataset): string[] {
  const misaligned = (join: Join | undefined, say: (items: string) => string): string[] => {
    const count = join && misalignedItems(join);
    return count ? [`${say(counted(count, 'item'))} --controls measures the cost.`] : [];
  };
  return [
    ...misaligned(graph, (items) => `The graph gives ${items} another entity's facts.`),
    ...vectors.flatMap((own) => misaligned(own, (items) => `${quoted(own.label)} gives ${items} another's vector.`)),
  ];
}

function defaultWeights(lambda: number): number[] {
  return WEIGHT_SHARES.map((share) => Number((share * Math.min(lambda, LARGEST_WEIGHT_SCALE)).toPrecision(12)));
}

export function planFor(dataset: Dataset, { lambdas = LAMBDAS, weights, controls }: GridOptions): Plan {
  const graph = dataset.graph && graphSide(dataset.graph, dataset.types);
  const byText = dataset.text && textVectors(dataset.text.byItem);
  const byGraph = graph?.vectorsUnder(graph.released);
  const sideModels = [
    byText && { name: WITH_TEXT, vectors: [byText] },
    byGraph && { name: WITH_GRAPH, vectors: [byGraph] },
    byText && byGraph && { name: 'ease+text+graph', vectors: [byText, byGraph] },
  ].filter((model) => model !== undefined);
  const notes = [noteOnText(dataset, byText !== undefined), ...notesOnGraph(dataset, byGraph !== undefined)];

  const sides = graph ? [graph] : [];
  const vectors: Plan['vectors'] = [];
  for (const own of dataset.vectors ?? []) {
    const side = vectorSide(own, dataset);
    const byVectors = side.vectorsUnder(side.released);
    if (!byVectors) {
      notes.push(`No model uses ${quoted(own.label)}: fewer than 2 items have a vector there.`);
      continue;
    }
    sides.push(side);
    vectors.push({ ...own, model: side.model });
    sideModels.push({ name: side.model, vectors: [byVectors] });
  }

  const controlled = controls ? sides.filter((side) => side.vectorsUnder(bestJoin(side))) : [];
  if (controls && controlled.length === 0) throw refuseControls(dataset);
  if (!controls) notes.push(...notesOnJoins(dataset));

  const sideSettings = (lambda: number): Setting[] =>
    (weights ?? defaultWeights(lambda)).map((weight) => ({ lambda, weight }));
  const perModel = solvesFor(dataset, sideSettings(1).length);
  const forControls = sumOf(controlled, (side) => solvesForControls(side, perModel));
  const solves = solvesFor(dataset, lambdas.length) + sideModels.length * perModel + forControls;
  return { lambdas, sideModels, vectors, controlled, sideSettings, solves, notes };
}
