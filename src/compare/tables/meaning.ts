// Values compare by what they mean: a label by the name of its class, and an answer by the text of its option.

import { BLANK, type Code, NONE } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf, type Part } from '../../model/declarations.ts';
import { LoadedSpace } from '../../model/loaded-space.ts';
import type { Classes } from '../../model/promises.ts';
import { looseName } from '../../shared/names.ts';
import type { Column } from '../lined-up.ts';
import { GIST_LETTERS } from '../thresholds.ts';
import type { Origin, TableColumn } from './load.ts';

function classNamesOf({ names }: Classes, data: Data): LoadedSpace {
  if ('part' in names) return data.space(names);
  const codes = Int32Array.from(names, (name) => data.codebook.ofText(name));
  return new LoadedSpace(rowNumbers(codes.length), codes, () => ({ path: '' }));
}

/** Every file of lines calls its column the same, so there the file's name tells. */
function isColumnOf({ origins, isFile }: TableColumn, { parts, column }: Classes): boolean {
  const isIn = (origin: Origin): boolean =>
    !isFile || parts.some((part) => fileNameOf({ part }) === fileNameOf(origin));
  return origins.some((origin) => origin && looseName(origin.heading) === looseName(column) && isIn(origin));
}

/** `0114709` in text is the 114709 of a format with types. */
function withoutLeadingZeros(values: Int32Array, { codebook }: Data): Int32Array | undefined {
  const isPadded = (code: Code): boolean => /^0\d+$/.test(codebook.text(code));
  const first = values.find((code) => code < BLANK);
  if (first === undefined || !isPadded(first)) return undefined;
  return values.map((code) =>
    code < BLANK && isPadded(code) ? codebook.ofInteger(BigInt(codebook.text(code))) : code,
  );
}

/** The labels by their names, also in lists. One that has no name stays as it is. */
function namedBy(classes: LoadedSpace, written: Int32Array, { codebook }: Data): Pick<Column, 'values' | 'itemsOf'> {
  const named = (labels: Int32Array): Int32Array =>
    classes.namesOf(labels).map((name, at) => (name === NONE ? labels[at]! : name));
  const itemsOf = (cell: Code): Int32Array =>
    Int32Array.from(/^\[(.+)\]$/s.exec(codebook.text(cell))?.[1]?.split(', ') ?? [], (item) => codebook.ofText(item));
  if (!written.subarray(0, 1).some((cell) => codebook.text(cell).startsWith('['))) return { values: named(written) };
  const values = written.map((cell) => {
    const items = Array.from(named(itemsOf(cell)), (item) => codebook.text(item));
    return items.length > 0 ? codebook.ofText(`[${items.join(', ')}]`) : cell;
  });
  return { values, itemsOf };
}

/** A text without its case, spacing and punctuation, and then only the start or the end of that. */
function gistsOf({ codebook }: Data): NonNullable<Column['gists']> {
  const bare = (cell: Code): string =>
    codebook
      .text(cell)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '');
  return [[0], [0, GIST_LETTERS], [-GIST_LETTERS]].map((ends) => (cell) => codebook.ofText(bare(cell).slice(...ends)));
}

export function byMeaning(column: TableColumn, all: readonly Classes[], data: Data): TableColumn {
  const written = column.values;
  const classes = all.find((one) => isColumnOf(column, one));
  if (classes)
    return {
      ...column,
      ...namedBy(classNamesOf(classes, data), written, data),
      written,
      ids: undefined,
      isNumeric: false,
      namedIn: classes.path,
    };
  if (!column.isNumeric && !column.isHidden) return { ...column, gists: gistsOf(data) };
  const numbers = column.isNumeric && !column.ids ? withoutLeadingZeros(written, data) : undefined;
  return numbers ? { ...column, values: numbers, written } : column;
}

/** Tells a question's answer and options what they mean together. */
export function withChoices<Kind extends Column>(columns: Kind[], part: Part, data: Data): Kind[] {
  const [choices, read] = [part.reading.format === 'table' && part.reading.choices, data.content(part).choices];
  if (!choices || !read) return columns;
  const [answer, ...options] = [choices.answer, ...choices.options].map(looseName);
  return columns.map((column) => {
    const name = looseName(column.name);
    if (name === answer) return { ...column, choice: read };
    return options.some((option) => name === option || name.startsWith(`${option}.`))
      ? { ...column, among: read.among }
      : column;
  });
}
