import { Document, isCollection, isMap, isScalar } from 'yaml';
import type { Inferred } from '../discovery/inference/inherit.ts';
import { layoutNamed } from '../discovery/layouts/index.ts';
import { isOfFiles } from '../model/declarations.ts';
import type { Witness } from '../model/promises.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { findSameData } from '../release/same-data.ts';
import { TOOL } from '../shared/tool.ts';
import { printable } from '../shared/wording.ts';
import { entryNamesOf, nameAfter, referenceSettings } from './set-entries.ts';
import { tableEntry, witnessesOf } from './table-entry.ts';

const MAJOR_TAG = `v${TOOL.version.split('.')[0]}`;
const HEADING = [
  ` yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/benchlint/${MAJOR_TAG}/schemas/config.schema.json`,
  ' What this file declares can fail a build. So correct or remove whatever was inferred wrongly.',
].join('\n');
const FOOTER = [
  ' expect: { users: 1000, items: 500, split: [60, 20, 20] }  # what the paper or the dataset card states',
  ' rules: { keys/unique-rows: error }  # error, warning or off',
  ' checksum-only: [extras/**]  # data files that no check is meant to read',
  ' published: [hf://datasets/OWNER/NAME]  # for the nightly audit',
].join('\n');
const INLINE_SETTINGS = ['key', 'roles', 'unique', 'text', 'vectors', 'split-by'];

export interface Proposal {
  text: string;
  sets: string[];
  tables: string[];
  /** The tables and sets that a descriptor gives, which need no config. */
  described: string[];
}

function comment(document: Document, keys: readonly string[], witness: Witness | undefined): void {
  const parent = document.getIn(keys.slice(0, -1));
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === keys.at(-1))?.key
    : undefined;
  if (isScalar(key) && witness?.evidence) key.commentBefore = ` ${printable(witness.evidence)}`;
}

function inline(document: Document, keys: readonly unknown[]): void {
  const node = document.getIn(keys);
  if (isCollection(node)) node.flow = true;
}

/** The config that says what discovery found, with its evidence as comments. */
export async function proposeConfig(release: OpenRelease): Promise<Proposal> {
  const { tables: found, references }: Inferred = release.inferred.get('.')!;
  // A declared table would take its files from their descriptor.
  const tables = found.filter(({ isOfDescribedFiles }) => !isOfDescribedFiles);
  const names = entryNamesOf(
    release.sets.filter(({ layout }) => layoutNamed(layout)),
    tables.map(({ name }) => name),
  );
  const renamed = new Map([...names].map(([set, entry]) => [set.name, nameAfter(set, entry)]));
  const { sameData } = await findSameData(release);
  const groups = sameData
    .filter(({ isAlone }) => !isAlone)
    .map(({ sets }) => sets.map(({ name }) => renamed.get(name) ?? name));
  const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
    Object.keys(value).length > 0 ? value : undefined;
  const sets = [...names].map(([{ layout, folder }, entry]) => [entry, { layout, path: folder }] as const);
  const document = new Document({
    version: 1,
    sets: unlessEmpty(Object.fromEntries(sets)),
    'same-data': groups.length === sameData.length ? unlessEmpty(groups) : undefined,
    tables: unlessEmpty(
      Object.fromEntries(tables.map((table) => [table.name, tableEntry(table, release.paths, renamed)])),
    ),
  });
  const settings = referenceSettings(references, names);
  for (const { keys, value } of settings)
    document.setIn([...keys.slice(0, -1), document.createNode(keys.at(-1))], value);
  for (const { keys, witness } of settings) comment(document, keys, witness);
  for (const [entry] of sets) if (!settings.some(({ keys }) => keys[1] === entry)) inline(document, ['sets', entry]);
  for (const group of groups.keys()) inline(document, ['same-data', group]);
  for (const table of tables) {
    for (const setting of INLINE_SETTINGS) inline(document, ['tables', table.name, setting]);
    for (const { column } of table.columns ?? []) inline(document, ['tables', table.name, 'columns', column]);
    for (const [keys, witness] of witnessesOf(table)) comment(document, ['tables', table.name, ...keys], witness);
  }
  document.commentBefore = HEADING;
  document.comment = FOOTER;
  const written = new Set([...renamed.keys(), ...tables.map(({ name }) => name)]);
  return {
    text: document.toString({ lineWidth: 0 }),
    sets: [...new Set(names.values())],
    tables: tables.map(({ name }) => name),
    described: release.sets
      .filter(({ name, parts }) => !written.has(name) && !parts.every(isOfFiles))
      .map(({ name }) => name),
  };
}
