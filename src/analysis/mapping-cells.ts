import { type Code, NONE } from '../columns/codebook.ts';
import type { Data } from '../model/data.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import { unicodeEscape } from '../shared/wording.ts';

export const MAPPING_COLUMNS = ['name', 'old_id', 'new_id'] as const;

/** Version 1 holds each cell as it is. Version 2 escapes it, and is written only where some cell needs that. */
export type MappingVersion = 1 | 2;

export interface MappingRows {
  names: Int32Array;
  oldIds: Int32Array;
  newIds: Int32Array;
}

/** What a spreadsheet takes for a formula, in ASCII and at full width. */
const FORMULA = /^[=+\-@＝＋－＠]/;
/** What a terminal obeys, what breaks or reorders a line, and the blanks that a reader trims. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]|^\s|\s$/gu;

export function needsEscape(text: string): boolean {
  return FORMULA.test(text) || text.search(UNSAFE) >= 0;
}

export function escaped(text: string): string {
  const spelled = text.replaceAll('\\', '\\\\').replace(UNSAFE, unicodeEscape);
  return FORMULA.test(text) || text.startsWith("'") ? `'${spelled}` : spelled;
}

function unescaped(cell: string): string {
  return cell
    .replace(/^'/, '')
    .replace(/\\(?:\\|u([0-9a-f]{4}))/g, (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : '\\'));
}

/** The rows of a loaded mapping of either version. */
export function mappingRowsOf(part: Part, data: Data): MappingRows {
  const { codebook } = data;
  const isEscaped = pathOf({ part }).endsWith('v2.tsv');
  const [names, oldIds, newIds] = MAPPING_COLUMNS.map((name) => {
    const codes = data.content(part).columns.get(name)!;
    return isEscaped
      ? codes.map((code) => (code >= 0 ? code : codebook.ofText(unescaped(codebook.text(code)))))
      : codes;
  });
  return { names: names!, oldIds: oldIds!, newIds: newIds! };
}

/** Whether a list agrees with a mapping's row. A name that has since been removed, and whose ID is unused, can mislead nobody. */
export function bearsOut(list: LoadedSpace, id: Code, name: Code): boolean {
  const listed = list.nameOf(id);
  return listed === name || (listed === NONE && !list.byName.has(name));
}
