import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { isInside, relativePath } from '../shared/disk.ts';
import { parseAddress } from '../sources/address.ts';
import type { SourceOptions } from '../sources/options.ts';
import type { Run } from './run.ts';

/** Where the audited release lies in the checked-out repository. */
export interface Checkout {
  /** The repository's top folder: the workspace, unless actions/checkout was given a `path`. */
  top: string;
  /** From the top, with forward slashes. It may not exist. */
  path: string;
  isArchive: boolean;
}

/** The outermost repository on the way down, since any below it is a submodule or another checkout. */
function topOf(workspace: string, location: string): string {
  let top = workspace;
  for (let folder = location; folder !== workspace && isInside(workspace, folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) top = folder;
  }
  return existsSync(join(workspace, '.git')) ? workspace : top;
}

/** Undefined for a release that is not in the workspace, such as a published version. */
export function checkoutOf({ inputs, context }: Run): Checkout | undefined {
  if (parseAddress(inputs.path).kind !== 'local') return undefined;
  const workspace = resolve(context.workspace);
  const location = resolve(workspace, inputs.path);
  if (!isInside(workspace, location)) return undefined;
  const top = topOf(workspace, location);
  return { top, path: relativePath(top, location), isArchive: existsSync(location) && statSync(location).isFile() };
}

/** A path from the top, and where it really lies if links lead there. A pull request can change either. */
export function spellingsOf({ top }: Checkout, path: string): string[] {
  const location = resolve(top, path);
  const real = existsSync(location) ? [relativePath(realpathSync.native(top), realpathSync.native(location))] : [];
  return [...new Set([relativePath(top, location), ...real])];
}

/** The audit runs from the repository's top, so that the paths in its report and its commands are the repository's. */
export function auditOptionsOf(
  { inputs, context }: Run,
  checkout: Checkout | undefined,
): SourceOptions & { config?: string } {
  const cwd = checkout?.top ?? context.workspace;
  const config = inputs.config && relativePath(cwd, resolve(context.workspace, inputs.config));
  return { cwd, config, githubToken: inputs.githubToken, hfToken: inputs.hfToken };
}

/** The input `base`, as an audit from the repository's top must spell it. */
export function givenBaseOf({ inputs: { base }, context }: Run, checkout: Checkout | undefined): string | undefined {
  if (base === undefined || !checkout || isAbsolute(base) || parseAddress(base).kind !== 'local') return base;
  return relativePath(checkout.top, resolve(context.workspace, base));
}
