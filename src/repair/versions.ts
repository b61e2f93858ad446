import { comparedPartsOf, comparisonOf } from '../compare/comparison.ts';
import { hasRepeatedNames, partsToTellApart } from '../compare/counterparts.ts';
import { type NumberingPair, pairSets } from '../compare/sets.ts';
import type { ComparedTable } from '../compare/tables/compared-table.ts';
import type { Part } from '../model/declarations.ts';
import { partsOf } from '../model/file-set.ts';
import type { SetPair } from '../model/provenance.ts';
import type { OpenRelease } from '../release/open-release.ts';

/** A release and its base, if it has one. The two share their `data`. */
export class Versions {
  readonly head: OpenRelease;
  readonly base: OpenRelease | undefined;
  readonly pairs: readonly SetPair[];
  readonly tables: readonly ComparedTable[];
  readonly #baseParts: ReadonlySet<Part>;

  constructor(head: OpenRelease, base?: OpenRelease) {
    this.head = head;
    this.base = base;
    this.pairs = pairSets(head.sets, base?.sets ?? []).pairs;
    this.#baseParts = new Set(base?.sets.flatMap(partsOf));
    const comparison = comparisonOf({ base: this.pairs });
    this.tables = comparison.tables;
    if (base) head.compareWith(base, comparedPartsOf(comparison));
  }

  async load(parts: readonly Part[]): Promise<void> {
    for (const part of parts) await (this.#baseParts.has(part) ? this.base! : this.head).load(part);
  }

  /** Loads what `counterpartsOf` reads. The rows that use a list are needed only if it repeats a name. */
  async loadLists({ now, earlier }: NumberingPair): Promise<void> {
    await this.load([now.space.part, earlier.space.part]);
    if ([now, earlier].some(({ space }) => hasRepeatedNames(this.head.data.space(space))))
      await this.load([now, earlier].flatMap(partsToTellApart));
  }
}
