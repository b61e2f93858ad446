import { differing } from '../columns/int-column.ts';
import { Tally } from '../columns/tally.ts';
import { ownPartsOf } from '../compare/tables/table.ts';
import { isMisalignment, isOutOfOrder, rulesOutRepair } from '../engine/fix-advice.ts';
import type { Part } from '../model/declarations.ts';
import { type FileSet, graphOf } from '../model/file-set.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { ReleasePair } from '../release/release-pair.ts';
import type { CheckResult } from '../report/report.ts';
import { isError } from '../report/verdict.ts';
import { Problem, placeText } from '../shared/problem.ts';
import { counted, figure, quoted } from '../shared/wording.ts';
import type { PartChange } from './change.ts';
import { ChangeSet } from './change-set.ts';
import { extendedToCopies } from './copies.ts';
import { leftBehind } from './left-behind.ts';
import type { MappingFile } from './mapping-text.ts';
import { planMappings } from './plan-mappings.ts';
import { isTable, partsToRenumber, planRenumbering, type Renumberable, renumberablesOf } from './renumbering.ts';
import { restoredColumnsOf } from './restore-columns.ts';
import { followerPairsOf, partsToRestore, trueOwnersOf } from './true-owners.ts';

const MOST_DOUBTS_LISTED = 100;

/** One thing that is done, such as a renumbering, and the parts that change for it. */
export interface Step {
  /** Entities or a table's rows get new IDs by name, or rows get back the order of the base. */
  kind: 'entities' | 'rows' | 'order';
  set: FileSet;
  /** Set where only this column's cells move. */
  column?: string;
  count: number;
  moved: number;
  parts: Part[];
}

/** The rows that go from one file, and from those that are aligned with it, so that a rule holds. */
export interface Drop {
  rule: string;
  set: string;
  rows: number;
  parts: Part[];
}

export interface RepairPlan {
  /** `unread` are the other data files beside a set's graph. They stay as they are, whatever IDs they hold. */
  steps: (Step & { unread: string[] })[];
  drops?: Drop[];
  changes: PartChange[];
  mappings: MappingFile[];
  notes: string[];
}

function refusalOver({ count, examples }: Tally): Problem {
  const cause = `Nothing was written, because it would mean guessing in ${counted(count, 'place')}:`;
  const problem = new Problem(cause, 'Mend those rows by hand, and run it again.');
  problem.details.push(...examples.map((example) => `${placeText(example)}  ${example.message}`));
  if (count > examples.length) problem.details.push(`and ${figure(count - examples.length)} more`);
  return problem;
}

/** Works out a repair step by step. `checks` are the input's: a table is mended only where one of them fails. */
export class Planner {
  readonly steps: Step[] = [];
  readonly changeSet: ChangeSet;
  readonly #release: OpenRelease;
  readonly #checks: readonly CheckResult[];
  readonly #versions: ReleasePair;
  readonly #doubts: Tally;
  /** These leave their table as it is, and stop the repair only if it has nothing else to do. */
  readonly #tableDoubts: Tally;

