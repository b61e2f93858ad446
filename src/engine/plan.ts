import type { FileSet, SameData } from '../model/file-set.ts';
import type { Provenance } from '../model/provenance.ts';
import type { Load } from '../release/load.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { findSameData } from '../release/same-data.ts';
import { scopesOver, setNameFromRoot } from '../release/scopes.ts';
import type { Coverage } from '../report/report.ts';
import { type Check, planChecks } from './checks.ts';
import { inventoryOf } from './inventory.ts';

export interface Plan {
  checks: Check[];
  sameData: SameData[];
  notes: string[];
  coverage: Coverage;
}

interface Audited extends Provenance {
  sets: readonly FileSet[];
  /** The base's file sets that have no later version. */
  removedSets?: readonly FileSet[];
}

/** The outermost config that has `same-data` decides for the sets below it. The rest are grouped by what they hold. */
async function sameDataAmong(
  sets: readonly FileSet[],
  release: OpenRelease,
  load: Load,
): Promise<Pick<Plan, 'sameData' | 'notes'>> {
  const { scopes, data } = release;
  const deciding = scopes.filter(({ config }) => config['same-data']);
  const found = [];
  for (const scope of new Set([scopes[0]!, ...deciding])) {
    const own = sets.filter((set) => (scopesOver(deciding, set.folder)[0] ?? scopes[0]) === scope);
    if (own.length === 0 && scope !== scopes[0]) continue;
    const groups = scope.config['same-data']?.map((names) => names.map((name) => setNameFromRoot(scope.folder, name)));
    found.push(
      await findSameData({ sets: own, config: { 'same-data': groups }, problemAt: scope.problemAt, data }, load),
    );
  }
  return { sameData: found.flatMap(({ sameData }) => sameData), notes: found.flatMap(({ notes }) => notes) };
}

/** Works out the promises between the file sets, and from them every check. */
export async function planAudit(
  release: OpenRelease,
  load: Load,
  { sets, removedSets = [], ...provenance }: Audited,
): Promise<Plan> {
  const { sameData, notes } = await sameDataAmong(sets, release, load);
  const [inventory, coverage] = await inventoryOf(release, sets, removedSets);
  const checks = planChecks({ sets, sameData, provenance, inventory }, release);
  return { checks, sameData, notes, coverage };
}
