// What makes `mlcroissant` refuse metadata, whatever the files hold.
import { quoted } from '../../../shared/wording.ts';
import {
  type Croissant,
  type Field,
  type FileNode,
  fileOf,
  idOf,
  namesOf,
  type RecordSet,
} from './croissant-document.ts';

/** A prefix depends on the context, so only the name counts. */
function* wrongType(node: { '@type': string[] }, name: string, ...wanted: string[]): Generator<string> {
  const types = node['@type'].map((type) => type.replace(/^.*[:/]/, ''));
  if (types.length > 0 && !wanted.some((type) => types.includes(type)))
    yield `${name} has the \`@type\` ${quoted(types[0]!)}, and must be a ${wanted.map(quoted).join(' or a ')}.`;
}

function* faultsOfFile(node: FileNode, files: ReadonlySet<string>): Generator<string> {
  const name = quoted(idOf(node));
  yield* wrongType(node, name, 'FileObject', 'FileSet');
  if (node['@type'].length > 0 && node.encodingFormat.length === 0) yield `${name} has no \`encodingFormat\`.`;
  if (node['@type'].some((type) => type.endsWith('FileObject')) && node.contentUrl === undefined)
    yield `${name} has no \`contentUrl\`.`;
  for (const container of node.containedIn.filter((id) => !files.has(id)))
    yield `${name} is contained in ${quoted(container)}, which is not in the distribution.`;
}

function* faultsOfField(field: Field, set: RecordSet, fields: ReadonlySet<string>): Generator<string> {
  const name = quoted(idOf(field));
  yield* wrongType(field, name, 'Field');
  if (!field.source && field.value === undefined && field.subField.length + set.data.length === 0)
    yield `The field ${name} has neither a \`source\` nor a \`value\`.`;
  if (field.arrayShape !== undefined && !(field.isArray && /^[-\d, ]+$/.test(field.arrayShape)))
    yield `The \`arrayShape\` of ${name} must be numbers between commas, beside \`isArray: true\`.`;
  // A nested field is named after the one that holds it.
  const exists = (id: string): boolean => fields.has(id) || fields.has(id.split('/', 2).join('/'));
  for (const id of field.references.filter((one) => !exists(one)))
    yield `The field ${name} refers to ${quoted(id)}, which is no field.`;
}

/** A term that the context leaves out means nothing. One that doesn't define `field` takes its terms from elsewhere. */
function* undefinedTerms({ '@context': context, recordSet }: Croissant): Generator<string> {
  const fields = 'field' in context ? recordSet.flatMap(({ field }) => field) : [];
  const used = {
    source: fields.some(({ source }) => source),
    dataType: fields.some(({ dataType }) => dataType.length > 0),
  };
  for (const [term, isUsed] of Object.entries(used))
    if (isUsed && !(term in context)) yield `Its \`@context\` doesn't define ${quoted(term)}.`;
}

/** Without `conformsTo` it is of version 0.8, the last to restrict the dataset's name. */
function* faultsOfName({ name = '', ...document }: Croissant): Generator<string> {
  const versions = Object.entries(document).filter(([term]) => term.endsWith('conformsTo'));
  const isOld = !/croissant\/[1-9]/.test(JSON.stringify(versions));
  if (isOld && !/^[\w.-]{1,255}$/.test(name))
    yield 'Before version 1.0, which `conformsTo` would state, it needs a `name` of letters, digits, `-`, `_` and `.`.';
}

function* unjoinedFiles(set: RecordSet): Generator<string> {
  const [first, second] = new Set(set.field.flatMap((field) => fileOf(field) ?? []));
  if (second !== undefined && set.field.every(({ references }) => references.length === 0))
    yield `The record set ${quoted(idOf(set))} reads ${quoted(first!)} and ${quoted(second)}, which no \`references\` joins.`;
}

export function* faultsOfCroissant(document: Croissant): Generator<string> {
  const { distribution, recordSet: sets } = document;
  const files = new Set(distribution.map(idOf));
  const fields = new Set([
    ...files,
    ...sets.flatMap((set) => [idOf(set), ...set.field.flatMap((one) => namesOf(set, one))]),
  ]);
  yield* wrongType(document, 'It', 'Dataset');
  yield* faultsOfName(document);
  yield* undefinedTerms(document);
  for (const node of [...distribution, ...sets, ...sets.flatMap(({ field }) => field)]) {
    if (/\s/.test(node['@id'] ?? '')) yield `The \`@id\` ${quoted(idOf(node))} holds a space.`;
    if (node.description.some((part) => ['number', 'boolean'].includes(typeof part)))
      yield `The \`description\` of ${quoted(idOf(node))} is no text.`;
    if (idOf(node) === '' && node['@type'].length > 0)
      yield `A ${quoted(node['@type'][0]!)} has neither an \`@id\` nor a \`name\`.`;
  }
  for (const node of distribution) yield* faultsOfFile(node, files);
  for (const set of sets) {
    yield* wrongType(set, quoted(idOf(set)), 'RecordSet');
    yield* unjoinedFiles(set);
    for (const field of set.field) yield* faultsOfField(field, set, fields);
  }
}
