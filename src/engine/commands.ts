// The commands that findings suggest, worded so that they can be pasted.
import { posix } from 'node:path';
import type { Waiver } from '../config/config-schema.ts';
import type { EngineOptions, OpenOptions } from '../release/options.ts';
import type { CheckResult } from '../report/report.ts';
import { traitsOf } from '../rules/registry.ts';
import { shellWord } from '../shared/paths.ts';
import { quotedWhole } from '../shared/wording.ts';
import { parseAddress } from '../sources/address.ts';

/** A flag without a value is left out. */
function commandOf(start: string, folder: string, flags: Record<string, string | undefined>): string {
  const words = [
    ...(folder === '.' ? [] : [shellWord(folder)]),
    ...Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, shellWord(value)])),
  ];
  return quotedWhole(['benchlint', start, ...words].join(' '));
}

/** Adds the folder and the config to the command that a lockfile's finding gives. */
export function withLockCommand(result: CheckResult, source: string, { config }: OpenOptions): CheckResult {
  if (traitsOf(result.rule).topic !== 'lock' || !result.nextStep || parseAddress(source).kind !== 'local')
    return result;
  const command = commandOf('lock', posix.join(source, result.set), {
    config: result.set === '.' ? config : undefined,
  });
  return { ...result, nextStep: result.nextStep.replace('`benchlint lock`', () => command) };
}

/** Renews a waiver for today's violations, with its reason and its date. Only a folder can be given one. */
export function waiveCommand(waiver: Waiver, source: string, { config, base }: EngineOptions): string {
  const { rule, set, subject, reason, expires } = waiver;
  const earlier = traitsOf(rule).needsBase && typeof base === 'string' ? base : undefined;
  const folder = parseAddress(source).kind === 'local' ? source : '.';
  const flags = { set, subject, reason: reason.trim().replace(/\s+/g, ' '), expires, config, base: earlier };
  return commandOf(`waive ${rule}`, folder, flags);
}
