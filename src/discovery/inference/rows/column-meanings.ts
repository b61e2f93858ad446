import type { FileFinder } from '../../../shared/file-names.ts';
import { type ColumnMeaning, columnsBehind, isSplit } from '../../tables/spec.ts';
import type { Candidate, Looking } from '../candidate.ts';
import { possibleChoicesIn } from '../choices.ts';
import { columnNamed, hasHeader, isNearlyUnique, isProse, namesOf } from '../columns.ts';
import { LEAST_DISTINCT_TEXTS } from '../thresholds.ts';
import { isLabelName } from '../words.ts';
import { classNamesIn, filesIn, groupsIn, idsIn, labelsIn } from './across-rows.ts';
import { textIdsIn } from './broken-joins.ts';
import { firstRowsOf } from './first-rows.ts';
import { answersIn, offsetsIn, tagsIn, translationsIn } from './within-rows.ts';

async function withinRows({ files, codebook }: Looking, { spec, profiles }: Candidate): Promise<ColumnMeaning[]> {
  const at = profiles.findIndex(Boolean);
  const [profile, { form }] = [profiles[at]!, spec.dialect];
  const { columns } = profile;
  const mayHaveOptions = possibleChoicesIn(profile, codebook).length > 0;
  if ((form && form !== 'map') || !(columns.some(isProse) || mayHaveOptions)) return [];
  const rows = await firstRowsOf(files, spec, spec.files[at]!);
  const stated = [...answersIn(rows, profile, codebook), ...offsetsIn(rows, codebook), ...tagsIn(rows, codebook)];
  // Texts that repeat, as an album does beside its songs, are attributes.
  const texts = namesOf(
    columns.filter((column) => column.type === 'text' && isNearlyUnique(column, LEAST_DISTINCT_TEXTS)),
  );
  // A question's options, and pairs that are labelled as alike or not, translate nothing.
  const isTask = mayHaveOptions || stated.length > 0 || columns.some(({ name }) => isLabelName(name));
  return isTask ? stated : translationsIn(rows, texts);
}

/** A test split may withhold its answers. What the config names must be in training. */
function markLacking({ spec, profiles }: Candidate): void {
  spec.files.forEach((files, at) => {
    const profile = profiles[at];
    const mayLack = spec.columns!.filter(({ witness }) => witness || (files.use ?? 'train') !== 'train');
    const isKnown = profile && (hasHeader(profile) || profile.columns.length > 0);
    files.lacks = isKnown ? mayLack.flatMap(columnsBehind).filter((name) => !columnNamed(profile, name)) : undefined;
  });
}

/**
 * Gives a table's columns their meanings, and returns those that the config doesn't state.
 * A badly broken promise no longer looks like one, so those of the base come before what this version shows.
 */
export async function inferColumnMeanings(
  looking: Looking,
  table: Candidate,
  finder: () => FileFinder,
  earlier: readonly ColumnMeaning[] = [],
): Promise<ColumnMeaning[]> {
  const { spec } = table;
  const profile = table.profiles.find(Boolean)!;
  const found = [
    ...(spec.columns ?? []),
    ...earlier.filter(({ table: other }) => other === undefined || spec.joins.some(({ to }) => to === other)),
    ...(await withinRows(looking, table)),
    ...classNamesIn(table, profile),
    ...groupsIn(table, profile),
    ...idsIn(profile, looking.codebook),
    ...filesIn(table, profile, looking.codebook, finder),
    ...labelsIn(table, profile),
    ...(await textIdsIn(looking, spec, profile)),
  ];
  spec.columns = found.filter((one, at) => found.findIndex(({ column }) => column === one.column) === at);
  // A bare list of files has nothing else that could tell two examples apart.
  const [only] = spec.columns;
  if (isSplit(spec) && profile.columns.length === 1 && only?.is === 'file' && spec.why.key?.by === 'inferred')
    spec.why.key = only.witness;
  markLacking(table);
  return spec.columns.filter(({ witness }) => witness);
}
