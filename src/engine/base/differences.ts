import type { LinedUp } from '../../compare/lined-up.ts';
import { sizesOf } from '../../compare/sizes.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import { pathsOfTable } from '../../compare/tables/table.ts';
import type { Data } from '../../model/data.ts';
import type { SetPair } from '../../model/provenance.ts';
import type { BaseComparison, Change } from '../../report/report.ts';
import type { Task } from '../tasks.ts';
import { changesOf } from './changes.ts';
import { type Compatibility, compatibilityOf } from './conflicts.ts';
import { type LinedUpFile, linedUpFilesOf } from './file-changes.ts';
import { type PlaceOnBase, placesOnBase } from './places.ts';

function hasOnlyOldCells({ added, columns }: LinedUp): boolean {
  return added.length === 0 && columns.every(({ now, base, rows }) => !now || (base && rows.length === 0));
}

/** Collects how two versions differ, while their tables are loaded for the checks. */
export class Differences {
  readonly changes: Change[] = [];
  readonly files: LinedUpFile[] = [];
  readonly compatibility: Compatibility[] = [];
  /** The changed files of tables that gained no cell and had none edited, as where a column was only renamed. */
  readonly pathsOfOldCells = new Set<string>();
  readonly #places = new Map<string, PlaceOnBase>();
  readonly #sizes: NonNullable<BaseComparison['counts']> = [];

  /** The sizes of what changed, in its size or within. */
  get counts(): NonNullable<BaseComparison['counts']> {
    return this.#sizes.filter(
      ({ set, what, base, now }) =>
        base !== now || this.changes.some((change) => change.set === set && change.what === what),
    );
  }

  /** The files that were filled anew: most of their rows came from elsewhere, and most that they had left. */
  get refilledPaths(): Set<string> {
    const isRefilled = ({ rows }: LinedUpFile): boolean =>
      rows !== undefined && (rows.now - rows.added - (rows.moved ?? 0)) * 2 < Math.min(rows.now, rows.base);
    return new Set(this.files.filter(isRefilled).map(({ path }) => path));
  }

  get grownPaths(): Set<string> {
    return new Set(this.files.flatMap(({ path, rows }) => (rows?.added ? path : [])));
  }

  readonly placeOnBase: PlaceOnBase = (place) => this.#places.get(place.path)?.(place) ?? place;

  ofTable(table: ComparedTable, data: Data): Task {
    const run = (): void => {
      this.changes.push(...changesOf(table, data));
      this.files.push(...linedUpFilesOf(table, data));
      for (const [path, placeOf] of placesOnBase(table, data)) this.#places.set(path, placeOf);
      this.compatibility.push(...compatibilityOf(table, data));
      if (hasOnlyOldCells(table.linedUp(data)))
        for (const path of pathsOfTable(table.versions[0])) this.pathsOfOldCells.add(path);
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
