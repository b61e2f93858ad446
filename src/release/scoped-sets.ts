import type { Config } from '../config/config-schema.ts';
import { outsideSideFolders } from '../discovery/data-files.ts';
import { type Discovered, discover } from '../discovery/discover.ts';
import { type Inferred, NOTHING_INFERRED } from '../discovery/inference/inherit.ts';
import type { Files, Tree } from '../discovery/tree.ts';
import { type FileSet, partsOf, pathsIn, promisesOf } from '../model/file-set.ts';
import type { AnyPromise } from '../model/promises.ts';
import { liesIn, pathFrom, pathIn } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { compareText } from '../shared/wording.ts';
import type { ReleaseFiles } from './release-files.ts';
import { samplesOf } from './samples.ts';
import { pathsByScope, type Scope, scopesOver, setNameFromRoot } from './scopes.ts';

type ReleaseTree = Pick<Tree, 'paths'> & { files: ReleaseFiles };

/** What was inferred in each scope, by its folder. */
export type InferredByScope = ReadonlyMap<string, Inferred>;

/** Discovery passes over bytes that are no text, so that the checks of such a file are planned, and then blocked. */
function filesIn(folder: string, files: ReleaseFiles): Files {
  const samples = samplesOf(files);
  const fromRoot = (path: string): string => pathIn(folder, path);
  return {
    codebook: files.codebook,
    sampleCodebook: samples.codebook,
    sampled: (paths, question, look) => samples.of(files, paths.map(fromRoot), [folder, question], look),
    get: (path) => files.get(fromRoot(path)),
    dialect: (path) => files.dialect(fromRoot(path)),
    open: (path, use) => files.open(fromRoot(path), (input) => use({ ...input, isLenient: true })),
    stateEncoding: (path, encoding) => files.stateEncoding(fromRoot(path), encoding),
    text: (path, mostBytes) => files.text(fromRoot(path), mostBytes, { isLenient: true }),
  };
}

/** Gives the sets of a subfolder their paths and names from the root. In place, since promises share their parts. */
function moveToRoot(sets: readonly FileSet[], folder: string): void {
  const fromRoot = (path: string): string => (path === '.' ? folder : pathIn(folder, path));
  for (const part of new Set(sets.flatMap(partsOf))) {
    part.paths = part.paths.map(fromRoot);
    if (part.reading.format === 'table' && typeof part.reading.schema === 'string')
      part.reading = { ...part.reading, schema: fromRoot(part.reading.schema) };
  }
  const stated = sets.flatMap((set) => [...promisesOf(set, 'checksum'), ...promisesOf(set, 'classes')]);
  for (const promise of new Set(stated)) promise.path = fromRoot(promise.path);
  for (const set of sets) Object.assign(set, { name: setNameFromRoot(folder, set.name), folder: fromRoot(set.folder) });
}

function declaredNames({ sets = {}, tables = {}, runs }: Config): string[] {
  return [...Object.keys(sets), ...Object.keys(tables), ...(runs ? ['runs'] : [])];
}

/** A config that declares or expects something may mean any file below it. Otherwise inner scopes keep their own. */
function pathsSeenBy(scopes: readonly Scope[], paths: readonly string[]): (scope: Scope) => readonly string[] {
  if (scopes.length === 1) return () => paths;
  const ownPaths = pathsByScope(scopes, outsideSideFolders(paths));
  return (scope) => (scope.config.expect || declaredNames(scope.config).length > 0 ? paths : ownPaths(scope));
}

/** Discovers a scope as if it were audited alone. */
async function discoverIn(scope: Scope, { paths, files }: ReleaseTree, earlier?: Inferred): Promise<Discovered> {
  const { folder } = scope;
  if (folder === '.') return discover({ paths, files: filesIn(folder, files) }, scope, earlier);
  const inside = paths.flatMap((path) => pathFrom(folder, path) ?? []);
  const found = await attempt(() => discover({ paths: inside, files: filesIn(folder, files) }, scope, earlier));
  if (found instanceof Problem)
    return {
      sets: [],
      spareSets: [],
      problems: [found],
      documents: [],
      unreadCauses: new Map(),
      inferred: NOTHING_INFERRED,
    };
  moveToRoot([...found.sets, ...found.spareSets], folder);
  const unreadCauses = new Map([...found.unreadCauses].map(([path, cause]) => [pathIn(folder, path), cause]));
  return { ...found, unreadCauses, documents: found.documents.map((path) => pathIn(folder, path)) };
}

function expectedThing(promise: AnyPromise): string | undefined {
  if (promise.witness.by !== 'config') return undefined;
  if (promise.kind === 'shares') return 'split';
  return promise.kind === 'count' ? promise.thing : undefined;
}

/** What an outer config expects of a set still holds, unless the set's own config says otherwise. */
function withOuterExpectations(set: FileSet, outer: FileSet | undefined): FileSet {
  const own = set.promises.map(expectedThing);
  const kept = (outer?.promises ?? []).filter((one) => expectedThing(one) && !own.includes(expectedThing(one)));
  return { ...set, promises: [...set.promises, ...kept] };
}

/** A subfolder's sets stand where the folder does, in their own order. */
function inFolderOrder(sets: readonly FileSet[], scopes: readonly Scope[]): FileSet[] {
  const placeOf = ({ folder }: FileSet): string => scopesOver(scopes, folder)[1]?.folder ?? folder;
  return sets.toSorted((left, right) => compareText(placeOf(left), placeOf(right)));
}

/** The file sets of every scope. A subfolder's sets replace those found from outside, but none that a config declares. */
export async function discoverScopes(
  scopes: readonly Scope[],
  { paths, files }: ReleaseTree,
  earlier?: InferredByScope,
): Promise<Omit<Discovered, 'inferred'> & { inferred: InferredByScope }> {
  const inferred = new Map<string, Inferred>();
  let sets: FileSet[] = [];
  const all: Discovered[] = [];
  const declared = new Set<FileSet>();
  const seenBy = pathsSeenBy(scopes, paths);
  for (const scope of scopes) {
    const found = await discoverIn(scope, { paths: seenBy(scope), files }, earlier?.get(scope.folder));
    inferred.set(scope.folder, found.inferred);
    const replaced = sets.filter(
      (set) => !declared.has(set) && pathsIn([set]).every((path) => liesIn(scope.folder, path)),
    );
    sets = sets.filter((set) => !replaced.includes(set));
    const taken = new Set(pathsIn(sets));
    const names = declaredNames(scope.config).map((name) => setNameFromRoot(scope.folder, name));
    for (const own of found.sets) {
      const isDeclared = names.some((name) => own.name === name || own.name.startsWith(`${name}#`));
      if (!isDeclared && pathsIn([own]).some((path) => taken.has(path))) continue;
      const outer = replaced.find(({ name }) => name === own.name);
      const set = withOuterExpectations(own, outer);
      if (sets.some(({ name }) => name === set.name)) set.name = `./${set.name}`;
      if (isDeclared) declared.add(set);
      sets.push(set);
    }
    all.push(found);
  }
  return {
    sets: scopes.length === 1 ? sets : inFolderOrder(sets, scopes),
    spareSets: all.flatMap(({ spareSets }) => spareSets),
    problems: all.flatMap(({ problems }) => problems),
    documents: all.flatMap(({ documents }) => documents),
    unreadCauses: new Map(all.flatMap(({ unreadCauses }) => [...unreadCauses])),
    inferred,
  };
}
