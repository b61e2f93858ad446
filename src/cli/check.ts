import type { Command } from 'commander';
import { reportInAnyCase } from '../engine/report-of.ts';
import { mergeReports } from '../report/merge.ts';
import type { Report, Violation } from '../report/report.ts';
import { isFolder, relativePath } from '../shared/disk.ts';
import { withoutUrl } from '../sources/address.ts';
import { progress } from './output.ts';
import { emitReport, type ReportFlags, withReportFlags } from './report-output.ts';

interface Flags extends ReportFlags {
  config?: string;
  base?: string;
  violations?: string;
}

async function check(given: string[], flags: Flags): Promise<void> {
  const { audit } = await import('../engine/audit.ts');
  const sources = given.length > 0 ? [...new Set(given)] : ['.'];
  const reports: Report[] = [];
  const { violationsFile } = await import('../reporters/violations.ts');
  const append = flags.violations === undefined ? undefined : violationsFile(flags.violations);
  for (const source of sources) {
    const exclude = [flags.output, flags.violations].flatMap((path) => (path ? relativePath(source, path) : []));
    const onViolations = append && ((all: Iterable<Violation>) => append(all, sources.length > 1 ? source : undefined));
    const options = { config: flags.config, base: flags.base, exclude, progress, onViolations };
    reports.push(await reportInAnyCase(withoutUrl(source), audit(source, options)));
  }
  const report = reports.length === 1 ? reports[0]! : mergeReports(reports);
  const root = sources.length === 1 && isFolder(sources[0]!) ? sources[0] : undefined;
  await emitReport(report, flags, root);
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('audit a release; needs no config')
    .argument('[source...]', 'what to audit (default: the working directory)')
    .option('--config <file>', 'the config (default: benchlint.yml in the source)')
    .option('--base <source>', 'an earlier version to compare with, such as git:main')
    .option('--violations <file>', 'write every violation to a CSV file');
  withReportFlags(command).action(check);
}
