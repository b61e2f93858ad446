// Files whose line i says the same: translations and references, and tags for tokens.
import { most } from '../../../formats/dialect/values.ts';
import type { Witness } from '../../../model/promises.ts';
import { countEach } from '../../../shared/lists.ts';
import { baseNameOf, folderOf } from '../../../shared/paths.ts';
import { quoted } from '../../../shared/wording.ts';
import { nameOtherPairs, useOf, useOfWord, wordsOf } from '../../split-names.ts';
import { addJoin, isSplit } from '../../tables/spec.ts';
import type { Candidate, Looking } from '../candidate.ts';
import { FEWEST_ALIGNED_ROWS, LEAST_DISTINCT_TEXTS } from '../thresholds.ts';
import { areMostlyShared, firstRowsOf, lengthsAgree, textsIn } from './first-rows.ts';
import { MOST_GAP_OF_A_SIDE, MOST_LENGTHS_OF_SIDES } from './thresholds.ts';
import { LANGUAGE, SIDE, SOURCE_SIDES, TAG } from './words.ts';

interface Text {
  table: Candidate;
  /** Of its name, without the numbers of `ref0` and `simp.3`. */
  words: string[];
  /** By split. A table without splits has one entry. */
  files: Map<string | undefined, { rows: number; lines: string[] }>;
}

const rowsOf = ({ files }: Text): number | undefined => [...files.values()][0]?.rows;
const tokensOf = (line: string): string[] => line.split(/[ \t]+/);
const areTags = (lines: readonly string[]): boolean => most(lines.flatMap(tokensOf), (word) => TAG.test(word));

async function textOf({ files }: Looking, table: Candidate): Promise<Text> {
  const { spec, profiles, stem } = table;
  const entries: Text['files'] = new Map();
  for (const [at, own] of spec.files.entries()) {
    const lines = textsIn(await firstRowsOf(files, spec, own), 'text');
    const isText = lines.length >= FEWEST_ALIGNED_ROWS && !most(lines, (line) => /^<.*>$/.test(line));
    if (profiles[at] && isText) entries.set(own.split, { rows: profiles[at].rows, lines });
  }
  return { table, words: wordsOf(stem.replace(/(?<=(ref|reference|simp|turk)s?)[-_.]?\d+/i, '')), files: entries };
}

const isSideWord = (word: string): boolean => LANGUAGE.test(word) || SIDE.test(word);

/** Whether the names differ only in sides and one language. `train.clean.de` doesn't go with `train.en`, nor `de-en.de` with `en-fr.en`. */
function areSides({ words: ours }: Text, { words: theirs }: Text): boolean {
  if (ours.length !== theirs.length) return false;
  // In `en-de.en`, the last word is the side, and the others name the pair.
  const namesPair = ours.slice(0, -1).includes(ours.at(-1)!) && ours.at(-1) === theirs.at(-1);
  const differing = ours.flatMap((word, at) => (word === theirs[at] ? [] : [[word, theirs[at]!]]));
  const languages = differing.filter((pair) => !pair.some((word) => SIDE.test(word)));
  return differing.flat().every(isSideWord) && languages.length <= (namesPair ? 0 : 1);
}

/** Of the sides of one text, only the odd one has another length. Files that are named alike and mostly differ are documents. */
function isDocument(text: Text, all: readonly Text[]): boolean {
  const kin = all.filter((other) => other.table.folder === text.table.folder && areSides(text, other));
  return new Set(kin.map(rowsOf)).size > Math.max(MOST_LENGTHS_OF_SIDES, kin.length / 2);
}

/** The same folder, or `en/test.txt` and `de/test.txt`. */
function areNear({ table: left, words }: Text, { table: right }: Text): boolean {
  const isLanguage = ({ folder }: Candidate): boolean => wordsOf(baseNameOf(folder)).every(isSideWord);
  const areTwins = left.stem === right.stem && folderOf(left.folder) === folderOf(right.folder);
  const saysNoSide = !words.some(isSideWord);
  return left.folder === right.folder || (areTwins && saysNoSide && isLanguage(left) && isLanguage(right));
}

interface Tie {
  is?: 'translation' | 'tags';
  witness: Witness;
}

/** The first lines of one split on both sides, and by what share their lengths differ. */
function pairsOf(text: Text, source: Text): { ours: string[]; theirs: string[]; gap: number }[] {
  return [...text.files].flatMap(([split, { lines: ours, rows }]) => {
    const other = source.files.get(split);
    return other ? { ours, theirs: other.lines, gap: Math.abs(rows - other.rows) / other.rows } : [];
  });
}

function tagsWords(tags: readonly string[], words: readonly string[]): boolean {
  const hasAsMany = (row: number): boolean => tokensOf(tags[row]!).length === tokensOf(words[row] ?? '').length;
  return areTags(tags) && most([...tags.keys()], hasAsMany) && !areTags(words);
}

