import { ROLE_NOUNS } from '../../model/declarations.ts';
import type { Witness } from '../../model/promises.ts';
import type { SetReference } from '../tables/set-spec.ts';
import { addJoin, BY_CONVENTION, isSplit } from '../tables/spec.ts';
import { bestKey, COVERING_SHARE, isOwnId } from './best-key.ts';
import { type Candidate, inferred } from './candidate.ts';
import { columnNamed, isCounter, isMostlyFilled, isNearlyUnique, isScalar } from './columns.ts';
import type { End, Key } from './ends.ts';
import { KeyIndex } from './key-index.ts';
import { isListName } from './nouns.ts';
import type { Values } from './profile.ts';
import { MOST_TEXT_COLUMNS } from './thresholds.ts';

/** A table's names add nothing, where its ID refers to the same table. */
function repeatsItsId({ table, column }: End, key: Key, ownIds: ReadonlyMap<unknown, End>, keys: KeyIndex): boolean {
  const isName = column !== undefined && column.name === table?.spec.nameColumn;
  const id = isName ? ownIds.get(table) : undefined;
  return id !== undefined && bestKey(id, keys)?.key.table === key.table;
}

/** A list that is referred to by line, or by a column that was not taken for its ID, is declared so. */
function targetOf({ table, column, target }: Key): string {
  if (table?.spec.dialect.form !== 'lines') return target;
  Object.assign(table.spec, { id: column?.name, nameColumn: column ? undefined : 'text' });
  return table.spec.name;
}

/** A table of texts whose own ID refers to a list, and that has most of the list, should have a row for each of its IDs. */
function inferCoverage({ spec, profiles: [profile] }: Candidate, from: End, key: Key, target: string): void {
  const isListed = key.isWhole && key.isMaster;
  const others = profile!.columns.filter(
    (column) => column !== from.column && isScalar(column) && isMostlyFilled(column),
  );
  // A table that only pairs the IDs with other IDs is a link, which may well be partial.
  const isLink = others.every((column) => column.type === 'integer' && isNearlyUnique(column));
  const [had, all] = [key.values.countIn(from.values), key.values.distinct.length];
  // Beside a graph's list, a table of texts is meant to be whole. Any other may be a selection.
  const isGraphs = !key.table || isListName(key.table.stem);
  if (!isListed || isLink || had < (isGraphs ? COVERING_SHARE : 1) * all) return;
  const nameIn = (table?: Candidate): Values | undefined =>
    columnNamed(table?.profiles[0], table?.spec.nameColumn)?.values;
  const [ours, theirs] = [nameIn(from.table), nameIn(key.table)];
  // Names that mostly repeat tell no rows apart.
  if (!ours || !theirs || ours.countIn(theirs) < COVERING_SHARE * ours.codes.length) delete spec.nameColumn;
  const texts = others.filter(({ type, isTime }) => type === 'text' && !isTime);
  if (texts.length === 0 && spec.nameColumn === undefined) return;
  spec.text = (texts.length > 0 ? texts : others).slice(0, MOST_TEXT_COLUMNS).map(({ name }) => name);
  addJoin(spec, { by: 'position', to: target, witness: inferred(`It has a row for most IDs of ${key.shown}.`) });
}

/** A list beside triples is a convention, and gets the rules of any list. */
function witnessOfList({ table, column }: Key, witness: Witness): Witness {
  if (!table || !isListName(table.stem)) return witness;
  const { spec } = table;
  const id = columnNamed(table.profiles[0], spec.id);
  if (id && isCounter(id) && id.values.index.has(0)) spec.contiguous = true;
  if (column === id || spec.contiguous) spec.why.id = BY_CONVENTION;
  return { ...witness, by: 'convention' };
}

/** Adds each column's best reference to its table, and returns those of the file sets. */
export function inferReferences(referrers: readonly End[], keys: readonly Key[]): SetReference[] {
  const ofSets: SetReference[] = [];
  const open = new KeyIndex(referrers, keys);
  const ownIds = new Map(referrers.filter(isOwnId).map((from) => [from.table, from]));
  for (const from of referrers) {
    const best = bestKey(from, open);
    if (!best || repeatsItsId(from, best.key, ownIds, open)) continue;
    const { key, evidence } = best;
    const target = targetOf(key);
    // A list of bare names now goes by its lines or by its names, and can't go by both.
    if (key.table?.spec.dialect.form === 'lines')
      open.close(keys.filter((other) => other !== key && other.table === key.table));
    const witness = inferred(`It seems to refer to ${key.shown}. ${evidence.text}`);
    if (from.ids) {
      // The table now stands for these IDs.
      open.close(keys.filter((other) => other.target === `${from.ids!.name}.${from.role}`));
      const isOfGraph = from.role === key.role && (from.role === 'entities' || from.role === 'relations');
      ofSets.push({
        set: from.ids.name,
        noun: ROLE_NOUNS[from.ids.role],
        target,
        witness:
          isOfGraph && (evidence.share >= COVERING_SHARE || evidence.missed === 1)
            ? witnessOfList(key, witness)
            : witness,
      });
      continue;
    }
    addJoin(from.table!.spec, { by: 'key', columns: [from.column!.name], to: target, witness });
    // A map covers only some of a list, by design.
    if (isOwnId(from) && !isSplit(from.table!.spec) && !/map/i.test(from.table!.stem))
      inferCoverage(from.table!, from, key, target);
  }
  return ofSets;
}
