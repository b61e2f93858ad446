// An array, or a text file with a line for each row, as labels, edges, a split or the sizes of groups.

import { BLANK, type Code, type Codebook, NONE } from '../../columns/codebook.ts';
import { boundsOf, IntColumn, rowNumbers } from '../../columns/int-column.ts';
import type { Locate } from '../../columns/row-origins.ts';
import type { Content } from '../../model/content.ts';
import type { Reading } from '../../model/reading.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { contentWithoutFaults } from '../content.ts';
import type { Input } from '../input.ts';
import { asPrinted, idCode } from '../tables/cell-codes.ts';
import { textLines } from '../text/lines.ts';
import { type Grid, gridOf } from './grid.ts';
import { loadArrays, loadMatrix, sniffArrays } from './load.ts';
import { matrixIn, type NamedArrays } from './named-arrays.ts';

type ArrayReading = Reading & { format: 'array' };
type Columns = Record<string, Int32Array>;

const NO_VALUE = /^(nan)?$/i;

/** A float too large to be exact is no ID, and is kept as its text. */
function codeOf(value: unknown, codebook: Codebook): Code {
  const code = idCode(typeof value === 'number' ? asPrinted(value) : value, codebook);
  return code === NONE ? codebook.ofText(String(value)) : code;
}

/** A row of several values is known by those that are not zero. So a one-hot row is the number of its class. */
function rowCodes({ rows, width, eachValue }: Grid, codebook: Codebook): Int32Array {
  if (width === 1) {
    const codes = new Int32Array(rows);
    eachValue((row, _, value) => (codes[row] = codeOf(value, codebook)));
    return codes;
  }
  const texts = new Map<number, string>();
  eachValue((row, column, value) => {
    const entry = value === 1 ? `${column}` : `${column}:${value}`;
    texts.set(row, texts.has(row) ? `${texts.get(row)} ${entry}` : entry);
  });
  return rowNumbers(rows).map((row) => codebook.ofText(texts.get(row) ?? ''));
}

/** A blank line is a row with no value, unless it ends the file. */
async function lineCodes(input: Input): Promise<Int32Array> {
  const codes = new IntColumn();
  let filled = 0;
  for await (const [line] of textLines(input)) {
    codes.push(NO_VALUE.test(line.trim()) ? BLANK : codeOf(line, input.codebook));
    if (line.trim() !== '') filled = codes.length;
  }
  return codes.finish().subarray(0, filled);
}

/** `class` is blank throughout where the labels are measurements, or where a row has several. */
function labelColumns(label: Int32Array, codebook: Codebook): Columns {
  const areClasses = label.every((code) => code >= BLANK || /^-\d+$/.test(codebook.text(code)));
  return {
    label,
    class: areClasses ? label : new Int32Array(label.length).fill(BLANK),
    id: rowNumbers(label.length),
  };
}

/** A row for each member of a group, from the groups' sizes or from the bounds between them. */
function groupColumns(numbers: Int32Array, { holds }: ArrayReading, locate: Locate): Columns {
  const sizes = holds === 'bounds' ? numbers.subarray(1).map((end, at) => end - numbers[at]!) : numbers;
  const odd = Math.max(
    numbers.findIndex((number) => number < 0),
    sizes.findIndex((size) => size < 0),
  );
  if (odd >= 0) throw new Problem("A graph's size is no whole number from 0.", 'Export it again.', locate(odd));
  const rows = sizes.reduce((sum, size) => sum + size, 0);
  if (rows > LIMITS.declaredRows) {
    const cause = `Its sizes add up to more than the limit of ${figure(LIMITS.declaredRows)}.`;
    throw new Problem(cause, 'If the file is sound, ship the graphs in shards.', { path: locate(0).path });
  }
  const group = new Int32Array(rows);
  for (let at = 0, start = 0; at < sizes.length; start += sizes[at++]!) group.fill(at, start, start + sizes[at]!);
  return { label: group };
}

