import type { Config } from '../config/config-schema.ts';
import type { FileSet } from '../model/file-set.ts';
import type { LogReading } from '../model/reading.ts';
import { filesMatching } from '../shared/globs.ts';

/** The training logs that the config names, which are no tables. */
export function runsSet(
  { logs, patience, 'epoch-cap': epochCap }: NonNullable<Config['runs']>,
  paths: readonly string[],
): FileSet {
  const reading: LogReading = { format: 'log', epochCap, patience };
  const found = logs.flatMap((pattern) => {
    const matches = filesMatching(paths, pattern);
    return matches.length > 0 ? matches : pattern;
  });
  const parts = [...new Set(found)].map((path) => ({ paths: [path], reading, label: path }));
  const promises = [{ kind: 'runs', logs: parts, witness: { by: 'config' } }] as const;
  return { name: 'runs', layout: 'runs', folder: '.', parts, promises, notes: [] };
}
