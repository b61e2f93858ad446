import { LONGEST_PREAMBLE } from '../../formats/dialect/body.ts';
import { ROLE_NOUNS } from '../../model/declarations.ts';
import { typedTable } from '../../model/reading.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import type { Holds } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import { type Layout, setIn } from './layout.ts';
import { graphOf, keyedBy, PAIR, ROWS, splitsAt, splitsOf, TRIPLE, tableAt } from './usual-tables.ts';

const ATOMIC_FILE =
  /^(?<dataset>.+?)(\.(train|valid|validation|val|dev|test)(?=\.inter))?\.(?<kind>inter|user|item|kg|link)$/;

const SPLIT_ENDINGS = { train: ['train'], valid: ['valid', 'dev', 'val', 'validation'], test: ['test'] };
const LINK: Holds = { kind: 'link', leadsToGraph: true, itemsAreRows: false, graphListsEntities: true };

async function hasField(folder: Folder, path: string, field: RegExp): Promise<boolean> {
  return (await folder.sample(path)).lines.slice(0, LONGEST_PREAMBLE).some((line) => field.test(line));
}

async function tokenFieldsOf(folder: Folder, path: string | undefined): Promise<string[]> {
  const header =
    path === undefined ? undefined : (await folder.sample(path)).lines.find((line) => /:token/i.test(line));
  return header?.toLowerCase().match(/[^\s,;|":]+(?=:token\b)/g) ?? [];
}

/** RecBole's own config names the ID fields and doesn't ship, so `review_id user_id business_id` must be told apart here. */
function idFieldsOf(inter: string[], users: string[], items: string[]): { user?: string; item?: string } {
  const pick = (fields: string[], noun: string, listed: string[]): string | undefined =>
    fields.find((field) => field === `${noun}_id`) ?? listed.find((field) => fields.includes(field));
  const user = pick(inter, 'user', users);
  const others = inter.filter((field) => field !== user);
  const afterUser = user === undefined ? [] : inter.slice(inter.indexOf(user) + 1);
  return { user, item: pick(others, 'item', items) ?? afterUser.find((field) => field.endsWith('id')) };
}

/** Other tools use these extensions too, as MovieLens does for `u.item`, so the header must have types. */
async function datasetsIn(folder: Folder): Promise<string[]> {
  const datasets = new Set<string>();
  for (const { path, groups } of folder.matching(ATOMIC_FILE)) {
    if (datasets.has(groups.dataset!)) continue;
    const { rows } = await folder.sample(path);
    // A file that can't be read still belongs to a release, whose checks must be blocked and not forgotten.
    const isUnreadable = groups.kind === 'inter' && rows.length === 0;
    if (isUnreadable || (await hasField(folder, path, /:token/i))) datasets.add(groups.dataset!);
  }
  return [...datasets];
}

/** A sequential dataset's row is a session so far and its next item, so a user and an item may well recur. */
async function isSequential(folder: Folder, path: string | undefined): Promise<boolean> {
  return path !== undefined && (await hasField(folder, path, /_list:token_seq/i));
}

/** A log of clicks, such as Criteo's, has a label and features, and no user. */
async function isClickLog(folder: Folder, path: string): Promise<boolean> {
  const isLabelled = await hasField(folder, path, /\b(label|click):float\b/i);
  return isLabelled && !(await tokenFieldsOf(folder, path)).some((field) => /user|session|^uid$/.test(field));
}

async function datasetIn(folder: Folder, dataset: string): Promise<Pick<SetSpec, 'tables' | 'usualFiles' | 'notes'>> {
  const find = (...endings: string[]): string | undefined =>
    folder.find(...endings.map((ending) => `${dataset}.${ending}`));
  const [inter, train, kg, link] = [find('inter'), find('train.inter'), find('kg'), find('link')];
  if (inter !== undefined && !find('user', 'link') && (await isClickLog(folder, inter))) {
    const notes = ['Its interactions name no user, so only their types were checked.'];
    return { tables: tableAt('interactions', inter, typedTable([]), { holds: ROWS }), notes };
  }
  const listed = { user: await tokenFieldsOf(folder, find('user')), item: await tokenFieldsOf(folder, find('item')) };
  const fields = idFieldsOf(await tokenFieldsOf(folder, inter ?? train), listed.user, listed.item);
  const lists = (['users', 'items'] as const).flatMap((role) => {
    const noun = ROLE_NOUNS[role];
    const field = [fields[noun], `${noun}_id`, 'id'].find((name) => name && listed[noun].includes(name));
    return tableAt(role, find(noun), typedTable([noun], { [noun]: field }), { lists: role, id: noun });
  });
  const [pairs, joined] = [typedTable(PAIR, fields), keyedBy(PAIR, lists)];
  const splits = splitsAt((use) => find(...SPLIT_ENDINGS[use].map((word) => `${word}.inter`)), pairs);
  const holdsSequences = await isSequential(folder, train);
  const graphFiles = Object.entries({ kg, link }).map(([ending, path]) => ({
    name: `${dataset}.${ending}`,
    present: !!path,
  }));
  return {
    tables: [
      ...lists,
      ...(holdsSequences
        ? splits.flatMap(({ split, paths }) => tableAt(split!, paths[0], pairs, { ...joined, holds: ROWS }))
        : splitsOf(splits, joined)),
      ...tableAt('interactions', inter, pairs, { ...joined, holds: { kind: 'interactions' } }),
      ...(kg ? [graphOf({ paths: [kg], reading: typedTable(TRIPLE) }, [], { itemsAreEntities: false })] : []),
      ...tableAt('links', link, typedTable(['item', 'entity']), { ...keyedBy(['item', 'entity'], lists), holds: LINK }),
    ],
    usualFiles: [{ name: `${dataset}.inter`, present: !!(inter ?? train) }, ...(kg || link ? graphFiles : [])],
    notes: holdsSequences ? ['Its splits hold sequences, so they were not compared with each other.'] : [],
  };
}

/** RecBole's atomic files. Items reach entities through `.link`, so their IDs differ by design. */
export const recbole: Layout = {
  name: 'recbole',
  looksFor: 'NAME.inter, NAME.item or NAME.kg',

  async find(folder: Folder): Promise<SetSpec[]> {
    const datasets = await datasetsIn(folder);
    const sets: SetSpec[] = [];
    for (const dataset of datasets) {
      const variant = datasets.length > 1 ? dataset : undefined;
      sets.push(setIn(folder, 'recbole', { variant, ...(await datasetIn(folder, dataset)) }));
    }
    return sets;
  },
};
