import type { Codebook } from '../../columns/codebook.ts';
import { SPLIT_NAMES, type SplitName } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import { useOf } from '../split-names.ts';
import type { Candidate } from './candidate.ts';
import { distinctShare, namesOf } from './columns.ts';
import type { Column } from './profile.ts';
import { timeColumns, tripleColumns, userAndItem } from './roles.ts';
import { SPLIT_COLUMN } from './split-rows.ts';
import { inferTexts } from './texts.ts';

/** Each value with its use: by its word, or by 0, 1 and 2 under a name that speaks of splits. */
function usesIn({ name, values }: Column, codebook: Codebook): [text: string, use: SplitName | undefined][] {
  const texts = Array.from(values.distinct.subarray(0, 10), (code) => codebook.text(code)).sort();
  const byNumber: readonly SplitName[] = texts.length === 2 ? ['train', 'test'] : SPLIT_NAMES;
  const isNumbered = SPLIT_COLUMN.test(name) && ['0,1', '0,1,2'].includes(texts.join());
  return texts.map((text, at) => [text, isNumbered ? byNumber[at] : useOf(text)]);
}

function splitsNamedBy(column: Column, codebook: Codebook): Partial<Record<SplitName, string[]>> | undefined {
  const uses = usesIn(column, codebook);
  const splits = SPLIT_NAMES.map(
    (wanted) => [wanted, uses.filter(([, use]) => use === wanted).map(([text]) => text)] as const,
  ).filter(([, texts]) => texts.length > 0);
  return splits.length > 1 && uses.every(([, use]) => use) ? Object.fromEntries(splits) : undefined;
}

/** Whether a column names each row's split, which is then set with what identifies a row. */
export function inferSplitColumn(candidate: Candidate, codebook: Codebook): boolean {
  const { spec } = candidate;
  const profile = candidate.profiles[0]!;
  const column =
    spec.key || spec.id !== undefined ? undefined : profile.columns.find((one) => splitsNamedBy(one, codebook));
  if (!column) return false;
  const key = userAndItem(profile) ?? tripleColumns(profile);
  if (key) spec.key = namesOf(distinctShare(key) < 0.9 ? [...key, ...timeColumns(profile)] : key);
  else if (!inferTexts(candidate, { ...profile, columns: profile.columns.filter((one) => one !== column) }))
    return false;
  spec.splitBy = { column: column.name, ...splitsNamedBy(column, codebook) };
  spec.why.splitBy = { by: 'convention', evidence: `${quoted(column.name)} names each row's split.` };
  return true;
}
