import { comparedPartsOf, comparisonOf } from '../compare/comparison.ts';
import { hasRepeatedNames, partsToTellApart } from '../compare/counterparts.ts';
import { type NumberingPair, pairSets } from '../compare/sets.ts';
import type { ComparedTable } from '../compare/tables/compared-table.ts';
import type { Part } from '../model/declarations.ts';
import { type FileSet, partsOf } from '../model/file-set.ts';
import type { SetPair } from '../model/provenance.ts';
import type { OpenRelease } from './open-release.ts';

/** A release and its base, if it has one. The two share their `data`. */
export class ReleasePair {
  readonly head: OpenRelease;
  readonly base: OpenRelease | undefined;
  readonly pairs: readonly SetPair[];
  /** The file sets that only the head has, and only the base. */
  readonly added: readonly FileSet[];
  readonly removed: readonly FileSet[];
  readonly tables: readonly ComparedTable[];
  readonly #baseParts: ReadonlySet<Part>;

  constructor(head: OpenRelease, base?: OpenRelease) {
    this.head = head;
    this.base = base;
    ({ pairs: this.pairs, added: this.added, removed: this.removed } = pairSets(head, base));
    this.#baseParts = new Set(base?.sets.flatMap(partsOf));
    const comparison = comparisonOf({ base: this.pairs });
    this.tables = comparison.tables;
    if (base) head.compareWith(base, comparedPartsOf(comparison));
  }

  releaseOf(part: Part): OpenRelease {
    return this.#baseParts.has(part) ? this.base! : this.head;
  }

  async load(parts: readonly Part[]): Promise<void> {
    for (const part of parts) await this.releaseOf(part).load(part);
  }

  /** Loads what `counterpartsOf` reads. The rows that use a list are needed only if it repeats a name. */
  async loadLists({ now, earlier }: NumberingPair): Promise<void> {
    await this.load([now.space.part, earlier.space.part]);
    if ([now, earlier].some(({ space }) => hasRepeatedNames(this.head.data.space(space))))
      await this.load([now, earlier].flatMap(partsToTellApart));
  }
}
