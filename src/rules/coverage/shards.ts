import type { Data } from '../../model/data.ts';
import type { Inventory } from '../../model/inventory.ts';
import { sumOf } from '../../shared/lists.ts';
import { baseNameOf, pathFrom } from '../../shared/paths.ts';
import { figure, quoted } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import type { Judgement, Subject } from '../rule.ts';

/** As in `train-00001-of-00003.parquet`, where a hash may follow the total. */
const SHARD =
  /^(?<before>.*[^\d]|)(?<index>\d{1,6})(?<total>[-_]of[-_]\d{1,6})(?<hash>-[0-9a-f]{8,})?(?<after>\.[^/]*)$/;

/** The files that are named alike but for their number. */
interface Series {
  sample: string;
  total: number;
  indexes: Set<number>;
  pathAt(index: number): string;
}

export interface ShardsSubject extends Subject {
  series: Series[];
}

function seriesAmong(paths: Iterable<string>): Map<string, Series> {
  const byPath = new Map<string, Series>();
  const byName = new Map<string, Series>();
  for (const path of paths) {
    const groups = SHARD.exec(path)?.groups as
      | Record<'before' | 'index' | 'total' | 'hash' | 'after', string>
      | undefined;
    if (!groups) continue;
    const { before, index, total, hash, after } = groups;
    const name = `${before}*${total}${after}`;
    const series = byName.get(name) ?? {
      sample: path,
      total: Number(total.slice('-of-'.length)),
      indexes: new Set(),
      pathAt: (at) => `${before}${String(at).padStart(index.length, '0')}${total}${hash ? '-*' : ''}${after}`,
    };
    series.indexes.add(Number(index));
    byName.set(name, series);
    byPath.set(path, series);
  }
  return byPath;
}

/** A shard that a config ignores is not missing. */
export function shardsSubjects({ folders, present }: Inventory): ShardsSubject[] {
  const seriesOf = seriesAmong(present);
  return folders.flatMap(({ folder, read, unread, checksumOnly }) => {
    const series = [...new Set([...read, ...unread, ...checksumOnly].flatMap((path) => seriesOf.get(path) ?? []))];
    return series.length > 0 ? { set: { name: folder }, name: 'shards', needs: [], series } : [];
  });
}

export function checkShards({ set, series }: ShardsSubject, data: Data): Judgement {
  const found = data.tally();
  for (const { sample, total, indexes, pathAt } of series) {
    const first = indexes.has(total) && !indexes.has(0) ? 1 : 0;
    for (let index = first; index < first + total; index++) {
      if (indexes.has(index) || !found.addText(pathFrom(set.name, pathAt(index))!)) continue;
      found.show(
        { path: sample },
        `It is one of ${figure(total)}, and ${quoted(baseNameOf(pathAt(index)))} is missing.`,
      );
    }
  }
  const examined = sumOf(series, ({ total }) => total);
  return {
    ...judged(found, examined, 'shard', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} missing.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} there.`,
    }),
    nextStep: 'Add the missing shards, or export the table again so that their names count them rightly.',
  };
}
