import * as z from 'zod';
import { SPELLING_KEYWORD } from '../../../formats/schema/spellings.ts';
import { quoted } from '../../../shared/wording.ts';
import { CAST_BOOLEAN, CAST_NUMBER, castInteger, oneOf, orNull, rowSchemaOf, unless } from './cell-schemas.ts';
import { COUNT, many, maybe, NAME } from './loose.ts';
import { ARROW_TIME } from './time-schemas.ts';

/** A column's type, from either of the Hub's two notations. */
export type Feature =
  | { kind: 'value'; dtype: string }
  | { kind: 'label'; names: string[]; fault?: string }
  | { kind: 'list'; of: Feature; length?: number }
  /** A list of structs, or a struct of lists. */
  | { kind: 'sequence'; fields: Features }
  | { kind: 'struct'; fields: Features }
  /** Images, audio, tensors and the like, which are stored in several ways. */
  | { kind: 'other' };

export type Features = Map<string, Feature>;

const OTHER: Feature = { kind: 'other' };
const NO_TEXT = { [SPELLING_KEYWORD]: { spelling: '', wanted: 'a list or a struct, which no CSV cell loads as' } };
const RECORD = z.record(z.string(), z.unknown());
const LABEL = z.object({ names: maybe(z.union([z.array(NAME), z.record(z.string(), NAME)])) }).catch({});
const NAMED = many(z.looseObject({ name: NAME }));

function labelOf(stated: unknown): Feature {
  const byNumber = LABEL.parse(stated).names ?? [];
  const names = Object.values(byNumber);
  const hasGap = Object.keys(byNumber).some((number, at) => number !== String(at));
  const repeats = new Set(names).size < names.length ? 'has a class name twice' : undefined;
  return { kind: 'label', names, fault: hasGap ? "has classes that don't count up from 0" : repeats };
}

function translationOf(stated: unknown): Feature {
  const languages = many(NAME).parse(RECORD.safeParse(stated).data?.languages);
  return {
    kind: 'struct',
    fields: new Map(languages.map((language) => [language, { kind: 'value', dtype: 'string' }])),
  };
}

const listOf = (of: Feature, length?: unknown): Feature => ({ kind: 'list', of, length: COUNT.parse(length) });

const sequenceOf = (of: Feature, length: unknown): Feature =>
  of.kind === 'struct' ? { kind: 'sequence', fields: of.fields } : listOf(of, length);

function featureOfCard(stated: unknown): Feature {
  if (typeof stated === 'string') return { kind: 'value', dtype: stated };
  if (Array.isArray(stated)) return { kind: 'struct', fields: featuresOfCard(stated) };
  const {
    dtype,
    struct,
    class_label: label,
    list,
    large_list: large,
    sequence,
    length,
    translation,
  } = RECORD.safeParse(stated).data ?? {};
  if (label) return labelOf(label);
  if (translation) return translationOf(translation);
  if (list ?? large) return listOf(featureOfCard(list ?? large), length);
  if (sequence) return sequenceOf(featureOfCard(sequence), length);
  return (dtype ?? struct) ? featureOfCard(dtype ?? struct) : OTHER;
}

/** From a card's YAML. */
export function featuresOfCard(stated: unknown): Features {
  return new Map(NAMED.parse(stated).map((field) => [field.name, featureOfCard(field)]));
}

function featureOfInfos(stated: unknown): Feature {
  if (Array.isArray(stated)) return listOf(featureOfInfos(stated[0]));
  const { _type: type, dtype, feature, length } = RECORD.safeParse(stated).data ?? { _type: '' };
  if (typeof type !== 'string') return { kind: 'struct', fields: featuresOfInfos(stated) };
  if (type === 'Value') return featureOfCard(dtype);
  if (type === 'ClassLabel') return labelOf(stated);
  return /^(Sequence|(Large)?List)$/.test(type) ? sequenceOf(featureOfInfos(feature), length) : OTHER;
}

/** From `dataset_infos.json`. */
export function featuresOfInfos(stated: unknown): Features {
  return new Map(Object.entries(RECORD.safeParse(stated).data ?? {}).map(([name, one]) => [name, featureOfInfos(one)]));
}

const ARROW_TYPE = /^(u?int(8|16|32|64)|float(16|32|64)?|double|bool_?|string(_view)?|date(32|64)(\[.*)?)$/;
/** The loader gains new types too often to list them all. These are other spellings of those that it has. */
const PLAIN_TYPE =
  /^(u?int\d*|integer|long|float\d*|double|number|str|string|text|varchar|bool|boolean|object|dict|list|array|date|datetime|category)$/i;

/** What the loader refuses of a feature. Each ends a sentence about it. */
export function faultsOfFeature(feature: Feature): string[] {
  if (feature.kind === 'value')
    return PLAIN_TYPE.test(feature.dtype) && !ARROW_TYPE.test(feature.dtype)
      ? [`has the unknown type ${quoted(feature.dtype)}`]
      : [];
  if (feature.kind === 'label') return feature.fault ? [feature.fault] : [];
  if (feature.kind === 'list') return faultsOfFeature(feature.of);
  return feature.kind === 'other' ? [] : [...feature.fields.values()].flatMap(faultsOfFeature);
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
  if (/^(date(32|64)|timestamp)/.test(dtype)) return ARROW_TIME;
  if (dtype === 'null') return { type: 'null' };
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
  if (feature.kind === 'other' || feature.kind === 'label') return {};
  if (cellsAreText) return NO_TEXT;
  if (feature.kind === 'list') {
    const { of, length } = feature;
    return { type: 'array', items: orNull(schemaOf(of, false)), minItems: length, maxItems: length };
  }
  const { fields } = feature;
  const structOf = (shape: (field: Feature) => Feature): object => ({
    ...rowSchemaOf([...fields].map(([name, field]) => [name, schemaOf(shape(field), false)] as const)),
    additionalProperties: fields.size === 0,
  });
  const struct = structOf((field) => field);
  return feature.kind === 'struct' ? struct : { items: orNull(struct), ...unless({ type: 'array' }, structOf(listOf)) };
}
