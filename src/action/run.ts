import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GitHub } from '../github/client.ts';
import { type RunContext, runUrlOf } from '../github/event.ts';
import type { RenderOptions } from '../reporters/render.ts';
import type { Inputs } from './inputs.ts';

/** What every kind of run starts from. */
export interface Run {
  inputs: Inputs;
  context: RunContext;
}

export function connect({ inputs, context }: Run): Promise<GitHub> {
  return GitHub.connect(inputs.githubToken, context.repository);
}

/** A new one each time, since one job may audit several paths. The runner removes it. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'benchlint-'));
}

/** `root` is the audited folder from the repository's top. Without one, paths are not linked. */
export function viewOf({ inputs, context }: Run, root?: string): RenderOptions {
  const { repositoryUrl, commit } = context;
  const filesUrl = root !== undefined && commit ? `${repositoryUrl}/blob/${commit}` : undefined;
  return { failOn: inputs.failOn, root, filesUrl, commit, runUrl: runUrlOf(context) };
}
