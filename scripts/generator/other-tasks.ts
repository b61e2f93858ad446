// What HuggingBench ships beside recommendation, from the same facts.
import type { SplitName } from '../../src/model/promises.ts';
import type { Random } from '../../src/shared/random.ts';
import type { Kind } from './facts.ts';
import type { World } from './file-sets.ts';
import type { NamedTriple, NodeGraph, OtherTasks, Pair } from './model.ts';

const FEATURE_WIDTH = 16;
const SECOND_TASK_SHARE = 0.2;

type End = [kind: Kind, field: string];

/** A relation under its name in HuggingKG. The pairs are indices within the kinds of its ends. */
interface Relation {
  name: string;
  ends: [End, End];
  pairs: Pair[];
}

const MODEL: End = ['item', 'model_id'];
const LINEAGE = {
  model_finetune_model: 'finetuned_from',
  model_adapter_model: 'adapter_of',
  model_quantized_model: 'quantized_from',
};

/** 60/20/20, by the place in a random order. */
function splitAt(place: number): SplitName {
  return (['train', 'train', 'train', 'valid', 'test'] as const)[place % 5]!;
}

function bySplit<Value>(make: (split: SplitName) => Value): Record<SplitName, Value> {
  return { train: make('train'), valid: make('valid'), test: make('test') };
}

/** Models are the nodes, lineage gives the edges, and a model's features lie near the centre of each of its tasks. */
function classificationOf({ size, facts }: World, lineage: Pair[], tasks: Pair[], random: Random): NodeGraph {
  const noise = (): number[] => Array.from({ length: FEATURE_WIDTH }, () => random.next() - 0.5);
  const centres = Array.from({ length: facts.countOf('task') }, noise);
  const features = Array.from({ length: size.items }, noise);
  const labels = features.map(() => centres.map(() => 0));
  const nodeOf = random.permutation(size.items);
  for (const [item, task] of tasks) {
    const node = nodeOf[item]!;
    labels[node]![task] = 1;
    features[node] = features[node]!.map((value, at) => value + centres[task]![at]!);
  }
  const places = [...random.permutation(size.items)];
  const edges = lineage.map(([base, item]): Pair => [nodeOf[base]!, nodeOf[item]!]);
  return { features, labels, edges, masks: bySplit((split) => places.map((place) => splitAt(place) === split)) };
}

/** Only lineage is held out, and no link whose reverse would give it away. */
function tracingOf(lineage: NamedTriple[], others: NamedTriple[], random: Random): Record<SplitName, NamedTriple[]> {
  const links = new Set(lineage.map(([head, , tail]) => `${head} ${tail}`));
  const splits = bySplit((split) => (split === 'train' ? [...others] : []));
  for (const [place, triple] of random.shuffle(lineage).entries())
    splits[links.has(`${triple[2]} ${triple[0]}`) ? 'train' : splitAt(place)].push(triple);
  return splits;
}

/** The attributes of each kind of thing, in an order that no file set has. */
function attributesOf({ facts, names }: World, random: Random): Record<string, object[]> {
  const each = (kind: Kind, fieldsOf: (id: string) => object): object[] =>
    Array.from(random.permutation(facts.countOf(kind)), (index) => names.of(kind, index)).map((id) => ({
      id,
      ...fieldsOf(id),
    }));
  const lastPart = (id: string): string => id.split(/[/:]/).at(-1)!;
  const repository = (id: string): object => ({
    name: lastPart(id),
    downloads: random.below(10_000),
    description: `The card of ${lastPart(id)}.`,
  });
  return {
    models: each('item', repository),
    datasets: each('dataset', repository),
    tasks: each('task', (id) => ({ label: lastPart(id) })),
    orgs: each('owner', (id) => ({ fullname: id.replace('-', ' ') })),
  };
}

export function otherTasksOf(world: World, random: Random): OtherTasks {
  const { facts, names } = world;
  const tasks = facts.pairsOf('has_task').flatMap(([item, task]): Pair[] => {
    const own = random.next() < SECOND_TASK_SHARE ? [task, (task + 1) % facts.countOf('task')] : [task];
    return own.map((one) => [item, one]);
  });
  const lineage = Object.entries(LINEAGE).map(([name, relation]): Relation => {
    const pairs = facts.pairsOf(relation).map(([item, base]): Pair => [base, item]);
    return { name, ends: [['item', 'base_model_id'], MODEL], pairs };
  });
  const others: Relation[] = [
    { name: 'model_definedFor_task', ends: [MODEL, ['task', 'task_id']], pairs: tasks },
    {
      name: 'model_trainedOrFineTunedOn_dataset',
      ends: [MODEL, ['dataset', 'dataset_id']],
      pairs: facts.pairsOf('trained_on'),
    },
    { name: 'org_publish_model', ends: [['owner', 'org_id'], MODEL], pairs: facts.pairsOf('publishes') },
  ];
  const triplesOf = ({ name, ends: [[headKind], [tailKind]], pairs }: Relation): NamedTriple[] =>
    pairs.map(([head, tail]) => [names.of(headKind, head), name, names.of(tailKind, tail)]);
  const records = attributesOf(world, random);
  for (const relation of [...lineage, ...others]) {
    const [[, headField], [, tailField]] = relation.ends;
    records[relation.name] = triplesOf(relation).map(([head, , tail]) => ({ [headField]: head, [tailField]: tail }));
  }
  return {
    records,
    classification: classificationOf(
      world,
      lineage.flatMap(({ pairs }) => pairs),
      tasks,
      random,
    ),
    tracing: tracingOf(lineage.flatMap(triplesOf), others.flatMap(triplesOf), random),
  };
}
