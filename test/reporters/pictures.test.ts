import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { joinCharts } from '../../src/reporters/pictures/diagonals.ts';
import { fileMapOf, legendOf } from '../../src/reporters/pictures/file-map.ts';
import { mapSvg } from '../../src/reporters/pictures/map-svg.ts';
import { render, renderHtml } from '../../src/reporters/render.ts';
import { auditFiles, TINY_MISALIGNED } from '../support/audit.ts';
import { fileWith, joinWith, reportWith } from './reports.ts';

const mapOf = (joins, files = []) => fileMapOf(reportWith({ joins, files }));
const upTo = (length) => [...Array(length).keys()];

describe('the map', () => {
  test('gives shards one box, goes through a map, and shows what was not read', () => {
    const shards = upTo(30).map((at) => joinWith('.', { kind: 'reference', from: `part-${at}.csv`, to: 'items.csv' }));
    const link = joinWith('.', { from: 'items.csv', through: 'map.txt', to: 'kg.txt', state: 'wrong' });
    const { boxes, arrows } = mapOf([...shards, link], [fileWith('vectors.pt', { checked: false })]);
    expect(boxes.map(({ lines, state }) => `${lines.join(', ')}: ${state}`)).toEqual([
      'items.csv: wrong',
      'map.txt: wrong',
      'kg.txt: wrong',
      'vectors.pt: unread',
      'part-0.csv, part-1.csv, part-2.csv, and 27 more: verified',
    ]);
    expect(arrows.map(({ from, to, state }) => `${from} ${to} ${state}`)).toEqual([
      '0 1 wrong',
      '1 2 wrong',
      '4 0 verified',
    ]);
  });

  test('keeps the wrong joins when it must leave files out, and says how many', () => {
    const map = mapOf([...upTo(100).map((at) => joinWith(`set${at}`)), joinWith('last', { state: 'wrong' })]);
    expect(map.frames[0].title).toBe('last/');
    expect(legendOf(map)).toBe('🟥 wrong · 🟩 verified · 162 more files are not shown');
  });

  test('is drawn for any joins, with cycles and across folders', () => {
    const path = fc.constantFrom('a', 'b', 'x/a', 'x/b', 'x/c', 'y/a', 'y/b', 'y/z/a');
    const state = fc.constantFrom('wrong', 'verified', 'unverified');
    const join = fc.record({ from: path, to: path, state, kind: fc.constantFrom('rows', 'same-data') });
    const isDrawn = (joins) => {
      expect(mapSvg(mapOf(joins.map((fields) => joinWith('.', fields))))).not.toMatch(/NaN|undefined|Infinity/);
    };
    fc.assert(fc.property(fc.array(join, { minLength: 1, maxLength: 16 }), isDrawn), { seed: 1 });
  });

  test('is folded in the comment, open on request, and absent from a report of 1.0', () => {
    const report = reportWith({ joins: [joinWith('a')] });
    expect(render(report, 'markdown')).toContain('<details><summary>Map of the files</summary>\n\n```mermaid');
    expect(render(report, 'markdown', { openMap: true })).toContain('<details open><summary>Map of the files');
    expect(render(reportWith(), 'markdown')).not.toContain('Map of');
  });

  test('labels its arrows only where it is not in a closed fold', () => {
    const report = reportWith({ joins: [joinWith('a', { state: 'wrong' })] });
    expect(render(report, 'markdown')).toContain('f0 ==> f1');
    expect(render(report, 'markdown', { openMap: true })).toContain('f0 ==>|wrong| f1');
  });
});

describe("a join's plot", () => {
  const chartsOf = (ownOf) => {
    const points = upTo(100).map((at) => [at * 100, ownOf(at * 100)]);
    return joinCharts(reportWith({ joins: [joinWith('a', { points })] }))[0].charts;
  };
  const sizesOf = ({ series }) => series.map(({ points }) => points.length);

  test('sets the points on the diagonal apart from the others', () => {
    expect(chartsOf((id) => id).map(sizesOf)).toEqual([[100, 0]]);
    expect(chartsOf((id) => 9900 - id).map(sizesOf)).toEqual([[0, 100]]);
  });

  test('says so where a suspect join lies on the diagonal', () => {
    const joins = [joinWith('a', { state: 'suspect', points: [[1, 1]] })];
    expect(joinCharts(reportWith({ joins }))[0].charts[0].caption).toContain("This plot doesn't show the fault");
    expect(chartsOf((id) => id)[0].caption).toMatch(/: 100 of 100 IDs verified by name\.$/);
  });

  test('magnifies a shift that is too slight to see', () => {
    const [, magnified] = chartsOf((id) => (id < 4000 ? id : id + 1));
    expect(sizesOf(magnified)).toEqual([40, 60]);
    expect(magnified.series[1].points[0]).toEqual([4000, 1]);
  });
});

test('an audit gives the same page each time, with its plot and its map', async () => {
  const page = await renderHtml(await auditFiles(TINY_MISALIGNED));
  expect(page).toMatch(/own entity ID.*<svg class="map"/s);
  expect(await renderHtml(await auditFiles(TINY_MISALIGNED))).toBe(page);
});
