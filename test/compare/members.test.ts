// The members of nested objects, such as the languages of a translation.
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { asJsonLines, edited, errorsOf, jsonLinesOf, SPLITS, slipped } from './tickets.ts';

function pairsOf(first, count) {
  const random = new Random(first);
  return range(count).map((at) => {
    const words = 2 + random.below(30);
    return {
      en: `line ${first + at}${' word'.repeat(words)}`,
      de: `Zeile ${first + at}${' Wort'.repeat(words + random.below(3))}`,
    };
  });
}

const optional = (name, more) => ({ name, repetition_type: 'OPTIONAL', ...more });
const SCHEMA = [
  { name: 'root', num_children: 1 },
  optional('translation', { num_children: 2 }),
  ...['en', 'de'].map((name) => optional(name, { type: 'BYTE_ARRAY', converted_type: 'UTF8' })),
];
const WRITERS = {
  jsonl: (rows) => jsonLinesOf(rows.map((translation) => ({ translation }))),
  parquet: (data) => Buffer.from(parquetWriteBuffer({ schema: SCHEMA, columnData: [{ name: 'translation', data }] })),
};
const [train, heldOut] = [pairsOf(1000, 300), pairsOf(2000, 200)];

describe.each(Object.entries(WRITERS))('a translation in %s', (extension, write) => {
  const filesOf = (rows) => ({ [`train.${extension}`]: write(train), [`test.${extension}`]: write(rows) });
  const failures = async (rows) => failuresOf(await auditFiles(filesOf(rows)));

  test('is sound', async () => {
    expect(await failures(heldOut)).toEqual([]);
  });

  test.each(['en', 'de'])('leaks in %s alone', async (language) => {
    const rows = edited(heldOut, (_, at) => at === 5 && { [language]: train[9][language] });
    expect(await failures(rows)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 1$/)]);
  });

  test('slips, with or without a base', async () => {
    const rows = [...heldOut.slice(0, 60), ...slipped(heldOut.slice(60), 'de')];
    expect(await failures(rows)).toEqual([expect.stringMatching(/^rows\/in-step .* test translation.de/)]);
    expect(await errorsOf(filesOf(rows), filesOf(heldOut))).toEqual([expect.stringMatching(/`translation.de`/)]);
  });
});

describe('a nested object', () => {
  const nested = (rows) =>
    rows.map(({ text, label }, at) => ({ text, meta: { size: text.length + at, gold: { label } } }));
  const filesOf = (rows) => asJsonLines({ train: nested(SPLITS.train), test: nested(rows) });

  test('fails where one member slipped', async () => {
    const errors = await errorsOf(filesOf(slipped(SPLITS.test, 'label')), filesOf(SPLITS.test));
    expect(errors).toEqual([expect.stringMatching(/`meta.gold.label`/)]);
  });

  test('may lose the only row with a key, where it is a map', async () => {
    const rows = edited(SPLITS.test, (_, at) => ({ votes: { [`judge ${at}`]: 1 } }));
    expect(await errorsOf(asJsonLines({ test: rows.slice(1) }), asJsonLines({ test: rows }))).toEqual([]);
  });

  test.each([
    [256, '`meta.m0`'],
    [257, '`meta`'],
  ])('of %i members is compared as %s', async (count, name) => {
    const others = Object.fromEntries(range(count).map((at) => [`m${at}`, 1]));
    const files = (rows) =>
      asJsonLines({ test: rows.map(({ text, label }) => ({ text, meta: { ...others, m0: label } })) });
    expect(await errorsOf(files(slipped(SPLITS.test, 'label')), files(SPLITS.test))).toEqual([
      expect.stringContaining(name),
    ]);
  });
});
