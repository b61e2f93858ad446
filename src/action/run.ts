import { GitHub } from '../github/client.ts';
import type { RunContext } from '../github/event.ts';
import type { SourceOptions } from '../sources/options.ts';
import type { Inputs } from './inputs.ts';

/** What every kind of run starts from. */
export interface Run {
  inputs: Inputs;
  context: RunContext;
}

export function connect({ inputs, context }: Run): Promise<GitHub> {
  return GitHub.connect(inputs.githubToken, context.repository);
}

export function sourceOptionsOf({ inputs, context }: Run): SourceOptions {
  return { cwd: context.workspace, githubToken: inputs.githubToken, hfToken: inputs.hfToken };
}
