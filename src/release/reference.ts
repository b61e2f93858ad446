import { NamedEdges } from '../analysis/named-edges.ts';
import { signatureOf, splitStructuresOf } from '../analysis/structure.ts';
import type { Data } from '../model/data.ts';
import { isNamed, isPairs, type Part, partsWithNames } from '../model/declarations.ts';
import { type FileSet, graphOf, hasNamedInteractions, type SameData, splitOf, splitsOf } from '../model/file-set.ts';
import { Memo } from '../shared/memo.ts';
import { sumOfMixed } from '../shared/random.ts';
import { type Load, loadAll } from './load.ts';

/** For each list and split of a set, a value that is equal where the content is. */
type Signature = Map<string, number | string>;

function signatureByName(set: FileSet, data: Data): Signature {
  const splits = splitsOf(set).map((split) => [split.label, NamedEdges.of(data, split)] as const);
  const [users, items] = splits[0]![1].spaces;
  // A split with an unlisted ID has no checksum, and agrees with no other.
  const checksums = splits.map(([label, { checksum }]) => [label, checksum ?? Number.NaN] as const);
  return new Map<string, number | string>([
    ['users', sumOfMixed(users!.names)],
    ['items', sumOfMixed(items!.names)],
    ...checksums,
  ]);
}

function signatureByStructure(set: FileSet, data: Data): Signature {
  const structures = splitStructuresOf(set, data);
  return new Map(splitsOf(set).map(({ label }, at) => [label, signatureOf(structures[at]!)]));
}

/** The set that agrees with most of the others. Names make a better witness, so a named set wins a tie. */
function mostAgreed(candidates: readonly FileSet[], data: Data): { set: FileSet; allies: number } | undefined {
  const known = new Memo<Signature>();
  const agreement = (left: FileSet, right: FileSet): number => {
    const sign = hasNamedInteractions(left) && hasNamedInteractions(right) ? signatureByName : signatureByStructure;
    const signatureFor = (set: FileSet): Signature => known.of([sign, set], () => sign(set, data));
    const [ours, theirs] = [signatureFor(left), signatureFor(right)];
    return [...ours].filter(([key, value]) => theirs.get(key) === value).length / Math.max(ours.size, theirs.size);
  };
  const ordered = candidates.toSorted(
    (one, other) => Number(hasNamedInteractions(other)) - Number(hasNamedInteractions(one)),
  );
  let best: { set: FileSet; score: number; allies: number } | undefined;
  for (const set of ordered) {
    let [score, allies] = [0, 1];
    for (const other of ordered.filter((one) => one !== set)) {
      const share = agreement(set, other);
      score += share;
      if (share === 1) allies++;
      // A majority settles it, which spares the slow signatures of the sets without names.
      if (allies * 2 > ordered.length) return { set, allies };
    }
    if (!best || score > best.score) best = { set, score, allies };
  }
  return best;
}

async function largestGraphOf(sets: readonly FileSet[], load: Load, data: Data): Promise<FileSet | undefined> {
  const partOf = (set: FileSet): Part => graphOf(set)!.part;
  const graphs = sets.filter((set) => isNamed(graphOf(set)));
  if (graphs.length < 2) return undefined;
  await loadAll(graphs.map(partOf), load);
  const size = (set: FileSet): number => (data.has(partOf(set)) ? data.content(partOf(set)).rows : -1);
  return graphs.reduce((largest, set) => (size(set) > size(largest) ? set : largest));
}

export async function withReference(
  sets: readonly FileSet[],
  load: Load,
  data: Data,
): Promise<Omit<SameData, 'witness'>> {
  const readable: FileSet[] = [];
  for (const set of sets.filter((one) => isPairs(splitOf(one, 'train')))) {
    if ((await loadAll(splitsOf(set).flatMap(partsWithNames), load)).length === 0) readable.push(set);
  }
  const agreed = mostAgreed(readable, data);
  return {
    sets,
    reference: agreed?.set ?? sets[0]!,
    isAlone: agreed?.allies === 1,
    largestGraph: await largestGraphOf(sets, load, data),
  };
}
