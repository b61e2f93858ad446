import { join, resolve } from 'node:path';
import type { Proposal } from '../github/event.ts';
import { changedFiles } from '../github/pull-requests.ts';
import { touchingPath } from '../release/touched.ts';
import { liesIn, pathFrom, pathIn } from '../shared/paths.ts';
import { explanationOf } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { dvcPointersAbove } from '../sources/dvc.ts';
import { changedPaths } from '../sources/git/changes.ts';
import { textAt } from '../sources/git/objects.ts';
import { auditOptionsOf, type Checkout, spellingsOf } from './checkout.ts';
import { connect, type Run } from './run.ts';

/** At the repository's top, these change how git checks the data out. */
const CHECKOUT_SETTINGS = ['.gitattributes', '.lfsconfig'];

/** Whether a path from the repository's top bears on the whole release, without lying in it. */
function bearsOnAll({ inputs, context }: Run, checkout: Checkout): (changed: string) => boolean {
  const roots = spellingsOf(checkout, checkout.path);
  const config = inputs.config ? spellingsOf(checkout, resolve(context.workspace, inputs.config)) : [];
  const workflow = context.workflowPath ? [context.workflowPath] : [];
  const paths = [...roots, ...roots.flatMap(dvcPointersAbove), ...config, ...CHECKOUT_SETTINGS, ...workflow];
  // A submodule or a link shows up as one changed path, at or above what it holds.
  return (changed) => paths.some((path) => liesIn(changed, path));
}

/** Those that lie in the release, from its root. */
function inRelease(checkout: Checkout, changed: readonly string[]): string[] {
  return spellingsOf(checkout, checkout.path).flatMap((root) => changed.flatMap((path) => pathFrom(root, path) ?? []));
}

/** GitHub's list misses data that a step has generated or downloaded, and files behind links. git sees them. */
async function changedOnDisk({ top, path }: Checkout, base: string | undefined): Promise<string[]> {
  return base === undefined ? [] : [...(await changedPaths(join(top, path), base))];
}

/** Why the release must be audited, or undefined if the proposal certainly leaves it alone. In doubt, it is audited. */
export async function reasonToAudit(
  run: Run,
  proposal: Proposal,
  checkout: Checkout,
  base: string | undefined,
): Promise<string | undefined> {
  try {
    const listed = await changedFiles(await connect(run), proposal);
    if (!listed) return 'GitHub lists only some of the changed files.';
    const outside = listed.find(bearsOnAll(run, checkout));
    if (outside !== undefined || checkout.isArchive) return outside && `${quoted(outside)} has changed.`;
    const changes = {
      paths: [...inRelease(checkout, listed), ...(await changedOnDisk(checkout, base))],
      earlierText: async (path: string) => base && textAt(checkout.top, base, pathIn(checkout.path, path)),
    };
    const inside = await touchingPath(checkout.path, changes, auditOptionsOf(run, checkout));
    return inside && `${quoted(pathIn(checkout.path, inside))} has changed.`;
  } catch (error) {
    return `What changed is unknown. ${explanationOf(error)}`;
  }
}
