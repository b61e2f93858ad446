// What a table promises by the meaning of its columns.
import type { Edges } from '../../model/declarations.ts';
import type { Split } from '../../model/promises.ts';
import type { TableColumn } from '../../model/reading.ts';
import { quoted } from '../../shared/wording.ts';
import { byUse } from './declare-splits.ts';
import { type ColumnMeaning, columnsBehind, isSplit } from './spec.ts';
import type { Table, TableView } from './table-views.ts';
import type { Finder } from './targets.ts';

type Wanted = [kind: TableColumn['kind'], from: readonly string[]];

function viewOf(view: TableView, ...wanted: Wanted[]): Edges {
  const columns = wanted.map(([kind, from]) => ({ name: view.read(`${kind}:${from.join('\n')}`, from, kind) }));
  return { label: view.label, noun: 'row', part: view.part, columns };
}

function splitsOf(views: readonly TableView[], wanted: Wanted): Split[] {
  const used = views.filter(({ files }) => files.use ?? files.split === undefined);
  return used.flatMap((view) => view.splitsIn(viewOf(view, wanted))).sort(byUse);
}

/** The rows that tags or a translation go with: the table's own, or those of the same split in a parallel table. */
function sourceOf(view: TableView, meaning: ColumnMeaning, finder: Finder): TableView | undefined {
  if (meaning.table === undefined) return view;
  const others = finder.viewsOf(meaning.table);
  if (!others)
    finder.refuse(
      ['columns', meaning.column, 'table'],
      `No table is called ${quoted(meaning.table)}.`,
      'Name the table whose rows are parallel to these.',
    );
  return others?.find(({ files }) => files.split === view.files.split);
}

function declareInView({ draft }: Table, view: TableView, meaning: ColumnMeaning, finder: Finder): void {
  const { column, is: kind, of, context, witness } = meaning;
  const shared = { label: `${view.label} ${column}`, column, witness };
  const own: Wanted = ['text', [column]];
  const source = sourceOf(view, meaning, finder);
  if (kind === 'choice')
    draft.promise({ ...shared, kind, views: [viewOf(view, ['choice', [column, ...of]], own, ['text', of])] });
  if (kind === 'offset')
    draft.promise({ ...shared, kind, views: [viewOf(view, ['offset', [context!, column, ...of]])] });
  if (kind === 'label') draft.promise({ ...shared, kind, views: [viewOf(view, ['text', of], own)] });
  if (kind === 'id' || kind === 'file') draft.promise({ ...shared, kind, views: [viewOf(view, own)] });
  if (kind === 'translation' && source)
    draft.promise({ ...shared, kind, views: [viewOf(view, own), viewOf(source, ['text', of])] });
  if (kind === 'tags' && source) {
    const [tags, tokens] = [viewOf(view, ['length', [column]], own), viewOf(source, ['length', of], ['text', of])];
    draft.promise({ ...shared, kind, views: [tags, tokens] });
  }
  if (kind === 'class name') {
    const [id, name] = viewOf(view, ['reference', of], own).columns;
    const names = { ...view.positions, idColumn: id!.name, nameColumn: name!.name };
    draft.promise({ kind: 'classes', column: of[0]!, parts: [view.part], names, path: view.part.paths[0]!, witness });
  }
}

/** Each language can leak by itself, where more than lengths say that it is one. Those of the table's text have their check already. */
function declareLanguages({ spec, views, draft }: Table): void {
  const translations = (spec.columns ?? []).filter(({ is, table }) => is === 'translation' && table === undefined);
  const languages = new Map(translations.flatMap((one) => columnsBehind(one).map((name) => [name, one.witness])));
  for (const [name, witness] of languages) {
    if (witness?.by === 'inferred' || !spec.text || spec.text.includes(name) || !(isSplit(spec) || spec.splitBy))
      continue;
    const having = views.filter(({ files }) => !files.lacks?.includes(name));
    const splits = splitsOf(having, ['text', [name]]).map((split): Split => {
      return { ...split, label: `${split.label} ${name}`, columns: [{ ...split.columns[0]!, role: 'text' }] };
    });
    draft.promise(splits.length > 1 && { kind: 'splits', splits, witness });
  }
}

export function declareColumns(table: Table, finder: Finder): void {
  const { spec, draft } = table;
  declareLanguages(table);
  for (const meaning of spec.columns ?? []) {
    const { column, witness } = meaning;
    const views = table.views.filter(
      ({ files }) => !columnsBehind(meaning).some((name) => files.lacks?.includes(name)),
    );
    if (meaning.is !== 'group') for (const view of views) declareInView(table, view, meaning, finder);
    else if (isSplit(spec) || spec.splitBy)
      draft.promise({
        kind: 'group',
        label: column,
        column,
        witness,
        views: splitsOf(views, ['reference', [column]]),
      });
  }
}
