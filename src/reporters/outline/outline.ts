// What an audit has to say, and in which order. The comment, the terminal and the page all draw this.
import type { Report } from '../../report/report.ts';
import { isError, isOld } from '../../report/verdict.ts';
import { groupBy } from '../../shared/lists.ts';
import { shellWord } from '../../shared/paths.ts';
import { counted, quotedWhole } from '../../shared/wording.ts';
import { byRule, having, mended, obstaclesOf } from '../findings.ts';
import { textLine } from '../line.ts';
import type { RenderOptions } from '../options.ts';
import type { Block } from '../page.ts';
import * as say from '../phrases.ts';
import { columnCharts, joinCharts } from '../pictures/diagonals.ts';
import { MARKS, type Review, reviewOf } from '../review/attention.ts';
import { changeLines } from '../review/changes.ts';
import { headline } from '../review/headline.ts';
import { overviewOf } from '../review/overview.ts';
import { datasetsOf } from '../review/versions.ts';
import { changeBlocks } from './change.ts';
import { findingBlocks, otherFindings } from './findings.ts';
import { mapFold, referenceFold } from './reference.ts';
import { shortened } from './shorten.ts';
import type { View } from './view.ts';

export function heading(report: Report, { failOn }: RenderOptions): Block {
  return { heading: `${MARKS[reviewOf(report, failOn).mark]} ${headline(report, failOn)}` };
}

export function footer(report: Report, { root, commit = report.revision, runUrl }: RenderOptions): Block {
  const facts = [
    ...(report.untouched || report.base?.state === 'compared' ? [] : say.totals(report.summary)),
    ...(root && root !== '.' ? [`in ${quotedWhole(root)}`] : []),
    ...(report.files.length > 0 ? [`release ${quotedWhole(say.shortDigest(report.digest))}`] : []),
    ...(commit ? [`commit ${quotedWhole(commit.slice(0, 7))}`] : []),
    ...(runUrl ? [{ text: 'run', url: runUrl }] : []),
  ];
  return { paragraph: facts.flatMap((fact) => ['·', fact]).slice(1) };
}

/** Where the audit saw less than it should: what it couldn't run, what the config switches off, and an unread base. */
function gaps(report: Report, isTheHeadline: boolean): Block[] {
  const baseWarning = say.baseWarning(report.base);
  return [
    ...groupBy(obstaclesOf(report), ({ remedy }) => remedy).flatMap((group, at): Block[] => [
      {
        title: at > 0 || isTheHeadline ? undefined : 'Part of the audit could not run',
        points: group.map(say.causeText),
      },
      { paragraph: [{ strong: 'Fix:' }, group[0].remedy] },
    ]),
    { title: `${MARKS.look} This audit looks at less`, points: report.reductions },
    ...(baseWarning ? [{ paragraph: `${MARKS.look} ${baseWarning}` }] : []),
  ];
}

function aboutRelease(report: Report, { errors, concerns, folded }: Review, view: View): Block[] {
  const [lacking, fails] = [gaps(report, report.verdict === 'incomplete'), report.verdict === 'fail'];
  const asides = [
    { title: 'Mended', points: mended(report).map(say.checkName) },
    { title: 'Notes', points: report.notes },
  ];
  return [
    heading(report, view),
    ...datasetsOf(report).flatMap(({ advice = '', table }): Block[] => [
      { paragraph: advice },
      { table, most: view.files },
    ]),
    ...(fails ? [] : lacking),
    { paragraph: say.topicsLine(overviewOf(report)) },
    { points: changeLines(report.base) },
    ...joinCharts(report),
    { findings: findingBlocks([...errors, ...concerns], view.examples[0], view) },
    // They would push a failure's errors down.
    ...(fails ? lacking : []),
    { title: 'Waived', points: having(report, 'waived').map(say.waiverText) },
    // Each version of a night has notes of its own.
    ...asides.map((aside) =>
      (report.sources?.length ?? 0) > 1 ? { fold: aside.title, blocks: [{ points: aside.points }] } : aside,
    ),
    {
      fold: counted(folded.length, concerns.length > 0 ? 'more warning' : 'warning'),
      blocks: [{ findings: findingBlocks(folded, view.examples[1], view) }],
    },
  ];
}

