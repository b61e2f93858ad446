import { type Command, Option } from 'commander';
import type { Report } from '../report/report.ts';
import { exitCodeOf, FAIL_ON, type FailOn } from '../report/verdict.ts';
import { FORMATS, type Format, render, renderHtml } from '../reporters/render.ts';
import { emit, type OutputFlags, wantsColour, withOutput } from './output.ts';

export interface ReportFlags extends OutputFlags<Format | 'html'> {
  failOn: FailOn;
}

export function withFailOn(command: Command): Command {
  return command.addOption(
    new Option('--fail-on <level>', 'which findings exit with 1').choices(FAIL_ON).default('error'),
  );
}

/** Adds the flags of a command that ends in a report. */
export function withReportFlags(command: Command): Command {
  return withOutput(withFailOn(command), [...FORMATS, 'html']);
}

/** Prints the report, and sets the exit code by it. */
export async function emitReport(report: Report, flags: ReportFlags, root?: string): Promise<void> {
  const options = { colour: wantsColour(flags), root, failOn: flags.failOn };
  emit(flags.format === 'html' ? await renderHtml(report, options) : render(report, flags.format, options), flags);
  process.exitCode = exitCodeOf(report, flags.failOn);
}
