// RecBole's header, in which each name has a type: `user_id:token`.
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { findColumn } from '../tables/records.ts';
import { noRows } from '../text/line-reader.ts';
import { isEmptyLine } from '../text/preamble.ts';
import { LONGEST_PREAMBLE } from './body.ts';
import { type Dialect, settled } from './dialect.ts';

const TYPED_NAMES = /[^\s,;|"]+:(token|float)(_seq)?/gi;

export function typeIn(name: string): string | undefined {
  return /.:((token|float)(_seq)?)$/i.exec(name)?.[1]?.toLowerCase();
}

/** The header as it is written, with a blank for an index column. */
export function typedNamesOf({ header, indexColumn }: Dialect): string[] {
  return indexColumn ? ['', ...header] : header;
}

/** The dialect, and the names without their types. An `expected` name that is absent goes to the first unclaimed token. */
export function typedLayoutOf(own: Dialect, expected: readonly string[], path: string): [Dialect, names: string[]] {
  if (own.lines.every(isEmptyLine)) throw noRows(path);
  const isTyped = ({ header }: Dialect): boolean => header.some(typeIn);
  const typedNames = own.lines.slice(0, LONGEST_PREAMBLE).join('\n').match(TYPED_NAMES) ?? [];
  const dialect = settled(own, { names: typedNames, fits: isTyped });
  if (!isTyped(dialect)) {
    const remedy = 'Start it with a line such as `user_id:token`, with a tab between columns.';
    throw new Problem('It has no typed header.', remedy, { path, line: 1 });
  }
  const written = typedNamesOf(dialect);
  const names = written.map((name) => name.replace(/:[^:]*$/, ''));
  const claimed = expected.map((name) => findColumn(names, name));
  const unclaimed = written.flatMap((name, at) => (typeIn(name) === 'token' && !claimed.includes(at) ? at : []));
  for (const name of expected.filter((_, at) => claimed[at]! < 0)) {
    if (unclaimed.length === 0) {
      const place = { path, line: dialect.top.header!.line };
      throw new Problem(
        `It has no column ${quoted(`${name}:token`)}.`,
        'Add the column, or correct the header.',
        place,
      );
    }
    names[unclaimed.shift()!] = name;
  }
  return [dialect, names];
}
