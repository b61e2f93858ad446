import { LIMITS } from '../../shared/limits.ts';
import { messageOf, type Place, Problem } from '../../shared/problem.ts';
import { figure, sizeText } from '../../shared/wording.ts';

const REMEDY = 'Save the rows as an array or as JSON Lines.';

/** By the limit that one JSON value passes: the cause, and the remedy. */
const REFUSALS = {
  nesting: [`The JSON nests deeper than the limit of ${LIMITS.nesting} levels.`, 'Flatten it.'],
  parts: [`One JSON value has more than the limit of ${figure(LIMITS.documentParts)} lists, objects and keys.`, REMEDY],
  elements: [`One JSON value has more than the limit of ${figure(LIMITS.documentElements)} elements.`, REMEDY],
  bytes: [`One JSON value is larger than the limit of ${sizeText(LIMITS.documentBytes)}.`, REMEDY],
  repeats: [
    `One record's fields, copied to each of its rows, pass the limit of ${sizeText(LIMITS.repeatedBytes)}.`,
    'Name its outer list as `member`.',
  ],
} as const;

export function pastLimit(limit: keyof typeof REFUSALS, place: Place): Problem {
  const [cause, remedy] = REFUSALS[limit];
  return new Problem(cause, remedy, place);
}

/** Whether the text opens too few lists and objects to pass the limit, however they nest. */
function opensFew(text: string): boolean {
  let opened = 0;
  for (const mark of ['{', '['])
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
      if (++opened > LIMITS.nesting) return false;
  return true;
}

/** Looks through JSON text before it is parsed, since an empty list of two bytes takes twenty times that in memory. */
export function limitPassedBy(text: string): keyof typeof REFUSALS | undefined {
  if (text.length <= LIMITS.documentParts && opensFew(text)) return undefined;
  let depth = 0;
  let parts = 0;
  let elements = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === ',' && ++elements > LIMITS.documentElements) return 'elements';
    else if (character === '[' || character === '{' || character === ':') {
      if (character !== ':' && ++depth > LIMITS.nesting) return 'nesting';
      if (++parts > LIMITS.documentParts) return 'parts';
    }
  }
  return undefined;
}

/** Where `JSON.parse` stopped, if its error says so. */
export function lineOfSyntaxError(error: unknown, text: string): number | undefined {
  const position = /position (\d+)/.exec(messageOf(error))?.[1];
  return position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
}
