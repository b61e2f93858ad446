import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RowPairing } from '../../src/columns/row-pairing.ts';
import { pairColumns } from '../../src/compare/columns/pair-columns.ts';
import { pairEqualRows } from '../../src/compare/rows/pair-rows.ts';

const tableOf = (rows) => ({
  rows: rows.length,
  columns: [0, 1, 2].map((at) => ({ name: `c${at}`, values: Int32Array.from(rows, (row) => row[at]) })),
  splits: [{ label: '', start: 0, end: rows.length }],
});

/** Rows in their places from the top, then from the bottom, and then each with the first equal one that is left. */
function naivePartners(now, base) {
  const partners = now.map(() => -1);
  const fits = (row, other) => partners[row] === -1 && !partners.includes(other) && `${now[row]}` === `${base[other]}`;
  for (const distance of [0, base.length - now.length])
    for (const row of now.keys()) if (fits(row, row + distance)) partners[row] = row + distance;
  for (const row of now.keys())
    if (partners[row] === -1) partners[row] = base.findIndex((_, other) => fits(row, other));
  return partners;
}

test('repeated and reordered rows are paired as a search of all rows pairs them', () => {
  const rows = fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.nat(1)), { minLength: 1, maxLength: 40, size: 'max' });
  const property = fc.property(rows, rows, (now, base) => {
    const tables = [tableOf(now), tableOf(base)];
    const pairing = pairEqualRows(
      { tables, columns: pairColumns(tables).pairs },
      new RowPairing(now.length, base.length),
    );
    expect([...pairing.partners]).toEqual(naivePartners(now, base));
  });
  fc.assert(property, { seed: 1 });
});
