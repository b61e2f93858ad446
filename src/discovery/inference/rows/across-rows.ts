// Columns whose values mean something beyond their row: labels, groups, IDs and the names of files.

import type { Codebook } from '../../../columns/codebook.ts';
import { spreadOver } from '../../../columns/int-column.ts';
import { most } from '../../../formats/dialect/values.ts';
import { LONG_NUMBER, SCIENTIFIC } from '../../../shared/damaged-ids.ts';
import { type FileFinder, mediumOf } from '../../../shared/file-names.ts';
import { folderOf, pathIn } from '../../../shared/paths.ts';
import { counted, figure, quoted } from '../../../shared/wording.ts';
import { type ColumnMeaning, isSplit } from '../../tables/spec.ts';
import { type Candidate, inferred, type Looking } from '../candidate.ts';
import { joinedWords } from '../choices.ts';
import {
  areRare,
  columnNamed,
  distinctShare,
  isCountedPerSplit,
  isCounter,
  isNearlyUnique,
  isProse,
  isScalar,
  mayBeKey,
  mayHoldIds,
  namesOf,
  repeatsIn,
} from '../columns.ts';
import { isIdName } from '../nouns.ts';
import type { Column, Profile } from '../profile.ts';
import { FEWEST_ALIGNED_ROWS, WIDEST_TABLE_OF_NAMES } from '../thresholds.ts';
import { isLabelName } from '../words.ts';
import {
  FEWEST_GROUPS,
  LEAST_DISTINCT_EXAMPLES,
  LEAST_SHARE_SHIPPED,
  LEAST_SHARE_THAT_AGREES,
  MOST_SECOND_LABELS,
} from './thresholds.ts';
import { BY_NAMES } from './within-rows.ts';
import { CLASS_NAME_COLUMN, GROUP_COLUMN, MEDIUM_COLUMN, OWN_ID_COLUMN } from './words.ts';

const SAMPLED_VALUES = 500;
const FILE_NAME = /^(?!\w+:\/\/).+\.[a-z]\w{1,3}$/i;

/** From all over the column, since a sorted one may start with its only odd values. */
function someValuesOf({ values: { distinct } }: Column, codebook: Codebook): string[] {
  return Array.from(spreadOver(distinct, SAMPLED_VALUES), (code) => codebook.text(code));
}

function namesTheRow(column: Column): boolean {
  const isNamed = isIdName(column.name) && !MEDIUM_COLUMN.test(joinedWords(column.name));
  return (isNamed || isCounter(column)) && isNearlyUnique(column);
}

/** All else in the row is the example: one sentence may well have two labels for two aspects. */
export function labelsIn({ spec }: Candidate, profile: Profile): ColumnMeaning[] {
  const { columns, rows } = profile;
  // In a catalogue, a category is one attribute among others.
  const isCatalogue = columns.length > WIDEST_TABLE_OF_NAMES;
  const isLabel = ({ name }: Column): boolean => isLabelName(name) && !(isCatalogue && /category$/i.test(name));
  const label = columnNamed(profile, spec.label) ?? columns.find(isLabel);
  const isClass = label && isScalar(label) && label.type !== 'number' && label.values.distinct.length * 2 <= rows;
  if (!isClass || spec.dialect.form || rows < FEWEST_ALIGNED_ROWS) return [];
  const others = columns.filter(
    (column) => column !== label && !isLabelName(column.name) && !CLASS_NAME_COLUMN.test(joinedWords(column.name)),
  );
  const content = others.filter((column) => !namesTheRow(column));
  const hasText = content.some((column) => isProse(column) || column.type === 'nested');
  const isExample = hasText || (content.length === 1 && content[0]!.type === 'token');
  // One ID with other measurements is another example.
  const isKeyed = others.some(({ name }) => [spec.id, spec.key?.join()].includes(name));
  const example = isExample ? content : isKeyed ? others : [];
  if (example.length === 0 || distinctShare(example) < LEAST_DISTINCT_EXAMPLES) return [];
  if (!areRare(repeatsIn(example) - repeatsIn([...example, label]), rows, MOST_SECOND_LABELS)) return [];
  const witness = inferred(`${quoted(label.name)} was taken for the label of what else its row holds.`);
  return [{ column: label.name, is: 'label', of: namesOf(example), witness }];
}

export function classNamesIn({ spec }: Candidate, { columns }: Profile): ColumnMeaning[] {
  return (isSplit(spec) ? columns : []).flatMap((column): ColumnMeaning[] => {
    const word = CLASS_NAME_COLUMN.exec(joinedWords(column.name))?.groups?.label;
    const label = columns.find(({ name }) => word && [word, `${word}id`].includes(joinedWords(name)));
    const namesEach = label && distinctShare([label, column]) === distinctShare([label]);
    return namesEach ? [{ column: column.name, is: 'class name', of: [label.name], witness: BY_NAMES }] : [];
  });
}

