// Each file of a report with the joins that it takes part in.

import type { Join, JoinState, Report } from '../../report/report.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { baseNameOf, folderOf } from '../../shared/paths.ts';
import { sourceNamer } from '../review/versions.ts';
import { gravestFirst, isAlarming, type State } from './states.ts';

interface Place {
  /** Empty at the root. */
  folder: string;
  name: string;
}

export interface JoinedFile extends Place {
  state: State;
  /** Equal for files that are joined alike. */
  ties: Set<string>;
}

/** A join through a map is two steps. */
export interface Step {
  from: JoinedFile;
  to: JoinedFile;
  state: JoinState;
}

function placeOf(path: string): Place {
  return { folder: folderOf(path) === '.' ? '' : `${folderOf(path)}/`, name: baseNameOf(path) };
}

/** Joins between copies would tie all the folders into one knot, so they stand apart, as joins of the folders. */
function stopsOf({ kind, from, through, to }: Join): Place[] {
  if (kind !== 'same-data' || folderOf(from) === folderOf(to)) {
    return (through ? [from, through, to] : [from, to]).map(placeOf);
  }
  return [from, to].map((path) => ({ folder: '(the same data)', name: `${folderOf(path)}/` }));
}

/** A file takes the state of its first join. A sound reference says the least of a file, so those come last. */
function mostTellingFirst(joins: readonly Join[]): Join[] {
  const saysLittle = ({ kind, state }: Join): number => Number(kind === 'reference' && !isAlarming(state));
  return gravestFirst(joins).sort((left, right) => saysLittle(left) - saysLittle(right));
}

export function joinedFiles(report: Report): { files: JoinedFile[]; steps: Step[] } {
  const nameOf = sourceNamer(report);
  const files = new Map<string, JoinedFile>();
  const fileAt = ({ folder, name }: Place, source: string | undefined, state: State): JoinedFile => {
    const place = { folder: source ? `${nameOf(source)}/${folder}` : folder, name };
    const key = place.folder + name;
    return getOrCreate(files, key, () => ({ ...place, state, ties: new Set() }));
  };
  const steps = mostTellingFirst(report.joins ?? []).flatMap((join) => {
    const stops = stopsOf(join).map((place) => fileAt(place, join.source, join.state));
    return stops.slice(1).map((to, at): Step => ({ from: stops[at]!, to, state: join.state }));
  });
  for (const { from, to, state } of steps) {
    const how = isAlarming(state) ? state : 'joined';
    from.ties.add(`${how} to ${to.folder}${to.name}`);
    to.ties.add(`${how} from ${from.folder}${from.name}`);
  }
  for (const { path, source, checked } of report.files) fileAt(placeOf(path), source, checked ? 'read' : 'unread');
  return { files: [...files.values()], steps };
}
