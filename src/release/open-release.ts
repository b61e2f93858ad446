import { mappingsIn } from '../analysis/mapping-files.ts';
import { Codebook } from '../columns/codebook.ts';
import type { Config } from '../config/config-schema.ts';
import type { ParsedConfig } from '../config/parse-config.ts';
import { candidatesAmong } from '../discovery/data-files.ts';
import { hasMore } from '../discovery/inference/inherit.ts';
import { fileAsRow } from '../formats/file-row.ts';
import type { Input } from '../formats/input.ts';
import { readContent } from '../formats/read.ts';
import { readShards } from '../formats/shards.ts';
import type { Content } from '../model/content.ts';
import { Data } from '../model/data.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import { type FileSet, partsOf, trainingOf } from '../model/file-set.ts';
import type { Mapping } from '../model/provenance.ts';
import { type Reading, withEveryColumn } from '../model/reading.ts';
import type { Source } from '../model/source.ts';
import { mediumOf } from '../shared/file-names.ts';
import { LIMITS } from '../shared/limits.ts';
import { Problem, type ProblemAt } from '../shared/problem.ts';
import { counted, quoted } from '../shared/wording.ts';
import { openSource } from '../sources/open.ts';
import { absentData } from './absent-data.ts';
import { mountArchives } from './archives.ts';
import { archiveOf, dataPathsIn } from './inventory.ts';
import { loadConfig } from './load-config.ts';
import type { OpenOptions } from './options.ts';
import { ReleaseFiles } from './release-files.ts';
import { forgetSamples } from './samples.ts';
import { discoverScopes, type InferredByScope } from './scoped-sets.ts';
import { combinedConfig, type Scope, scopedMatcher, scopesOf } from './scopes.ts';
import { type FileRead, type Parse, SharedReads } from './shared-reads.ts';
import { declareChangedTables } from './spare-tables.ts';
import { statedEncodings } from './stated-encodings.ts';

/** A release whose file sets are known, and whose data is read on demand. */
export class OpenRelease {
  readonly files: ReleaseFiles;
  readonly data: Data;
  /** The root's, with what subfolders' configs ignore, only checksum and waive. */
  readonly config: Config;
  readonly problemAt: ProblemAt;
  /** The root first. */
  readonly scopes: readonly Scope[];
  /** Every file that no config ignores. */
  readonly paths: readonly string[];
  /** What the audit itself writes among the files, such as its report. */
  readonly excluded: ReadonlySet<string>;
  sets: readonly FileSet[] = [];
  /** Tables that promise nothing. One joins `sets` where it differs from another version's. */
  spareSets: readonly FileSet[] = [];
  /** By path, why discovery left a file unread. */
  unreadCauses: ReadonlyMap<string, string> = new Map();
  mappings: readonly Mapping[] = [];
  /** What a config declares and the files don't bear out. */
  problems: readonly Problem[] = [];
  /** What discovery found beyond the config, for `init` to write and the next version to inherit. */
  inferred: InferredByScope = new Map();
  /** The tables that are compared with another version, for which every column is kept. */
  #comparedParts: ReadonlySet<Part> = new Set();
  #shared: SharedReads | undefined;
  /** The files that a check has read or tried to. */
  readonly readPaths = new Set<string>();
  /** Whether any part that was read holds more than a header. */
  hasContent = false;
  readonly #failures = new Map<Part, Problem>();
  #mounted: Source | undefined;
  #configProblems: readonly Problem[] = [];

  private constructor(
    files: ReleaseFiles,
    data: Data,
    scopes: readonly Scope[],
    { exclude = [], progress }: OpenOptions,
  ) {
    this.files = files;
    files.useEncodings(statedEncodings(scopes));
    this.data = data;
    this.scopes = scopes;
    this.excluded = new Set(exclude);
    this.config = combinedConfig(scopes);
    this.problemAt = scopes[0]!.problemAt;
    const isIgnored = scopedMatcher(scopes, 'ignore');
    this.paths = files.source.files
      .map(({ path }) => path)
      .filter((path) => !isIgnored(path) && !this.excluded.has(path));
    files.progress = progress;
  }

  /** Two releases that are to be compared share their `data`. */
  static async of(files: ReleaseFiles, data: Data, parsed: ParsedConfig, options: OpenOptions): Promise<OpenRelease> {
    const outer = await scopesOf(files, parsed, options);
    const leftAlone = [scopedMatcher(outer.scopes, 'ignore'), scopedMatcher(outer.scopes, 'checksum-only')];
    const isWanted = (path: string): boolean => !leftAlone.some((matches) => matches(path));
    const mounted = options.archives ? await mountArchives(files.source, isWanted, options) : undefined;
    try {
      const all = mounted ? new ReleaseFiles(mounted, data.codebook) : files;
      const { scopes, problems } = mounted ? await scopesOf(all, parsed, options) : outer;
      const release = new OpenRelease(all, data, scopes, options);
      release.#mounted = mounted;
      release.#configProblems = problems;
      await release.#discover();
      return release;
    } catch (error) {
      await mounted?.close();
      throw error;
    }
  }

  /** Removes what was unpacked of the archives. The source stays open. */
  async close(): Promise<void> {
    await this.#mounted?.close();
  }

  /** The files that make up the release: what is checksummed, locked and digested. */
  dataPaths(): string[] {
    return dataPathsIn(this, '.');
  }