export function groupsIn({ spec, profiles }: Candidate, { columns }: Profile): ColumnMeaning[] {
  const isUserOrKey = (name: string): boolean => (spec.roles ? spec.key?.join() === name : !!spec.key?.includes(name));
  const group = columns.find(
    (column) =>
      GROUP_COLUMN.test(joinedWords(column.name)) &&
      mayHoldIds(column) &&
      column.values.distinct.length >= FEWEST_GROUPS &&
      !isUserOrKey(column.name) &&
      !isCountedPerSplit(profiles, column.name),
  );
  if (!group || !(isSplit(spec) || spec.splitBy)) return [];
  return [{ column: group.name, is: 'group', of: [], witness: inferred('Its name speaks of a person or a case.') }];
}

/** Only where an ID can be damaged or is: long numbers, and a text's `id` that never changes. */
export function idsIn({ columns, rows }: Profile, codebook: Codebook): ColumnMeaning[] {
  return columns.flatMap((column): ColumnMeaning[] => {
    const { name, values } = column;
    if (!isIdName(name) || !joinedWords(name).endsWith('id')) return [];
    const meaning: ColumnMeaning = { column: name, is: 'id', of: [] };
    if (values.distinct.length > 1) {
      const areLong = most(someValuesOf(column, codebook), (id) => LONG_NUMBER.test(id) || SCIENTIFIC.test(id));
      return areLong ? [{ ...meaning, witness: { by: 'convention', evidence: 'It holds IDs of many digits.' } }] : [];
    }
    const isOwn = OWN_ID_COLUMN.test(joinedWords(name)) && columns.some(isProse) && !columns.some(namesTheRow);
    return isOwn && values.distinct.length === 1 && rows >= FEWEST_ALIGNED_ROWS
      ? [{ ...meaning, witness: inferred("Its name speaks of the row's own ID.") }]
      : [];
  });
}

export function filesIn(
  { spec, profiles }: Candidate,
  { columns }: Profile,
  codebook: Codebook,
  finder: () => FileFinder,
): ColumnMeaning[] {
  return columns.flatMap((own): ColumnMeaning[] => {
    const column = own.name;
    const pooled = mayBeKey(own) ? profiles.flatMap((one) => columnNamed(one, column) ?? []) : [];
    const names = pooled.flatMap((one) => someValuesOf(one, codebook));
    // Any IDs could be the stems of some pictures, so those count only in a bare list, or under a name that says so.
    const mayBeStems =
      names.length >= FEWEST_ALIGNED_ROWS && (columns.length === 1 || MEDIUM_COLUMN.test(joinedWords(column)));
    if (names.length < 2 || !(mayBeStems || most(names, (name) => FILE_NAME.test(name)))) return [];
    const present = names.flatMap((name) => finder().named(name)[0] ?? []);
    const isMost = present.length > LEAST_SHARE_THAT_AGREES * names.length;
    const areMedia = most(isMost ? present : names, (name) => mediumOf(name) >= 0);
    const isNear = (name: string): boolean =>
      finder()
        .nearlyNamed(name)
        .some((path) => mediumOf(path) === mediumOf(name));
    if (!isMost && !(areMedia && names.filter(isNear).length >= LEAST_SHARE_SHIPPED * names.length)) return [];
    // Lines that name other files than media, many of them absent, were notes or a build's output in public data.
    if (
      spec.dialect.form === 'lines' &&
      !isSplit(spec) &&
      !areMedia &&
      !areRare(names.length - present.length, names.length)
    )
      return [];
    const evidence = `Of ${counted(names.length, 'name')} that were tried, the release has ${figure(present.length)}.`;
    // Small numbers are the names of some files by chance.
    const by = isMost && areMedia && own.type !== 'integer' ? 'convention' : 'inferred';
    return [{ column, is: 'file', of: [], witness: { by, evidence } }];
  });
}

/** Whether a column names files in each split's own folder, where one name is another file each time. */
export function namesOwnFiles({ files, codebook }: Looking, { spec, profiles }: Candidate, { name }: Column): boolean {
  const folders = spec.files.map((own) => folderOf(own.paths[0]!));
  const liesIn = (folder: string, at: number): boolean => {
    const column = columnNamed(profiles[at], name);
    const isThere = (file: string): boolean => mediumOf(file) >= 0 && files.get(pathIn(folder, file)) !== undefined;
    return column !== undefined && most(someValuesOf(column, codebook), isThere);
  };
  return new Set(folders).size === folders.length && folders.every(liesIn);
}
