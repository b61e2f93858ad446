import { type Command, Option } from 'commander';
import { Problem } from '../model/problem.ts';
import { exitCodeOf, FAIL_ON, type FailOn } from '../model/verdict.ts';
import { FORMATS, type Format, render } from '../reporters/render.ts';
import { emit, type OutputFlags, progress, wantsColour, withOutput } from './output.ts';

interface Flags extends OutputFlags<Format> {
  config?: string;
  only?: string;
  failOn: FailOn;
}

async function nightly(given: string[], flags: Flags): Promise<void> {
  const { auditPlan, auditShare } = await import('../nightly/audit-plan.ts');
  const { Plan } = await import('../nightly/plan.ts');
  const { publishedOf, withCheckoutConfig } = await import('../nightly/settings.ts');
  const options = withCheckoutConfig('.', { config: flags.config, progress });
  const published = await publishedOf(given, options);
  if (published.length === 0) {
    throw new Problem('No published source is named.', 'Give one, or set `published` in benchlint.yml.');
  }
  const plan = await Plan.of(published, options);
  const only = flags.only === undefined ? undefined : plan.named(flags.only);
  const report = await (only === undefined ? auditPlan(plan, options) : auditShare(plan, only, options));
  emit(render(report, flags.format, { colour: wantsColour(flags) }), flags);
  // A matrix has a job for every version, also for one that is left out.
  if (only === undefined || !plan.leftOut.includes(only)) process.exitCode = exitCodeOf(report, flags.failOn);
}

export function register(program: Command): void {
  const command = program
    .command('nightly')
    .description('audit every published version, each against the one before it')
    .argument('[source...]', 'what has the versions (default: `published` in the config)')
    .option('--config <file>', "the config for every version (default: the version's own, else ./benchlint.yml)")
    .option('--only <version>', "audit one version, given by its address, as one job's share of a matrix")
    .addOption(new Option('--fail-on <level>', 'which findings exit with 1').choices(FAIL_ON).default('error'));
  withOutput(command, FORMATS).action(nightly);
}
