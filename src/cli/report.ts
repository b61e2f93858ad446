import { type Command, Option } from 'commander';
import { exitCodeOf, FAIL_ON, type FailOn } from '../model/verdict.ts';
import { rootOf } from '../reporters/places.ts';
import { FORMATS, type Format, render } from '../reporters/render.ts';
import { emit, type OutputFlags, wantsColour, withOutput } from './output.ts';

async function report(paths: string[], flags: OutputFlags<Format> & { failOn: FailOn }): Promise<void> {
  const { readSavedReports } = await import('../config/saved-report.ts');
  const saved = readSavedReports(paths);
  emit(render(saved, flags.format, { colour: wantsColour(flags), root: rootOf(saved) }), flags);
  process.exitCode = exitCodeOf(saved, flags.failOn);
}

export function register(program: Command): void {
  const command = program
    .command('report')
    .description('merge saved JSON reports, and render them')
    .argument('<file...>', 'reports from `check --format json` or from the Action')
    .addOption(new Option('--fail-on <level>', 'which findings exit with 1').choices(FAIL_ON).default('error'));
  withOutput(command, FORMATS).action(report);
}
