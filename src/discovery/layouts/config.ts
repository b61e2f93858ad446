// The file sets that the config declares.
import type { Config, SetSettings } from '../../config/config-schema.ts';
import type { ParsedConfig } from '../../config/parse-config.ts';
import type { ProblemAt } from '../../shared/problem.ts';
import { suggestionFor } from '../../shared/suggest.ts';
import { quoted } from '../../shared/wording.ts';
import { isHidden } from '../data-files.ts';
import { loneTable, type SetSpec } from '../tables/set-spec.ts';
import { configuredTables } from './config-tables.ts';
import type { Folder } from './folder.ts';
import { layoutNamed, setsOf } from './index.ts';
import { type Layout, setIn } from './layout.ts';

async function setsOfEntry(
  root: Folder,
  entry: string,
  settings: SetSettings,
  problemAt: ProblemAt,
): Promise<SetSpec[]> {
  const { path, references, 'references-of': own = {} } = settings;
  const [layout, folder] = [layoutNamed(settings.layout)!, root.below(path)];
  const sets = await setsOf(layout, folder, { name: entry, settings });
  if (sets.length === 0) {
    const why = path !== '.' && isHidden(`${path}/`) ? 'is hidden, and so never read' : `holds no ${layout.looksFor}`;
    const cause = `The file set ${quoted(entry)} has no files: ${quoted(path)} ${why}.`;
    const problem = problemAt(['sets', entry], cause, 'Correct its `path` or `layout`, or remove it from the config.');
    return [setIn(folder, layout.name, { name: entry, tables: [], problems: [problem] })];
  }
  const names = sets.map(({ name }) => name);
  const unknown = Object.keys(own).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw problemAt(
      ['sets', entry, 'references-of', unknown],
      `No file set of ${quoted(entry)} is called ${quoted(unknown)}.`,
      suggestionFor(unknown, names, 'Remove it.'),
    );
  for (const set of sets)
    set.references = Object.entries({ ...references, ...own[set.name] }).map(([noun, target]) => {
      return { set: set.name, noun, target, witness: { by: 'config' } };
    });
  return sets;
}

function refuseSameNames(sets: readonly SetSpec[], { tables = {}, runs }: Config, problemAt: ProblemAt): void {
  const taken = [...sets.map(({ name }) => name), ...Object.keys(tables), ...(runs ? ['runs'] : [])];
  const twice = taken.find((name, at) => taken.indexOf(name) !== at);
  if (twice === undefined) return;
  const section = Object.hasOwn(tables, twice) ? 'tables' : 'sets';
  throw problemAt([section, twice], `The name ${quoted(twice)} is used twice.`, 'Rename one of them.');
}

export function configLayout({ config, problemAt }: ParsedConfig): Layout {
  return {
    name: 'config',

    async find(root: Folder): Promise<SetSpec[]> {
      const sets: SetSpec[] = [];
      for (const [entry, settings] of Object.entries(config.sets ?? {}))
        sets.push(...(await setsOfEntry(root, entry, settings, problemAt)));
      refuseSameNames(sets, config, problemAt);
      return [...sets, ...configuredTables(config, root.tree.paths, problemAt).map(loneTable)];
    },
  };
}
