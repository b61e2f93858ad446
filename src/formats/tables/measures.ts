// Columns that say how the cells of a row fit each other. They are taken while reading, since a list or a long text isn't kept.

import { BLANK, type Code, type Codebook } from '../../columns/codebook.ts';
import type { Measure, MisplacedAnswer, TableColumn } from '../../model/reading.ts';
import { isObject } from '../../shared/objects.ts';
import { type codeOf, isList, textOf } from './cell-codes.ts';
import { listIn, waysThatFit } from './choices.ts';

const listOf = (cell: unknown): unknown[] => (isList(cell) ? Array.from(cell) : [cell]);

/** The items of a list, of one that a CSV cell spells out, or else the words of a text. */
function lengthOf(cell: unknown): Code {
  if (isList(cell)) return cell.length === 0 ? BLANK : cell.length;
  const text = textOf(cell)?.trim() ?? '';
  if (/^\[\s*(["'].*["']|[-\d\s,]+)\s*\]$/s.test(text)) return listIn(text).length;
  // A no-break space is part of its token.
  return text.match(/[^ \t\r\n]+/g)?.length ?? BLANK;
}

/** From two columns, or from one of objects such as SQuAD's `answers`. Either may hold lists. */
function answersIn(starts: unknown, texts: unknown): [start: unknown, text: unknown][] {
  if (isObject(starts) && !isList(starts)) return answersIn(starts.answer_start, starts.text);
  const ofTexts = listOf(texts);
  return listOf(starts).flatMap((start, at) =>
    isObject(start) ? answersIn(start, undefined) : [[start, ofTexts[at]]],
  );
}

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

/** Offsets count code points, as Python's do, and not the units of a JavaScript string. */
function misplaced(context: string, start: number, text: string): MisplacedAnswer | undefined {
  const points = ASTRAL.test(context) ? [...context] : undefined;
  const unit = points ? points.slice(0, start).join('').length : start;
  if (context.startsWith(text, unit)) return undefined;
  const places = [context.lastIndexOf(text, unit), context.indexOf(text, unit)].filter((place) => place >= 0);
  const [nearest] = places.sort((left, right) => Math.abs(left - unit) - Math.abs(right - unit));
  return [text, start, nearest === undefined ? -1 : [...context.slice(0, nearest)].length];
}

function offsetOf([context, starts, texts]: readonly unknown[], codebook: Codebook): Code {
  let code = BLANK;
  for (const [start, text] of answersIn(starts, texts)) {
    // An answer that is no span, such as `yes`, starts at -1 or nowhere.
    if (!/^\d+(\.0)?$/.test(textOf(start) ?? '') || !textOf(text)) continue;
    const fault = misplaced(textOf(context) ?? '', Number(start), textOf(text)!);
    if (fault) return codebook.ofText(JSON.stringify(fault));
    code = 0;
  }
  return code;
}

export const MEASURES: Record<Measure, (cells: readonly unknown[], codebook: Codebook) => Code> = {
  length: ([cell]) => lengthOf(cell),
  offset: offsetOf,
  choice: ([answer, ...options]) => waysThatFit(answer, options),
};

/** Undefined for a column that is no measure. */
export function measureOf(kind: TableColumn['kind']): typeof codeOf | undefined {
  const measure = Object.hasOwn(MEASURES, kind) ? MEASURES[kind as Measure] : undefined;
  const cellsAt = (cells: readonly unknown[], positions: readonly number[]): unknown[] =>
    positions.map((at) => cells[at]);
  return measure && ((_, cells, positions, codebook) => measure(cellsAt(cells, positions), codebook));
}
