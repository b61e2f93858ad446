import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { MappingRows } from '../analysis/mapping-cells.ts';
import { mappingStem } from '../analysis/mapping-files.ts';
import { BLANK, NONE } from '../columns/codebook.ts';
import { gatherOr } from '../columns/int-column.ts';
import { counterpartsOf } from '../compare/counterparts.ts';
import { movedRows, type NumberingPair } from '../compare/sets.ts';
import type { Data } from '../model/data.ts';
import { notWritten } from '../shared/disk.ts';
import { counted, quoted } from '../shared/wording.ts';
import { mappingFileOf } from './mapping-text.ts';
import { writeChunks } from './staging.ts';

export interface WrittenMappings {
  paths: string[];
  notes: string[];
}

/** The mapping from a list's earlier version, and a note if some rows of one name could not be told apart. */
export function versionMappingOf({ role, now, earlier }: NumberingPair, data: Data): MappingRows & { notes: string[] } {
  const [before, after] = [data.space(earlier.space), data.space(now.space)];
  const pairing = counterpartsOf(earlier, now, data);
  const newIds = gatherOr(after.ids, pairing.partners, NONE);
  const { partners } = pairing.inOrder([before.names], [after.names]);
  const unsure = newIds.filter((id, row) => id === NONE && partners[row]! >= 0 && before.names[row] !== BLANK).length;
  const note = `${quoted(now.set.name)} ${role}: the mapping leaves out ${counted(unsure, 'ID')} whose name repeats. Add their rows by hand.`;
  return { names: before.names, oldIds: before.ids, newIds, notes: unsure > 0 ? [note] : [] };
}

/** Writes the mapping that `provenance/stable-ids` asks for, if any name has moved between the two lists. */
export async function writeVersionMapping(
  lists: NumberingPair,
  data: Data,
  folder: string,
  written: WrittenMappings,
): Promise<void> {
  if (movedRows(data.space(lists.earlier.space), data.space(lists.now.space)).length === 0) return;
  const { notes, ...rows } = versionMappingOf(lists, data);
  const { path, otherPath, text } = mappingFileOf(join(folder, mappingStem(lists.now)!), rows, data.codebook);
  written.notes.push(...notes);
  if (existsSync(path) || existsSync(otherPath))
    written.notes.push(`${quoted(path)} replaces an earlier mapping of that name.`);
  try {
    await writeChunks(path, text());
    rmSync(otherPath, { force: true });
  } catch (error) {
    throw notWritten(path, error);
  }
  written.paths.push(path);
}
