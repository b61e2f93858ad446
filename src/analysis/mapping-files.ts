import { type FileSet, spaceOf } from '../model/file-set.ts';
import { type Mapping, type Numbering, numberingsOf } from '../model/provenance.ts';
import type { TableReading } from '../model/reading.ts';
import { baseNameOf, folderOf, pathFrom } from '../shared/paths.ts';
import { MAPPING_COLUMNS, type MappingVersion } from './mapping-cells.ts';

/** The format's version is in the file's name, so that the file itself stays plain TSV. */
const SUFFIX = /\.idmap-v[12]\.tsv$/;

const READING: TableReading = {
  format: 'table',
  delimiter: '\t',
  columns: MAPPING_COLUMNS.map((name) => ({ as: name, from: [name], kind: name === 'name' ? 'name' : 'id' })),
};

function slugOf(text: string): string {
  const escaped = text.replace(/[^\w./#-]/gu, (character) => `%${Buffer.from(character).toString('hex')}`);
  return escaped
    .replace(/^\.(?=#|$)/, 'root')
    .replace(/^\./, '%2e')
    .replaceAll('/', '+');
}

/** A set goes by its place below `root`, so that naming it in a config doesn't orphan its mappings. */
function placeOf(set: FileSet, root: string): string | undefined {
  if (spaceOf(set, 'rows')) return pathFrom(root, set.name) ?? set.name;
  const folder = pathFrom(root, set.folder);
  return folder && (set.variant ? `${folder}#${set.variant}` : folder);
}

/**
 * A mapping's name, without its version and extension. Without `from`, the old IDs are those of an earlier version.
 * Undefined if a set lies outside `root`.
 */
export function mappingStem(to: Numbering, from?: FileSet, root = '.'): string | undefined {
  const places = [to.set, ...(from ? [from] : [])].map((set) => placeOf(set, root));
  if (places.includes(undefined)) return undefined;
  const [here, there] = places.map((place) => slugOf(place!));
  return `${here}.${to.space.role}${there ? `.from-${there}` : ''}`;
}

export function mappingPath(stem: string, version: MappingVersion): string {
  return `${stem}.idmap-v${version}.tsv`;
}

export function stemOf(path: string): string {
  return path.replace(SUFFIX, '');
}

function resolve(path: string, numberings: readonly Numbering[]): Omit<Mapping, 'part'> {
  const name = stemOf(baseNameOf(path));
  // A release keeps its mappings when it is moved into a folder of a larger one.
  for (let root = folderOf(path); ; root = folderOf(root)) {
    for (const to of numberings) {
      const own = mappingStem(to, undefined, root);
      if (own === name) return { to };
      if (own === undefined || !name.startsWith(own)) continue;
      const from = numberings.find(
        (other) => other.space.role === to.space.role && mappingStem(to, other.set, root) === name,
      );
      if (from) return { to, from };
    }
    if (root === '.') return {};
  }
}

/** The mappings among the files, wherever they lie, each with the lists that its name speaks of. */
export function mappingsIn(paths: readonly string[], sets: readonly FileSet[]): Mapping[] {
  const numberings = sets.flatMap(numberingsOf);
  return paths
    .filter((path) => SUFFIX.test(path))
    .map((path) => ({ part: { paths: [path], reading: READING }, ...resolve(path, numberings) }));
}
