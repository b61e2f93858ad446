import { counted, figure } from '../../../shared/wording.ts';
import type { Inconclusive } from '../../rule.ts';
import type { Score } from './score.ts';
import type { Shift } from './shift.ts';

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A distance from chance, in standard deviations. */
export function zText(z: number): string {
  return `z = ${Number(z.toFixed(Math.abs(z) < 10 ? 1 : 0))}`;
}

/** `claim` is what winning a comparison means, and `noun` what one trial is of. */
export function winsText({ winShare, comparisons, trials, z }: Score, noun: string, claim: string): string {
  const wins = `${percent(winShare)} of ${counted(comparisons, 'comparison')} over ${counted(trials, noun)}`;
  return `In ${wins}, ${claim}. Chance gives 50% (${zText(z)}).`;
}

/** `lack` says why no trial could be made. */
export function tooLittleData({ trials }: { trials: number }, evidence: string, lack: string): Inconclusive {
  return { inconclusive: trials > 0 ? `Too little data to tell. ${evidence}` : `Too little data to tell: ${lack}.` };
}

/** Where a shift applies, as the end of a sentence. Its ends are estimates. */
export function stretchText({ from, to }: Shift, noun: string): string {
  const [start, end] = [from, to].map((edge) => `about ${noun} ${figure(edge)}`);
  if (Number.isFinite(from)) return Number.isFinite(to) ? ` from ${start} to ${end}` : ` from ${start} on`;
  return Number.isFinite(to) ? ` up to ${end}` : '';
}
