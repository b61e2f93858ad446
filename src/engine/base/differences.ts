import { sizesOf } from '../../compare/sizes.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import type { Data } from '../../model/data.ts';
import type { SetPair } from '../../model/provenance.ts';
import type { BaseComparison, Change } from '../../report/report.ts';
import type { Task } from '../tasks.ts';
import { changesOf } from './changes.ts';
import { type Compatibility, compatibilityOf } from './conflicts.ts';
import { type LinedUpFile, linedUpFilesOf } from './file-changes.ts';
import { type PlaceOnBase, placesOnBase } from './places.ts';

/** Collects how two versions differ, while their tables are loaded for the checks. */
export class Differences {
  readonly changes: Change[] = [];
  readonly files: LinedUpFile[] = [];
  readonly compatibility: Compatibility[] = [];
  readonly #places = new Map<string, PlaceOnBase>();
  readonly #sizes: NonNullable<BaseComparison['counts']> = [];

  /** The sizes of what changed, in its size or within. */
  get counts(): NonNullable<BaseComparison['counts']> {
    return this.#sizes.filter(
      ({ set, what, base, now }) =>
        base !== now || this.changes.some((change) => change.set === set && change.what === what),
    );
  }

  readonly placeOnBase: PlaceOnBase = (place) => this.#places.get(place.path)?.(place) ?? place;

  ofTable(table: ComparedTable, data: Data): Task {
    const run = (): void => {
      this.changes.push(...changesOf(table, data));
      this.files.push(...linedUpFilesOf(table, data));
      for (const [path, placeOf] of placesOnBase(table, data)) this.#places.set(path, placeOf);
      this.compatibility.push(...compatibilityOf(table, data));
    };
    return { set: table.set.name, needs: table.needs, run };
  }

  ofSizes(pair: SetPair, data: Data): Task[] {
    const set = pair.set.name;
    return sizesOf(pair).map(({ what, needs, count }) => {
      const run = (): void => {
        const { now, base } = count(data);
        this.#sizes.push({ set, what, base: base.rows, now: now.rows });
      };
      return { set, needs, run };
    });
  }
}
