import { LIMITS } from '../../../shared/limits.ts';
import { baseNameOf, folderOf } from '../../../shared/paths.ts';
import { Problem } from '../../../shared/problem.ts';
import { isHidden } from '../../data-files.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import type { Tree } from '../../tree.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import type { Descriptor } from './descriptor.ts';
import { descriptorText, startOf } from './text.ts';

interface Kind {
  name: RegExp;
  /** Tells a descriptor from another file of that name, before any parser is loaded. */
  fits(text: string): boolean;
  load(): Promise<(descriptor: Descriptor) => Promise<void>>;
}

export const frontMatterOf = (text: string): string => /^\s*---[ \t]*\r?\n(.*?)\n---/s.exec(text)?.[1] ?? '';

/** Whether a README's front matter says what the data is. */
export const isCard = (text: string): boolean => /^(configs|dataset_info) *:/m.test(frontMatterOf(text));

const isNoPointer = (text: string): boolean => !text.startsWith('version https://git-lfs');

const loadCard: Kind['load'] = async () => (await import('./card.ts')).describeCard;

/** Front matter that never ends still makes a card, since its author meant one. */
const meansCard = (text: string): boolean => isCard(`${text}\n---`);

const KINDS: readonly Kind[] = [
  { name: /^README\.md$/, fits: meansCard, load: loadCard },
  { name: /^dataset_infos\.json$/, fits: isNoPointer, load: loadCard },
  {
    name: /^(.*(croissant|metadata).*\.json|.*\.jsonld)$/i,
    fits: (text) => text.includes('"@context"') && text.includes('mlcommons.org'),
    load: async () => (await import('./croissant.ts')).describeCroissant,
  },
  {
    name: /^(dataset_dict|state)\.json$/,
    fits: (text) => /^\s*\{\s*"(splits|_data_files)"/.test(text),
    load: async () => (await import('./saved-to-disk.ts')).describeSaved,
  },
  {
    name: /^datapackage\.(json|ya?ml)$/,
    fits: isNoPointer,
    load: async () => (await import('./data-package.ts')).describeDataPackage,
  },
  {
    name: /^(.+\.dvc|dvc\.lock)$/,
    fits: (text) => text.includes('outs:'),
    load: async () => (await import('./dvc.ts')).describeDvc,
  },
];

function kindOf(path: string): Kind | undefined {
  return isHidden(path) ? undefined : KINDS.find(({ name }) => name.test(baseNameOf(path)));
}

/** Whether a file has a descriptor's name. Every `README.md` has, and `isCard` tells those that are one. */
export const isDescriptor = (path: string): boolean => kindOf(path) !== undefined;

/** Undefined for a file that only has a descriptor's name. If that is data, the check that needs it reads it. */
async function textOf({ files }: Tree, path: string, { fits }: Kind): Promise<string | Problem | undefined> {
  const text = await descriptorText(files, path);
  if (!(text instanceof Problem)) return fits(text) ? text : undefined;
  const start = await startOf(files, path);
  // A card's prose may be of any length.
  if (path.endsWith('.md') && isCard(start) && files.get(path)!.bytes > LIMITS.descriptorBytes) return start;
  return fits(start) ? text : undefined;
}

/** What the descriptors anywhere in the release say: for each, its tables and then a set for the rest. */
export const descriptors: Layout = {
  name: 'descriptor',

  async find({ tree }: Folder): Promise<SetSpec[]> {
    const sets: SetSpec[] = [];
    const used = new Set<string>();
    for (const path of tree.paths) {
      const kind = kindOf(path);
      const text = kind && !used.has(path) ? await textOf(tree, path, kind) : undefined;
      if (!kind || text === undefined) continue;
      if (text instanceof Problem) {
        const place = { name: path, layout: 'descriptor', folder: folderOf(path) };
        sets.push({ ...place, tables: [], documents: [path], problems: [text] });
        continue;
      }
      const descriptor = new (await import('./descriptor.ts')).Descriptor(tree, path, text);
      await (await kind.load())(descriptor);
      sets.push(...descriptor.finish());
      for (const document of descriptor.documents) used.add(document);
    }
    return sets;
  },
};
