// Which columns hold users, items, entities and relations.
import { roleNamed } from '../../formats/dialect/header-words.ts';
import { namesTriples } from '../../formats/dialect/row-form.ts';
import type { Role, SpaceRole } from '../../model/declarations.ts';
import { wordsOf } from '../split-names.ts';
import { rolesOf } from '../tables/table-views.ts';
import type { Candidate } from './candidate.ts';
import {
  distinctShare,
  hasHeader,
  isFilled,
  isMostlyFilled,
  isScalar,
  mayBeKey,
  mayHoldIds,
  namesOf,
} from './columns.ts';
import { isIdName, isSocialName, roleInStem, roleOfThing, thingInColumn, thingsInStem } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { LEAST_DISTINCT_EDGES, WIDEST_TRIPLES } from './thresholds.ts';

const ANOTHER_USER = /friend|truste|followe/i;
const SPACE_OF: Partial<Record<Role, SpaceRole>> = {
  user: 'users',
  item: 'items',
  head: 'entities',
  tail: 'entities',
  relation: 'relations',
};

function roleByName(name: string): SpaceRole | undefined {
  return ANOTHER_USER.test(name) ? 'users' : roleOfThing(thingInColumn(name));
}

/** By the columns' names. Where none speaks of an item, it is the next ID after the user. */
export function userAndItem({ columns }: Profile): [Column, Column] | undefined {
  // In a file with a line for each user, the user is the line.
  if (namesOf(columns).join() === 'line,count,item') return [columns[0]!, columns[2]!];
  const ids = columns
    .filter((column) => mayHoldIds(column) || (mayBeKey(column) && isIdName(column.name)))
    .filter(isMostlyFilled);
  const user = ids.find(({ name }) => roleByName(name) === 'users');
  if (!user) return undefined;
  const isOtherId = ({ name }: Column): boolean =>
    isIdName(name) && thingInColumn(name) !== undefined && roleByName(name) !== 'users';
  const item = ids.find(({ name }) => roleByName(name) === 'items') ?? ids.slice(ids.indexOf(user) + 1).find(isOtherId);
  return item && [user, item];
}

export function tripleColumns({ columns }: Profile): Column[] | undefined {
  if (!namesTriples(namesOf(columns))) return undefined;
  const triple = ['head', 'relation', 'tail'].map((role) => columns.find(({ name }) => roleNamed(name) === role)!);
  // Among many columns, `from`, `type` and `to` may be anything.
  const areTelling =
    columns.length <= WIDEST_TRIPLES || (triple.every(isFilled) && distinctShare(triple) >= LEAST_DISTINCT_EDGES);
  return areTelling && triple.every(isScalar) ? triple : undefined;
}

/** The first column that holds a time, if any. */
export function timeColumns({ columns }: Profile): Column[] {
  return columns
    .filter(({ name, isTime }, at) => /time|date|^ts$/i.test(name) || (isTime && name === String(at) && at > 1))
    .slice(0, 1);
}

/** The user's and the item's column, in a table whose key makes it interactions. */
export function interactionColumns({ spec }: Candidate): { users: string; items: string } | undefined {
  const byRole = new Map([...rolesOf(spec)].map(([name, role]) => [role, name]));
  const [users, items] = [byRole.get('user'), byRole.get('item')];
  return users === undefined || items === undefined ? undefined : { users, items };
}

/** Without a header, the file's name tells: `trust.txt` joins users, and `bundle_item.txt` has its items second. */
function roleByStem({ stem, spec }: Candidate, at: number): SpaceRole | undefined {
  const words = wordsOf(stem);
  if (isSocialName(stem)) return at < 2 ? 'users' : undefined;
  if (spec.key && words.length === 2) return roleOfThing(thingsInStem(words[at] ?? '')[0]);
  return at === 0 ? roleInStem(stem) : undefined;
}

export function roleOfColumn(table: Candidate, { name }: Column): SpaceRole | undefined {
  const { spec, profiles } = table;
  const inKey = rolesOf(spec).get(name);
  if (inKey) return SPACE_OF[inKey];
  if (spec.dialect.form === 'user and items') return roleByStem(table, ['user', 'item'].indexOf(name));
  const profile = profiles.find(Boolean)!;
  if (!hasHeader(profile)) return roleByStem(table, Number(name));
  return isSocialName(table.stem) && ['head', 'tail'].includes(roleNamed(name.replace(/:\w+$/, ''))!)
    ? 'users'
    : roleByName(name);
}
