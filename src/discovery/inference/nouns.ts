// What names say about the things in a column or a file.
import { SPACE_ROLES, type SpaceRole } from '../../model/declarations.ts';
import { wordsOf } from '../split-names.ts';

const SYNONYMS: Record<SpaceRole, RegExp> = {
  users: /^(u|usr|user|customer|reviewer|member|student|learner|visitor|session|person|client|player|reader)$/,
  items:
    /^(i|itm|item|movie|film|product|p|asin|artist|business|book|isbn|track|song|poi|venue|video|news|new|anime|game|article|recipe|course|app)$/,
  entities: /^(e|ent|entity|node)$/,
  relations: /^(r|rel|relation|predicate)$/,
};
const ID_WORD = /^(id|ids|idx|index|key|no|code)$/;
/** These head the ID column of any file, and so name no kind of thing. */
const NO_THING = /^(org|orig|original|remap|raw|new|old|row|sample|example|instance|gu|uu)$/;

/** These say that a file lists things, and not which. */
const STEM_FILLER = /^(list|info|meta|metadata|data|dataset|table|profile|catalog(ue)?|all|id|content|dict|v|\d+)$/;

function singular(word: string): string {
  return word.replace(/ties$/, 'ty').replace(/(?<=ss)es$|(?<=[^s])s$/, '');
}

/** `userid` is two words too. */
function nameWords(name: string): string[] {
  return wordsOf(name.replace(/:\w+$/, '')).flatMap((word) => /^(\w{1,12}?)(id)$/.exec(word)?.slice(1) ?? word);
}

export function isIdName(name: string): boolean {
  const words = nameWords(name);
  const isWord = /^(val|inval|gr|pa|sol|liqu|hybr|ac|flu|k|m|b|a|sa|d|rap)id$|(cent|and|thy)roid$/i.test(name);
  return (
    !isWord &&
    words.length > 0 &&
    (ID_WORD.test(words.at(-1)!) || words[0] === 'id' || /^(row|asin|isbn|sku)$/.test(words.join('')))
  );
}

/** The thing whose IDs a column holds, by its name: `movie` for `movieId`. */
export function thingInColumn(name: string): string | undefined {
  const words = nameWords(name).filter((word) => !ID_WORD.test(word) && !NO_THING.test(word) && !/^\d+$/.test(word));
  const thing = words.map(singular).join('');
  return thing !== '' && (isIdName(name) || roleOfThing(thing)) ? thing : undefined;
}

/** What a file's name may say that its rows are: each of its words, and all of them together. */
export function thingsInStem(stem: string): string[] {
  const words = wordsOf(stem).map(singular);
  return [words.join(''), ...words];
}

/** The words of a file's name that may say what it holds. */
export function nounsIn(stem: string): string[] {
  return wordsOf(stem)
    .map(singular)
    .filter((word) => !STEM_FILLER.test(word));
}

/** Whether a file's name says that its rows are these things: `shop_orders_data` has orders, and `order_items` hasn't. */
export function isNamedFor(stem: string, isThing: (thing: string) => boolean): boolean {
  const words = nounsIn(stem);
  return words.some((_, at) => isThing(words.slice(at).join('')));
}

export function roleOfThing(thing: string | undefined): SpaceRole | undefined {
  return SPACE_ROLES.find((role) => SYNONYMS[role].test(thing ?? ''));
}

/** The one kind of thing that a file's name speaks of. MovieLens starts every name with `u`. */
export function roleInStem(stem: string): SpaceRole | undefined {
  const words = wordsOf(stem.replace(/^u\./, '')).map(singular);
  const roles = new Set(
    words.flatMap((word, at) => (word.length > 1 || (at === 0 && words.length > 1) ? (roleOfThing(word) ?? []) : [])),
  );
  return roles.size === 1 ? [...roles][0] : undefined;
}

/** `entities.dict`, `entity2id.txt`, `e_map.dat`, `relation_vocab.json`. */
export function isListName(stem: string): boolean {
  return /^(entit(y|ies)|relations?|ent|rel|[er](?=_))([-_.]?(2ids?|to_id|ids?|list|map|vocab|dict|index))?(\.dict)?$/i.test(
    stem,
  );
}

/** `classes.txt`, `intent_label.txt`, `mapping.txt`. */
export function isLabelListName(stem: string): boolean {
  return /label(?!l?ed)|class|mapping|categor|emotions|intents|^tags$/i.test(stem);
}

/** Both ends of such a file's rows are users. */
export function isSocialName(stem: string): boolean {
  return wordsOf(stem).some((word) => /^(links?|trust\w*|friends?\w*|social|follow\w*|net(work)?)$/.test(word));
}

export function isJudgmentsName(path: string): boolean {
  return /qrel[^/]*$/i.test(path);
}

export function isInteractionsName(stem: string): boolean {
  return /rating|interaction|inter$|click|checkin|(^|\.)data$|^u$|^users?[_2]?(item|movie|artist|seq(uence)?|history)s?$/i.test(
    stem,
  );
}

export function isFeatureName(stem: string): boolean {
  return /feat|emb|vec(tor)?s?($|[^a-z])/i.test(stem);
}
