// Plans `fix --drop`. The rules say which rows must go.

import { canDropRows } from '../analysis/rewritable.ts';
import { concatenate, marksOf, rowsWhere } from '../columns/int-column.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import { type FileSet, promisesOf } from '../model/file-set.ts';
import { rowsOfEdges } from '../model/loaded-edges.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { CheckResult } from '../report/report.ts';
import { RULES, traitsOf } from '../rules/registry.ts';
import { EMPTY_RELEASE, type Rule, type Surplus } from '../rules/rule.ts';
import { groupBy } from '../shared/lists.ts';
import { Problem } from '../shared/problem.ts';
import { listed, quoted } from '../shared/wording.ts';
import { alignedWith, refusal } from './aligned-files.ts';
import type { PartChange } from './change.ts';
import { extendedToCopies } from './copies.ts';
import type { Drop, RepairPlan } from './plan.ts';

const DECLARE = 'If the reading that `benchlint init` writes is right, keep that config and run `fix` again.';

export function droppableRule(id: string): Rule {
  const rules = RULES.filter(({ droppable }) => droppable);
  const rule = rules.find((one) => one.id === id);
  if (rule) return rule;
  const names = rules.map((one) => quoted(one.id));
  throw new Problem(`Removing rows doesn't mend ${quoted(id)}.`, `Give --drop ${listed(names, 'or')}.`);
}

/** A leak is reported against one training split only, so a set that fails is cleared in its passing checks too. */
async function* surplusOf(
  rule: Rule,
  release: OpenRelease,
  checks: readonly CheckResult[],
): AsyncGenerator<Surplus & { set: string }> {
  const subjects = rule.subjects({ ...EMPTY_RELEASE, sets: release.sets });
  for (const subject of subjects) {
    const set = subject.set.name;
    const own = checks.filter((check) => traitsOf(check.rule) === rule && check.set === set);
    const isWaived = own.some((check) => check.subject === subject.name && check.status === 'waived');
    if (isWaived || !own.some(({ status }) => status === 'failed')) continue;
    for (const part of subject.needs) await release.load(part);
    const outcome = rule.check(subject, release.data);
    const surplus = 'surplus' in outcome ? outcome.surplus?.() : undefined;
    if (surplus?.rows.length) yield { ...surplus, set };
  }
}

/** Lists of negatives may follow their split line by line, with nothing to show it. */
function refuseBesideNegatives(part: Part, sets: readonly FileSet[]): void {
  const drawn = sets
    .flatMap((set) => promisesOf(set, 'negatives'))
    .find(({ split, negatives }) => split.part === part && pathOf(negatives) !== pathOf(split));
  if (drawn) throw refusal(part, `${quoted(pathOf(drawn.negatives))} was drawn for its rows`);
}

/** One change for a file, though several sets may read it. */
function changeOf(all: readonly { part: Part; rows: Int32Array }[], { data }: OpenRelease): PartChange {
  const { part } = all[0]!;
  const { rows } = data.content(part);
  if (!canDropRows(part)) throw refusal(part, "`fix` can't write its format");
  if (all.some((other) => data.content(other.part).rows !== rows)) throw refusal(part, 'it is read in two ways');
  const isGone = marksOf(rows, ...all.map((one) => one.rows));
  const kept = rowsWhere(rows, (row) => isGone[row] === 0);
  if (kept.length === 0) throw refusal(part, 'it would have no row left', 'Split the data again.');
  // Where most rows seem to be repeats or leaks, the file was more likely misread.
  if (part.witness?.by === 'inferred' && kept.length * 2 < rows)
    throw refusal(part, 'it would lose most of its rows, by a reading that is only inferred', DECLARE);
  return { part, newIds: new Map(), kept };
}

export async function planDrops(
  rules: readonly Rule[],
  release: OpenRelease,
  checks: readonly CheckResult[],
): Promise<RepairPlan> {
  const { data, sets } = release;
  const found: (Omit<Drop, 'rows' | 'parts'> & { rows: Int32Array; parts: Part[] })[] = [];
  for (const rule of rules) {
    for await (const { set, edges, rows, spares } of surplusOf(rule, release, checks)) {
      const parts = await alignedWith(edges.part, release);
      const held = spares && spares.part !== edges.part ? spares.part.paths : [];
      const shared = parts.flatMap(({ paths }) => paths).find((path) => held.includes(path));
      if (shared) throw refusal(edges.part, `${quoted(shared)} is held out too`, 'Give each split files of its own.');
      refuseBesideNegatives(edges.part, sets);
      const inFile = rowsOfEdges(edges, data.content(edges.part), data.codebook);
      found.push({ rule: rule.id, set, parts, rows: inFile ? rows.map((row) => inFile[row]!) : rows });
    }
  }
  const byPart = found.flatMap(({ parts, rows }) => parts.map((part) => ({ part, rows })));
  const ofFiles = groupBy(byPart, ({ part }) => part.paths.join('\n')).map((same) => changeOf(same, release));
  const { changes, withCopies } = await extendedToCopies(ofFiles, release);
  const drops = groupBy(found, ({ rule, set, parts }) => [rule, set, ...parts[0]!.paths].join('\n')).map((same) => ({
    ...same[0],
    rows: new Set(concatenate(same.map(({ rows }) => rows))).size,
    parts: withCopies(same[0].parts),
  }));
  const idle = rules.filter(({ id }) => !drops.some(({ rule }) => rule === id));
  const notes = idle.map(({ id }) => `No check of ${quoted(id)} fails, so it removes no row.`);
  return { steps: [], drops, changes, mappings: [], notes };
}
