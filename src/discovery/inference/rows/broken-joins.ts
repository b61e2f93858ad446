// A reference that a fault broke no longer fits its key, and so would not be found by its values.

import { BLANK, type Codebook } from '../../../columns/codebook.ts';
import { isFloat } from '../../../shared/damaged-ids.ts';
import { groupBy } from '../../../shared/lists.ts';
import { looseName } from '../../../shared/names.ts';
import { bestRespelling } from '../../../shared/respellings.ts';
import { addJoin, type ColumnMeaning, joinsBy, type TableSpec } from '../../tables/spec.ts';
import { headerOf, isOwnId } from '../best-key.ts';
import { inferred, type Looking } from '../candidate.ts';
import { columnNamed, hasHeader } from '../columns.ts';
import type { End, Key } from '../ends.ts';
import { shelvesNear, shelvesOf } from '../key-index.ts';
import type { Profile } from '../profile.ts';
import { MOST_KEYS_TRIED } from '../thresholds.ts';
import { firstRowsOf, textsIn } from './first-rows.ts';
import { FEWEST_STRAY_IDS, LEAST_SHARE_RESPELLED } from './thresholds.ts';

function evidenceOf(from: End, key: Key, codebook: Codebook): string | undefined {
  const { distinct } = from.values;
  const strays = distinct.filter((code) => !key.values.index.has(code));
  const isNamedForKey = from.thing !== undefined && from.thing === key.listed[0] && from.folder === key.folder;
  if (strays.length === distinct.length && isNamedForKey)
    return 'Its name says so, though none of its values is there.';
  const textsOf = (codes: Int32Array): string[] => Array.from(codes, (code) => codebook.text(code));
  const isText = (codes: Int32Array): boolean => codes.some((code) => code < 0);
  const best =
    isText(strays) || isText(key.values.distinct)
      ? bestRespelling(textsOf(strays), textsOf(key.values.distinct))
      : undefined;
  return best && best.matches >= LEAST_SHARE_RESPELLED * strays.length
    ? `Its values would be there ${best.how}.`
    : undefined;
}

/** References that went through a float: the first rows show it, or a loader keeps them as text, where `12.0` is not `12`. */
export async function textIdsIn(
  { files, codebook }: Looking,
  spec: TableSpec,
  profile: Profile,
): Promise<ColumnMeaning[]> {
  const referring = joinsBy(spec, 'key').map((join) => join.columns.join());
  const numbered = profile.columns.filter(
    ({ name, values }) => referring.includes(name) && values.distinct.some((code) => code >= 0),
  );
  // Without a header it is a matrix, as NumPy saves one, and its loader expects floats.
  const rows = numbered.length > 0 && hasHeader(profile) ? await firstRowsOf(files, spec, spec.files[0]!) : undefined;
  const isName = (code: number): boolean =>
    code < BLANK && !/^([-\d]*|na|nan|null|n\/a|none)$/i.test(codebook.text(code));
  const witness = inferred('It holds the IDs of another table, and not only as whole numbers.');
  return numbered
    .filter(
      ({ name, type, values }) =>
        (type !== 'text' && values.distinct.some(isName)) || textsIn(rows, name).some(isFloat),
    )
    .map(({ name }) => ({ column: name, is: 'id', of: [], witness }));
}

/** Finds the keys near a column that have its name or list its thing, in their given order. */
function namesakeFinder(keys: readonly Key[]): (from: End) => Key[] {
  const entriesOf = (shelves: string[], { column }: End, thing: string | undefined): string[] =>
    shelves.flatMap((shelf) => [
      `${shelf} named ${looseName(column!.name)}`,
      ...(thing === undefined ? [] : [`${shelf} of ${thing}`]),
    ]);
  const filed = keys.flatMap((key, at) =>
    entriesOf(shelvesOf(key), key, key.listed[0]).map((entry) => ({ entry, at })),
  );
  const places = new Map(
    groupBy(filed, ({ entry }) => entry).map((same) => [
      same[0].entry,
      same.slice(0, MOST_KEYS_TRIED).map(({ at }) => at),
    ]),
  );
  return (from) => {
    const found = new Set(entriesOf(shelvesNear(from), from, from.thing).flatMap((entry) => places.get(entry) ?? []));
    return [...found].sort((left, right) => left - right).map((at) => keys[at]!);
  };
}

/** Joins a column that no other reference took to a table's ID of the same name. */
export function inferBrokenJoins(referrers: readonly End[], keys: readonly Key[], codebook: Codebook): void {
  const namesakesOf = namesakeFinder(keys.filter((key) => isOwnId(key) && key.isWhole));
  for (const from of referrers) {
    const { table, column } = from;
    // Without a header, a column has only a number, or the name that its form gives it.
    if (!table || !column || table.spec.dialect.form || /^\d+$/.test(column.name)) continue;
    if (from.values.distinct.length < FEWEST_STRAY_IDS) continue;
    if (joinsBy(table.spec, 'key').some(({ columns }) => columns.includes(column.name))) continue;
    const mayBeMeant = (key: Key): boolean =>
      // Two tables of one form each spell their own IDs.
      headerOf(key) !== headerOf(from) &&
      // Beside a surrogate key, a column of the same name is the one that is meant.
      (columnNamed(key.table!.profiles[0], column.name) ?? key.column) === key.column &&
      // Of two tables with the same IDs, the one in the subfolder refers to the other.
      !(isOwnId(from) && key.folder.length > from.folder.length && key.folder !== '.') &&
      !key.table!.spec.joins.some(({ to }) => to === table.spec.name);
    for (const key of namesakesOf(from).filter(mayBeMeant)) {
      const evidence = evidenceOf(from, key, codebook);
      if (evidence === undefined) continue;
      const witness = inferred(`It seems to refer to ${key.shown}. ${evidence}`);
      addJoin(table.spec, { by: 'key', columns: [column.name], to: key.target, witness });
      break;
    }
  }
}
