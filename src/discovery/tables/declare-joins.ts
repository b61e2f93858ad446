// What a table promises of other tables and file sets.

import { type Domain, type Edges, hasRoles, nounOf, partName, ROLE_NOUNS } from '../../model/declarations.ts';
import { edgesOf, promisesOf, splitsOf } from '../../model/file-set.ts';
import type { Reference } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import type { Collected } from './draft.ts';
import type { SetReference } from './set-spec.ts';
import { isSplit, type JoinSpec, joinsBy, listColumnOf } from './spec.ts';
import type { Table, TableView } from './table-views.ts';
import type { Finder } from './targets.ts';

/** A file set's list with its names for IDs, for a column that holds those. */
function byNames<Target extends Reference['target']>(
  target: Target | undefined,
  { holdsNames }: JoinSpec,
): Target | undefined {
  const list = holdsNames && target && 'space' in target ? target.space : undefined;
  const isNumbered = list?.part.reading.format === 'id-list';
  return isNumbered ? ({ space: { ...list, idColumn: list.nameColumn, nameColumn: undefined } } as Target) : target;
}

function declareReferences({ spec, draft }: Table, view: TableView, finder: Finder): void {
  const references = joinsBy(spec, 'key').flatMap((join) => {
    const { columns, to, usesAll, witness = view.files.witness } = join;
    const target = byNames(finder.find(['references', columns.join(', ')], to, columns.length), join);
    return target ? { columns, target, usesAll, witness } : [];
  });
  const keyed = edgesOf(draft.set).filter(
    ({ part, label }) => part === view.part && (label === view.label || spec.splitBy),
  );
  const isIn = (edges: Edges, names: readonly string[]): boolean => names.every((name) => view.columnIn(edges, name));
  const lists = references.flatMap(({ columns }) => listColumnOf(columns[0]!) ?? []).map((list) => view.listed(list));
  const views = [...keyed, ...lists];
  const others = references.filter(({ columns }) => !views.some((edges) => isIn(edges, columns)));
  // Waivers know a dangling value by its whole row, so the references outside the key stay one view.
  const referring = view.edges([...new Set(others.flatMap(({ columns }) => columns))]);
  for (const { columns: names, target, usesAll, witness } of references) {
    const holding = views.filter((edges) => isIn(edges, names));
    for (const edges of holding.length > 0 ? holding : [referring]) {
      const columns = names.map((name) => view.columnIn(edges, name)!);
      if (!('keys' in target)) columns[0]!.domain = target;
      draft.promise({ kind: 'reference', edges, columns, target, usesAll, witness });
    }
  }
}

/** Lines of negatives that start with a pair of their split. */
function declarePairReferences({ spec: { holds }, views, draft }: Table): void {
  if (holds?.kind !== 'negatives' || !holds.pairs) return;
  const { areAll, witness } = holds.pairs;
  const [negatives, split] = [views[0]!.keyed!, splitsOf(draft.set).find(({ label }) => label === holds.split)!];
  const keys = { ...negatives, columns: negatives.columns.slice(0, 2) };
  draft
    .promise({ kind: 'reference', edges: negatives, columns: keys.columns, target: { keys: split }, witness })
    .promise(areAll && { kind: 'reference', edges: split, columns: split.columns, target: { keys }, witness });
}

function declareGraphs({ spec: { withinGraphs }, views, draft }: Table, finder: Finder): void {
  if (!withinGraphs) return;
  const { ofNodes, ofEdges } = withinGraphs;
  const [nodes, edges] = [finder.viewsOf(ofNodes)![0]!, views[0]!.edges(['source', 'target'])];
  const graphOfEdge = ofEdges === undefined ? undefined : finder.viewsOf(ofEdges)![0]!.edges(['label']);
  draft.promise({ kind: 'graphs', edges, nodes: nodes.rows, graphOfNode: nodes.edges(['label']), graphOfEdge });
}

function declareLabels({ spec, draft }: Table, finder: Finder): void {
  const views = spec.labelsIn === undefined ? [] : (finder.viewsOf(spec.labelsIn) ?? []);
  const splits = promisesOf(draft.set, 'splits').flatMap((promise) => promise.splits);
  for (const view of views) {
    const isParallel = view.files.split !== undefined;
    const name = isParallel ? view.read('text', ['text'], 'text') : 'class';
    for (const split of splits)
      if (!isParallel || (split.label === view.label && hasRoles(split, 'text')))
        split.labelledBy = { ...view.edges([]), columns: [{ name, role: 'label' }] };
  }
}

