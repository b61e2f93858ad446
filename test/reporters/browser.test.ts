import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { fileMapOf } from '../../src/reporters/pictures/file-map.ts';
import { render, renderHtml } from '../../src/reporters/render.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';
import { CHROMIUM, launch, openComment, openPage } from './browser.ts';
import { checkWith, HOSTILE_NAMES, joinWith, misaligned, reportSaying, reportWith } from './reports.ts';

const EXAMPLE = 'examples/huggingbench-like';

const pageOf = async (...args) => (await benchlint([...args, '--format', 'html'])).stdout;

(CHROMIUM ? describe : describe.skip)('in a browser', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  test('the page of an audit loads nothing, and plots each join', async () => {
    const { page, incidents } = await openPage(browser, await pageOf('check', EXAMPLE));
    expect(await page.title()).toBe("❌ 3 of 4 graphs give items another entity's facts");
    const sound = page.locator('figure', { hasText: 'kg/homo' });
    const dots = await sound
      .locator('circle')
      .evaluateAll((all) => all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]));
    expect(dots).toHaveLength(60);
    expect(dots.toSorted(([left], [right]) => left - right)).toEqual(
      dots.toSorted(([, left], [, right]) => right - left),
    );
    expect(await page.locator('figure', { hasText: 'wrong' }).count()).toBe(3);
    expect(await page.locator('.map text', { hasText: 'wrong' }).count()).toBe(3);
    expect(incidents).toEqual([]);
  });

  test('the filter narrows the findings by words and by severity', async () => {
    const warning = checkWith({ severity: 'warning', status: 'failed' });
    const report = reportWith({ checks: [misaligned('kg/1hop'), misaligned('kg/2hop'), warning] });
    const { page } = await openPage(browser, await renderHtml(report));
    const shown = () => page.locator('article:visible').allTextContents();
    await page.getByLabel('Filter the findings').fill('IDENTITY 2hop');
    expect(await shown()).toEqual([expect.stringContaining('kg/2hop')]);
    await page.getByLabel('Filter the findings').fill('');
    await page.getByLabel('Severity').selectOption('warning');
    expect(await shown()).toEqual([expect.stringContaining('keys/unique-ids')]);
    expect(await page.locator('output').textContent()).toBe('1 of 3');
  });

  test('the page of `runs` has a curve for each seed, with its best epoch ringed', async () => {
    const rows = [1, 2].flatMap((seed) => [0.1, 0.3, 0.2].map((score, epoch) => `<b>x,${seed},${epoch},${score}\n`));
    const folder = folderWith({ 'history.csv': `run,seed,epoch,score\n${rows.join('')}` });
    const { page, incidents } = await openPage(browser, await pageOf('runs', folder));
    expect(await page.locator('figure h3').allTextContents()).toEqual(['<b>x']);
    expect(await page.locator('figure [aria-label=line] path').count()).toBe(2);
    expect(await page.locator('figure [aria-label=dot] circle').count()).toBe(2);
    expect(incidents).toEqual([]);
  });

  test('the page of `baseline` has validation curves and hit rates by popularity', async () => {
    const { page } = await openPage(browser, await pageOf('baseline', EXAMPLE, '--set', 'general'));
    expect(await page.locator('figure', { hasText: 'λ' }).count()).toBeGreaterThan(0);
    expect(await page.locator('figure', { hasText: 'hit@10' }).first().textContent()).toMatch(
      /10–99.*popularity.*ease/s,
    );
  });

  test('hostile names make no element of their own, in the page or in the comment', async () => {
    const tagsOf = async ({ page, incidents }) => {
      const tags = await page.locator('body *:not(code)').evaluateAll((all) => all.map(({ tagName }) => tagName));
      expect(incidents).toEqual([]);
      await page.close();
      return new Set(tags);
    };
    const bothFor = async (names) => {
      const reports = names.map(reportSaying);
      const pages = await Promise.all(reports.map((report) => renderHtml(report)));
      const comments = reports.map((report) => render({ ...report, joins: [] }, 'markdown'));
      const bodies = pages.map((html) => html.slice(html.indexOf('<body>'), html.lastIndexOf('<script>')));
      return [
        await tagsOf(await openPage(browser, bodies.join(''))),
        await tagsOf(await openComment(browser, comments.join('\n'))),
      ];
    };
    expect(await bothFor(HOSTILE_NAMES)).toEqual(await bothFor(['plain']));
  });

  test('Mermaid parses the map, and both maps show hostile names as they are', async () => {
    const joins = HOSTILE_NAMES.map((name, at) =>
      joinWith('.', { from: name, to: 'b', state: at % 2 ? 'wrong' : 'verified', through: `${at}/m` }),
    );
    for (const some of [joins.slice(0, 12), joins.slice(12)]) {
      const report = reportWith({ joins: some, files: [] });
      const { boxes, frames } = fileMapOf(report);
      const names = [...boxes.map(({ lines }) => lines.join('')), ...frames.map(({ title }) => title)];
      const comment = await openComment(browser, render(report, 'markdown'));
      expect((await comment.page.locator('.nodeLabel').allTextContents()).sort()).toEqual(
        names.map((name) => name.toWellFormed()).sort(),
      );
      expect(await comment.page.locator('.nodeLabel :not(p, br)').count()).toBe(0);
      const html = await openPage(browser, await renderHtml(report));
      expect(await html.page.locator('.map text').allTextContents()).toContain(boxes[0].lines[0]);
      expect([...comment.incidents, ...html.incidents]).toEqual([]);
    }
  });

  test('the map of 39 files is drawn at full size in a comment', async () => {
    const release = folderWith(filesOf(generateRelease({ misaligned: true })));
    const { stdout } = await benchlint(['check', release, '--format', 'markdown']);
    const { page } = await openComment(browser, stdout.replaceAll('<details>', '<details open>'));
    const scale = await page.locator('.map svg').evaluate((svg) => svg.clientWidth / svg.viewBox.baseVal.width);
    expect(scale).toBeGreaterThan(0.9);
  });

  test("no table of a night's audit is wider than a comment", async () => {
    const checks = ['kg/1hop', 'kg/publish'].map((set) => misaligned(set, { sinceBase: 'existing' }));
    const reports = ['v1.0.0', 'v2.0.0-rc1'].map((tag) =>
      reportWith({ source: `hf://datasets/a-long-owner/a-long-benchmark-name@${tag}`, checks }),
    );
    const { page } = await openComment(browser, render(mergeReports(reports), 'markdown'));
    const overflows = await page
      .locator('main > table')
      .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
    expect(overflows).toEqual([0, 0]);
  });
});