  /** A badly broken promise no longer looks like one, so those that were inferred on the base are made here too. */
  async inheritFrom(base: OpenRelease): Promise<void> {
    const { inferred } = base;
    if ([...inferred].some(([folder, earlier]) => hasMore(earlier, this.inferred.get(folder))))
      await this.#discover(inferred);
    await declareChangedTables(this, base);
    await declareChangedTables(base, this);
  }

  async #discover(earlier?: InferredByScope): Promise<void> {
    const { files } = this;
    const mounted = new Set(this.paths.map((path) => archiveOf(path, files)));
    const paths = this.paths.filter((path) => !mounted.has(path));
    const found = await discoverScopes(this.scopes, { paths, files }, earlier);
    for (const path of found.documents) this.readPaths.add(path);
    this.inferred = found.inferred;
    this.sets = found.sets;
    this.spareSets = found.spareSets;
    this.unreadCauses = found.unreadCauses;
    this.problems = [...this.#configProblems, ...absentData(files.source, paths), ...found.problems];
    this.mappings = mappingsIn(candidatesAmong(paths), found.sets);
  }

  /** Readies both versions for comparing the tables of `compared`. `awaited` are the parts of the base that will be read. */
  compareWith(base: OpenRelease, compared: readonly Part[], awaited: readonly Part[] = compared): void {
    this.#comparedParts = base.#comparedParts = new Set(compared);
    const own = new Set(base.sets.flatMap(partsOf));
    const reads = awaited.flatMap((part) => (own.has(part) ? { ...part, reading: this.#readingOf(part) } : []));
    this.#shared = base.#shared = new SharedReads(this.files, reads);
  }

  #readingOf(part: Part): Reading {
    return this.#comparedParts.has(part) ? withEveryColumn(part.reading) : part.reading;
  }

  /** Puts the part into `data`. A part that can't be read throws the same `Problem` every time. */
  async load(part: Part): Promise<void> {
    if (this.data.has(part)) return;
    if (this.#failures.has(part)) throw this.#failures.get(part);
    forgetSamples(this.files);
    try {
      const reading = this.#readingOf(part);
      // A zero-shot task ships its training split as a header.
      const isTraining = (): boolean =>
        this.sets.flatMap(trainingOf).some((split) => split.part === part && !split.only);
      const content = await readShards(part.paths, (path) => this.#read(path, reading), this.data.codebook, isTraining);
      this.hasContent ||= content.rows + content.records + (content.runs?.length ?? 0) > 0;
      this.data.hold(part, content);
    } catch (error) {
      if (error instanceof Problem) this.#failures.set(part, error);
      throw error;
    }
  }

  /** For work that a missing row would falsify, such as a comparison or a score. A row that can't be read stops it. */
  async loadWhole(parts: readonly Part[]): Promise<void> {
    for (const part of parts) {
      await this.load(part);
      const { count, examples } = this.data.content(part).badRows;
      if (count === 0) continue;
      const cause = `${counted(count, 'row')} can't be read. ${examples[0]?.message ?? ''}`.trim();
      const place = examples[0] ?? { path: pathOf({ part }) };
      throw new Problem(cause, 'Mend the rows that `benchlint check` lists.', place);
    }
  }

  async #read(path: string, reading: Reading): Promise<Content> {
    this.readPaths.add(path).add(archiveOf(path, this.files) ?? path);
    if (reading.format === 'file') {
      // An annotation may be empty. A file whose source gave its checksum need not be fetched.
      const mayStandIn = mediumOf(path) >= 0 && this.files.get(path)!.sha256 === undefined;
      const head = mayStandIn ? await this.files.head(path) : undefined;
      return fileAsRow({ path, sha256: await this.files.checksum(path), head }, reading, this.data.codebook);
    }
    const parse: Parse = (twin) => this.#parse(path, reading, twin);
    return (await (this.#shared?.read(this.files, path, reading, parse) ?? parse())).content;
  }

  async #parse(path: string, reading: Reading, twin: Input['twin']): Promise<FileRead> {
    const schemas: string[] = [];
    const readSchema = (schema: string): Promise<string> => {
      schemas.push(schema);
      this.readPaths.add(schema);
      return this.files.text(schema, LIMITS.configBytes);
    };
    const content = await this.files.open(path, (input) => readContent({ ...input, twin }, reading, readSchema));
    return { content, schemas };
  }
}

export async function openRelease(
  source: Source,
  options: OpenOptions = {},
  data = new Data(new Codebook()),
): Promise<OpenRelease> {
  const files = new ReleaseFiles(source, data.codebook);
  return OpenRelease.of(files, data, await loadConfig(files, options), options);
}

/** Opens what an address names for the time of `use`. */
export async function withRelease<Result>(
  address: string,
  options: OpenOptions,
  use: (release: OpenRelease) => Promise<Result>,
  data?: Data,
): Promise<Result> {
  const source = await openSource(address, options);
  try {
    const release = await openRelease(source, { archives: true, ...options }, data);
    return await use(release).finally(() => release.close());
  } finally {
    await source.close();
  }
}

export function nothingToAudit({ files }: OpenRelease): Problem {
  return new Problem(
    `There is nothing to audit in ${quoted(files.source.label)}: it has no files of a known layout, and no splits or tables whose rows an ID or a text tells apart.`,
    'Check the path, or declare its files under `tables` in benchlint.yml.',
  );
}
