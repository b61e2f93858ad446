import * as z from 'zod';
import { findColumn, isIndexColumn } from '../../../formats/tables/records.ts';
import type { TableDialect } from '../../../model/reading.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { quoted } from '../../../shared/wording.ts';
import { useOf } from '../../split-names.ts';
import type { TableSpec } from '../../tables/spec.ts';
import { type CardConfig, type CardInfo, readCard } from './card-document.ts';
import { classNamesOf, type Features, schemaOf } from './card-features.ts';
import { type CardFiles, filesOf } from './card-files.ts';
import { rowSchemaOf } from './cell-schemas.ts';
import { type Descriptor, hashOf, isRemote } from './descriptor.ts';
import { DELIMITER, maybe, NAME } from './loose.ts';
import { columnsOf } from './table-files.ts';
import { unlessUnreadable } from './unreadable.ts';

const NO_INFO: CardInfo = { features: new Map(), rowsBySplit: new Map(), downloads: {} };
/** With one of these, the loaded rows or columns are not those of the files. */
const RESHAPING =
  /^(field|columns|usecols|index_col|filters|skip(rows|footer)|nrows|comment|quot.*|escapechar|on_bad_lines)$/;
const READER = z.object({
  sep: maybe(DELIMITER),
  delimiter: maybe(DELIMITER),
  names: maybe(z.array(NAME)),
  column_names: maybe(z.array(NAME)),
  decimal: z.enum(['.', ',']).catch('.'),
});

function dialectOf(config: CardConfig): TableDialect {
  const { sep, delimiter, names, column_names: columnNames, decimal } = READER.parse(config);
  return { delimiter: delimiter ?? sep, header: columnNames ?? names, decimal };
}

/** A card beside a loading script describes what the script makes of the files. */
async function loadingScriptOf(descriptor: Descriptor): Promise<string | undefined> {
  for (const name of descriptor.neighbours.filter((path) => /^[^/]+\.py$/.test(path))) {
    const text = await unlessUnreadable(descriptor.files.text(descriptor.pathOf(name), LIMITS.descriptorBytes));
    if (/(Generator|Arrow|Beam)BasedBuilder/.test(text ?? '')) return name;
  }
  return undefined;
}

/** Files that a card doesn't name are its data only if they have its splits and columns, or the Hub's own names. */
async function areItsFiles(
  descriptor: Descriptor,
  config: CardConfig,
  info: CardInfo,
  { splits }: CardFiles,
): Promise<boolean> {
  const paths = [...splits.values()].flat();
  if (config.data_files.length > 0 || paths.every((path) => /-\d{5}-of-\d{5}[^/]*\.parquet$/.test(path))) return true;
  if (splits.size !== info.rowsBySplit.size || [...splits.keys()].some((split) => !info.rowsBySplit.has(split)))
    return false;
  const features = [...info.features.keys()];
  for (const path of paths) {
    const columns = (await columnsOf(descriptor.files, path, dialectOf(config))).filter((name) => !isIndexColumn(name));
    if (columns.length !== features.length || columns.some((name) => findColumn(features, name) < 0)) return false;
  }
  return true;
}

/** Why a configuration gives no table, if it doesn't. */
async function obstacleOf(
  descriptor: Descriptor,
  config: CardConfig,
  info: CardInfo,
  files: CardFiles,
): Promise<string | undefined> {
  const reshaping = Object.keys(config).find((setting) => RESHAPING.test(setting));
  if (config.data_files.some(({ path }) => path.some(isRemote))) return 'has remote files, which are never fetched';
  if ([...files.splits.values()].every((paths) => paths.length === 0)) return 'has no files here';
  if (!files.kind) return 'is not stored as CSV, JSON, Parquet or Arrow';
  if (reshaping) return `is loaded with the setting ${quoted(reshaping)}`;
  return (await areItsFiles(descriptor, config, info, files))
    ? undefined
    : 'names no files, and those here have other splits or columns';
}

/** The label and the names of its classes, as the file at `path` states them. */
export function fieldsOfFeatures(features: Features, path: string): Pick<TableSpec, 'label' | 'classes'> {
  const classes = [...features].flatMap(([column, feature]) => {
    const names = classNamesOf(feature);
    return names.length > 0 ? { column, names, path } : [];
  });
  const label = [...features].find(([, { kind }]) => kind === 'label')?.[0];
  return { label, classes };
}

async function describeConfig(descriptor: Descriptor, config: CardConfig, info: CardInfo): Promise<void> {
  const name = config.config_name;
  const files = filesOf(descriptor, config);
  descriptor.stateEncoding([...files.splits.values()].flat(), config.encoding);
  const obstacle = await obstacleOf(descriptor, config, info, files);
  if (obstacle)
    return descriptor.note(`The configuration ${quoted(name)} ${obstacle}, so what is said of it was not checked.`);
  const { features, rowsBySplit } = info;
  for (const split of new Set([...files.splits.keys(), ...rowsBySplit.keys()]))
    if (!files.splits.get(split)?.length) descriptor.lacks(`${name}/${split}`);
  const cells = [...features].map(([column, feature]) => [column, schemaOf(feature, files.kind === 'text')] as const);
  const splits = [...files.splits]
    .filter(([, paths]) => paths.length > 0)
    .map(([split, paths]) => ({ paths, split, use: useOf(split), rows: rowsBySplit.get(split) }));
  // The loader fills a missing column with nulls, and refuses one that is not among the features.
  const schema =
    cells.length > 0 ? { ...rowSchemaOf(cells), additionalProperties: config.data_files.length === 0 } : undefined;
  descriptor.addTable(name, splits, [], {
    dialect: { ...dialectOf(config), schema },
    ...fieldsOfFeatures(features, info.path ?? descriptor.path),
  });
}

/** A dataset card of the Hugging Face Hub, or its older `dataset_infos.json`. */
export async function describeCard(descriptor: Descriptor): Promise<void> {
  const { configs, infos } = await readCard(descriptor);
  const downloads = new Map([...infos.values()].flatMap((info) => Object.entries(info.downloads)));
  for (const [address, { checksum, num_bytes: bytes }] of downloads) {
    const [path, hash] = [descriptor.find(address), hashOf('sha256', checksum)];
    if (path && (hash || bytes !== undefined)) descriptor.checksums.push({ path, hash, bytes });
  }
  const script = await loadingScriptOf(descriptor);
  if (script)
    return descriptor.note(`Its rows and columns are those that ${quoted(script)} makes, which is never run.`);
  for (const config of configs) await describeConfig(descriptor, config, infos.get(config.config_name) ?? NO_INFO);
}
