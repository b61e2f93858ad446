import { LONGEST_TRACKING_TEXT } from '../github/tracking-issue.ts';
import type { Report } from '../report/report.ts';
import { sha256Of } from '../report/verdict.ts';
import { code } from '../reporters/markdown/escape.ts';
import { bullets, paragraphs, titled } from '../reporters/markdown/page.ts';
import { type RenderOptions, render } from '../reporters/render.ts';
import { type Memory, memoryLine, type Sighting, VANISHED } from './memory.ts';

const MOST_LISTED = 20;
const TICKED = /^[-*] \[x\] .*<!-- accept:([0-9a-f]+) -->/gim;
const FOOTER =
  "<sub>benchlint keeps this issue: it opens on a failure and closes on recovery. Please don't delete it, " +
  "since it also remembers each version's content. Each night's result is in that run's summary.</sub>";

function changeId({ source, now }: Sighting): string {
  return sha256Of(JSON.stringify([source, now])).slice(0, 16);
}

/** The changes whose boxes are ticked. Only those who may write to the repository can tick one. */
export function tickedAmong(seen: readonly Sighting[], body: string): Set<Sighting> {
  const ticked = new Set([...body.matchAll(TICKED)].map(([, id]) => id));
  return new Set(seen.filter((sighting) => sighting.now !== undefined && ticked.has(changeId(sighting))));
}

function box(sighting: Sighting): string {
  const change = sighting.now === VANISHED ? 'is withdrawn' : 'has new content';
  // At the start of the item, the comment would turn the rest of the line into raw HTML.
  return `[ ] Accept that ${code(sighting.source)} ${change} <!-- accept:${changeId(sighting)} -->`;
}

/** `unconfirmed` holds the versions that had findings and could not be audited tonight. */
export function issueText(report: Report, memory: Memory, unconfirmed: string[], view: RenderOptions): string {
  const changes = memory.seen.filter(({ now }) => now !== undefined);
  const head = memoryLine(memory);
  const tail = paragraphs([
    titled('Had findings when last audited in full', bullets(unconfirmed, MOST_LISTED, code)),
    titled('If a change was meant, tick its box. The next run accepts it.', bullets(changes, MOST_LISTED, box)),
    FOOTER,
  ]);
  const maxBytes = LONGEST_TRACKING_TEXT - head.length - tail.length - 10;
  return paragraphs([head, render(report, 'markdown', { ...view, maxBytes }).trimEnd(), tail]);
}
