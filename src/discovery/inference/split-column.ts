import type { Codebook } from '../../columns/codebook.ts';
import { SPLIT_NAMES, type SplitName } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import { useOf, useOfWord, wordsOf } from '../split-names.ts';
import { keyOf } from '../tables/table-views.ts';
import type { Candidate, Looking } from './candidate.ts';
import { distinctShare, isMostlyFilled, namesOf } from './columns.ts';
import { withRows } from './content.ts';
import { inferId } from './ids.ts';
import { inferKeys } from './keys.ts';
import type { Column } from './profile.ts';
import { timeColumns, tripleColumns, userAndItem } from './roles.ts';
import { inferSplitRows, SPLIT_COLUMN } from './split-rows.ts';
import { withWholeColumns } from './whole-columns.ts';

/** The split that a column such as `is_test` or `training` says yes or no to. A bare `test` may be an experiment's arm. */
function flaggedBy({ name }: Column): SplitName | undefined {
  const [, asked, word] = /^(is )?(\w+)$/.exec(wordsOf(name).join(' ')) ?? [];
  const use = useOfWord(word ?? '');
  return asked || use === 'train' ? use : undefined;
}

const isNamedForSplits = (column: Column): boolean => SPLIT_COLUMN.test(column.name) || !!flaggedBy(column);

/** Each value with its use: by its word, by yes and no under a split's name, or by 0, 1 and 2 under one that speaks of splits. */
function usesIn(column: Column, codebook: Codebook): [text: string, use: SplitName | undefined][] {
  const { name, values } = column;
  const texts = Array.from(values.distinct.subarray(0, 10), (code) => codebook.text(code)).sort();
  const flagged = /^(0,1|false,true)$/i.test(texts.join()) && flaggedBy(column);
  if (flagged === 'train' || flagged === 'test')
    return [
      [texts[0]!, flagged === 'test' ? 'train' : 'test'],
      [texts[1]!, flagged],
    ];
  const byNumber: readonly SplitName[] = texts.length === 2 ? ['train', 'test'] : SPLIT_NAMES;
  const isNumbered = SPLIT_COLUMN.test(name) && ['0,1', '0,1,2'].includes(texts.join());
  return texts.map((text, at) => [text, isNumbered ? byNumber[at] : useOf(text)]);
}

function splitsNamedBy(column: Column, codebook: Codebook): Partial<Record<SplitName, string[]>> | undefined {
  const uses = usesIn(column, codebook);
  const splits = SPLIT_NAMES.map(
    (wanted) => [wanted, uses.filter(([, use]) => use === wanted).map(([text]) => text)] as const,
  ).filter(([, texts]) => texts.length > 0);
  // One further value, such as `trial`, may be a split of another name. `oos_test` is one only beside plain ones.
  const plain = uses.filter(([text]) => useOfWord(text.toLowerCase()));
  const others = uses.filter(([, use]) => !use);
  const namesSplits = isNamedForSplits(column) || (others.length <= 1 && plain.length * 2 >= uses.length);
  return splits.length > 1 && namesSplits ? Object.fromEntries(splits) : undefined;
}

/** A file that is sorted by split shows only one of them in its first rows. */
function mayNameSplits(column: Column, codebook: Codebook): boolean {
  const uses = usesIn(column, codebook);
  return isNamedForSplits(column) || uses.some(([, use]) => use);
}

/** Whether a column names each row's split, which is then set. Its splits are compared as if each were a file. */
export async function inferSplitColumn(looking: Looking, candidate: Candidate): Promise<boolean> {
  const [{ spec }, { codebook }] = [candidate, looking];
  const profile = candidate.profiles[0]!;
  const likely = profile.columns.filter((column) => mayNameSplits(column, codebook));
  if (spec.key || spec.id !== undefined || likely.length === 0) return false;
  const [whole] = (await withWholeColumns(looking, candidate, (column) => likely.includes(column))).profiles;
  const column = whole!.columns.find((one) => isMostlyFilled(one) && splitsNamedBy(one, codebook));
  if (!column) return false;
  const splits = splitsNamedBy(column, codebook)!;
  const rest = { ...profile, columns: profile.columns.filter(({ name }) => name !== column.name) };
  const profiles = Object.values(splits).map((texts) =>
    withRows(rest, (row) => texts.includes(codebook.text(column.values.codes[row]!))),
  );
  const key = userAndItem(profile) ?? tripleColumns(profile);
  if (key) spec.key = namesOf(distinctShare(key) < 0.9 ? [...key, ...timeColumns(profile)] : key);
  if (!inferSplitRows(looking, { ...candidate, profiles })) return false;
  if (keyOf(spec).length < 2 && (spec.areWholeRows || !spec.text)) {
    // Other tables may refer to the rows of one that holds no texts.
    if (spec.key) inferId(candidate, profile);
    inferKeys(candidate);
  }
  spec.splitBy = { column: column.name, ...splits };
  spec.why.splitBy = { by: 'convention', evidence: `${quoted(column.name)} names each row's split.` };
  return true;
}
