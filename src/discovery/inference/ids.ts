import { quoted } from '../../shared/wording.ts';
import { type Candidate, inferred } from './candidate.ts';
import {
  hasHeader,
  isBrokenId,
  isCounter,
  isFilled,
  isFlawless,
  isKeyByValues,
  isNearlyFilled,
  isNearlyUnique,
  isScalar,
  keepsKey,
  mayBeKey,
  mayHoldIds,
} from './columns.ts';
import { isIdName, isListName, isNamedFor, roleInStem, thingInColumn, thingsInStem } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { userAndItem } from './roles.ts';
import { LEAST_DISTINCT_IF_NAMED } from './thresholds.ts';

const NAME_COLUMN = /^(name|sku|slug|asin|title)$/i;
const NAME_OF_SOMETHING = /^isbn$|[_ -](name|title)$/i;
/** In a wider table, only these names stand for an ID. */
const IDENTIFYING_NAME = /^(sku|slug|asin|isbn)$/i;
const LABEL_NAME = /title|(first|last|given|family|full)[_ -]?name/i;
const NAMES_STEM = /alias|(?<!\.)names?($|[^a-z])/i;
const LIST_STEM = /alias|list|map|(2|to_)id/i;
const CODES_STEM = /ind(ex|ices)|code|sid|semantic|token/i;
/** Fewer rows are distinct by chance. */
const FEWEST_UNNAMED_ROWS = 5;
/** A smaller JSON object holds settings or figures. */
const FEWEST_ENTRIES = 20;

/** `id`, or `movie_id` in `movies.csv`. */
function isOwnId(stem: string, { name }: Column): boolean {
  const thing = thingInColumn(name);
  return isIdName(name) && (thing === undefined || thingsInStem(stem).includes(thing));
}

/** Not so `movie_id` in `movie_awards.csv`, where a film may have two rows. */
function namesTheRows(stem: string, { name }: Column): boolean {
  const thing = thingInColumn(name);
  return thing === undefined || isNamedFor(stem, (named) => named === thing);
}

/** A list pairs each name with a number, in either order. */
function numberInList({ columns }: Profile): Column | undefined {
  const isList = columns.length === 2 && columns.every((column) => mayBeKey(column) && isNearlyUnique(column));
  return isList ? columns.find(isCounter) : undefined;
}

/** A vocabulary has `1` and `1.0`, which as IDs are one. */
function isVocabularyWithNumbers({ columns }: Profile): boolean {
  const { type, values } = columns[0]!;
  return columns.length === 1 && type === 'token' && values.index.repeats.some((row) => values.codes[row]! >= 0);
}

function idColumnOf({ stem, spec }: Candidate, profile: Profile): Column | undefined {
  const { columns, rows } = profile;
  if (spec.dialect.form === 'map' && rows < FEWEST_ENTRIES && !isListName(stem)) return undefined;
  const [first, inList] = [columns[0]!, numberInList(profile)];
  const isKey = (column: Column, mayRepeat: boolean, share?: number): boolean =>
    mayBeKey(column) &&
    (mayRepeat && namesTheRows(stem, column) ? isNearlyUnique(column, share) : isFlawless([column]));
  // After another ID it may be the second half of a key, as in `book_tags.csv`.
  const leads = (column: Column): boolean => column === first || !isIdName(first.name);
  // A file that is named for two of its columns, as `model_task.json` is, links them.
  const isLink = columns.filter((column) => isOwnId(stem, column) && thingInColumn(column.name)).length > 1;
  const own = columns.find((one) => isOwnId(stem, one) && isKey(one, !isLink && leads(one), LEAST_DISTINCT_IF_NAMED));
  // Of `org_id` and `remap_id`, the other files use the second.
  if (inList) return spec.dialect.form === 'map' || isOwnId(stem, inList) ? inList : (own ?? inList);
  // A user who has one interaction each is no ID of the interactions.
  const ofPair: Column[] = userAndItem(profile) ?? [];
  const keys = columns.filter((column) => isKey(column, true) && !ofPair.includes(column));
  const mayBeUnnamed = keys[0] === first && rows >= FEWEST_UNNAMED_ROWS && mayHoldIds(first);
  const isUnnamed =
    mayBeUnnamed && !isVocabularyWithNumbers(profile) && (isCounter(first) || isKeyByValues([first], profile));
  if (!own && (isUnnamed || (keys[0] === first && isListName(stem)))) return first;
  // Further on, `source_code` is a program.
  const mayFollow = (column: Column): boolean =>
    (mayHoldIds(column) || column.isShort === true) && ofPair.length === 0 && leads(column);
  return own ?? keys.find((one) => isIdName(one.name) && (one === first || mayFollow(one)));
}

/** Of `team_name`, `city_name` and `coach_name`, only the file's name can tell which is the row's own. */
function nameAmong(columns: readonly Column[], stem: string): Column | undefined {
  // The name of a category is shared by its rows.
  const names = columns.filter((column) => NAME_OF_SOMETHING.test(column.name) && isNearlyUnique(column, 0.5));
  return (
    columns.find(({ name }) => NAME_COLUMN.test(name)) ??
    names.find(({ name }) => names.length === 1 || [...thingsInStem(stem), 'isbn'].includes(thingsInStem(name)[1]!))
  );
}

/** Whether the table has an ID, which is then set with what goes with it. */
export function inferId(candidate: Candidate, profile: Profile): boolean {
  const { spec, stem } = candidate;
  const id = idColumnOf(candidate, profile);
  if (!id || !(keepsKey([id], profile) || (isOwnId(stem, id) && isBrokenId(id)))) return false;
  spec.id = id.name;
  spec.why.id = inferred(`The values of ${quoted(id.name)} are ${isFlawless([id]) ? '' : 'mostly '}distinct.`);
  const others = profile.columns.filter((column) => column !== id);
  // Only in a file that is named as a list do a few repeats or blanks not refute it.
  const isNamedAsList = LIST_STEM.test(stem) || CODES_STEM.test(stem) || isListName(stem);
  const areNames = (column: Column): boolean =>
    mayBeKey(column) && (isNamedAsList ? isNearlyUnique(column, LEAST_DISTINCT_IF_NAMED) : isFlawless([column]));
  const partner = others.length === 1 ? others.find(areNames) : undefined;
  // A JSON map from each ID to a code of several parts.
  if (partner?.type === 'text' && spec.dialect.form === 'map' && partner.name === 'value' && CODES_STEM.test(stem))
    spec.unique = [[partner.name]];
  const isListed =
    (isCounter(id) || NAMES_STEM.test(stem)) &&
    !spec.unique &&
    !partner?.members &&
    !(partner?.type === 'text' && hasHeader(profile) && !spec.dialect.form);
  const name = nameAmong(others.filter(isScalar), stem) ?? (isListed ? partner : undefined);
  if (!name || !(isNamedAsList ? isNearlyFilled : isFilled)(name)) return true;
  spec.nameColumn = name.name;
  const arePeople = name.type === 'text' && roleInStem(stem) === 'users';
  const isList = name === partner && !LABEL_NAME.test(name.name) && !arePeople;
  if (!isList && !IDENTIFYING_NAME.test(name.name)) spec.namesAreLabels = true;
  return true;
}
