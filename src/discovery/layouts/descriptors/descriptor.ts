import { posix } from 'node:path';
import type * as z from 'zod';
import type { StatedChecksum, Witness } from '../../../model/promises.ts';
import { Memo } from '../../../shared/memo.ts';
import { naturalOrder } from '../../../shared/natural-order.ts';
import { baseNameOf, folderOf, pathFrom, pathIn } from '../../../shared/paths.ts';
import { Problem } from '../../../shared/problem.ts';
import { counted, quoted, someOf } from '../../../shared/wording.ts';
import { loneTable, type SetSpec } from '../../tables/set-spec.ts';
import { type TableFiles, type TableSpec, tableOf } from '../../tables/spec.ts';
import type { Files, Tree } from '../../tree.ts';
import { type GlobDialect, globTest } from './globs.ts';
import { parseDocument } from './parse-document.ts';
import { descriptorText } from './text.ts';

const MOST_NOTES = 10;
const MOST_NAMED = 3;
const DIGEST_BYTES = new Map(Object.entries({ md5: 16, sha1: 20, sha256: 32, sha512: 64 }));

const pathSets = new Memo<ReadonlySet<string>>();

export const isRemote = (address: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/** A stated digest in hex. Real files put `main` or an address there, which states nothing. */
export function hashOf(algorithm: string, stated = ''): { algorithm: string; hex: string } | undefined {
  const digest = Buffer.from(stated, /^[\da-f]+$/i.test(stated) ? 'hex' : 'base64');
  const isDigest = /^[\w+/-]+=*$/.test(stated) && digest.length === DIGEST_BYTES.get(algorithm) && digest.some(Boolean);
  return isDigest ? { algorithm, hex: digest.toString('hex') } : undefined;
}

const FORMS: Readonly<Record<string, string>> = {
  string: 'text',
  array: 'a list',
  object: 'a mapping',
  int: 'a whole number',
};

/** Ends a sentence about a setting, where its schema has no words of its own. */
const wordIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') return `may not have ${quoted(issue.keys[0]!)}`;
  if (issue.input === undefined) return 'is missing';
  return issue.code === 'invalid_type'
    ? `must be ${FORMS[issue.expected] ?? `a ${issue.expected}`}`
    : 'has the wrong form';
};

/** One descriptor among the files of a release, and what has been made of it so far. */
export class Descriptor {
  readonly path: string;
  readonly text: string;
  readonly files: Files;
  readonly documents: string[];
  readonly checksums: Omit<StatedChecksum, 'kind' | 'witness'>[] = [];
  /** The program whose demands it is held to, once it has been parsed. */
  tool: string | undefined;
  readonly #faults = new Set<string>();
  readonly #tables: TableSpec[] = [];
  readonly #witness: Witness;
  readonly #paths: readonly string[];
  #neighbours: readonly string[] | undefined;
  readonly #notes = new Set<string>();
  readonly #absent = new Set<string>();
  readonly #problems: Problem[] = [];

  constructor({ paths, files }: Tree, path: string, text: string) {
    this.path = path;
    this.text = text;
    this.files = files;
    this.documents = [path];
    this.#witness = { by: 'descriptor', evidence: `${quoted(path)} states it.` };
    this.#paths = paths;
  }

  /** The paths below its folder, from that folder. DVC may have a descriptor for each file, and those never ask. */
  get neighbours(): readonly string[] {
    this.#neighbours ??= this.#paths.flatMap((one) => pathFrom(folderOf(this.path), one) ?? []);
    return this.#neighbours;
  }

  /** The path from the release's root, for one from the descriptor's folder. */
  pathOf(relative: string): string {
    return posix.normalize(pathIn(folderOf(this.path), relative.replaceAll('\\', '/').replace(/^\/+/, '')));
  }

  /** The other way round. */
  relative(path: string): string {
    return posix.relative(folderOf(this.path), path);
  }

