// Tables such as `models.json`, whose IDs are the names that a file set's list gives its items.
import { type FileSet, spaceOf } from '../../../model/file-set.ts';
import { figure, quoted } from '../../../shared/wording.ts';
import { addJoin, isSplit } from '../../tables/spec.ts';
import { type Candidate, inferred, type Looking } from '../candidate.ts';
import { columnNamed, isMostlyFilled, isProse, namesOf } from '../columns.ts';
import { type Column, Values } from '../profile.ts';
import { contentOf } from '../set-ids.ts';
import { FEWEST_ALIGNED_ROWS, MOST_TEXT_COLUMNS } from '../thresholds.ts';
import { LEAST_SHARE_THAT_AGREES } from './thresholds.ts';

const holdsNames = (column: Column | undefined): column is Column =>
  column?.type === 'token' || column?.type === 'text';

/** Such a table often lists more than the items, and lies apart from them. So it owes them text, and nothing else. */
export async function inferItemTexts(
  { files, codebook }: Looking,
  tables: readonly Candidate[],
  sets: readonly FileSet[],
): Promise<void> {
  let open = tables.filter(
    ({ spec, profiles: [profile] }) =>
      !isSplit(spec) && spec.joins.length === 0 && holdsNames(columnNamed(profile, spec.id)),
  );
  for (const set of sets) {
    const items = open.length > 0 ? spaceOf(set, 'items') : undefined;
    const codes = items?.nameColumn && (await contentOf(items.part, files, codebook))?.columns.get(items.nameColumn);
    if (!codes) continue;
    const names = new Values(codes);
    for (const { spec, profiles } of open) {
      const { columns, isWhole } = profiles[0]!;
      const matches = names.countIn(columnNamed(profiles[0], spec.id)!.values);
      const texts = columns.filter((column) => column.name !== spec.id && isProse(column) && isMostlyFilled(column));
      const least = Math.max(FEWEST_ALIGNED_ROWS, isWhole ? LEAST_SHARE_THAT_AGREES * names.distinct.length : 0);
      if (matches < least || texts.length === 0) continue;
      const evidence = `Its IDs are the names of ${figure(matches)} items of ${quoted(set.name)}.`;
      addJoin(spec, { by: 'position', to: `${set.name}.items`, witness: inferred(evidence) });
      spec.text = namesOf(texts.slice(0, MOST_TEXT_COLUMNS));
    }
    open = open.filter(({ spec }) => spec.joins.length === 0);
  }
}

/** A file set's lists number their rows. So a column of text that is joined to one holds their names, whoever declared it. */
export function markJoinsByName({ spec, profiles }: Candidate): void {
  for (const join of spec.joins) {
    const [column, ...others] = join.by === 'key' ? join.columns : [spec.id];
    if (others.length === 0 && holdsNames(columnNamed(profiles.find(Boolean), column))) join.holdsNames = true;
  }
}
