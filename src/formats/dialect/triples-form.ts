import { cellsAt, distinctAt, isNumber, isNumeric, most, type Rows } from './values.ts';

export interface TriplesForm {
  kind: 'triples';
  numbered: boolean;
  /** Of the first three columns. */
  order: readonly ('head' | 'relation' | 'tail')[];
  /** What follows them and tells one statement from another. A weight doesn't. */
  fourth?: 'time' | 'label' | 'qualifiers';
  /** Set where the times of numbered triples are no numbers. */
  hasDates?: boolean;
  /** Set where a second date ends the time in which the triple holds. */
  hasEnds?: boolean;
  /** Set where only the values speak against `user item value`. */
  isGuess?: boolean;
}

export const RELATION_FIRST = ['relation', 'head', 'tail'] as const;
export const RELATION_BETWEEN = ['head', 'relation', 'tail'] as const;
export const RELATION_LAST = ['head', 'tail', 'relation'] as const;

/** From this many rows on, a column of few values is no chance. */
export const MANY_ROWS = 20;

export function sharedBy(left: Set<string>, right: Set<string>): number {
  return [...left].filter((value) => right.has(value)).length;
}

/** Heads and tails share a vocabulary. In a small, dense graph there are more relations than entities. */
function orderOf(rows: Rows, numbered: boolean): TriplesForm['order'] {
  const [first, second, third] = [distinctAt(rows, 0), distinctAt(rows, 1), distinctAt(rows, 2)];
  const [withSecond, withThird, between] = [sharedBy(first, second), sharedBy(first, third), sharedBy(second, third)];
  const endsMeet = between > Math.min(second.size, third.size) / 4;
  if (numbered) {
    // A user with many items is no relation, and small numbers are in every column.
    if (
      rows.length >= MANY_ROWS &&
      first.size * 10 < second.size &&
      third.size * 2 > second.size &&
      endsMeet &&
      between > 2 * first.size
    )
      return RELATION_FIRST;
    return third.size * 2 < second.size ? RELATION_LAST : RELATION_BETWEEN;
  }
  if (between > 0 && withSecond + withThird === 0) return RELATION_FIRST;
  const isLast =
    withSecond > withThird
      ? third.size < second.size || (withThird === 0 && withSecond * 2 > second.size)
      : // The sample of a large graph may show no entity twice.
        withThird === 0 && rows.length >= MANY_ROWS && second.size * 2 > rows.length && third.size < second.size;
  return isLast ? RELATION_LAST : RELATION_BETWEEN;
}

function fourthOf(rows: Rows): TriplesForm['fourth'] {
  // N-Triples end in a full stop.
  if (rows[0]!.length === 3 || rows[0]![3] === '.') return undefined;
  const cells = cellsAt(rows, 3);
  if (most(cells, (cell) => /^(-?1|0)$/.test(cell), 0.9) && cells.includes('1')) return 'label';
  return most(cells, (cell) => /^-?\d*[.,]\d+(e-?\d+)?$/.test(cell), 0.2) ? undefined : 'time';
}

export function triplesForm(rows: Rows, numbered: boolean): TriplesForm {
  return { kind: 'triples', numbered, order: orderOf(rows, numbered), fourth: fourthOf(rows) };
}

function isRelationColumn(rows: Rows, at: number): boolean {
  const recurs = rows.length < 50 || distinctAt(rows, at).size < rows.length * 0.9;
  return recurs && most(rows, (cells) => !isNumeric(cells[at]!));
}

/** A triple, and then pairs of a relation and an entity. */
function hasQualifiers(rows: Rows): boolean {
  const qualified = rows.filter((cells) => cells.length > 3);
  const [relations, qualifiers] = [distinctAt(rows, 1), distinctAt(qualified, 3)];
  const alike = new Set([...relations].map((name) => name[0]));
  return (
    rows.length >= MANY_ROWS &&
    qualified.length * 20 > rows.length &&
    most(rows, (cells) => cells.length >= 3 && cells.length % 2 === 1, 0.98) &&
    relations.size > 1 &&
    relations.size * 3 < rows.length &&
    most([...qualifiers], (name) => !isNumber(name) && alike.has(name[0]), 0.9) &&
    sharedBy(relations, distinctAt(rows, 0)) === 0
  );
}

/** Tags, as in `EU NNP B-ORG` and `go went V;PST`, and sentences look like triples of names. */
function isAnnotatedText(rows: Rows): boolean {
  const isTag = (cells: readonly string[]): boolean =>
    /^(O|[BIES]-.+)$/.test(cells.at(-1)!) || cells.some((cell) => /^[A-Z.]+;\S+$/.test(cell));
  const isProse = (at: number): boolean =>
    most(cellsAt(rows, at), (cell) => cell.split(' ').length > 6 || /[\p{sc=Han}\p{P}]{14}| .*[.?!]$/u.test(cell));
  return most(rows, isTag, 0.9) || [0, 1, 2].some(isProse);
}

/** An ID, a title and a genre. */
function isNumberedTable(rows: Rows, { order }: TriplesForm): boolean {
  const isNumeric = (at: number): boolean => most(cellsAt(rows, at), isNumber);
  return (
    rows.length >= MANY_ROWS &&
    isNumeric(0) &&
    distinctAt(rows, 0).size === rows.length &&
    !isNumeric(order.indexOf('tail'))
  );
}

/** `even` are the rows of the usual width, if there is one. */
export function namedTriplesForm(all: Rows, even: Rows | undefined): TriplesForm | undefined {
  if (hasQualifiers(all)) return { kind: 'triples', numbered: false, order: RELATION_BETWEEN, fourth: 'qualifiers' };
  const width = even?.[0]?.length ?? 0;
  if (!even || width < 3 || width > 5 || isAnnotatedText(even)) return undefined;
  // A time, a label or a weight may follow. A code such as `04zz45r` is a further entity.
  if (width > 3 && !most(even, (cells) => /^(?!\d+[a-z_]\w{2,}$)-?\d|^\.$/.test(cells[3]!))) return undefined;
  // A column of numbers beside names is a rating or a class. A relation has a name, and recurs.
  if (most(even, (cells) => isNumber(cells[2]!) && !isNumber(cells[0]!), 0.9)) return undefined;
  const form = triplesForm(even, false);
  if (isNumberedTable(even, form)) return undefined;
  return isRelationColumn(even, form.order.indexOf('relation')) ? form : undefined;
}
