import * as z from 'zod';
import { isObject } from '../../../shared/objects.ts';
import { faultsOfConfigs, INFO_FORM } from './card-faults.ts';
import { type Features, featuresOfCard, featuresOfInfos } from './card-features.ts';
import type { Descriptor } from './descriptor.ts';
import { frontMatterOf, isCard } from './index.ts';
import { COUNT, many, maybe, NAME } from './loose.ts';

const INFOS_FILE = 'dataset_infos.json';

const SPLIT = z.object({ name: NAME, num_examples: COUNT });
const SPLIT_FILES = z.union([
  z.string().transform((path) => ({ split: 'train', path: [path] })),
  z.object({ split: NAME, path: many(z.string()) }),
]);
const CONFIG = z.looseObject({
  config_name: NAME.catch('default'),
  data_dir: z.string().catch('.'),
  data_files: many(SPLIT_FILES),
  encoding: maybe(z.string()),
  features: z.unknown().optional(),
});
const CARD = z.object({
  configs: many(CONFIG),
  dataset_info: many(
    z.object({ config_name: NAME.catch('default'), features: z.unknown().optional(), splits: many(SPLIT) }),
  ),
});
const DOWNLOAD = z.object({ num_bytes: COUNT, checksum: maybe(z.string()) });
const INFOS = z.record(
  z.string(),
  z.object({
    features: z.unknown().optional(),
    splits: z.record(z.string(), z.object({ num_examples: COUNT })).catch({}),
    download_checksums: z.record(z.string(), DOWNLOAD).catch({}),
  }),
);

/** Where the files of one configuration are, and how they are read. */
export type CardConfig = z.infer<typeof CONFIG>;

/** What one configuration holds. */
export interface CardInfo {
  /** The file that says so, where that is not the card. */
  path?: string;
  features: Features;
  rowsBySplit: Map<string, number | undefined>;
  downloads: Record<string, z.infer<typeof DOWNLOAD>>;
}

async function olderInfosOf(descriptor: Descriptor): Promise<[string, CardInfo][]> {
  const infos = Object.entries(INFOS.safeParse(await descriptor.load(INFOS_FILE)).data ?? {});
  return infos.map(([name, { features, splits, download_checksums: downloads }]) => [
    // The loader takes a lone entry for the default, whatever it is called.
    infos.length === 1 ? 'default' : name,
    {
      path: descriptor.pathOf(INFOS_FILE),
      features: featuresOfInfos(features),
      rowsBySplit: new Map(Object.entries(splits).map(([split, { num_examples: rows }]) => [split, rows])),
      downloads,
    },
  ]);
}

/** The card's front matter, over the older `dataset_infos.json` beside it. */
export async function readCard(
  descriptor: Descriptor,
): Promise<{ configs: CardConfig[]; infos: Map<string, CardInfo> }> {
  const { path, text } = descriptor;
  const matter = path.endsWith('.md') ? await descriptor.parse(frontMatterOf(text), path) : {};
  descriptor.tool = '`datasets`';
  if (path.endsWith('.md') && !isCard(text)) descriptor.fault('Its front matter lacks the line `---` that ends it.');
  for (const fault of faultsOfConfigs(isObject(matter) && matter.configs)) descriptor.fault(fault);
  const stated = isObject(matter) ? matter.dataset_info : undefined;
  if (stated && typeof stated === 'object')
    descriptor.demand(Array.isArray(stated) ? z.array(INFO_FORM) : INFO_FORM, stated, ['dataset_info']);
  const card = CARD.safeParse(matter).data ?? CARD.parse({});
  const infos = new Map(await olderInfosOf(descriptor));
  for (const { config_name: name, features, splits } of card.dataset_info) {
    // The loader takes a count that is left out for 0.
    const rowsBySplit = new Map(splits.map((split) => [split.name, split.num_examples ?? 0]));
    infos.set(name, { features: featuresOfCard(features), rowsBySplit, downloads: {} });
  }
  const implied = { config_name: infos.size === 1 ? [...infos.keys()][0] : undefined };
  const configs = new Map(card.configs.map((config) => [config.config_name, config]));
  return { configs: configs.size > 0 ? [...configs.values()] : [CONFIG.parse(implied)], infos };
}
