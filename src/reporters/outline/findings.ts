import type { CheckResult } from '../../report/report.ts';
import { groupBy } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { quoted, quotedWhole } from '../../shared/wording.ts';
import { breaksInferredPromise, examplesOf, nextSteps } from '../findings.ts';
import type { Block, FindingBlock } from '../page.ts';
import * as say from '../phrases.ts';
import { pathOf } from '../places.ts';
import { type Column, type Table, tableOf } from '../table.ts';
import { linked, type View } from './view.ts';

/** A table where each has two sides, as a misalignment and a changed value do, and else a list. */
export function examplesBlock(check: CheckResult, most: number, view: View): Block {
  const examples = examplesOf(check).slice(0, most);
  const where: Column<(typeof examples)[number]> = {
    title: 'Where',
    value: (place) => linked(place, view.isBrief ? baseNameOf(place.path) : pathOf(place, view.root), view),
  };
  if (examples.every(({ pairing }) => pairing)) {
    const table = tableOf(examples, [
      { title: 'ID', value: ({ pairing }) => pairing!.id, numeric: true },
      { title: 'Item', value: ({ pairing }) => pairing!.item },
      { title: 'Entity', value: ({ pairing }) => pairing!.entity },
      where,
    ]);
    return { table };
  }
  if (examples.every(({ change }) => change)) {
    const isOneColumn = examples.every(({ change }) => change!.column === examples[0]!.change!.column);
    const table = tableOf(examples, [
      where,
      { title: 'Row', value: ({ change }) => change!.row, optional: true },
      { title: 'Column', value: ({ change }) => (isOneColumn ? '' : change!.column), optional: true },
      { title: 'Base', value: ({ change }) => change!.base },
      { title: 'Now', value: ({ change }) => change!.now },
    ]);
    return { table };
  }
  return { points: examples.map((one) => [linked(one, pathOf(one, view.root), view), `: ${one.message}`]) };
}

/** The check's message as a heading, and what explains it. */
function explained(check: CheckResult, mostExamples: number, view: View): FindingBlock {
  const facts = [
    quotedWhole(check.rule),
    say.scopeOf({ ...check, source: check.source && view.nameOf(check.source) }),
    check.examined > 1 && !say.statesCount(check) && say.violationShare(check),
    say.ageOf(check),
  ];
  const paragraphs = [facts.filter(Boolean).join(' · '), say.explanationOf(check), say.evidenceText(check)];
  return {
    severity: check.severity,
    heading: say.headingOf(check),
    blocks: [
      ...paragraphs.flatMap((paragraph) => (paragraph ? { paragraph } : [])),
      examplesBlock(check, mostExamples, view),
    ],
  };
}

/** Each version or file set may have a command of its own. */
function fixes(checks: readonly CheckResult[]): Block {
  const steps = nextSteps(checks);
  return steps.length === 1 ? { paragraph: [{ strong: 'Fix:' }, steps[0]!] } : { title: 'Fix', points: steps };
}

function countsTable(checks: readonly CheckResult[], { nameOf }: View): Table {
  return tableOf(checks, [
    { title: 'Source', value: ({ source }) => (source ? quoted(nameOf(source)) : ''), optional: true },
    { title: 'File set', value: ({ set }) => (set === '.' ? '' : quoted(set)), optional: true },
    { title: 'Subject', value: ({ subject }) => subject },
    { title: 'Violations', value: say.violationShare, numeric: true },
    { title: 'Since the base', value: say.ageOf, optional: true },
    {
      title: 'Inferred from',
      value: (check) => (breaksInferredPromise(check) && check.evidence) || '',
      optional: true,
    },
  ]);
}

function alike(checks: readonly CheckResult[]): CheckResult[][] {
  return groupBy(checks, ({ rule, severity }) => `${rule} ${severity}`);
}

/** Rule by rule, with each rule's next step once. In a brief view, its other findings are only counted. */
export function findingBlocks(checks: readonly CheckResult[], mostExamples: number, view: View): FindingBlock[] {
  return alike(checks).flatMap((ofRule) => {
    const findings = ofRule.slice(0, view.isBrief ? 1 : undefined).map((check) => explained(check, mostExamples, view));
    findings
      .at(-1)!
      .blocks.push({ title: 'Also in', table: countsTable(ofRule.slice(findings.length), view) }, fixes(ofRule));
    return findings;
  });
}

/** The findings that a brief view only counts. */
export function otherFindings(checks: readonly CheckResult[], view: View): FindingBlock[] {
  const others = view.isBrief ? alike(checks).flatMap((ofRule) => ofRule.slice(1)) : [];
  return others.map((check) => explained(check, view.examples[0], view));
}
