import type { Waiver } from '../config/config-schema.ts';
import type { FileSet } from '../model/file-set.ts';
import type { CheckResult } from '../report/report.ts';
import { checkKey, isOld, isSameFinding } from '../report/verdict.ts';
import { traitsOf } from '../rules/registry.ts';
import { quoted } from '../shared/wording.ts';

export function waiverName({ rule, set, subject }: Waiver): string {
  return `${rule} for ${quoted(subject)} of ${quoted(set)}`;
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function hasExpired({ expires }: Waiver): boolean {
  return expires !== undefined && expires < today();
}

function accepts(waiver: Waiver, check: CheckResult | undefined): boolean {
  // What 1.1 didn't count is covered too, unless the change brings it.
  if (check?.formerFingerprint === waiver.digest && check.sinceBase !== 'new') return true;
  return isSameFinding({ fingerprint: waiver.digest, fingerprintByName: waiver['digest-by-name'] }, check);
}

/**
 * A waiver whose check is gone follows its violations: to the name that a config has given its folder, or to the
 * finding of its rule that has the very same ones, as after a folder has moved.
 */
export function underCurrentNames(
  waivers: readonly Waiver[],
  sets: readonly FileSet[],
  results: readonly CheckResult[],
  earlier?: ReadonlyMap<string, CheckResult>,
): Waiver[] {
  const keys = new Set(results.map(checkKey));
  const taken = new Set(waivers.map(checkKey));
  return waivers.map((waiver) => {
    const renamed = sets.filter(({ folder }) => folder === waiver.set).map(({ name }) => ({ ...waiver, set: name }));
    const named = [waiver, ...renamed].find((one) => keys.has(checkKey(one)));
    if (named) return named;
    const moved = results.find(
      (check) =>
        check.rule === waiver.rule &&
        !taken.has(checkKey(check)) &&
        (accepts(waiver, check) || accepts(waiver, earlier?.get(checkKey(check)))),
    );
    if (moved) taken.add(checkKey(moved));
    return moved ? { ...waiver, set: moved.set, subject: moved.subject } : waiver;
  });
}

interface Context {
  /** By checkKey, the base's results. Through them, a waiver that knows only IDs follows a renumbering. */
  earlier?: ReadonlyMap<string, CheckResult>;
  /** The command that renews a waiver. */
  renewal(waiver: Waiver): string;
}

/** Why the waiver does nothing, if that is worth a word. */
function idleReason(waiver: Waiver, check: CheckResult | undefined, { earlier, renewal }: Context): string | undefined {
  const { needsBase, needsHistory } = traitsOf(waiver.rule);
  if (check?.status === 'blocked' || (!check && (needsHistory || (needsBase && !earlier)))) return undefined;
  if (hasExpired(waiver))
    return `expired on ${waiver.expires}. Mend the fault or waive it again, and remove it otherwise.`;
  if (check?.status !== 'failed') return 'is unused. Remove it.';
  return `no longer applies, because the violations have changed. If they are still acceptable, ${renewal(waiver)} renews it.`;
}

/** What a waiver makes of its check, and what the reader should know of that. */
function applied(
  waiver: Waiver,
  check: CheckResult | undefined,
  context: Context,
): { result?: CheckResult; note?: string; renewal?: string } {
  if (check?.status !== 'failed' || hasExpired(waiver)) return { note: idleReason(waiver, check, context) };
  const { reason, expires } = waiver;
  const waived: CheckResult = { ...check, status: 'waived', waiver: expires ? { reason, expires } : { reason } };
  if (accepts(waiver, check)) return { result: waived };
  const before = context.earlier?.get(checkKey(waiver));
  if (!accepts(waiver, before) || !isOld(check)) return { note: idleReason(waiver, check, context) };
  if (isSameFinding(check, before)) {
    const note = `knows the base's IDs, and holds only against that base. Add \`digest-by-name: "${check.fingerprintByName}"\` to it.`;
    return { result: waived, note };
  }
  // To pass here would leave the next audit, which has no such base, to fail.
  const nextStep = `${context.renewal(waiver)} renews the waiver for what is left.`;
  return { result: { ...check, nextStep }, renewal: `A waived fault has changed, and none of it is new. ${nextStep}` };
}

/** Marks the failed checks whose exact violations were accepted, and says which waivers did nothing and which the change must renew. */
export function applyWaivers(
  results: readonly CheckResult[],
  waivers: readonly Waiver[],
  context: Context = { renewal: () => '`benchlint waive`' },
): { checks: CheckResult[]; notes: string[]; renewals: string[] } {
  const checks = [...results];
  const positions = new Map(results.map((result, at) => [checkKey(result), at]));
  const notes: string[] = [];
  const renewals: string[] = [];
  for (const waiver of waivers) {
    const at = positions.get(checkKey(waiver)) ?? -1;
    const { result, note, renewal } = applied(waiver, checks[at], context);
    if (result) checks[at] = result;
    if (note) notes.push(`The waiver of ${waiverName(waiver)} ${note}`);
    if (renewal) renewals.push(renewal);
  }
  return { checks, notes, renewals };
}
