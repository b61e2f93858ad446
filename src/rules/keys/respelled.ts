import { distinctOf } from '../../columns/code-index.ts';
import type { Data } from '../../model/data.ts';
import { bestRespelling } from '../../shared/respellings.ts';
import { quoted } from '../../shared/wording.ts';

/** What would make the values that a list lacks match it, if one thing would for most of them. */
export function respellingAdvice(strays: Int32Array, ids: Int32Array, data: Data): string | undefined {
  if (strays.length === 0 || [strays, ids].every((codes) => codes.every((code) => code >= 0))) return undefined;
  const textsOf = (codes: Int32Array): string[] => Array.from(codes, (code) => data.codebook.text(code));
  const distinct = textsOf(distinctOf(strays));
  const best = bestRespelling(distinct, textsOf(ids));
  if (!best || best.matches * 2 <= distinct.length) return undefined;
  const some = best.matches === distinct.length ? 'They' : 'Most';
  return `${some} would match ${best.how}: ${quoted(best.pair[0])} is ${quoted(best.pair[1])} there.`;
}
