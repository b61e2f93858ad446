import * as z from 'zod';
import { CAST_BOOLEAN, CAST_NUMBER, castInteger, oneOf, orNull, rowSchemaOf, unless } from './cell-schemas.ts';
import { many, maybe, NAME } from './loose.ts';

/** A column's type, from either of the Hub's two notations. */
export type Feature =
  | { kind: 'value'; dtype: string }
  | { kind: 'label'; names: string[] }
  | { kind: 'list'; of: Feature }
  | { kind: 'struct'; fields: Features }
  /** Images, audio, tensors and the like, which are stored in several ways. */
  | { kind: 'other' };

export type Features = Map<string, Feature>;

const OTHER: Feature = { kind: 'other' };
const RECORD = z.record(z.string(), z.unknown());
const LABEL = z.object({ names: maybe(z.union([z.array(NAME), z.record(z.string(), NAME)])) }).catch({});
const NAMED = many(z.looseObject({ name: NAME }));

function labelOf(stated: unknown): Feature {
  return { kind: 'label', names: Object.values(LABEL.parse(stated).names ?? []) };
}

/** A `sequence` of a struct is stored as a struct of lists, or as a list of structs. */
const sequenceOf = (of: Feature): Feature => (of.kind === 'struct' ? OTHER : { kind: 'list', of });

function featureOfCard(stated: unknown): Feature {
  if (typeof stated === 'string') return { kind: 'value', dtype: stated };
  if (Array.isArray(stated)) return { kind: 'struct', fields: featuresOfCard(stated) };
  const { dtype, struct, class_label: label, list, large_list: large, sequence } = RECORD.safeParse(stated).data ?? {};
  if (label) return labelOf(label);
  if (list ?? large) return { kind: 'list', of: featureOfCard(list ?? large) };
  if (sequence) return sequenceOf(featureOfCard(sequence));
  return (dtype ?? struct) ? featureOfCard(dtype ?? struct) : OTHER;
}

/** From a card's YAML. */
export function featuresOfCard(stated: unknown): Features {
  return new Map(NAMED.parse(stated).map((field) => [field.name, featureOfCard(field)]));
}

function featureOfInfos(stated: unknown): Feature {
  if (Array.isArray(stated)) return { kind: 'list', of: featureOfInfos(stated[0]) };
  const { _type: type, dtype, feature } = RECORD.safeParse(stated).data ?? { _type: '' };
  if (typeof type !== 'string') return { kind: 'struct', fields: featuresOfInfos(stated) };
  if (type === 'Value') return featureOfCard(dtype);
  if (type === 'ClassLabel') return labelOf(stated);
  return /^(Sequence|(Large)?List)$/.test(type) ? sequenceOf(featureOfInfos(feature)) : OTHER;
}

/** From `dataset_infos.json`. */
export function featuresOfInfos(stated: unknown): Features {
  return new Map(Object.entries(RECORD.safeParse(stated).data ?? {}).map(([name, one]) => [name, featureOfInfos(one)]));
}

/** Python's and JSON's names for types, which the loader doesn't know. It gains new types too often to list those. */
const NO_DTYPE = /^(str|text|u?int|integer|long|boolean|number|object|dict|list|array|datetime|category)$/;

export function unknownTypesIn(feature: Feature): string[] {
  if (feature.kind === 'value') return NO_DTYPE.test(feature.dtype) ? [feature.dtype] : [];
  if (feature.kind === 'struct') return [...feature.fields.values()].flatMap(unknownTypesIn);
  return feature.kind === 'list' ? unknownTypesIn(feature.of) : [];
}

/** The names of a label, or of the labels in a list. */
export function classNamesOf(feature: Feature): string[] {
  if (feature.kind === 'list') return classNamesOf(feature.of);
  return feature.kind === 'label' ? feature.names : [];
}

function valueSchemaOf(dtype: string, cellsAreText: boolean): object {
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(dtype) ?? [];
  if (bits) {
    const values = 2 ** Number(bits);
    const minimum = unsigned ? 0 : -values / 2;
    return castInteger({ minimum, maximum: minimum + values - 1 });
  }
  if (/^(float(16|32|64)?|double)$/.test(dtype)) return CAST_NUMBER;
  if (dtype === 'bool') return CAST_BOOLEAN;
  return /^(large_)?string$/.test(dtype) && !cellsAreText ? { type: ['string', 'number', 'boolean'] } : {};
}

/** What the Hub's loader accepts for a feature. It makes numbers of a text column that holds only those, unless it `keepsText`. */
export function schemaOf(feature: Feature, cellsAreText: boolean, keepsText = false): object {
  if (feature.kind === 'value') return valueSchemaOf(feature.dtype, cellsAreText);
  if (feature.kind === 'label' && feature.names.length > 0) {
    const { names } = feature;
    // Below 0 is no label. A typed number is a position among the names, even where a name is that number.
    const position = castInteger({ maximum: names.length - 1 });
    if (cellsAreText && !keepsText && names.every((name) => /^-?\d+$/.test(name))) return position;
    return unless(cellsAreText ? oneOf(names) : { enum: names }, position);
  }
  if (cellsAreText) return {};
  if (feature.kind === 'list') return { type: 'array', items: orNull(schemaOf(feature.of, false)) };
  if (feature.kind !== 'struct') return {};
  const fields = [...feature.fields].map(([name, field]) => [name, schemaOf(field, false)] as const);
  return rowSchemaOf(fields);
}
