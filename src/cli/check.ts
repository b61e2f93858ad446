import { relative, resolve, sep } from 'node:path';
import { type Command, Option } from 'commander';
import { mergeReports } from '../model/merge.ts';
import type { Report } from '../model/report.ts';
import { exitCodeOf, FAIL_ON, type FailOn } from '../model/verdict.ts';
import { FORMATS, type Format, render } from '../reporters/render.ts';
import { isLocalFolder } from './folders.ts';
import { emit, type OutputFlags, progress, wantsColour, withOutput } from './output.ts';

interface Flags extends OutputFlags<Format> {
  config?: string;
  base?: string;
  failOn: FailOn;
}

async function check(given: string[], flags: Flags): Promise<void> {
  const { audit } = await import('../engine/audit.ts');
  const sources = given.length > 0 ? [...new Set(given)] : ['.'];
  const reports: Report[] = [];
  for (const source of sources) {
    const exclude =
      flags.output === undefined ? [] : [relative(resolve(source), resolve(flags.output)).split(sep).join('/')];
    reports.push(await audit(source, { config: flags.config, base: flags.base, exclude, progress }));
  }
  const report = reports.length === 1 ? reports[0]! : mergeReports(reports);
  const root = sources.length === 1 && isLocalFolder(sources[0]!) ? sources[0] : undefined;
  emit(render(report, flags.format, { colour: wantsColour(flags), root }), flags);
  process.exitCode = exitCodeOf(report, flags.failOn);
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('audit a release; needs no config')
    .argument('[source...]', 'what to audit (default: the working directory)')
    .option('--config <file>', 'the config (default: benchlint.yml in the source)')
    .option('--base <source>', 'an earlier version to compare with, such as git:main')
    .addOption(new Option('--fail-on <level>', 'which findings exit with 1').choices(FAIL_ON).default('error'));
  withOutput(command, FORMATS).action(check);
}
