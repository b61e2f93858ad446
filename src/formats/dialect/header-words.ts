import type { Role } from '../../model/declarations.ts';

export const HEADER_WORDS: Record<string, RegExp> = {
  head: /^(h|s|e1|node_?1|head|subj(ect)?|source|src|from|entity_?(1|head))([ _]?(id|entity|name))?$/i,
  relation: /^(r|p|rel(ation)?|pred(icate)?|property|type)([ _]?(id|name|type))?$/i,
  tail: /^(t|o|e2|node_?2|tail|obj(ect)?|target|dst|to|entity_?(2|tail))([ _]?(id|entity|name))?$/i,
  user: /^(u|user)[ _]?(id|idx|index)?$/i,
  item: /^(i|item)[ _]?(id|idx|index)?$/i,
  entity: /^(e|entity)[ _]?(id|idx|index)?$/i,
};

/** In any column's name, as in `drug relation disease`. */
export const RELATION_WORD = /relation|predicate|(^|[ _])rel([ _]|$)/i;

/** The role that a column's name gives it, if any. */
export function roleNamed(name: string): Role | undefined {
  return Object.keys(HEADER_WORDS).find((role) => HEADER_WORDS[role]!.test(name)) as Role | undefined;
}
