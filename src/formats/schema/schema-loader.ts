import { Ajv, type AnySchemaObject, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { isObject } from '../../shared/objects.ts';
import { messageOf, Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { limitPassedBy, lineOfSyntaxError, pastLimit } from '../tables/json-limits.ts';
import { type CellCheck, cellChecksOf } from './cell-checks.ts';
import { ColumnTypes, patternOf } from './column-types.ts';
import { replaceKeywords } from './keywords.ts';
import { addSpellingKeyword } from './spellings.ts';

/** Reads a small text file of the release, by its path from the audited root. */
export type ReadText = (path: string) => Promise<string>;

export interface LoadedSchema {
  path: string;
  validate: ValidateFunction;
  columns: ColumnTypes;
  cellChecks(columns: readonly string[]): CellCheck[] | undefined;
  ignored: readonly string[];
}

/** Schemas get addresses under this root, so that a relative `$ref` resolves to a file of the release and no further. */
const ROOT = 'benchlint://release/';
const DRAFT_07 = /^https?:\/\/json-schema\.org\/draft-0[67]\/schema#?$/;
const DRAFT_2020 = /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/;

async function readSchema(path: string, readText: ReadText): Promise<AnySchemaObject> {
  const text = (await readText(path)).replace(/^\ufeff/, '');
  const limit = limitPassedBy(text);
  if (limit) throw pastLimit(limit, { path });
  let schema: unknown;
  try {
    schema = JSON.parse(text);
  } catch (error) {
    throw new Problem('The schema is not valid JSON.', 'Mend its syntax.', {
      path,
      line: lineOfSyntaxError(error, text),
    });
  }
  if (isObject(schema) && !('$async' in schema)) return schema;
  throw new Problem(
    'The schema is not a plain JSON Schema object.',
    'Write one for a row, such as `{"type": "object"}`.',
    { path },
  );
}

/** ajv would refuse a format that it doesn't know, where the standard says to let it pass. */
function allowFormats(ajv: Ajv, schema: object, ignored: Set<string>): void {
  for (const [, format] of JSON.stringify(schema).matchAll(/"format":"([^"\\]*)"/g)) {
    if (!Object.hasOwn(ajv.formats, format!) && ignored.add(format!)) ajv.addFormat(format!, true);
  }
}

async function compile(
  { $schema: draft, ...schema }: AnySchemaObject,
  path: string,
  readText: ReadText,
): Promise<LoadedSchema> {
  if (draft !== undefined && !(typeof draft === 'string' && (DRAFT_07.test(draft) || DRAFT_2020.test(draft)))) {
    throw new Problem(
      `The schema is written for ${quoted(typeof draft === 'string' ? draft : JSON.stringify(draft))}.`,
      'Use draft-07 or 2020-12.',
      { path },
    );
  }
  const address = ROOT + encodeURI(path);
  const base: string = typeof schema.$id === 'string' && /^\w+:/.test(schema.$id) ? schema.$id : address;
  const folderOf = (uri: string): string => uri.replace(/[^/]*$/, '');
  const ignored = new Set<string>();
  const note = (message: unknown): unknown =>
    ignored.add(/unknown (?:keyword:|format) "(.*?)"/.exec(String(message))?.[1] ?? '');
  const usesDraft07 = draft === undefined ? /"items":\[/.test(JSON.stringify(schema)) : DRAFT_07.test(draft);
  const ajv: Ajv = new (usesDraft07 ? Ajv : Ajv2020)({
    allErrors: true,
    strict: false,
    strictSchema: 'log',
    strictNumbers: true,
    ownProperties: true,
    code: { regExp: Object.assign(patternOf, { code: 'patternOf' }) },
    logger: { log: note, warn: note, error: note },
    async loadSchema(uri: string): Promise<AnySchemaObject> {
      // A schema that gives itself a web address still finds its siblings beside it.
      const local = uri.startsWith(folderOf(base)) ? folderOf(address) + uri.slice(folderOf(base).length) : uri;
      const remote = new Problem(
        `The schema refers to ${quoted(uri)}, and a remote \`$ref\` is never fetched.`,
        'Copy that schema into the release, and refer to it by a relative path.',
        { path },
      );
      if (!local.startsWith(ROOT)) throw remote;
      const { $schema: _, ...sibling } = await readSchema(decodeURI(local.slice(ROOT.length)), readText).catch(
        (error) => Promise.reject(local === uri ? error : remote),
      );
      allowFormats(ajv, sibling, ignored);
      return sibling;
    },
  });
  addFormats.default(ajv);
  replaceKeywords(ajv);
  addSpellingKeyword(ajv);
  allowFormats(ajv, schema, ignored);
  try {
    const validate = await ajv.compileAsync({ ...schema, $id: base });
    return {
      path,
      validate,
      columns: new ColumnTypes(ajv, schema, base),
      cellChecks: (columns) => cellChecksOf(ajv, schema, columns),
      ignored: [...ignored].filter(Boolean),
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `The schema can't be used: ${messageOf(error).replaceAll(ROOT, '').slice(0, 300)}.`,
      'Correct it.',
      { path },
    );
  }
}

/** A table's splits and shards share the schema that a descriptor gave. */
const compiledInline = new WeakMap<object, Promise<LoadedSchema>>();

/** `stated` is a schema's path, or the schema itself. Faults in that one are placed at `tablePath`. */
export async function loadSchema(
  stated: string | object,
  tablePath: string,
  readText: ReadText,
): Promise<LoadedSchema> {
  if (typeof stated === 'string') return compile(await readSchema(stated, readText), stated, readText);
  // Through JSON, a keyword that is undefined is absent.
  if (!compiledInline.has(stated))
    compiledInline.set(stated, compile(JSON.parse(JSON.stringify(stated)), tablePath, readText));
  return compiledInline.get(stated)!;
}
