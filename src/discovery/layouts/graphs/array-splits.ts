// Splits that are arrays: masks, or lists of row numbers.
import { groupBy } from '../../../shared/lists.ts';
import { useOf, useOfWord, wordsOf } from '../../split-names.ts';
import type { TableFiles } from '../../tables/spec.ts';
import { type FoundArray, isWide, lengthOf } from './found-array.ts';
import { arrayOf, type Fold } from './shape.ts';
import { MOST_FOLDS } from './thresholds.ts';
import { SPLIT_KIND_WORD } from './words.ts';

const otherWordsOf = (name: string): string[] => wordsOf(name).filter((word) => !useOfWord(word));

const foldsOf = ({ shape }: FoundArray): number => (shape.length === 2 ? Math.min(...shape) : 1);

export const isSplitName = (name: string): boolean =>
  useOf(name) !== undefined && otherWordsOf(name).every((word) => SPLIT_KIND_WORD.test(word));

/** By its values, since some releases call their lists `train_mask`. */
export const isMask = (array: FoundArray): boolean =>
  array.numbers!.most <= 1 && array.numbers!.least >= 0 && lengthOf(array) > 2;

export const couldBeDistinct = (array: FoundArray): boolean => array.numbers!.most >= lengthOf(array) - 1;

/** A matrix that is only called `train` is the training data itself. */
export function isSplitArray(array: FoundArray): boolean {
  const { name, shape, numbers } = array;
  if (!numbers || !isSplitName(name) || ![1, 2].includes(shape.length) || lengthOf(array) === 0) return false;
  return foldsOf(array) === 1 || (foldsOf(array) <= MOST_FOLDS && otherWordsOf(name).some((word) => /\D/.test(word)));
}

/** Splits go together where their other words are the same. One with a single column serves all folds of the others. */
export function foldsAmong(splits: readonly FoundArray[]): Fold[] {
  // MATLAB counts from 1, but Python writes its files too.
  const isFromOne = splits.every((array) => /\.mat$/i.test(array.path) && (isMask(array) || array.numbers!.least > 0));
  const filesAt = (array: FoundArray, fold: number): TableFiles => {
    const settings = { isTransposed: isWide(array), fold: foldsOf(array) === 1 ? 0 : fold };
    const reading = isMask(array)
      ? arrayOf('mask', settings)
      : arrayOf('ids', { ...settings, countsFrom: isFromOne ? 1 : 0 });
    return { paths: [array.path], member: array.member, reading, split: useOf(array.name), use: useOf(array.name) };
  };
  return groupBy(splits, ({ name }) => otherWordsOf(name).join('-')).flatMap((all) => {
    const own = groupBy(all, ({ name }) => useOf(name)!).map(([first]) => first);
    const count = Math.max(...own.map(foldsOf));
    return Array.from({ length: count }, (_, fold) => ({
      name: [...otherWordsOf(own[0]!.name), ...(count > 1 ? [fold] : [])].join('-') || 'split',
      files: own.filter((array) => foldsOf(array) === 1 || fold < foldsOf(array)).map((array) => filesAt(array, fold)),
    }));
  });
}
