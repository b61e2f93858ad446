import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { systemCodeOf } from '../../shared/disk.ts';
import { Problem } from '../../shared/problem.ts';
import { printable } from '../../shared/wording.ts';

const LONGEST_RUN_MS = 10 * 60_000;
const LONGEST_COMPLAINT = 4096;

export interface GitResult {
  ok: boolean;
  output: Buffer;
  /** Git's reason for failing, fit to show. */
  complaint: string;
}

interface Running {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Omit<GitResult, 'output'>>;
}

function start(folder: string, args: readonly string[], timeout?: number): Running {
  // A hook inherits these for its own repository and folder.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
  const env = { ...inherited, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  // Windows looks for git.exe in the child's folder first, so that folder must not be the audited one.
  const cwd = dirname(process.execPath);
  const child = spawn('git', ['-C', folder, '--literal-pathspecs', ...args], { cwd, env, timeout, windowsHide: true });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (errors.length < LONGEST_COMPLAINT) errors += text;
  });
  // The exit code tells why git stopped listening.
  child.stdin.on('error', () => undefined);
  const ended: Running['ended'] = new Promise((resolve, reject) => {
    child.on('error', (error) =>
      reject(new Problem(`git can't be started (${systemCodeOf(error)}).`, 'Install git, and put it on the PATH.')),
    );
    child.on('close', (code, signal) =>
      resolve({ ok: code === 0, complaint: signal ? `stopped by ${signal}` : complaintIn(errors) }),
    );
  });
  // It is awaited only once the output has ended.
  ended.catch(() => undefined);
  return { child, ended };
}

function complaintIn(errors: string): string {
  const line = /^(?:fatal|error|batch response): (.*)/m.exec(errors)?.[1] ?? errors.trim().split('\n')[0] ?? '';
  return printable(line.replace(/\/\/[^/\s]*@/g, '//').replace(/\.$/, '')) || 'no reason given';
}

function failed(args: readonly string[], complaint: string): Problem {
  return new Problem(
    `git ${args[0]} failed: ${complaint}.`,
    'Check the repository with `git fsck`, or clone it again.',
  );
}

export async function tryGit(folder: string, args: readonly string[], input = ''): Promise<GitResult> {
  const { child, ended } = start(folder, args, LONGEST_RUN_MS);
  child.stdin.end(input);
  const [output, ending] = await Promise.all([buffer(child.stdout), ended]);
  return { ...ending, output };
}

export async function git(folder: string, args: readonly string[], input = ''): Promise<Buffer> {
  const { ok, output, complaint } = await tryGit(folder, args, input);
  if (!ok) throw failed(args, complaint);
  return output;
}

export async function* gitChunks(folder: string, args: readonly string[]): AsyncGenerator<Uint8Array> {
  const { child, ended } = start(folder, args);
  child.stdin.end();
  try {
    yield* child.stdout;
    const { ok, complaint } = await ended;
    if (!ok) throw failed(args, complaint);
  } finally {
    child.kill();
    await ended;
  }
}

export function recordsOf(output: Buffer, terminator: '\0' | '\n'): string[] {
  return output.toString().split(terminator).slice(0, -1);
}
