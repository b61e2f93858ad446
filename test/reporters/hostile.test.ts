import { describe, expect, test } from '@jest/globals';
import { FORMATS, render, renderHtml } from '../../src/reporters/render.ts';
import { commandsIn } from '../support/action.ts';
import { HOSTILE_NAMES, reportSaying } from './reports.ts';

const FILES_URL = 'https://github.example/acme/bench/blob/abc';
/** The comment about a change, and the one about a release. */
const markdownSaying = (text) =>
  [reportSaying(text), { ...reportSaying(text), base: undefined }]
    .map((report) => render(report, 'markdown', { filesUrl: FILES_URL }))
    .join('');

/** What is left for Markdown to interpret, without escapes, code spans and the reporter's own markup. */
function liveText(markdown) {
  return markdown
    .replace(/^```mermaid\n[^`]*\n```$/gm, '')
    .replace(/\\[!-/:-@[-`{-~]|`[^`\n]+`/g, '')
    .replace(/\[\]\(https:\/\/github\.example\/acme\/bench\/blob\/abc\/[\w%/.~?=#-]+\)/g, '')
    .replace(/^<details><summary>[\w ,:-]+<\/summary>$|^<\/details>$|^####? /gm, '');
}

/** The headings, and the number of cells in each row of a table. */
const shapeOf = (markdown) =>
  markdown.match(/^[|#].*/gm).map((line) => (line.startsWith('|') ? line.split(/(?<!\\)\|/).length : 'heading'));

describe.each(HOSTILE_NAMES.map((name) => [JSON.stringify(name), name]))('the text %s', (_, name) => {
  const report = reportSaying(name);

  test('gives no runner or terminal a command, in any format', async () => {
    for (const text of [...FORMATS.map((format) => render(report, format)), await renderHtml(report)]) {
      expect(commandsIn(text)).toEqual([]);
      expect(text).not.toMatch(/##vso\[|[\0-\t\v-\u001f\u007f-\u009f\u202e]/);
    }
  });

  test('is no markup, link, mention or marker in Markdown', () => {
    const markdown = markdownSaying(name);
    expect(liveText(markdown)).not.toMatch(/[<`[\]]|:\/\/|www\.|#\d|GH-\d/);
    expect(markdown).not.toMatch(/(?<![a-z0-9])@\w|<!--/i);
    expect(markdown).not.toMatch(/blob\/abc\/[^)]*\.\.\//);
    expect(shapeOf(markdown)).toEqual(shapeOf(markdownSaying('plain')));
  });

  test('is no markup and no formula on the Hub', () => {
    const markdown = render(report, 'markdown', { host: 'hub' });
    expect(markdown).not.toMatch(/\$\$|\\\(|^<|```/m);
    expect(liveText(markdown)).not.toMatch(/[<`[\]]/);
  });

  test('is no markup in XML', () => {
    const between = render(report, 'junit').replace(/<\?xml.*\?>|<\/?[a-z-]+( [a-z]+="[^<>"]*")*\/?>/g, '');
    expect(between).not.toMatch(/[<>"\uffff\p{Surrogate}]|&(?!(amp|lt|gt|quot);)/u);
  });

  test('survives JSON unchanged', () => {
    expect(JSON.parse(render(report, 'json'))).toEqual(report);
  });
});
