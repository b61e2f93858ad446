import type { FileSet, SameData } from '../model/file-set.ts';
import type { Provenance } from '../model/provenance.ts';
import type { Load } from '../release/load.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { findSameData } from '../release/same-data.ts';
import { type Check, planChecks } from './checks.ts';
import { type CoverageOf, inventoryOf } from './inventory.ts';

export interface Plan {
  checks: Check[];
  sameData: SameData[];
  notes: string[];
  coverageOf: CoverageOf;
}

interface Audited extends Provenance {
  sets: readonly FileSet[];
  /** The base's file sets that have no later version. */
  removedSets?: readonly FileSet[];
}

/** Works out the promises between the file sets, and from them every check. */
export async function planAudit(
  release: OpenRelease,
  load: Load,
  { sets, removedSets = [], ...provenance }: Audited,
): Promise<Plan> {
  const { sameData, notes } = await findSameData(release, load, sets);
  const [inventory, coverageOf] = await inventoryOf(release, sets, removedSets);
  const checks = planChecks({ sets, sameData, provenance, inventory }, release);
  return { checks, sameData, notes, coverageOf };
}
