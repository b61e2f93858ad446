import { join } from 'node:path';
import { type FileSet, graphOf } from '../../model/file-set.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import type { OpenOptions } from '../../release/options.ts';
import { writeControl } from '../../repair/controls.ts';
import type { Control } from '../../repair/record.ts';
import { refuseUnsafeOutput, withStaging } from '../../repair/staging.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { itemsOfSet } from './items-of-set.ts';
import { graphSide } from './joined-sides.ts';
import { SHUFFLE_SEEDS } from './shuffle.ts';

export type Written = Control & {
  path: string;
  /** The files that differ from the release's. */
  rewritten: string[];
};

const CONTROLS: readonly Control[] = [
  { kind: 'released' },
  { kind: 'repaired' },
  ...SHUFFLE_SEEDS.map((seed) => ({ kind: 'shuffled' as const, seed })),
];

const folderOf = (control: Control): string => ('seed' in control ? `${control.kind}-${control.seed}` : control.kind);

/** Writes the releases that `--controls` scores, each in a folder of `out`. Either all are there, or none is. */
export async function writeControls(
  release: OpenRelease,
  set: FileSet,
  out: string,
  { types: typesPath, ...options }: OpenOptions & { types?: string },
): Promise<Written[]> {
  if (!graphOf(set)) {
    const cause = `--write-controls has nothing to shuffle in ${quoted(set.name)}: it has no graph.`;
    throw new Problem(cause, 'Pick another set with --set.');
  }
  refuseUnsafeOutput(out, release.files.source.label, '--write-controls');
  const { numbering, graph, types } = await itemsOfSet(release, set, typesPath);
  const strata = graphSide(graph!, types)
    .strata()
    .map((items) => items.map((item) => numbering.codes[item]!));
  return withStaging(out, async (staged) => {
    const written: Written[] = [];
    for (const control of CONTROLS) {
      const folder = folderOf(control);
      const changes = await writeControl(release, set, control, join(staged, folder), { ...options, strata });
      const rewritten = [...changes.renumbered, ...changes.reordered].flatMap((change) => change.rewritten);
      written.push({ ...control, path: join(out, folder), rewritten: [...new Set(rewritten)] });
    }
    return written;
  });
}
