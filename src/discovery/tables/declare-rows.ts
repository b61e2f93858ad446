// What a table promises of its own rows.
import { type Edges, hasRoles } from '../../model/declarations.ts';
import { graphOf, splitsOf } from '../../model/file-set.ts';
import { declareSplitColumn, declareSplits, promiseKey } from './declare-splits.ts';
import { type Holds, isSplit } from './spec.ts';
import { POSITIVES, type Table, TableView } from './table-views.ts';

function holdsByRoles(edges: Edges): Holds | undefined {
  if (hasRoles(edges, 'user', 'item')) return { kind: 'interactions' };
  return hasRoles(edges, 'head', 'relation', 'tail')
    ? { kind: 'graph', itemsAreEntities: false, tailsApart: false }
    : undefined;
}

/** Rows with the label 0 are no interactions, but the checks of their file cover them too. */
function positivesOf(edges: Edges): Edges {
  const columns = edges.columns.filter(({ role }) => role !== 'label');
  return hasRoles(edges, 'label') ? { ...edges, label: 'positives', noun: 'pair', columns, only: POSITIVES } : edges;
}

function declareKeyed({ spec, draft }: Table, edges: Edges): void {
  const holds = spec.holds ?? holdsByRoles(edges);
  const splits = splitsOf(draft.set);
  if (holds && ['rows', 'whole', 'negatives'].includes(holds.kind)) draft.promise({ kind: 'rows', edges });
  else promiseKey(draft, edges, spec.why.key);
  if (holds?.kind === 'interactions') draft.promise({ ...holds, edges: positivesOf(edges) });
  if (holds?.kind === 'graph') draft.promise({ ...holds, edges });
  if (holds?.kind === 'link') {
    const { leadsToGraph, ...link } = holds;
    draft.promise({ ...link, edges, graph: leadsToGraph ? graphOf(draft.set) : undefined });
  }
  if (holds?.kind === 'whole')
    draft.promise({ ...holds, whole: edges, splits: splits.filter(({ label }) => holds.splits.includes(label)) });
  if (holds?.kind === 'negatives')
    draft.promise({ kind: 'negatives', negatives: edges, split: splits.find(({ label }) => label === holds.split)! });
}

function declareUnique({ spec, draft }: Table, view: TableView): void {
  for (const columns of spec.unique ?? []) {
    const label = `${view.label} ${columns.length > 2 ? `rows by ${columns[0]}` : columns.join(' and ')}`;
    promiseKey(draft, { ...view.edges(columns), label }, spec.why.unique, true);
  }
}

function declareUnsplit(table: Table): void {
  const { spec, draft } = table;
  const view = table.views[0]!;
  view.keyed = view.keyEdges();
  draft.promise(
    !spec.holds && {
      kind: 'list',
      space: view.rows,
      contiguous: spec.contiguous ?? false,
      namesAreLabels: spec.namesAreLabels,
      witness: spec.why.id,
    },
  );
  if (spec.splitBy) declareSplitColumn(table);
  else if (view.keyed) declareKeyed(table, view.keyed);
  declareUnique(table, view);
  const { witness } = view.part;
  for (const column of Array.isArray(spec.vectors) ? spec.vectors : []) {
    const label = `${view.label} ${column}`;
    const part = { paths: view.part.paths, reading: { format: 'vectors', column } as const, label, witness };
    draft
      .own(part)
      .promise({ kind: 'position', label, part, owner: { space: view.rows }, inOwnRow: true, holdsVectors: true });
  }
}

function declareCopies({ spec, draft }: Table, view: TableView): void {
  for (const path of view.files.copies ?? []) {
    const original = view.keyed ?? view.edges([spec.id ?? [], spec.nameColumn ?? []].flat());
    const copy = { ...original, part: { ...original.part, paths: [path] } };
    draft.own(copy.part).promise({ kind: 'copy', original, copy });
  }
}

export function declareRows(table: Table): void {
  const { spec, views, draft } = table;
  const parts = views.map(({ part }) => part);
  draft.own(...parts);
  if (isSplit(spec)) declareSplits(table);
  else declareUnsplit(table);
  for (const view of views) {
    const { rows, split = 'rows' } = view.files;
    draft.promise(rows !== undefined && { kind: 'count', thing: split, expected: rows, part: view.part });
    if (isSplit(spec)) declareUnique(table, view);
    declareCopies(table, view);
  }
  for (const { names, ...classes } of spec.classes ?? []) {
    const named = Array.isArray(names) ? names : new TableView(names, names.files[0]!).rows;
    draft.promise({ kind: 'classes', ...classes, parts, names: named });
  }
}
