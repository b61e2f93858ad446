import type { Provenance } from '../model/provenance.ts';
import type { FileSet, SameData } from '../model/release.ts';
import { type Check, planChecks } from './checks.ts';
import { expectationsOf } from './expectations.ts';
import type { OpenRelease } from './open-release.ts';
import { findSameData } from './same-data.ts';
import type { Load } from './tasks.ts';

export interface Plan {
  checks: Check[];
  sameData: SameData[];
  notes: string[];
}

/** Works out the promises between the file sets, and from them every check. */
export async function planAudit(
  { config, problemAt, data }: OpenRelease,
  load: Load,
  { sets, ...provenance }: Provenance & { sets: readonly FileSet[] },
): Promise<Plan> {
  const expectations = expectationsOf(sets, config, problemAt);
  const { sameData, notes } = await findSameData({ sets, config, problemAt, data }, load);
  return { checks: planChecks({ sets, sameData, expectations, provenance }, config, data), sameData, notes };
}
