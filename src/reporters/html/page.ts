import { figure } from '../../shared/wording.ts';
import { htmlLine, textLine } from '../line.ts';
import { escaped, tag } from '../markup.ts';
import { type Block, type FindingBlock, hasContent, type ListBlock } from '../page.ts';
import { type Chart, colourOf } from '../pictures/chart.ts';
import { MARKS } from '../review/attention.ts';
import { htmlTable } from '../table.ts';
import { documentOf, FILTER } from './document.ts';

type Drawing = typeof import('../pictures/drawing.ts');

/** Keeps a page of a thousand runs, or of many versions, quick to open. */
const MOST_CHARTS = 120;

function titled(title: string | undefined, body: string): string {
  return body && title ? `${tag('h2', {}, escaped(title))}\n${body}` : body;
}

function listHtml(block: ListBlock): string {
  if ('table' in block) return htmlTable(block.table);
  return tag('ul', {}, block.points.map((point) => tag('li', {}, htmlLine(point))).join('\n'));
}

function chartHtml(chart: Chart, drawing: Drawing): string {
  const keys = chart.series.flatMap((series, at) =>
    series.name ? `${tag('span', { style: `color: ${colourOf(series, at)}` }, '●')}&nbsp;${htmlLine(series.name)}` : [],
  );
  const caption = [keys.join(' '), htmlLine(chart.caption ?? '')].filter(Boolean).join('<br>');
  return tag(
    'figure',
    {},
    tag('h3', {}, htmlLine(chart.title)) + drawing.chartSvg(chart) + tag('figcaption', {}, caption),
  );
}

function chartsHtml(all: readonly Chart[], legend: string | undefined, drawing: Drawing): string {
  const charts = all.filter(({ series }) => series.some(({ points }) => points.length > 0));
  if (charts.length === 0) return '';
  const figures = charts.slice(0, MOST_CHARTS).map((chart) => chartHtml(chart, drawing));
  const hidden = charts.length > MOST_CHARTS ? `${figure(charts.length - MOST_CHARTS)} more are not drawn.` : '';
  const lead = [legend, hidden].filter(Boolean).join(' ');
  return (lead && tag('p', {}, escaped(lead))) + tag('div', { class: 'charts' }, figures.join('\n'));
}

function findingsHtml(findings: readonly FindingBlock[], drawing: Drawing): string {
  const articles = findings.map(({ severity, heading, blocks }) => {
    const title = tag('h3', {}, `${severity === 'error' ? MARKS.fail : MARKS.look} ${htmlLine(heading)}`);
    return tag('article', { class: severity }, title + blocksHtml(blocks, drawing));
  });
  return articles.join('\n');
}

function blockHtml(block: Block, drawing: Drawing): string {
  if ('heading' in block) return tag('h1', {}, htmlLine(block.heading));
  if ('section' in block) return tag('h2', {}, escaped(block.section));
  if ('paragraph' in block) return tag('p', {}, htmlLine(block.paragraph));
  if ('findings' in block) return findingsHtml(block.findings, drawing);
  if ('map' in block) return drawing.mapSvg(block.map);
  if ('charts' in block) return titled(block.title, chartsHtml(block.charts, block.legend, drawing));
  if (!('fold' in block)) return titled(block.title, listHtml(block));
  const content = tag('summary', {}, escaped(block.fold)) + blocksHtml(block.blocks, drawing);
  return tag('details', block.open || !block.isReference ? { open: '' } : {}, content);
}

function blocksHtml(blocks: readonly Block[], drawing: Drawing): string {
  return blocks
    .filter(hasContent)
    .flatMap((block) => blockHtml(block, drawing) || [])
    .join('\n');
}

/** One page that loads nothing from outside. Its first heading is its title. */
export async function htmlPage(blocks: readonly Block[]): Promise<string> {
  const title = blocks.find((block) => 'heading' in block)?.heading ?? '';
  const body = blocksHtml(blocks, await import('../pictures/drawing.ts'));
  return documentOf(textLine(title), body.replace('<article ', `${FILTER}\n$&`));
}
