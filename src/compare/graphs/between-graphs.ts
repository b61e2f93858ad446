import type { NamedEdges } from '../../analysis/named-edges.ts';
import { CodeIndex, densify } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { concatenate } from '../../columns/int-column.ts';
import { LoadedEdges } from '../../model/loaded-edges.ts';
import { Moves } from '../moves/moves.ts';
import { ValueSets } from '../moves/value-sets.ts';
import { bothOf } from '../versions.ts';
import { ComparedRows } from './compared-rows.ts';
import { differByEdits, ROLES, SIDES } from './edited-graphs.ts';

function triplesByName({ edges, spaces }: NamedEdges): LoadedEdges {
  const columns = ROLES.map((role) => {
    const at = edges.roles.indexOf(role);
    return spaces[at]!.namesOf(edges.columns[at]!);
  });
  return new LoadedEdges(columns, edges.locate).where((row) => columns.every((column) => column[row] !== NONE));
}

/** The names of the entities that have, in one graph, the facts that the other graph gives to another name. */
export function entitiesWithOthersFacts(here: NamedEdges, there: NamedEdges): CodeIndex {
  if (differByEdits(here, there)) return new CodeIndex(new Int32Array(0));
  const versions = bothOf([here, there], triplesByName);
  const heads = new CodeIndex(versions[0].columns[0]!);
  const compared = new ComparedRows(versions, SIDES, () => ({ guesses: [], isMain: (name) => heads.has(name) }));
  const movedIn = (columns: number[]): Int32Array => {
    const around = compared.surroundings(columns);
    const dense = densify(around.map(({ ids }) => ids));
    const [now, base] = bothOf(around, ({ values }, at) => new ValueSets(dense.columns[at]!, values, dense.size));
    const moves = new Moves(now, base, { isRows: true });
    return moves.moved.map(dense.codeOf);
  };
  // An entity's facts may have moved in one direction only.
  return new CodeIndex(concatenate(compared.isStill ? [] : [[0, 2], [0], [2]].map(movedIn)));
}
