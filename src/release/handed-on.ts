// Files of the base that gave their rows to others. Rows keep their bytes, so sizes show it without lining anything up.
import { extname } from 'node:path/posix';
import { sumOf } from '../shared/lists.ts';
import { attempt } from '../shared/problem.ts';
import type { ReleaseFiles } from './release-files.ts';

const LONGEST_HEADER = 256;
/** Enough of a file's last row to tell it from others. */
const TAIL_BYTES = 64;

/** But for a header and a few corrections. */
function isAsMuch(gained: number, lost: number): boolean {
  return Math.abs(gained - lost) <= Math.min(lost / 4, Math.max(LONGEST_HEADER, lost / 50));
}

function tailOf(files: ReleaseFiles, path: string): Promise<unknown> {
  return attempt(async () => {
    let tail = Buffer.alloc(0);
    for await (const chunk of files.read(path))
      tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    return tail.toString('latin1');
  });
}

/** Those of the base's paths that were merged into edited files, or whose last rows went to new ones. */
export async function handedOnAmong(
  paths: readonly string[],
  head: ReleaseFiles,
  base: ReleaseFiles,
): Promise<Set<string>> {
  const growthOf = (path: string): number => (head.get(path)?.bytes ?? 0) - (base.get(path)?.bytes ?? 0);
  const grown = head.source.files.map(({ path }) => path).filter((path) => growthOf(path) > 0);
  const [edited, added] = [grown.filter((path) => base.get(path)), grown.filter((path) => !base.get(path))];
  const heirsOf = (path: string, others: readonly string[]): readonly string[] => {
    const alike = others.filter((other) => extname(other) === extname(path));
    const lost = -growthOf(path);
    return isAsMuch(sumOf(alike, growthOf), lost) ? alike : alike.filter((other) => isAsMuch(growthOf(other), lost));
  };
  const wasDivided = async (path: string): Promise<boolean> => {
    const heirs = heirsOf(path, added);
    const tail = heirs.length > 0 && (await tailOf(base, path));
    for (const heir of heirs) if ((await tailOf(head, heir)) === tail) return true;
    return false;
  };
  const handedOn = new Set<string>();
  for (const path of new Set(paths.filter((one) => growthOf(one) < 0)))
    if (head.get(path) ? await wasDivided(path) : heirsOf(path, edited).length > 0) handedOn.add(path);
  return handedOn;
}
