import { ownersOfRows } from '../../analysis/positions.ts';
import { chainTo } from '../../analysis/sides.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { positionsOf } from '../../columns/int-column.ts';
import type { VectorRows } from '../../model/content.ts';
import { type Part, partsOfDomain, pathOf } from '../../model/declarations.ts';
import { type FileSet, partsOfPromise, promisesOf, vectorsOf } from '../../model/file-set.ts';
import type { Alignment, Position } from '../../model/promises.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { LIMITS } from '../../shared/limits.ts';
import { attempt, explanationOf, Problem } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { sharedFloats } from '../solver/sparse.ts';
import type { ItemVectors } from './dataset.ts';
import type { Items } from './items-of-set.ts';
import { idsByName } from './joined-sides.ts';

/** The rows at unit length, so that a dot product is a cosine. A row of zeros or with NaN has no direction, and gets −1. */
function unitRows({ width, values: raw }: VectorRows, rows: number): { values: Float32Array; usable: Int32Array } {
  const values = sharedFloats(rows * width);
  const usable = new Int32Array(rows).fill(-1);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let square = 0;
    for (let at = start; at < end; at++) square += raw![at]! ** 2;
    if (square === 0 || !Number.isFinite(square)) continue;
    const length = Math.sqrt(square);
    for (let at = start; at < end; at++) values[at] = raw![at]! / length;
    usable[row] = row;
  }
  return { values, usable };
}

async function readVectors(
  release: OpenRelease,
  promise: Position,
  alignment: Alignment | undefined,
  ids: Int32Array,
): Promise<{ vectors: ItemVectors; notes: string[] }> {
  const { data } = release;
  const { label, owner } = promise;
  const { paths, reading } = promise.part;
  const column = reading.format === 'vectors' ? reading.column : undefined;
  const part: Part = { paths, reading: { format: 'vectors', column, keepValues: true } };
  await release.loadWhole([part, ...partsOfDomain(owner), ...(alignment ? partsOfPromise(alignment) : [])]);
  const { vectors: read, rows } = data.content(part);
  const owners = ownersOfRows({ ...promise, part }, data);
  data.release(part);
  if (!read) {
    const cause = `It holds text, or more than ${figure(LIMITS.vectorValues)} values.`;
    throw new Problem(cause, 'Save fewer dimensions, as numbers.', { path: pathOf(promise) });
  }

  const { values, usable } = unitRows(read, rows);
  const byOwner = new CodeIndex(owners);
  const rowsOf = (wanted: Int32Array): Int32Array =>
    wanted.map((id) => (id === NONE ? -1 : (usable[byOwner.rowOf(id)] ?? -1)));
  const byName = idsByName(alignment, ids, data);
  const spare = positionsOf(new CodeIndex(ids).rowsOf(owners), -1).length;
  const notes = [
    read.notFinite.length > 0 &&
      `${quoted(label)} has NaN or an infinity in ${counted(read.notFinite.length, 'row')}. Such a row counts as no vector.`,
    spare > 0 && `${quoted(label)} has ${counted(spare, 'row')} for no item.`,
  ].filter((note) => note !== false);
  return {
    vectors: { label, width: read.width, values, released: rowsOf(ids), repaired: byName && rowsOf(byName) },
    notes,
  };
}

/** Every feature matrix and vector column that is aligned with the set's items. One that can't be read gets a note. */
export async function vectorsOfSet(
  release: OpenRelease,
  set: FileSet,
  { numbering }: Items,
): Promise<{ vectors: ItemVectors[]; notes: string[] }> {
  const [vectors, notes]: [ItemVectors[], string[]] = [[], []];
  for (const promise of release.sets.flatMap(vectorsOf)) {
    const chain = chainTo(promise.owner, set, 'item', release.sets);
    if (!chain) continue;
    const alignment = promisesOf({ promises: chain }, 'aligned')[0];
    const read = await attempt(() => readVectors(release, promise, alignment, numbering.codes));
    if (read instanceof Problem) {
      notes.push(`No model uses ${quoted(promise.label)}. ${explanationOf(read)}`);
      continue;
    }
    vectors.push(read.vectors);
    notes.push(...read.notes);
  }
  return { vectors, notes };
}
