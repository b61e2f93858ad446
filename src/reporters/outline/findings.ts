import type { CheckResult, Example } from '../../report/report.ts';
import { groupBy } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { quoted, quotedWhole } from '../../shared/wording.ts';
import { breaksInferredPromise, examplesOf, nextSteps } from '../findings.ts';
import type { Span } from '../line.ts';
import type { Block, FindingBlock } from '../page.ts';
import * as say from '../phrases.ts';
import { type Located, pathOf } from '../places.ts';
import { type Column, type Table, tableOf } from '../table.ts';
import { linked, type View } from './view.ts';

/** A table of those that have two sides, as a misalignment and a changed value do, and a list of the rest. */
export function exampleBlocks(examples: readonly (Example & Located)[], view: View): Block[] {
  const placeOf = (place: Located): Span =>
    linked(place, view.isBrief ? baseNameOf(place.path) : pathOf(place, view.root), view);
  const where: Column<Example & Located> = { title: 'Where', value: placeOf };
  const [pairs, edits] = [examples.filter(({ pairing }) => pairing), examples.filter(({ change }) => change)];
  const isOneColumn = edits.every(({ change }) => change!.column === edits[0]!.change!.column);
  const rest = examples.filter(({ pairing, change }) => !pairing && !change);
  const foldsAs = view.isBrief ? 'example' : undefined;
  return [
    {
      foldsAs,
      table: tableOf(pairs, [
        { title: 'ID', value: ({ pairing }) => pairing!.id, numeric: true },
        { title: 'Item', value: ({ pairing }) => pairing!.item },
        { title: 'Entity', value: ({ pairing }) => pairing!.entity },
        where,
      ]),
    },
    {
      foldsAs,
      table: tableOf(edits, [
        where,
        { title: 'Row', value: ({ change }) => say.withShortQuotes(change!.row), optional: true },
        { title: 'Column', value: ({ change }) => (isOneColumn ? '' : change!.column), optional: true },
        { title: 'Base', value: ({ change }) => change!.base },
        { title: 'Now', value: ({ change }) => change!.now },
      ]),
    },
    { foldsAs, points: rest.map((one) => [linked(one, pathOf(one, view.root), view), `: ${one.message}`]) },
  ];
}

/** The check's message as a heading, and what explains it. */
function explained(check: CheckResult, mostExamples: number, view: View): FindingBlock {
  const examples = examplesOf(check).slice(0, mostExamples);
  // An example that only repeats the message adds nothing but its place.
  const echoes = examples.filter(({ message }) => message !== '' && check.message.startsWith(message));
  const facts = [
    quotedWhole(check.rule),
    say.scopeOf({ ...check, source: check.source && view.nameOf(check.source) }),
    ...echoes.map((one) => linked(one, pathOf(one, view.root), view)),
    check.examined > 1 && !say.statesCount(check) && say.violationShare(check),
    say.ageOf(check),
  ];
  const paragraphs = [say.explanationOf(check), say.evidenceText(check)];
  return {
    severity: check.severity,
    heading: say.headingOf(check),
    blocks: [
      { paragraph: facts.flatMap((fact) => (fact ? ['·', fact] : [])).slice(1) },
      ...paragraphs.flatMap((paragraph) => (paragraph ? { paragraph } : [])),
      ...exampleBlocks(
        examples.filter((one) => !echoes.includes(one)),
        view,
      ),
    ],
  };
}

/** Each version or file set may have a command of its own. */
function fixes(checks: readonly CheckResult[]): Block {
  const steps = nextSteps(checks);
  return steps.length === 1 ? { paragraph: [{ strong: 'Fix:' }, steps[0]!] } : { title: 'Fix', points: steps };
}

/** `shown` is the finding above it, whose evidence is not repeated. */
function countsTable(checks: readonly CheckResult[], shown: CheckResult, { nameOf }: View): Table {
  return tableOf(checks, [
    { title: 'Source', value: ({ source }) => (source ? quoted(nameOf(source)) : ''), optional: true },
    { title: 'File set', value: ({ set }) => (set === '.' ? '' : quoted(set)), optional: true },
    { title: 'Subject', value: ({ set, subject }) => (subject === set && set !== '.' ? '' : subject), optional: true },
    { title: 'Violations', value: say.violationShare, numeric: true },
    { title: 'Since the base', value: say.ageOf, optional: true },
    {
      title: 'Inferred from',
      value: (check) => (breaksInferredPromise(check) && check.evidence !== shown.evidence && check.evidence) || '',
      optional: true,
    },
  ]);
}

function alike(checks: readonly CheckResult[]): CheckResult[][] {
  return groupBy(checks, ({ rule, severity }) => `${rule} ${severity}`);
}

/** Rule by rule, with each rule's next step once. In a brief view, and among many warnings, the first stands for the others. */
export function findingBlocks(checks: readonly CheckResult[], mostExamples: number, view: View): FindingBlock[] {
  return alike(checks).flatMap((ofRule) => {
    const isOne = view.isBrief || (ofRule[0]!.severity === 'warning' && ofRule.length > view.warningsOfARule);
    const findings = ofRule.slice(0, isOne ? 1 : undefined).map((check) => explained(check, mostExamples, view));
    findings
      .at(-1)!
      .blocks.push(
        { title: 'Also in', foldsAs: 'finding', table: countsTable(ofRule.slice(findings.length), ofRule[0]!, view) },
        fixes(ofRule),
      );
    return findings;
  });
}

/** The findings that a brief view only counts. */
export function otherFindings(checks: readonly CheckResult[], view: View): FindingBlock[] {
  const others = view.isBrief ? alike(checks).flatMap((ofRule) => ofRule.slice(1)) : [];
  return others.map((check) => explained(check, view.examples[0], view));
}
