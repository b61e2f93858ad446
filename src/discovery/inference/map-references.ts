import type { Codebook } from '../../columns/codebook.ts';
import { type FileSet, promiseOf } from '../../model/file-set.ts';
import { figure, quoted } from '../../shared/wording.ts';
import type { SetReference } from '../tables/set-spec.ts';
import { isSplit } from '../tables/spec.ts';
import type { Files } from '../tree.ts';
import { type Candidate, inferred } from './candidate.ts';
import { columnNamed } from './columns.ts';
import { Values } from './profile.ts';
import { interactionColumns } from './roles.ts';
import { contentOf } from './set-ids.ts';

/** A map covers some items of the raw interactions, by design. So the map refers to them, and not they to it. */
export async function mapReferences(
  set: FileSet,
  tables: readonly Candidate[],
  files: Files,
  codebook: Codebook,
): Promise<SetReference[]> {
  const link = promiseOf(set, 'link');
  const raw = tables.filter(
    (table) =>
      table.folder === set.folder && !isSplit(table.spec) && table.profiles[0]!.isWhole && interactionColumns(table),
  );
  const content = link?.itemsAreRows && raw.length > 0 ? await contentOf(link.edges.part, files, codebook) : undefined;
  if (!content) return [];
  const items = new Values(content.columns.get('item')!);
  return raw.flatMap((table) => {
    const { name, values } = columnNamed(table.profiles[0], interactionColumns(table)!.items)!;
    const found = items.countIn(values);
    const witness = inferred(
      `${figure(found)} of the map's ${figure(items.distinct.length)} items are in ${quoted(table.spec.files[0]!.paths[0]!)}.`,
    );
    return found < 0.98 * items.distinct.length
      ? []
      : { set: set.name, noun: 'item', target: `${table.spec.name}.${name}`, witness };
  });
}
