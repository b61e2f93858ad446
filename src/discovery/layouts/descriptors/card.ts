import { findColumn, isIndexColumn } from '../../../formats/tables/records.ts';
import { pathIn } from '../../../shared/paths.ts';
import { quoted } from '../../../shared/wording.ts';
import { useOf } from '../../split-names.ts';
import type { TableSpec } from '../../tables/spec.ts';
import { checkAgainstFirstFile } from './card-columns.ts';
import { type CardConfig, type CardInfo, readCard } from './card-document.ts';
import { classNamesOf, type Features, faultsOfFeature, featuresOfCard, schemaOf } from './card-features.ts';
import { absentPathsOf, type CardFiles, filesOf, unclaimedTables } from './card-files.ts';
import { changesTypes, dialectOf, unfollowedSettingOf } from './card-reader.ts';
import { checkTextFiles } from './card-text.ts';
import { orMissing, rowSchemaOf } from './cell-schemas.ts';
import { type Descriptor, hashOf, isRemote } from './descriptor.ts';
import { columnsOf } from './table-files.ts';
import { startOf } from './text.ts';

const NO_INFO: CardInfo = { features: new Map(), rowsBySplit: new Map(), downloads: {} };

/** A card beside a loading script describes what the script makes of the files. */
async function loadingScriptOf(descriptor: Descriptor): Promise<string | undefined> {
  for (const name of descriptor.neighbours.filter((path) => /^[^/]+\.py$/.test(path))) {
    const text = await startOf(descriptor.files, descriptor.pathOf(name));
    if (/(Generator|Arrow|Beam)BasedBuilder/.test(text)) return name;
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
  const stated = info.rowsBySplit.size > 0 ? info.rowsBySplit : splits;
  if (splits.size !== stated.size || [...splits.keys()].some((split) => !stated.has(split))) return false;
  const features = [...info.features.keys()];
  for (const path of paths) {
    const columns = (await columnsOf(descriptor.files, path, dialectOf(config, info.features, path))).filter(
      (name) => !isIndexColumn(name),
    );
    if (columns.length !== features.length || columns.some((name) => findColumn(features, name) < 0)) return false;
  }
  return true;
}

const hasRemoteFiles = ({ data_files: stated }: CardConfig): boolean => stated.some(({ path }) => path.some(isRemote));

/** Why a configuration gives no table, if it doesn't. */
async function obstacleOf(
  descriptor: Descriptor,
  config: CardConfig,
  info: CardInfo,
  files: CardFiles,
): Promise<string | undefined> {
  const reshaping = unfollowedSettingOf(config);
  if (hasRemoteFiles(config)) return 'has remote files, which are never fetched';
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

/** What the loader refuses of the files that it finds, and what it loads as a leak. */
function checkSplits(
  descriptor: Descriptor,
  config: CardConfig,
  { rowsBySplit }: CardInfo,
  { splits }: CardFiles,
): void {
  const name = config.config_name;
  const absent = absentPathsOf(descriptor, config);
  const empty = [...splits.keys(), ...rowsBySplit.keys()].filter((split) => !splits.get(split)?.length);
  for (const stated of absent.length > 0 ? absent : empty.map((split) => `${name}/${split}`)) descriptor.lacks(stated);
  const trained = new Set([...splits].flatMap(([split, paths]) => (useOf(split) === 'train' ? paths : [])));
  for (const [split, paths] of splits) {
    if (rowsBySplit.size > 0 && !rowsBySplit.has(split))
      descriptor.fault(
        `The configuration ${quoted(name)} has the split ${quoted(split)}, which \`dataset_info\` doesn't list.`,
      );
    for (const path of (useOf(split) ?? 'train') === 'train' ? [] : paths.filter((one) => trained.has(one)))
      descriptor.fault(
        `The configuration ${quoted(name)} has ${quoted(descriptor.relative(path))} both in training and in ${quoted(split)}.`,
      );
  }
}

/** The loader fills a missing column with nulls, and refuses one that is not among the features. */
function rowSchemaFor(config: CardConfig, features: Features, cellsAreText: boolean): object | undefined {
  if (features.size === 0) return undefined;
  // Given the features themselves, its CSV reader keeps labels as text, and picks plain columns out of the others.
  const isTold = cellsAreText && featuresOfCard(config.features).size > 0;
  const picksColumns = isTold && [...features.values()].every(({ kind }) => kind === 'value');
  const cells = [...features].map(([column, feature]) => {
    const schema = schemaOf(feature, cellsAreText, isTold);
    return [column, cellsAreText ? orMissing(schema) : schema] as const;
  });
  return { ...rowSchemaOf(cells), additionalProperties: picksColumns || config.data_files.length === 0 };
}

async function describeConfig(
  descriptor: Descriptor,
  config: CardConfig,
  info: CardInfo,
  files: CardFiles,
): Promise<void> {
  const name = config.config_name;
  const paths = [...files.splits.values()].flat();
  descriptor.stateEncoding(paths, config.encoding);
  const obstacle = await obstacleOf(descriptor, config, info, files);
  if (paths.length > 0 && (config.data_files.length > 0 || !obstacle) && !hasRemoteFiles(config))
    checkSplits(descriptor, config, info, files);
  if (obstacle)
    return descriptor.note(`The configuration ${quoted(name)} ${obstacle}, so what is said of it was not checked.`);
  const own = featuresOfCard(config.features);
  const features = own.size > 0 ? own : info.features;
  for (const [column, feature] of features)
    for (const fault of faultsOfFeature(feature)) descriptor.fault(`The feature ${quoted(column)} ${fault}.`);
  const { member, ...dialect } = dialectOf(config, features, paths[0]!);
  const splits = [...files.splits]
    .filter(([, { length }]) => length > 0)
    .map(([split, shards]) => ({
      paths: shards,
      member: files.kind === 'json' ? member : undefined,
      split,
      use: useOf(split),
      rows: info.rowsBySplit.get(split),
    }));
  const stated = { ...dialect, schema: rowSchemaFor(config, features, files.kind === 'text') };
  if (dialect.isStrict && (files.kind === 'text' || files.kind === 'json'))
    await checkTextFiles(descriptor, paths, config, stated);
  if (features.size === 0 && config.data_files.length > 0 && !changesTypes(config))
    await checkAgainstFirstFile(
      descriptor,
      splits.map(({ paths: [first] }) => first!),
      { ...dialect, member: splits[0]!.member },
    );
  descriptor.addTable(name, splits, [], {
    dialect: stated,
    ...fieldsOfFeatures(features, (own.size === 0 && info.path) || descriptor.path),
  });
}

/**
 * A configuration with no files is taken for that of a copy which lives elsewhere, unless tables lie here that the card
 * leaves out. Patterns such as `data/train-*` are those of an upload, whose card is often kept beside its raw data.
 */
function checkEmptyConfigs(descriptor: Descriptor, found: ReadonlyMap<CardConfig, CardFiles>): void {
  const [stray] = unclaimedTables(descriptor, [...found.values()]);
  for (const [{ config_name: name, data_dir: folder, data_files: stated }, { splits }] of stray ? found : []) {
    const globs = stated.length === 0 && folder !== '.' ? [pathIn(folder, '**')] : stated.flatMap(({ path }) => path);
    const isElsewhere = (glob: string): boolean =>
      isRemote(glob) ||
      glob.endsWith('-*') ||
      descriptor.files.get(descriptor.pathOf(pathIn(folder, glob))) !== undefined;
    if (globs.length > 0 && !globs.some(isElsewhere) && [...splits.values()].flat().length === 0)
      descriptor.fault(
        `The configuration ${quoted(name)} has no files: ${quoted(globs[0]!)} matches none, though ${quoted(stray!)} is here.`,
      );
  }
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
  const found = new Map(configs.map((config) => [config, filesOf(descriptor, config)]));
  checkEmptyConfigs(descriptor, found);
  for (const [config, files] of found)
    await describeConfig(descriptor, config, infos.get(config.config_name) ?? NO_INFO, files);
}