  /** The file at an address, if it is in the release and not ignored. */
  find(address: string): string | undefined {
    const listed = pathSets.of([this.#paths], () => new Set(this.#paths));
    return !isRemote(address) && listed.has(this.pathOf(address)) ? this.pathOf(address) : undefined;
  }

  /** The same, for a file that should be there. */
  require(address: string): string | undefined {
    if (isRemote(address)) this.note('Remote files are never fetched, so what it says of them was not checked.');
    else if (!this.files.get(this.pathOf(address))) this.lacks(address);
    return this.find(address);
  }

  /** The neighbours that a glob matches, in natural order. The glob starts at `folder`, whose own name is no pattern. */
  matching(glob: string, dialect: GlobDialect, folder = '.'): string[] {
    const [start, pattern] = [folder, glob].map((path) => posix.normalize(path).replace(/^\/+|\/+$/g, '') || '.');
    const matches = globTest(pattern!, dialect);
    return this.neighbours
      .filter((path) => pathFrom(start!, path) !== undefined && matches(pathFrom(start!, path)!))
      .sort(naturalOrder);
  }

  /** The text of another file that belongs to the descriptor. One that can't be read is reported. */
  async read(address: string): Promise<string | undefined> {
    const path = this.find(address);
    if (path === undefined) return undefined;
    if (!this.documents.includes(path)) this.documents.push(path);
    return this.#unlessProblem(await descriptorText(this.files, path));
  }

  /** The data in the JSON or YAML text of a file. Undefined if it can't be parsed, which is then reported. */
  async parse(text: string, path: string): Promise<unknown> {
    return this.#unlessProblem(await parseDocument(text, path));
  }

  /** The data in another file that belongs to the descriptor. */
  async load(address: string): Promise<unknown> {
    const text = await this.read(address);
    return text && this.parse(text, this.pathOf(address));
  }

  #unlessProblem<Value>(outcome: Value | Problem): Value | undefined {
    if (!(outcome instanceof Problem)) return outcome;
    this.#problems.push(outcome);
    return undefined;
  }

  stateEncoding(paths: readonly string[], encoding: string | undefined): void {
    if (encoding) for (const path of paths) this.files.stateEncoding(path, encoding);
  }

  /** `keys` has the primary key first, which may be empty. A row with a blank in another repeats no other: the schema says where that is a fault. */
  addTable(name: string, files: TableFiles[], keys: string[][], fields: Partial<TableSpec>): TableSpec {
    const [key, ...unique] = keys;
    const isSplit = files.length > 1;
    // A lone split, as the Hub makes of any table, is the table.
    const own = isSplit ? files : files.map(({ paths, member, rows }) => ({ paths, member, rows }));
    const table = tableOf(pathIn(folderOf(this.path), name), own, { ...fields, witness: this.#witness });
    if (key?.length)
      Object.assign(table, key.length === 1 && !isSplit ? { id: key[0] } : { key, roles: {} }, { label: undefined });
    if (unique.length > 0) table.unique = unique;
    this.#tables.push(table);
    return table;
  }

  note(sentence: string): void {
    this.#notes.add(sentence);
  }

  /** Records what its own tool would refuse, or load wrongly. */
  fault(sentence: string): void {
    this.#faults.add(sentence);
  }

  /** Records each setting that lacks the form that its tool demands. `place` has the steps that lead to `stated`. */
  demand(form: z.ZodType, stated: unknown, place: readonly string[] = []): void {
    for (const { path, message } of form.safeParse(stated, { error: wordIssue }).error?.issues ?? []) {
      const steps = [...place, ...path].map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
      this.fault(`${steps.length > 0 ? quoted(steps.join('').slice(1)) : 'It'} ${message}.`);
    }
  }

  /** Records a path, a glob or a split that is stated and has no file. */
  lacks(stated: string): void {
    this.#absent.add(stated);
  }

  /** A descriptor with none of its data beside it is a copy, and no fault. */
  finish(): SetSpec[] {
    const { path, documents, tool } = this;
    const tables = this.#tables.map(loneTable);
    const checksums = this.checksums.map((stated) => ({ ...stated, witness: this.#witness }));
    const absent = [...this.#absent];
    const cause = `It describes data that is not here: ${someOf(absent, MOST_NAMED)}.`;
    const isFault = absent.length > 0 && tables.length + checksums.length > 0;
    if (absent.length > 0 && !isFault) this.note(cause);
    const notes = [...this.#notes];
    if (notes.length > MOST_NOTES + 1)
      notes.splice(
        MOST_NOTES,
        notes.length,
        `${counted(notes.length - MOST_NOTES, 'other statement')} could not be used.`,
      );
    if (isFault) this.#problems.push(new Problem(cause, 'Add the files, or correct the descriptor.', { path }));
    const place = { name: path, layout: 'descriptor', folder: folderOf(path) };
    // A copy that nothing is wrong with has no check, which would pass for a look at data.
    const isJudged = tool !== undefined && tables.length + this.#faults.size > 0;
    const descriptor = isJudged ? { file: baseNameOf(path), tool, faults: [...this.#faults] } : undefined;
    return [...tables, { ...place, tables: [], documents, descriptor, checksums, notes, problems: this.#problems }];
  }
}
