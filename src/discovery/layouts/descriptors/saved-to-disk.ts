// What `save_to_disk` of the `datasets` library writes: a folder of Arrow shards for each split.
import * as z from 'zod';
import { pathIn } from '../../../shared/paths.ts';
import { useOf } from '../../split-names.ts';
import type { TableFiles } from '../../tables/spec.ts';
import { fieldsOfFeatures } from './card.ts';
import { featuresOfInfos } from './card-features.ts';
import type { Descriptor } from './descriptor.ts';
import { many, NAME } from './loose.ts';

const DICTIONARY_FILE = 'dataset_dict.json';
const INFO_FILE = 'dataset_info.json';

const DICTIONARY = z.object({ splits: many(NAME) });
const STATE = z.object({ _data_files: many(z.object({ filename: z.string() })) });
const INFO = z.object({ features: z.unknown().optional() });

/** The descriptor is `dataset_dict.json` or, for a dataset without splits, its `state.json`. */
export async function describeSaved(descriptor: Descriptor): Promise<void> {
  const load = (address: string): unknown => descriptor.require(address) && descriptor.load(address);
  const hasSplits = descriptor.path.endsWith(DICTIONARY_FILE);
  if (!hasSplits && descriptor.find(`../${DICTIONARY_FILE}`)) return;
  const splits = hasSplits ? (DICTIONARY.safeParse(await load(DICTIONARY_FILE)).data?.splits ?? []) : ['.'];
  const files: TableFiles[] = [];
  const infos: z.infer<typeof INFO>[] = [];
  for (const split of splits) {
    const shards = STATE.safeParse(await load(pathIn(split, 'state.json'))).data?._data_files ?? [];
    const paths = shards.flatMap(({ filename }) => descriptor.require(pathIn(split, filename)) ?? []);
    if (paths.length === 0) continue;
    // The counts in a split's info are those of the dataset that it was once cut from.
    infos.push(INFO.safeParse(await load(pathIn(split, INFO_FILE))).data ?? {});
    files.push({ paths, split, use: useOf(split) });
  }
  if (files.length === 0) return;
  // Each shard has its own types, so only what the labels mean is taken from the features.
  const { label, classes } = fieldsOfFeatures(
    featuresOfInfos(infos[0]!.features),
    descriptor.pathOf(pathIn(files[0]!.split!, INFO_FILE)),
  );
  descriptor.addTable('dataset', files, [], { label, classes });
}
