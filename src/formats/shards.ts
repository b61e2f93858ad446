import { BLANK, type Codebook } from '../columns/codebook.ts';
import { concatenate } from '../columns/int-column.ts';
import { lastAtMost } from '../columns/row-origins.ts';
import { Tally } from '../columns/tally.ts';
import type { Content, Misfits, Quirk } from '../model/content.ts';
import { sumOf } from '../shared/lists.ts';
import { looseName } from '../shared/names.ts';
import { Problem } from '../shared/problem.ts';
import { counted, listed, quoted } from '../shared/wording.ts';
import { countCause } from './schema/causes.ts';
import { EmptyTable } from './tables/empty-table.ts';
import { isIndexColumn } from './tables/records.ts';
import { joinVectors } from './tables/vector-builder.ts';

const MOST_NAMES_SHOWN = 5;

function joinMisfits(shards: readonly Content[], codebook: Codebook): Misfits | Problem | undefined {
  let all: Misfits | undefined;
  for (const { misfits } of shards) {
    if (!misfits || misfits instanceof Problem) return misfits;
    all ??= { examined: 0, found: new Tally(codebook), causes: new Map(), ignored: misfits.ignored };
    all.examined += misfits.examined;
    all.found.absorb(misfits.found);
    for (const [cause, rows] of misfits.causes) countCause(all.causes, cause, rows);
  }
  return all;
}

/** The columns that one header has and another lacks, whatever their order and spelling. An index is no column. */
function columnsBeyond(header: readonly string[], other: readonly string[]): string[] {
  const known = new Set(other.map(looseName));
  return header.filter((name) => !isIndexColumn(name) && !known.has(looseName(name)));
}

function unequalColumns(shards: readonly Content[], codebook: Codebook): Quirk[] {
  const [first, ...others] = shards.filter(({ header }) => header);
  const found = new Tally(codebook);
  const named = (names: string[]): string => listed(names.slice(0, MOST_NAMES_SHOWN).map(quoted));
  for (const { header, locate } of others) {
    const [lacks, adds] = [columnsBeyond(first!.header!, header!), columnsBeyond(header!, first!.header!)];
    const faults = [
      ...(lacks.length > 0 ? [`lacks ${named(lacks)}`] : []),
      ...(adds.length > 0 ? [`adds ${named(adds)}`] : []),
    ];
    const { path } = locate(0);
    if (faults.length > 0 && found.addText([path, ...lacks, ...adds].join('\n')))
      found.show({ path }, `It ${faults.join(', and ')}.`);
  }
  const message = `The first shard's columns are not those of ${counted(found.count, 'other')}.`;
  return found.count === 0 ? [] : [{ found, message, nextStep: 'Export all shards with the same columns.' }];
}

/** A column that a shard lacks is blank there. */
function joinCells(shards: readonly Content[], field: 'cells' | 'writings'): Content['cells'] {
  if (!shards.every((shard) => shard[field])) return undefined;
  const names = new Set(shards.flatMap((shard) => [...shard[field]!.keys()]));
  const columnOf = (name: string): Int32Array =>
    concatenate(shards.map((shard) => shard[field]!.get(name) ?? new Int32Array(shard.rows).fill(BLANK)));
  return new Map([...names].map((name) => [name, columnOf(name)]));
}

function joinShardVectors(shards: readonly Content[], starts: readonly number[]): Content['vectors'] {
  const all = shards.flatMap(({ vectors }) => vectors ?? []);
  if (all.length < shards.length) return undefined;
  const odd = all.findIndex(({ width }) => width !== all[0]!.width);
  if (odd < 0) return joinVectors(all, starts);
  const cause = `Its rows have ${counted(all[odd]!.width, 'value')}, and those of the first shard have ${all[0]!.width}.`;
  throw new Problem(cause, 'Export all shards from the same matrix.', { path: shards[odd]!.locate(0).path });
}

/** The shards of a table, as one table whose rows still know their file and line. */
export function joinShards(shards: readonly Content[], codebook: Codebook): Content {
  const first = shards[0]!;
  if (shards.length === 1) return first;
  const starts = [0];
  for (const { rows } of shards) starts.push(starts.at(-1)! + rows);
  const locators = shards.map(({ locate }) => locate);
  const rows = starts.pop()!;
  return {
    rows,
    columns: new Map(
      [...first.columns.keys()].map((name) => [name, concatenate(shards.map(({ columns }) => columns.get(name)!))]),
    ),
    locate(row) {
      const shard = lastAtMost(starts, row);
      return locators[shard]!(row - starts[shard]!);
    },
    records: sumOf(shards, ({ records }) => records),
    badRows: shards.reduce((all, { badRows }) => all.absorb(badRows), new Tally(codebook)),
    quirks: [...unequalColumns(shards, codebook), ...shards.flatMap(({ quirks }) => quirks)],
    shape: first.shape && [rows, ...first.shape.slice(1)],
    misfits: joinMisfits(shards, codebook),
    header: first.header,
    cells: joinCells(shards, 'cells'),
    writings: joinCells(shards, 'writings'),
    choices: first.choices && {
      text: concatenate(shards.map(({ choices }) => choices!.text)),
      among: concatenate(shards.map(({ choices }) => choices!.among)),
    },
    vectors: joinShardVectors(shards, starts),
  };
}

/** Reads the files of a part in turn. Writers leave a shard with no rows where a partition had none. */
export async function readShards(
  paths: readonly string[],
  read: (path: string) => Promise<Content>,
  codebook: Codebook,
  mayBeEmpty: () => boolean = () => false,
): Promise<Content> {
  const shards: Content[] = [];
  let empty: EmptyTable | undefined;
  for (const path of paths) {
    try {
      shards.push(await read(path));
    } catch (error) {
      if (!(error instanceof EmptyTable)) throw error;
      empty ??= error;
    }
  }
  if (shards.length > 0) return joinShards(shards, codebook);
  if (!empty?.content || !mayBeEmpty()) throw empty;
  const found = new Tally(codebook);
  found.addText('no rows');
  found.show(empty.place!, 'It has a header, and no rows.');
  const nextStep = 'Export it again, unless the task has no training data.';
  return { ...empty.content, quirks: [{ found, message: 'The training split is only a header.', nextStep }] };
}
