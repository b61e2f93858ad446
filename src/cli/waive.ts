import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Waiver } from '../config/config-schema.ts';
import { today, waiverName } from '../engine/waivers.ts';
import type { CheckResult, Report } from '../report/report.ts';
import { traitsOf } from '../rules/registry.ts';
import { CONFIG_NAMES } from '../shared/own-files.ts';
import { Problem } from '../shared/problem.ts';
import { counted, quoted } from '../shared/wording.ts';
import { ruleNamed } from './explain.ts';
import { requireFolder } from './folders.ts';
import { emitTextOrJson, type OutputFlags, progress, replaceFile, withOutput } from './output.ts';

interface Flags extends OutputFlags {
  reason: string;
  expires?: string;
  set?: string;
  subject?: string;
  config?: string;
  base?: string;
}

function checkFlags({ reason, expires }: Flags): void {
  if (reason.trim() === '') throw new Problem('The reason is blank.', 'Say why these violations are acceptable.');
  if (expires === undefined) return;
  const isDate = /^\d{4}-\d\d-\d\d$/.test(expires) && new Date(expires).toJSON()?.startsWith(expires);
  if (!isDate || expires < today())
    throw new Problem(`${quoted(expires)} is no date from today on.`, 'Write it as YYYY-MM-DD.');
}

/** A check that is already waived is waived again only if nothing else fails, which renews its reason or its date. */
function checksToWaive({ checks, obstacles }: Report, rule: string, { set, subject }: Flags): CheckResult[] {
  const chosen = checks.filter(
    (check) => check.rule === rule && (set ?? check.set) === check.set && (subject ?? check.subject) === check.subject,
  );
  for (const status of ['failed', 'waived']) {
    const found = chosen.filter((check) => check.status === status);
    if (found.length > 0) return found;
  }
  if (obstacles[0]) throw new Problem(obstacles[0].message, obstacles[0].remedy);
  const remedy = traitsOf(rule).needsBase
    ? 'This rule needs --base.'
    : '`benchlint check` shows what fails, with each set and subject.';
  throw new Problem(`${rule} finds no violations here, so there is nothing to waive.`, remedy);
}

async function record(path: string, waivers: readonly Waiver[]): Promise<void> {
  const { addWaivers } = await import('../config/add-waivers.ts');
  const { configFrom, readConfigText } = await import('../release/load-config.ts');
  const exists = existsSync(path);
  const text = addWaivers(exists ? await readConfigText(path) : 'version: 1\n', waivers);
  await configFrom(text, path);
  replaceFile(path, exists && readFileSync(path).includes('\r') ? text.replaceAll('\n', '\r\n') : text);
}

/** Such a rule's finding is about one published version, whose address takes the place of the set. */
async function versionToWaive(rule: string, { set = '' }: Flags): Promise<CheckResult[]> {
  const { findingsIfChanged } = await import('../nightly/present-state.ts');
  const checks = (await findingsIfChanged(set, { progress })).filter((check) => check.rule === rule);
  if (checks.length > 0) return checks.map((check) => ({ ...check, set: check.source! }));
  throw new Problem(`${rule} can't fail for ${quoted(set)} as it is now.`, 'Check the rule and the address.');
}

async function waive(ruleId: string, folder: string, flags: Flags): Promise<void> {
  const { reason, expires, config, base } = flags;
  const { id: rule, needsHistory } = await ruleNamed(ruleId);
  checkFlags(flags);
  requireFolder(folder);
  const { audit } = await import('../engine/audit.ts');
  const checks = needsHistory
    ? await versionToWaive(rule, flags)
    : checksToWaive(await audit(folder, { config, base, progress }), rule, flags);
  const waivers = checks.map(({ set, subject, fingerprint, fingerprintByName }) => ({
    rule,
    set,
    subject,
    reason,
    expires,
    digest: fingerprint!,
    'digest-by-name': fingerprintByName,
  }));
  const candidates = CONFIG_NAMES.map((name) => join(folder, name));
  const path = config ?? candidates.find((candidate) => existsSync(candidate)) ?? candidates[0]!;
  await record(path, waivers);
  const lines = waivers.map(
    (waiver, at) => `Waived ${waiverName(waiver)}: ${counted(checks[at]!.violations, 'violation')}.`,
  );
  const done = `Wrote ${quoted(path)}. Any change to these violations fails again.`;
  emitTextOrJson([...lines, done], { schemaVersion: 1, waivers }, flags);
}

export function register(program: Command): void {
  const command = program
    .command('waive')
    .description("accept exactly today's violations of a rule")
    .argument('<rule>', 'such as splits/disjoint')
    .argument('[dir]', 'the release', '.')
    .requiredOption('--reason <text>', 'why they are acceptable')
    .option('--expires <date>', 'the last day on which the waiver holds, as YYYY-MM-DD')
    .option('--set <name>', 'only in this file set; for a published/ rule, the address of the version')
    .option('--subject <name>', 'only for this subject')
    .option('--config <file>', 'the config to write to (default: benchlint.yml in the release)')
    .option('--base <source>', 'an earlier version, for the rules that compare with one');
  withOutput(command, ['text', 'json']).action(waive);
}