  constructor(versions: ReleasePair, checks: readonly CheckResult[]) {
    this.#release = versions.head;
    this.#checks = checks;
    this.#versions = versions;
    [this.#doubts, this.#tableDoubts] = [this.#tally(), this.#tally()];
    this.changeSet = new ChangeSet(versions.head, this.#doubts);
  }

  /** Gives the rows of each column that slipped or was shuffled their values back. */
  async restoreColumns(): Promise<void> {
    const isFaulty = (part: Part): boolean => this.#checks.some((check) => isError(check) && isOutOfOrder(check, part));
    for (const table of this.#versions.tables.filter(({ versions: [now] }) => ownPartsOf(now).some(isFaulty))) {
      await this.#versions.load(table.needs);
      for (const [part, cells] of restoredColumnsOf(table, this.#versions, this.#tableDoubts)) {
        await this.changeSet.restore(part, cells);
        const { heading: column, values, donors } = cells;
        const [count, moved] = [values.length, donors.size];
        this.steps.push({ kind: 'order', set: table.set, column, count, moved, parts: [part] });
      }
    }
  }

  /** Gives rows that are out of order back to the owners that they have on the base. */
  async restoreOrder(): Promise<void> {
    for (const pair of followerPairsOf(this.#versions.pairs)) {
      const [{ set }, { part }] = [pair, pair.now];
      const isRestored = this.steps.some(({ parts }) => parts.includes(part));
      if (isRestored || !this.#checks.some((check) => isOutOfOrder(check, part))) continue;
      await this.#versions.load(partsToRestore(pair));
      const found = trueOwnersOf(pair, this.#release.data, this.#tableDoubts);
      if (!found) continue;
      await this.changeSet.reassign(pair.now, () => found.owners);
      this.steps.push({ kind: 'order', set, count: found.owners.length, moved: found.moved, parts: [part] });
    }
  }

  /** Gives each item's entity, or its row of a table, the item's ID. */
  async alignByName(sets = this.#release.sets): Promise<void> {
    const all = renumberablesOf(sets, this.#versions.pairs);
    // What follows a list is first aligned with it as it stands, and is then carried along with it.
    const depthOf = (one: Renumberable, seen: Renumberable[] = []): number => {
      const leader = all.find(({ alignment }) => alignment.entities === one.alignment.items);
      return !leader || seen.includes(leader) ? 0 : 1 + depthOf(leader, [...seen, one]);
    };
    for (const aligned of all.toSorted((left, right) => depthOf(right) - depthOf(left))) {
      if (!isTable(aligned) || this.#checks.some((check) => isMisalignment(check, aligned.set)))
        await this.#align(aligned);
    }
  }

  async finish(): Promise<RepairPlan> {
    if (this.#doubts.count > 0) throw refusalOver(this.#doubts);
    if (this.steps.length === 0 && this.#tableDoubts.count > 0) throw refusalOver(this.#tableDoubts);
    const [release, changeSet] = [this.#release, this.changeSet];
    const notes = this.#tableDoubts.examples
      .slice(0, 1)
      .map((doubt) => `A table is left as it is, because of ${placeText(doubt)}: ${doubt.message}`);
    const { changes, withCopies } = await extendedToCopies(changeSet.changes, release);
    const mappings = await planMappings({ release, changeSet, checks: this.#checks, versions: this.#versions, notes });
    const steps = this.steps.map((step) => ({
      ...step,
      parts: withCopies([...new Set(step.parts)]),
      unread: step.parts.some((part) => part === graphOf(step.set)?.part) ? leftBehind(step.set, changes, release) : [],
    }));
    return { steps, changes, mappings, notes };
  }

  async #align(aligned: Renumberable): Promise<void> {
    const release = this.#release;
    await this.#versions.load(partsToRenumber(aligned));
    const doubts = this.#tally();
    const newIds = planRenumbering(aligned, release.data, doubts);
    (isTable(aligned) ? this.#tableDoubts : this.#doubts).absorb(doubts);
    if (!newIds) return;
    const { ids, byId, rows } = release.data.space(aligned.alignment.entities);
    const moved = differing(newIds, ids).length;
    const parts = await this.changeSet.renumber(aligned.alignment.entities, (id) => newIds[byId.rowOf(id)] ?? id);
    this.steps.push({ kind: isTable(aligned) ? 'rows' : 'entities', set: aligned.set, count: rows, moved, parts });
  }

  #tally(): Tally {
    return new Tally(this.#release.data.codebook, MOST_DOUBTS_LISTED);
  }
}

export async function planRepair(versions: ReleasePair, checks: readonly CheckResult[]): Promise<RepairPlan> {
  const apart = checks.find((check) => rulesOutRepair(check, versions.head.sets));
  if (apart) {
    const cause = `Nothing was written, because a repair would keep what ${apart.rule} finds in ${quoted(apart.set)}: ${apart.message}`;
    throw new Problem(cause, apart.nextStep!);
  }
  const planner = new Planner(versions, checks);
  await planner.restoreColumns();
  await planner.restoreOrder();
  await planner.alignByName();
  return planner.finish();
}