/** A group that is no whole number is left to the check of that reference. */
function membersByGroup(groups: Int32Array, { countsFrom = 0 }: ArrayReading): Int32Array {
  const counts = new Int32Array(Math.max(0, Math.min(boundsOf(groups)[1] + 1 - countsFrom, groups.length)));
  for (const group of groups) if (group - countsFrom in counts) counts[group - countsFrom]!++;
  return counts;
}

function lineOf(grid: Grid, column: number): Grid {
  const eachValue: Grid['eachValue'] = (use) => grid.eachValue((row, at, value) => at === column && use(row, 0, value));
  return { rows: grid.rows, width: 1, eachValue };
}

function columnsOf(grid: Grid, reading: ArrayReading, codebook: Codebook, locate: Locate): Columns {
  const { holds, fold = 0, countsFrom = 0 } = reading;
  const codesIn = (column: number): Int32Array => rowCodes(lineOf(grid, column), codebook);
  if (holds === 'rows') return { id: rowNumbers(grid.rows) };
  if (holds === 'edges') return { source: codesIn(0), target: codesIn(1) };
  if (holds === 'labels') return labelColumns(rowCodes(grid, codebook), codebook);
  const codes = codesIn(fold);
  if (holds === 'mask') return { id: rowNumbers(grid.rows).filter((row) => codes[row] !== 0) };
  if (holds === 'ids') return { id: codes.map((id) => (id >= countsFrom ? id - countsFrom : id)) };
  return groupColumns(codes, reading, locate);
}

/** Edges whose sources and targets are two members of the file. */
function edgesOfEnds(arrays: NamedArrays, reading: ArrayReading, { path, codebook }: Input, locate: Locate): Columns {
  const { member, followBounds } = reading.targets!;
  const [first, target] = [reading.member, member].map((name) =>
    rowCodes(gridOf(matrixIn(arrays, name, path), path), codebook),
  ) as [Int32Array, Int32Array];
  const source = followBounds ? groupColumns(first, { ...reading, holds: 'bounds' }, locate).label! : first;
  if (source.length === target.length) return { source, target };
  const cause = `Its edges have ${counted(source.length, 'source')}, and ${counted(target.length, 'target')} in ${quoted(member)}.`;
  throw new Problem(cause, 'Export the graph again.', { path });
}

async function readColumns(file: Input, reading: ArrayReading): Promise<[Columns, Locate]> {
  const [holdsArrays, input] = await sniffArrays(file);
  const { path, codebook } = input;
  if (holdsArrays) {
    const locate: Locate = (row) => ({ path, row });
    if (reading.targets) return [edgesOfEnds(await loadArrays(input), reading, input, locate), locate];
    const grid = gridOf(await loadMatrix(input, reading.member), path, reading.isTransposed);
    const columns = columnsOf(grid, reading, codebook, locate);
    return [columns, reading.holds === 'mask' ? (row) => locate(columns.id![row]!) : locate];
  }
  const [codes, locate]: [Int32Array, Locate] = [await lineCodes(input), (row) => ({ path, line: row + 1 })];
  if (reading.holds === 'labels') return [labelColumns(codes, codebook), locate];
  if (reading.holds === 'ids') return [{ id: codes }, locate];
  if (reading.holds !== 'sizes') throw new Problem('It holds no array.', 'Save it again.', { path });
  const columns = groupColumns(codes, reading, locate);
  return [columns, (row) => locate(columns.label![row]!)];
}

export async function readArrayColumns(input: Input, reading: ArrayReading): Promise<Content> {
  let [columns, locate] = await readColumns(input, reading);
  if (reading.countsMembers)
    [columns, locate] = [{ label: membersByGroup(columns.label!, reading) }, () => ({ path: input.path })];
  const { label } = columns;
  const rows = Object.values(columns)[0]!.length;
  const cells = label ? new Map([['label', label]]) : reading.holds === 'rows' ? new Map() : undefined;
  return { ...contentWithoutFaults(rows, locate, input.codebook, columns), cells };
}