/** How to get past faults that the change didn't bring. */
function wayOn(report: Report, { errors, standing, mark }: Review, { host, root = '.' }: View): Block[] {
  if (mark !== 'fail' || errors.length > 0 || !obstaclesOf(report).every(isOld)) return [];
  const setting = host === 'hub' ? '`--fail-on new`' : '`fail-on: new` (`--fail-on new` on the command line)';
  const rules = byRule(standing).map(([{ rule }]) => rule);
  const words = ['benchlint waive', rules.length === 1 ? rules[0] : 'RULE', ...(root === '.' ? [] : [shellWord(root)])];
  const waive = rules.length > 0 ? ` Or accept them with ${quotedWhole(`${words.join(' ')} --reason TEXT`)}.` : '';
  return [{ paragraph: [{ strong: 'To go on:' }, `${setting} fails only on what a change brings.${waive}`] }];
}

function aboutChange(report: Report, review: Review, view: View): Block[] {
  const { errors, concerns, standing, folded } = review;
  const change = changeBlocks(report, review, view);
  const waived = having(report, 'waived');
  const oldErrors = folded.filter(isError).length;
  const old = Object.entries({
    error: oldErrors,
    warning: folded.length - oldErrors,
    waiver: waived.filter(isOld).length,
  });
  const notes = report.notes.filter((note) => !report.base!.notes?.includes(note));
  const fresh = [
    ...findingBlocks(errors, view.examples[0], view),
    ...findingBlocks(concerns, view.examples[errors.length > 0 ? 1 : 0], view),
  ];
  const top = headline(report, view.failOn).toLowerCase();
  if (fresh[0]) fresh[0].isHeadline = top.includes(say.withShortQuotes(textLine(fresh[0].heading)).toLowerCase());
  const shown: Block[] = [
    heading(report, view),
    { findings: fresh },
    ...columnCharts(report),
    ...gaps(report, errors.length + standing.length === 0 && review.mark === 'fail'),
    ...change.shown,
    { title: 'Waived', points: waived.filter((check) => !isOld(check)).map(say.waiverText) },
    ...(standing.length > 0 ? [{ section: 'Already on the base, and still failing' }] : []),
    { findings: findingBlocks(standing, view.examples[0], view) },
    ...wayOn(report, review, view),
  ];
  return [
    ...shortened(shown, review.mark === 'fail' ? Infinity : view.glance),
    change.folded,
    {
      fold: `As on the base: ${old.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(', ')}`,
      blocks: [
        { findings: findingBlocks(folded, view.examples[1], view) },
        { title: 'Waived', points: waived.filter(isOld).map(say.waiverText) },
      ],
    },
    {
      fold: 'What was checked',
      blocks: [
        { paragraph: say.topicsLine(overviewOf(report)) },
        { title: 'Mended', points: mended(report).map(say.checkName) },
        { title: 'Notes', points: notes },
      ],
    },
    ...joinCharts(report),
  ];
}

export function outlineOf(report: Report, view: View): Block[] {
  const review = reviewOf(report, view.failOn);
  const others = [
    ...[[...review.errors, ...review.concerns], review.standing].flatMap((checks) => otherFindings(checks, view)),
    ...findingBlocks(review.asides, view.examples[0], view),
  ];
  return [
    ...(review.isChange ? aboutChange : aboutRelease)(report, review, view),
    { fold: 'More examples', isReference: true, blocks: [{ findings: others }] },
    ...mapFold(report, view),
    referenceFold(report, view),
    footer(report, view),
  ];
}
