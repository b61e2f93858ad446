// Values compare by what they mean: a label by the name of its class, and an answer by the text of its option.
import { BLANK, type Code, NONE } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf, type Part } from '../../model/declarations.ts';
import { LoadedSpace } from '../../model/loaded-space.ts';
import type { Classes } from '../../model/promises.ts';
import { plainName } from '../columns/pair-columns.ts';
import type { Column } from '../lined-up.ts';
import type { Origin, TableColumn } from './load.ts';

function classNamesOf({ names }: Classes, data: Data): LoadedSpace {
  if ('part' in names) return data.space(names);
  const codes = Int32Array.from(names, (name) => data.codebook.ofText(name));
  return new LoadedSpace(rowNumbers(codes.length), codes, () => ({ path: '' }));
}

/** Every file of lines calls its column the same, so there the file's name tells. */
function holdsClasses({ origins, isFile }: TableColumn, { parts, column }: Classes): boolean {
  const isIn = (origin: Origin): boolean =>
    !isFile || parts.some((part) => fileNameOf({ part }) === fileNameOf(origin));
  return origins.some((origin) => origin && plainName(origin.heading) === plainName(column) && isIn(origin));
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

export function byMeaning(column: TableColumn, all: readonly Classes[], data: Data): TableColumn {
  const written = column.values;
  const classes = all.find((one) => holdsClasses(column, one));
  if (classes) {
    const values = classNamesOf(classes, data)
      .namesOf(written)
      .map((name, row) => (name === NONE ? written[row]! : name));
    return { ...column, values, written, ids: undefined, isNumeric: false, namedIn: classes.path };
  }
  const numbers = column.isNumeric && !column.ids ? withoutLeadingZeros(written, data) : undefined;
  return numbers ? { ...column, values: numbers, written } : column;
}

/** The options of a question become one column, in which their order doesn't count, and the answer gains its option's text. */
export function withChoices<Kind extends Column>(columns: Kind[], part: Part, data: Data): Kind[] {
  const [choices, read] = [part.reading.format === 'table' && part.reading.choices, data.content(part).choices];
  if (!choices || !read) return columns;
  const [answer, ...options] = [choices.answer, ...choices.options].map(plainName);
  return columns.flatMap((column): Kind[] => {
    const name = plainName(column.name);
    if (name === answer) return [{ ...column, choice: read }];
    if (name === options[0]) return [{ ...column, values: read.among, isHidden: true }];
    return options.includes(name) ? [] : [column];
  });
}
