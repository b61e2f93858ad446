import type { Data } from '../model/data.ts';
import { shellWord } from '../model/paths.ts';
import type { FileSet } from '../model/release.ts';
import { isRenumberable, partsToRenumber, planRenumbering } from '../model/renumbering.ts';
import type { CheckResult } from '../model/report.ts';
import { printable } from '../model/wording.ts';
import { itemIsEntity } from '../rules/identity/item-is-entity.ts';
import type { Task } from './tasks.ts';

/** Finds out, while the data is loaded, whether `benchlint fix` would mend the misalignment. */
export class FixAdvice {
  readonly tasks: Task[];
  readonly #mendable = new Set<string>();
  #refused = false;

  constructor(sets: readonly FileSet[], data: Data) {
    this.tasks = sets.filter(isRenumberable).map((set) => ({
      set: set.name,
      needs: partsToRenumber(set),
      run: () => {
        const { state } = planRenumbering(set, data);
        if (state === 'planned') this.#mendable.add(set.name);
        if (state === 'refused') this.#refused = true;
      },
    }));
  }

  /** `fix` reads every file and stops at the first doubt, so one blocked check or one refusal rules it out. */
  advise(results: readonly CheckResult[], source: string, config?: string): CheckResult[] {
    if (this.#refused || results.some(({ status }) => status === 'blocked')) return [...results];
    const words = [source, ...(config === undefined ? [] : ['--config', config])].map((word) =>
      word === '--config' ? word : shellWord(word),
    );
    const command = printable(
      `benchlint fix ${words.join(' ')} --out ${source === '.' ? '../fixed' : 'fixed'}`,
    ).replaceAll('`', 'ˋ');
    const nextStep = `\`${command}\` renumbers the entities and writes the mappings.`;
    const isMended = ({ rule, set, status }: CheckResult): boolean =>
      rule === itemIsEntity.id && status === 'failed' && this.#mendable.has(set);
    return results.map((result) => (isMended(result) ? { ...result, nextStep } : result));
  }
}
