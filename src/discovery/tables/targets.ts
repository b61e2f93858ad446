import { type Domain, listOf, nounOf, ROLE_NOUNS, SPACE_ROLES, type SpaceRole } from '../../model/declarations.ts';
import { type FileSet, interactionsOf, promiseOf, spaceOf, triplesOf } from '../../model/file-set.ts';
import type { Reference } from '../../model/promises.ts';
import type { ProblemAt } from '../../shared/problem.ts';
import { suggestionFor } from '../../shared/suggest.ts';
import { quoted } from '../../shared/wording.ts';
import type { Collected } from './draft.ts';
import { columnsIn, isSplit } from './spec.ts';
import { keyOf, type Table, type TableView } from './table-views.ts';

/** The IDs of a file set's users, items, entities or relations: its list, its matrix's axis, or else those in use. */
export function domainOf(set: Pick<FileSet, 'promises' | 'parts'>, role: SpaceRole): Domain | undefined {
  const list = spaceOf(set, role);
  if (list) return { space: list };
  const link = role === 'items' ? promiseOf(set, 'link') : undefined;
  const usedIn = role === 'users' || role === 'items' ? interactionsOf(set) : triplesOf(set);
  const column = usedIn[0]?.columns.find((one) => nounOf(one) === ROLE_NOUNS[role]);
  if (!column) return link && listOf(link.edges.columns[0]!) && link.edges.columns[0]!.domain;
  return column.domain ?? { usedIn, role: role === 'entities' ? 'entity' : column.role! };
}

/** What any join may name: the release's file sets, and the tables that are one. */
export interface Targets {
  tables: ReadonlyMap<string, Table>;
  sets: ReadonlyMap<string, Collected>;
}

/** The users and items of matrices are the axes of the one for training. */
function axisOf({ views }: Table, column: string | undefined): Domain | undefined {
  const matrix = views.find(({ files }) => files.use === 'train' && files.reading?.format === 'matrix')?.keyed;
  const axis = ([0, 1] as const).find((at) => matrix?.columns[at]?.name === column);
  return matrix && axis !== undefined ? { matrix, axis } : undefined;
}

/** Finds what the joins of one table or file set name. */
export class Finder {
  readonly #targets: Targets;
  readonly #near: readonly Table[];
  readonly #problemAt: ProblemAt | undefined;

  /** `near` are the tables of its own set. `problemAt` is given for what the config declares, and starts at its entry. */
  constructor(targets: Targets, near: readonly Table[], problemAt?: ProblemAt) {
    this.#targets = targets;
    this.#near = near;
    this.#problemAt = problemAt;
  }

  /** What the config says must hold. A join that was found may have lost its target by now, and is left out. */
  refuse(keys: string[], cause: string, remedy: string): void {
    if (this.#problemAt) throw this.#problemAt(keys, cause, remedy);
  }

  /** `keys` lead to the setting, and `width` is how many columns refer to the target. */
  find(keys: string[], target: string, width = 1): Reference['target'] | undefined {
    // Names and columns may both hold dots.
    for (let end = target.length; end > 0; end = target.lastIndexOf('.', end - 1)) {
      const found = this.#find(target.slice(0, end), end < target.length ? target.slice(end + 1) : undefined, width);
      if (found) return found;
    }
    const { tables, sets } = this.#targets;
    const names = [...sets].filter(
      ([name, set]) => (tables.has(name) && !this.splitsOf(name)) || domainOf(set, 'items'),
    );
    this.refuse(
      keys,
      `No table with a \`path\`, and no file set with items, is called ${quoted(target)}.`,
      suggestionFor(target, [...new Map(names).keys()], 'Declare the table that holds the IDs.'),
    );
    return undefined;
  }

  viewsOf(name: string): TableView[] | undefined {
    return this.#table(name)?.views;
  }

  splitsOf(name: string): TableView[] | undefined {
    const table = this.#table(name);
    return table && isSplit(table.spec) ? table.views : undefined;
  }

  /** Whose IDs they are, where the name says so. */
  roleOf(target: string): SpaceRole | undefined {
    const table = this.#table(target);
    if (table && !isSplit(table.spec)) return table.spec.lists;
    return this.#targets.sets.has(target) ? 'items' : SPACE_ROLES.find((role) => target.endsWith(`.${role}`));
  }

  #table(name: string): Table | undefined {
    return this.#near.find(({ spec }) => spec.name === name) ?? this.#targets.tables.get(name);
  }

  #find(name: string, inside: string | undefined, width: number): Reference['target'] | undefined {
    const [table, set] = [this.#table(name), this.#targets.sets.get(name)];
    const view = table && !isSplit(table.spec) ? table.views[0] : undefined;
    if (view && width > 1) {
      const columns = inside === undefined ? keyOf(table!.spec) : columnsIn(inside);
      return columns.length === width ? { keys: view.edges(columns) } : undefined;
    }
    if (view && inside === undefined) return { space: view.rows };
    const role = SPACE_ROLES.find((one) => one === (inside ?? 'items'));
    const used = set && role && domainOf(set, role);
    return used ?? (view ? { space: view.rowsBy(inside!) } : table && axisOf(table, inside));
  }
}
