import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../../config/config-schema.ts';
import type { SetPair } from '../../model/provenance.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areSameFiles } from '../../release/same-files.ts';
import type { CheckResult } from '../../report/report.ts';
import { traitsOf } from '../../rules/registry.ts';
import { isObject } from '../../shared/objects.ts';
import { quoted, someOf } from '../../shared/wording.ts';
import type { Compatibility } from './conflicts.ts';

interface Compared {
  head: OpenRelease;
  base: OpenRelease;
  pairs: readonly SetPair[];
  compatibility: readonly Compatibility[];
  results: readonly CheckResult[];
}

/** The config's keys that say what the data must be. A new value may ask for more or for less. */
const PROMISES = ['sets', 'tables', 'same-data', 'expect', 'runs'] as const;

/** The settings that had a value, and have another or none. */
function changedSettings(key: string, now: unknown, earlier: unknown): string[] {
  if (earlier === undefined || isDeepStrictEqual(now, earlier)) return [];
  if (!isObject(now) || !isObject(earlier)) return [key];
  return Object.keys(earlier).flatMap((inner) => changedSettings(`${key}.${inner}`, now[inner], earlier[inner]));
}

function configNotes(now: Config, earlier: Config): string[] {
  const keys = PROMISES.flatMap((key) => changedSettings(key, now[key], earlier[key]));
  return keys.length > 0 ? [`The config differs from the base's in ${someOf(keys)}.`] : [];
}

/** A schema, or one that it refers to, can be loosened without a change to the config. */
async function schemaNotes({ head, base }: Compared): Promise<string[]> {
  const data = new Set(
    [...head.sets.flatMap(({ parts }) => parts), ...head.mappings.map(({ part }) => part)].flatMap(
      ({ paths }) => paths,
    ),
  );
  const notes: string[] = [];
  for (const path of head.readPaths) {
    if (data.has(path) || !base.files.get(path) || (await areSameFiles([path], head.files, base.files))) continue;
    notes.push(`The schema ${quoted(path)} differs from the base's.`);
  }
  return notes;
}

/** A renumbering that fails no check must still be seen: one with a mapping, or one in a set without names. */
function conflictNotes({ compatibility, results, head }: Compared): string[] {
  const stable = results.filter(({ rule }) => traitsOf(rule).needsBase && traitsOf(rule).topic !== 'change');
  return compatibility.flatMap(({ set, conflict, space }) => {
    const ofSet = conflict ? stable.filter((result) => result.set === set) : [];
    if (!conflict || ofSet.some(({ status }) => status === 'failed')) return [];
    const isMapped =
      space &&
      space.sameId < space.shared &&
      ofSet.some(({ subject, status }) => subject === space.space && status === 'passed');
    // Its check passes with no mapping where a row only took another's name.
    if (isMapped && head.mappings.length === 0) return [];
    const advice = isMapped ? 'need the mapping that ships' : 'may no longer fit';
    return `${conflict} Files that are keyed by the base's IDs ${advice}.`;
  });
}

/** What a reviewer should know of a change, though it fails no check and may not audit less. */
export async function baseNotes(compared: Compared): Promise<string[]> {
  const { head, base, pairs } = compared;
  if (base.sets.length === 0)
    return head.sets.length > 0
      ? [`No IDs were compared, since ${quoted(base.files.source.label)} holds no release.`]
      : [];
  const renamed = pairs.filter(({ set, earlier }) => set.name !== earlier.name);
  return [
    ...renamed.map(({ set, earlier }) => `${quoted(set.name)} was compared with the base's ${quoted(earlier.name)}.`),
    ...conflictNotes(compared),
    ...configNotes(head.config, base.config),
    ...(await schemaNotes(compared)),
  ];
}
