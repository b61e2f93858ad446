// What makes the `datasets` library refuse a card, whatever the files hold.
import * as z from 'zod';
import { isObject, type JsonObject } from '../../../shared/objects.ts';
import { quoted } from '../../../shared/wording.ts';
import { hasPartialGlobstar } from './globs.ts';

const SPLIT_NAME = /^[\p{L}\p{N}_]+(\.[\p{L}\p{N}_]+)*$/u;

const TYPE_KEYS = ['dtype', 'struct', 'list', 'large_list', 'sequence'];
const hasType = (feature: JsonObject): boolean =>
  TYPE_KEYS.some((key) => key in feature) ||
  Object.entries(feature).some(([key, value]) => key !== 'name' && isObject(value));

/** One entry of `dataset_info`. */
export const INFO_FORM = z.object({
  features: z.array(z.looseObject({}).refine(hasType, 'has no `dtype`')).nullish(),
  splits: z
    .array(
      z.strictObject({
        name: z.unknown(),
        num_examples: z.int().optional(),
        ...Object.fromEntries(
          ['num_bytes', 'shard_lengths', 'original_shard_lengths', 'dataset_name'].map((key) => [
            key,
            z.unknown().optional(),
          ]),
        ),
      }),
    )
    .nullish(),
});

const isPaths = (stated: unknown): boolean => [stated].flat().every((path) => typeof path === 'string');

function* faultsOfSplit(entry: unknown, earlier: Set<unknown>): Generator<string> {
  if (!isObject(entry) || Object.keys(entry).sort().join() !== 'path,split' || !isPaths(entry.path)) {
    yield 'has `data_files` that are neither paths, nor a list of entries with just `split` and `path`';
    return;
  }
  const { split } = entry;
  const name = quoted(String(split));
  if (typeof split !== 'string') yield `has the split ${name}, whose name needs quotes to be text`;
  else if (!SPLIT_NAME.test(split))
    yield `has the split ${name}, and a name may hold only letters, digits, \`_\` and dots`;
  else if (split.toLowerCase() === 'all') yield `has the split ${name}, a name that is reserved`;
  if (earlier.has(split)) yield `lists the split ${name} twice`;
  earlier.add(split);
}

function* faultsOfConfig({ config_name: name, data_files: files, version }: JsonObject): Generator<string> {
  if (name === undefined) yield 'has no `config_name`';
  else if (/[<>:/\\|?*]/.test(String(name))) yield 'has a name that no folder may have';
  if (version !== undefined && !/^\d+\.\d+\.\d+$/.test(String(version))) yield 'has a `version` that is not like 1.0.0';
  if (files === undefined) return;
  if (files === null || (Array.isArray(files) && files.length === 0)) return yield 'has empty `data_files`';
  const entries = [files].flat();
  const splits = new Set<unknown>();
  for (const entry of isPaths(files) ? [] : entries) yield* faultsOfSplit(Array.isArray(files) && entry, splits);
  for (const glob of entries.flatMap((entry) => (isObject(entry) ? entry.path : entry)))
    if (typeof glob === 'string' && hasPartialGlobstar(glob))
      yield `has the pattern ${quoted(glob)}, where \`**\` must stand alone between slashes`;
}

export function faultsOfConfigs(stated: unknown): string[] {
  if (!stated) return [];
  if (!Array.isArray(stated) || !stated.every(isObject)) return ['`configs` is no list of configurations.'];
  const defaults = new Set(
    stated.filter((config) => config.default || config.config_name === 'default').map((config) => config.config_name),
  );
  return [
    ...stated.flatMap((config, at) => {
      const name = config.config_name === undefined ? `number ${at + 1}` : quoted(String(config.config_name));
      return [...faultsOfConfig(config)].map((fault) => `The configuration ${name} ${fault}.`);
    }),
    ...(defaults.size > 1 ? ['Several configurations are the default.'] : []),
  ];
}
