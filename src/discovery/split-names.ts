import { unwrappedName } from '../formats/unwrap.ts';
import type { SplitName } from '../model/promises.ts';
import { baseNameOf } from '../shared/paths.ts';

const SPLIT_WORDS: Record<SplitName, RegExp> = {
  train: /^(train|training|trn)(s|set|data)?$/,
  valid: /^(valid|validation|validate|val|vali|vad|dev|devel|development|tune|testa)(s|set|data)?$/,
  test: /^(test|testing|tst|eval|evaluation|testb|holdout|heldout)(s|set|data)?$/,
};
/** What the triples are called that a model is shown and not asked. */
export const INPUT_GRAPH_WORDS = ['facts', 'msg', 'inference', 'graph', 'support'];
/** As in `engtrain` or `Rtest`, and not in `contest` or `pretrain`. */
const GLUED_SPLIT_WORD =
  /(?<=[a-z]{3}|^[A-RT-Z])(?<!con|pro|grea|cons|pre|[^a-z]la|^la)(train|valid(?<!invalid)|test)(ing)?(?![a-z])/;
/** In `SemEval_train`, it is part of the benchmark's name. */
const EVAL_IN_A_NAME = /(?<=\p{L})Eval/u;
const FILLER = /^(data|dataset|set|split|gold|annotated|labell?ed)$/;
/** These say how a file is written. Any other ending, such as `.rating` or `.en`, says what it holds. */
const FORMAT_EXTENSION =
  /\.(txt|tsv|csv|dat|data|tab|json|jsonl|ndjson|parquet|arrow|feather|npy|npz|pkl|pickle|safetensors)$/i;
/** A total, a job's ID or a codec after `part1` is the writer's. Any other word, such as a language, tells tables apart. */
const SHARD_NUMBER =
  /[-_.]?\d+-of-\d+.*$|(^|[-_.])(part|shard|chunk)[-_]?\d+([-_.]?(of[-_]?|tid-|[a-f-]*)\d.*$|\.(snappy|zstd|gz|lz4)$)?|^\d{4,}$/i;

/** The words of a name, in lower case: `userRatingTrain2` has four. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

export function extensionOf(path: string): string {
  return FORMAT_EXTENSION.exec(unwrappedName(path))?.[1]?.toLowerCase() ?? '';
}

/** Whether its rows have no header and no delimiter. */
export function isArrayFile(path: string): boolean {
  return ['npy', 'pkl', 'pickle'].includes(extensionOf(path));
}

/** A file's name without what says how it is written or packed. */
export function stemOf(path: string): string {
  return baseNameOf(unwrappedName(path)).replace(FORMAT_EXTENSION, '');
}

/** The stem that the shards of one table share. */
export function tableStemOf(path: string): string {
  return stemOf(path).replace(SHARD_NUMBER, '');
}

function soleUseIn(name: string): SplitName | undefined {
  const uses = new Set(wordsOf(name).flatMap((word) => useOfWord(word) ?? []));
  return uses.size === 1 ? [...uses][0] : undefined;
}

/** What a split of that name is used for; undefined unless exactly one use is named. */
export function useOf(name: string): SplitName | undefined {
  return soleUseIn(name) ?? (EVAL_IN_A_NAME.test(name) ? soleUseIn(name.replace(EVAL_IN_A_NAME, '')) : undefined);
}

export function useOfWord(word: string): SplitName | undefined {
  return (Object.keys(SPLIT_WORDS) as SplitName[]).find((use) => SPLIT_WORDS[use].test(word));
}

/** `en_de.en` and `en_ru.en` may share many sentences, but each belongs to a corpus of its own. */
export function nameOtherPairs(...stems: [string, string]): boolean {
  const sideOfPair = /\b([a-z]{2,3}) ([a-z]{2,3}) (\1|\2)$/;
  const [ours, theirs] = stems.map((stem) => sideOfPair.exec(wordsOf(stem).join(' '))?.slice(1, 3).sort().join());
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}

export function isNegativeWord(word: string): boolean {
  return /^neg(ative)?s?$/.test(word);
}

/** A path that names a split, taken apart. */
export interface SplitPath {
  use: SplitName;
  /** The folder that holds all the splits: the file's own, or the one above `train/`. */
  folder: string;
  /** The other words. Files whose other words match are splits of one table. */
  words: string[];
}

export function splitPathOf(path: string): SplitPath | undefined {
  const folders = path.split('/').slice(0, -1);
  // MovieLens calls its training files `u1.base`.
  const stem = tableStemOf(path)
    .replace(/\.base$/, '.train')
    .replace(GLUED_SPLIT_WORD, '_$&');
  const others = (name: string): string[] => wordsOf(name).filter((word) => !useOfWord(word) && !FILLER.test(word));
  // An ending has the last word, as in `training_data.test`.
  const use = useOfWord(/\.(\w+)$/.exec(stem)?.[1] ?? '') ?? useOf(stem);
  const parent = folders.at(-1) ?? '';
  const isSplitFolder = useOf(parent) !== undefined && others(parent).every((word) => /^(\d+|[a-z])$/.test(word));
  if (isSplitFolder && (use ?? useOf(parent)) === useOf(parent) && (use || !wordsOf(stem).some(useOfWord)))
    return {
      use: useOf(parent)!,
      folder: folders.slice(0, -1).join('/') || '.',
      words: [parent, stem].flatMap(others),
    };
  return use && { use, folder: folders.join('/') || '.', words: others(stem) };
}

/** Whether a name speaks of what describes the examples, which every split may well share: `train/news.tsv`, `test_vocab.txt`. */
export function isSideName(words: readonly string[]): boolean {
  const side =
    /^(vocab\w*|labels?|class(es)?|[xy]|bow|tfidf|corpus|docs?|passages?|news|meta\w*|map\w*|feat\w*|attr\w*|time\w*|len\w*|mask|size|stats?|counts?|hist\w*|candidates?|info|profiles?|entities|relations)$/;
  const isOneKind = /^(user|item|movie|product)s?( list)?$/.test(words.join(' '));
  return isOneKind || words.join(' ').endsWith('2 id') || words.slice(-1).some((word) => side.test(word));
}
