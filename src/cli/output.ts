import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { sep } from 'node:path';
import { type Command, Option } from 'commander';
import type { Progress } from '../model/source.ts';
import { renderJson } from '../reporters/json.ts';
import { inert } from '../reporters/terminal.ts';
import { systemCodeOf, writing } from '../shared/disk.ts';
import { printable } from '../shared/wording.ts';
import { isHubCacheBlob } from '../sources/hub-cache.ts';

export interface OutputFlags<Format extends string = string> {
  format: Format;
  output?: string;
}

const ERASE_LINE = '\r\x1b[2K';
let showsProgress = false;

/** Adds `--format` and `--output`. The first format is the default. */
export function withOutput(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option('--format <format>', 'what to print').choices(formats).default(formats[0]))
    .option('--output <file>', 'write it to a file');
}

export function wantsColour({ output }: OutputFlags): boolean {
  return output === undefined && process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** One line on standard error that each call replaces; nothing unless that is a terminal. */
export const progress: Progress = (activity) => {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  showsProgress = true;
  process.stderr.write(ERASE_LINE + printable(activity).slice(0, (process.stderr.columns || 80) - 1));
};

export function clearProgress(): void {
  if (showsProgress) process.stderr.write(ERASE_LINE);
  showsProgress = false;
}

/** Joins lines that may hold the user's text, so that neither a terminal nor a runner obeys them. */
export function plainLines(lines: readonly string[]): string {
  return lines.map((line) => `${inert(line)}\n`).join('');
}

export function warn(...lines: string[]): void {
  clearProgress();
  process.stderr.write(plainLines(lines));
}

/** A file that is shared through a link stays shared. Only the objects of git-annex and of the Hub's cache must never change. */
function targetOf(path: string): string {
  const target = existsSync(path) ? realpathSync(path) : path;
  return target.split(sep).includes('.git') || isHubCacheBlob(target) ? path : target;
}

/** Writes a file that the user keeps in one step, so that a full disk leaves the old one whole. */
export function replaceFile(path: string, text: string): void {
  const target = targetOf(path);
  const draft = `${target}.${process.pid}.tmp`;
  writing(path, () => {
    try {
      writeFileSync(draft, text);
      const old = statSync(target, { throwIfNoEntry: false });
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** What was printed is cut short, so no verdict stands. */
export function outputLost(error: unknown): void {
  // `benchlint check | head` closes the pipe early, which is no failure.
  if (systemCodeOf(error) === 'EPIPE') return;
  warn(`benchlint: Standard output can't be written (${systemCodeOf(error)}). Check the free space where it leads.`);
  process.once('exit', () => {
    process.exitCode = 2;
  });
}

export function print(text: string): void {
  try {
    // Node's own stream for a file takes a short write for a whole one.
    if (process.stdout instanceof Socket) process.stdout.write(text);
    else writeFileSync(1, text);
  } catch (error) {
    outputLost(error);
  }
}

/** Writes a command's result to `--output`, or else to standard output. */
export function emit(text: string, { output }: Pick<OutputFlags, 'output'>): void {
  clearProgress();
  if (output === undefined) print(text);
  else writing(output, () => writeFileSync(output, text));
}

/** For a command whose formats are text and JSON. */
export function emitTextOrJson(lines: readonly string[], json: object, flags: OutputFlags): void {
  emit(flags.format === 'json' ? renderJson(json) : plainLines(lines), flags);
}
