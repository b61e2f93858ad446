// The commands that findings suggest, worded so that they can be pasted.

import { basename, posix, resolve } from 'node:path';
import type { Waiver } from '../config/config-schema.ts';
import type { EngineOptions, OpenOptions } from '../release/options.ts';
import type { CheckResult } from '../report/report.ts';
import { traitsOf } from '../rules/registry.ts';
import { isInside, relativePath } from '../shared/disk.ts';
import { shellWord } from '../shared/paths.ts';
import { quotedWhole } from '../shared/wording.ts';
import { parseAddress, withoutUrl } from '../sources/address.ts';
import { isArchiveName } from '../sources/paths.ts';

/** A flag that is `true` stands alone, and one without a value is left out. */
function commandOf(start: string, flags: Record<string, string | true | undefined>): string {
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, ...(value === true ? [] : [shellWord(value)])],
  );
  return quotedWhole(['benchlint', start, ...words].join(' '));
}

/** The working directory needs no name. */
function inFolder(start: string, folder: string): string {
  return folder === '.' ? start : `${start} ${shellWord(folder)}`;
}

export function baseLabelOf({ base }: EngineOptions): string | undefined {
  return typeof base === 'string' ? withoutUrl(base) : base?.label;
}

/** Adds the folder and the config to the command that a lockfile's finding gives. */
export function withLockCommand(result: CheckResult, source: string, { config }: OpenOptions): CheckResult {
  if (traitsOf(result.rule).topic !== 'lock' || !result.nextStep || parseAddress(source).kind !== 'local')
    return result;
  const folder = posix.join(source, result.set);
  const command = commandOf(inFolder('lock', folder), { config: result.set === '.' ? config : undefined });
  return { ...result, nextStep: result.nextStep.replace('`benchlint lock`', () => command) };
}

/** Renews a waiver for today's violations, with its reason and its date. Only a folder can be given one. */
export function waiveCommand(waiver: Waiver, source: string, { config, base }: EngineOptions): string {
  const { rule, set, subject, reason, expires } = waiver;
  const earlier = traitsOf(rule).needsBase && typeof base === 'string' ? base : undefined;
  const folder = parseAddress(source).kind === 'local' ? source : '.';
  const flags = { set, subject, reason: reason.trim().replace(/\s+/g, ' '), expires, config, base: earlier };
  return commandOf(inFolder(`waive ${rule}`, folder), flags);
}

/** `fix` refuses to write inside its input, where the working directory may lie. */
function outFolderFor(source: string, { cwd = '.' }: EngineOptions): string {
  const input = resolve(cwd, source);
  const name = basename(input) === 'fixed' ? 'fixed-again' : 'fixed';
  return isInside(input, cwd) ? posix.join(relativePath(cwd, input), '..', name) : name;
}

/** A folder that is compared with a commit lies in a work tree, and is mended there. */
export function fixCommand(source: string, options: EngineOptions, drop?: string): string {
  const base = baseLabelOf(options);
  const isInWorkTree = base?.startsWith('git:') && parseAddress(source).kind === 'local' && !isArchiveName(source);
  const target = isInWorkTree ? { 'in-place': true as const } : { out: outFolderFor(source, options) };
  return commandOf(`fix ${shellWord(source)}`, { config: options.config, base, drop, ...target });
}