/** Lengths that agree show it under any names. Only names that say so make unequally long files one text. */
function tieOf(text: Text, source: Text): Tie | undefined {
  if (!areNear(text, source)) return undefined;
  const pairs = pairsOf(text, source);
  const [isAsLong, isNamed] = [pairs.some(({ gap }) => gap === 0), areSides(text, source)];
  const isBeside = text.table.folder === source.table.folder;
  const mayDiffer = isBeside && !nameOtherPairs(text.table.stem, source.table.stem);
  if (!(mayDiffer ? isAsLong || isNamed : pairs.every(({ gap }) => gap === 0))) return undefined;
  const name = quoted(source.table.spec.name);
  // The lengths of equal lines agree, and show no translation.
  const isCopy = pairs.every(({ ours, theirs }) => areMostlyShared(ours, theirs));
  if (isCopy && !(isAsLong && isBeside)) return undefined;
  if (pairs.some(({ ours, theirs }) => tagsWords(ours, theirs)))
    return { is: 'tags', witness: { by: 'convention', evidence: `It has tags for the words of ${name}.` } };
  // A file that was cut short agrees throughout. Two documents on one form agree only at their start.
  const agree = pairs.some(({ ours, theirs, gap }) => lengthsAgree(ours, theirs, gap <= MOST_GAP_OF_A_SIDE));
  // A file may slip too early to agree anywhere. Its name must then say what it is a side of, as `news.de` does.
  // A language elsewhere in the name, as in `de_test`, more often marks a corpus of its own.
  const endsInSide = text.words.at(-1) !== source.words.at(-1);
  const namesText = endsInSide && text.words.some((word) => useOfWord(word) ?? !isSideWord(word));
  const isClose = isAsLong || (namesText && pairs.some(({ gap }) => gap <= MOST_GAP_OF_A_SIDE));
  if (!agree && !(isNamed && isBeside && isClose)) return undefined;
  const evidence = agree
    ? `Its lines' lengths follow those of ${name}.`
    : `It is named like ${name}, and about as long.`;
  // Under other names, a copy may be meant, as a tokenised one is.
  // Lines that come in runs, as a question does for each of its options, fit at many offsets.
  const repeat = pairs.some(({ ours }) => new Set(ours).size < LEAST_DISTINCT_TEXTS * ours.length);
  const by = agree || (isAsLong && isSplit(text.table.spec)) ? 'convention' : 'inferred';
  return { is: (isCopy || repeat) && !isNamed ? undefined : 'translation', witness: { by, evidence } };
}

/** The odd one out in length never leads, so that it gets the blame. Waivers know tables with splits in the order of their names. */
function leadersFirst(texts: readonly Text[]): Text[] {
  const lengthOf = (text: Text): string => JSON.stringify([text.table.folder, rowsOf(text)]);
  const peers = countEach(texts.map(lengthOf));
  const rankOf = ({ table: { spec }, words, files }: Text): number => {
    if ([...files.values()].some(({ lines }) => areTags(lines))) return -1;
    return isSplit(spec)
      ? Number(spec.text !== undefined)
      : 1 + SOURCE_SIDES.findLastIndex((side) => words.some((word) => side.test(word)));
  };
  return texts.toSorted(
    (left, right) => peers.get(lengthOf(right))! - peers.get(lengthOf(left))! || rankOf(right) - rankOf(left),
  );
}

function follow({ table: { spec } }: Text, { table: { spec: source } }: Text, { is, witness }: Tie): void {
  addJoin(spec, { by: 'position', to: source.name, witness });
  // Sentences that happen to be distinct are no IDs.
  for (const one of [spec, source]) Object.assign(one, { id: undefined, nameColumn: undefined });
  if (is) spec.columns = [{ column: 'text', is, of: ['text'], table: source.name, witness }];
  // Each language can leak, and tags recur by nature.
  if (is === 'tags') Object.assign(spec, { text: undefined, key: undefined });
}

/** A language that only one split has, as `dev.fr` beside the splits of `en`, is a table of that one split. */
function asLoneSplit({ table, words, files }: Text): Text | undefined {
  const [use, file] = [useOf(table.stem), files.get(undefined)];
  return use && file && { table, words: words.filter((word) => !useOfWord(word)), files: new Map([[use, file]]) };
}

function bestTie(text: Text, leaders: readonly Text[]): { leader: Text; tie: Tie } | undefined {
  const ties = leaders.flatMap((leader) => {
    const tie = tieOf(text, leader);
    return tie ? { leader, tie } : [];
  });
  return ties.find(({ leader }) => areSides(text, leader)) ?? ties[0];
}

/** Returns the tables that it joined. */
export async function inferParallelTexts(looking: Looking, tables: readonly Candidate[]): Promise<Set<Candidate>> {
  const isOpen = ({ spec, profiles }: Candidate): boolean =>
    spec.dialect.form === 'lines' &&
    spec.witness.by === 'inferred' &&
    profiles.some((profile) => profile?.columns[0]?.type === 'text');
  const open = tables.filter(isOpen);
  const texts: Text[] = [];
  for (const table of open.length > 1 ? open : []) texts.push(await textOf(looking, table));
  const leaders: Text[] = [];
  const joined = new Set<Candidate>();
  const withSplits = texts.filter(({ table }) => isSplit(table.spec));
  for (const text of [withSplits, texts.filter((one) => !withSplits.includes(one))].flatMap(leadersFirst)) {
    const lone = asLoneSplit(text);
    const amongSplits = lone && bestTie(lone, leaders);
    if (amongSplits) {
      const use = useOf(text.table.stem);
      Object.assign(text.table.spec.files[0]!, { split: use, use });
    }
    const best = amongSplits ?? bestTie(text, leaders);
    if (!best || (!amongSplits && isDocument(text, texts))) {
      leaders.push(text);
      continue;
    }
    follow(text, best.leader, best.tie);
    joined.add(text.table).add(best.leader.table);
  }
  return joined;
}
