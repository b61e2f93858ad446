// A reference that a fault broke no longer fits its key, and so would not be found by its values.
import type { Codebook } from '../../../columns/codebook.ts';
import { looseName } from '../../../formats/tables/records.ts';
import { Memo } from '../../../shared/memo.ts';
import { bestRespelling, RESPELLINGS } from '../../../shared/respellings.ts';
import { addJoin, joinsBy } from '../../tables/spec.ts';
import { areNeighbours, isOwnId } from '../best-key.ts';
import { inferred } from '../candidate.ts';
import type { End, Key } from '../ends.ts';
import type { Values } from '../profile.ts';
import { FEWEST_STRAY_IDS, LEAST_SHARE_RESPELLED } from './thresholds.ts';

const respelled = new Memo<Set<string>[]>();

/** The values under each respelling. Every `id` of a folder meets every other, so each is respelled once. */
function respellingsOf(values: Values, codebook: Codebook): Set<string>[] {
  return respelled.of([values], () => {
    const texts = Array.from(values.distinct, (code) => codebook.text(code));
    return RESPELLINGS.map(({ apply }) => new Set(texts.map(apply)));
  });
}

function mayMatchRespelled(from: End, key: Key, codebook: Codebook): boolean {
  const theirs = respellingsOf(key.values, codebook);
  return respellingsOf(from.values, codebook).some((own, at) => {
    for (const text of own) if (theirs[at]!.has(text)) return true;
    return false;
  });
}

function evidenceOf(from: End, key: Key, codebook: Codebook): string | undefined {
  const { distinct } = from.values;
  const strays = distinct.filter((code) => !key.values.index.has(code));
  if (strays.length === distinct.length && from.thing !== undefined && from.thing === key.listed[0])
    return 'Its name says so, though none of its values is there.';
  const textsOf = (codes: Int32Array): string[] => Array.from(codes, (code) => codebook.text(code));
  const isText = (codes: Int32Array): boolean => codes.some((code) => code < 0);
  const best =
    (isText(strays) || isText(key.values.distinct)) && mayMatchRespelled(from, key, codebook)
      ? bestRespelling(textsOf(strays), textsOf(key.values.distinct))
      : undefined;
  return best && best.matches >= LEAST_SHARE_RESPELLED * strays.length
    ? `Its values would be there ${best.how}.`
    : undefined;
}

/** Joins a column that no other reference took to a table's ID of the same name. */
export function inferBrokenJoins(referrers: readonly End[], keys: readonly Key[], codebook: Codebook): void {
  const ids = keys.filter((key) => isOwnId(key) && key.isWhole);
  for (const from of referrers) {
    const { table, column } = from;
    // Without a header, a column has only a number, or the name that its form gives it.
    if (!table || !column || table.spec.dialect.form || /^\d+$/.test(column.name)) continue;
    if (from.values.distinct.length < FEWEST_STRAY_IDS) continue;
    if (joinsBy(table.spec, 'key').some(({ columns }) => columns.includes(column.name))) continue;
    const isNamesake = (key: Key): boolean =>
      key.table !== table &&
      areNeighbours(from.folder, key.folder) &&
      (looseName(key.column!.name) === looseName(column.name) ||
        (from.thing !== undefined && from.thing === key.listed[0])) &&
      // Of two tables with the same IDs, the one in the subfolder refers to the other.
      !(isOwnId(from) && key.folder.length > from.folder.length && key.folder !== '.') &&
      !key.table!.spec.joins.some(({ to }) => to === table.spec.name);
    for (const key of ids.filter(isNamesake)) {
      const evidence = evidenceOf(from, key, codebook);
      if (evidence === undefined) continue;
      const witness = inferred(`It seems to refer to ${key.shown}. ${evidence}`);
      addJoin(table.spec, { by: 'key', columns: [column.name], to: key.target, witness });
      break;
    }
  }
}
