// Finds a release's tables in its promises.

import { type EdgeColumn, type Edges, listOf, nounOf, type Part, type Space } from '../../model/declarations.ts';
import { edgesOf, type FileSet, promiseOf, promisesOf, spacesOf, splitsOf, vectorsOf } from '../../model/file-set.ts';
import type { Position } from '../../model/promises.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { addressOf } from '../id-names.ts';
import { headingOf, ownPartsOf, type Piece, sideMatricesOf, type Table } from './table.ts';

type View = Pick<Edges, 'label' | 'part'> & { columns?: Edges['columns']; space?: Space };

/** The views that have the set's rows, in groups that are one table. Of two views of a file, the first counts. */
function viewsOf(set: FileSet): View[][] {
  const lists = promisesOf(set, 'list').map(({ space }) => ({ label: space.label, part: space.part, space }));
  // Those with the label 0 are rows of their split.
  const negatives = promisesOf(set, 'negatives').flatMap(({ negatives: { part }, split }) =>
    part === split.part ? [] : part,
  );
  const splitParts = promisesOf(set, 'columns').flatMap(({ parts }) => parts);
  const splits = [
    ...splitsOf(set),
    ...lists.filter(({ part }) => splitParts.includes(part)).map(({ space, ...view }) => view),
  ];
  const vectors = vectorsOf(set).filter(({ inOwnRow }) => !inOwnRow);
  const others = [...lists, ...edgesOf(set), ...sideMatricesOf(set), ...vectors].map((view) => [view]);
  const seen = new Set(negatives);
  const isFirst = ({ part }: View): boolean =>
    !seen.has(part) && seen.add(part) && !(part.reading.format === 'table' && part.reading.listed);
  const groups = [splits, ...others].map((views: View[]) => views.filter(isFirst)).filter(({ length }) => length > 0);
  // What others refer to goes first.
  return groups.sort(([left], [right]) => Number(!left!.space) - Number(!right!.space));
}

/** The promise by which the part's rows belong to another file's by their place. A sparse matrix has its own IDs. */
function positionOf(set: FileSet, part: Part): Position | undefined {
  const own = promisesOf(set, 'position').find((promise) => promise.part === part);
  return own?.holdsVectors || !(own?.keyed || own?.byName || part.reading.format === 'matrix') ? own : undefined;
}

function keyOf(set: FileSet, { part, columns, space }: View): readonly EdgeColumn[] {
  if (space?.idColumn) {
    const items = promisesOf(set, 'aligned').find(({ entities, byName }) => entities === space && !byName)?.items;
    return [{ name: space.idColumn, domain: { space: space.role === 'rows' && items ? items : space } }];
  }
  const declared =
    columns ??
    promisesOf(set, 'key').find(({ edges, mayBeBlank }) => edges.part === part && !mayBeBlank)?.edges.columns;
  // A map has one entity for each item.
  const isLink = promiseOf(set, 'link')?.edges.part === part;
  return (declared ?? []).filter(({ role }) => role !== 'label' && role !== 'text' && !(isLink && role === 'entity'));
}

function tableOf(set: FileSet, views: readonly View[], targets: ReadonlySet<string>): Table {
  const [first] = views as [View];
  const { part, space } = first;
  const referring = promisesOf(set, 'reference').flatMap(({ edges, columns }) =>
    edges.part === part && columns.length === 1 ? columns : [],
  );
  const ids = [...referring, ...(first.columns ?? [])].filter((column) => column.domain ?? nounOf(column));
  const isSame = (one: EdgeColumn, other: EdgeColumn): boolean =>
    headingOf(one.name, part) === headingOf(other.name, part);
  const key = keyOf(set, first).map((own) => ({
    ...own,
    domain: ids.find((one) => isSame(one, own))?.domain ?? own.domain,
  }));
  const isReferredTo = targets.has(addressOf(first));
  const owner =
    key.length > 0 || views.length > 1
      ? undefined
      : (positionOf(set, part)?.owner ?? (space && isReferredTo ? { space } : undefined));
  return {
    set,
    label: views.length > 1 ? 'splits' : (spacesOf(set).find((own) => own.part === part) ?? first).label,
    pieces: views.map((view) => ({ label: space ? '' : view.label, part: view.part, beside: [] })),
    space,
    key,
    owner,
    isReferredTo,
    references: ids.filter((column, at) => ![...key, ...ids.slice(0, at)].some((other) => isSame(column, other))),
    classes: [],
  };
}

/** Every table of the sets. Files that go together by position, with no IDs to go by, are one. */
export function tablesOf(sets: readonly FileSet[]): Table[] {
  const references = sets.flatMap((set) => promisesOf(set, 'reference'));
  const targets = new Set(references.flatMap(({ target }) => ('space' in target ? addressOf(target.space) : [])));
  const all = sets.flatMap((set) => viewsOf(set).map((views) => tableOf(set, views, targets)));
  // By address, since a base's changed sets stand beside the head's unchanged ones.
  const pieces = new Map(
    all.toReversed().flatMap((table) => table.pieces.map((piece) => [addressOf(piece), { table, piece }])),
  );
  const leaderOf = (set: FileSet, part: Part, seen: readonly Part[] = []): Piece | undefined => {
    const owner = positionOf(set, part)?.owner;
    const next = owner && 'space' in owner && !owner.space.idColumn ? pieces.get(addressOf(owner.space)) : undefined;
    if (!next || next.piece.part === part || seen.includes(next.piece.part)) return undefined;
    return leaderOf(next.table.set!, next.piece.part, [...seen, part]) ?? next.piece;
  };
  const tables = all.flatMap((table) => {
    const { set, label, pieces: own, space } = table;
    const leaders = own.map(({ part }) => (space?.idColumn ? undefined : leaderOf(set!, part)));
    own.forEach(({ part, label: split }, at) => {
      leaders[at]?.beside.push({
        set: set!,
        table: baseNameOf(own.length > 1 ? set!.name : label),
        label: split || label,
        part,
        promise: positionOf(set!, part)!,
      });
    });
    // A test split may go with no other file, as when its references are withheld.
    const left = own.filter((_, at) => !leaders[at]);
    return left.length > 0 ? { ...table, pieces: left } : [];
  });
  const classes = sets.flatMap((set) => promisesOf(set, 'classes'));
  // A list of classes is compared through the labels that it names.
  const lists = new Set(classes.flatMap(({ names }) => ('part' in names ? addressOf(names) : [])));
  const namesClasses = (column: EdgeColumn): boolean =>
    listOf(column) !== undefined && lists.has(addressOf(listOf(column)!));
  return tables
    .filter(({ pieces: [first] }) => !lists.has(addressOf(first!)))
    .map((table) => ({
      ...table,
      references: table.references.filter((column) => !namesClasses(column)),
      classes: classes.filter(({ parts }) => ownPartsOf(table).some((part) => parts.includes(part))),
    }));
}