export function declareKeyJoins(table: Table, finder: Finder): void {
  for (const view of table.views) declareReferences(table, view, finder);
  declarePairReferences(table);
  declareGraphs(table, finder);
  declareLabels(table, finder);
}

/** Parallel files: each split has a row for each row of the other table's split. */
function declareParallel({ spec, views, draft }: Table, finder: Finder): void {
  for (const { to, witness } of joinsBy(spec, 'position')) {
    const others = finder.splitsOf(to);
    if (!others)
      finder.refuse(
        ['same-ids-as'],
        `${quoted(spec.name)} has \`splits\`, and no table with splits is called ${quoted(to)}.`,
        'Name the table whose splits are parallel to these.',
      );
    for (const view of views) {
      const [{ part }, other] = [view, others?.find(({ label }) => label === view.label)?.positions];
      const [label, holdsVectors] = [partName(part), part.reading.format === 'vectors'];
      draft.promise(
        other && {
          kind: 'position',
          label,
          part,
          owner: { space: other },
          holdsVectors,
          witness: view.files.witness ?? witness,
        },
      );
    }
  }
}

/** A table without splits, whose rows are those of a list, a table or a matrix's axis. */
function declareOwners({ spec, views, draft }: Table, finder: Finder): void {
  const joins = joinsBy(spec, 'position').sort((left, right) => (left.axis ?? 0) - (right.axis ?? 0));
  const fits = joins.flatMap(
    (join) => byNames(finder.find(['same-ids-as'], join.to) as Domain | undefined, join) ?? [],
  );
  const [view, [owner, columns], { name: label, text }] = [views[0]!, fits, spec];
  const [{ rows }, witness] = [view, joins[0]?.witness];
  const position = { kind: 'position', label, part: view.part } as const;
  const items = owner && 'space' in owner ? owner.space : undefined;
  if (text && !spec.splitBy) {
    const filled = view.read('filled', text, 'filled');
    draft.promise({ kind: 'text', items: items ?? rows, table: rows, filled, columns: text, witness });
  }
  if (!owner) {
    // A layout's features may themselves number the rows that the other tables go with.
    const leads = view.part.reading.format === 'vectors';
    draft.promise(leads && { ...position, owner: { space: rows }, inOwnRow: true, holdsVectors: true });
    return;
  }
  const { to, names } = joins[0]!;
  const byName = names?.areSame ?? (items?.nameColumn !== undefined && rows.nameColumn !== undefined);
  const nameSetting = names?.setting ?? '`name` on both tables';
  if (items && (rows.idColumn || byName))
    draft.promise({ kind: 'aligned', items, entities: rows, byName, partial: !!text, nameSetting, witness });
  const role = finder.roleOf(to);
  const of = role && role !== 'relations' ? ROLE_NOUNS[role] : undefined;
  const keyed = rows.idColumn ? rows : undefined;
  if (!keyed || (items && !byName))
    draft.promise({ ...position, owner, columns, keyed, byName, holdsVectors: view.isMatrix, of, witness });
  if (!byName && !joins[0]!.holdsNames && spec.witness.by === 'config')
    draft.set.notes.push(
      `Its rows and those of ${quoted(to)} don't both have names, so their identity can't be verified by name.`,
    );
}

export function declarePositionJoins(table: Table, finder: Finder): void {
  const { spec } = table;
  if (joinsBy(spec, 'position').some(({ to }) => to === spec.name))
    finder.refuse(['same-ids-as'], 'A table has the same IDs as itself.', 'Name another table.');
  if (isSplit(spec)) declareParallel(table, finder);
  else declareOwners(table, finder);
}

/** Gives the set's columns of that noun a domain, where they have none. */
export function referTo(set: Collected, { noun, witness }: SetReference, target: Domain): void {
  const references = promisesOf(set, 'rows').flatMap(({ edges, witness: ofRows }) =>
    edges.columns
      .filter((column) => nounOf(column) === noun && !column.domain)
      .map(
        (column): Reference => ({
          kind: 'reference',
          edges,
          columns: [column],
          target,
          witness: ofRows.by === 'inferred' ? ofRows : witness,
        }),
      ),
  );
  for (const { columns } of references) columns[0]!.domain = target;
  set.promises.push(...references);
}
