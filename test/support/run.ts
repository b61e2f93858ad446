import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs Node without blocking, so that a mock in this process can answer the child. */
export function runNode(args, { cwd = ROOT, env = {}, timeout = 110_000 } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, timeout });
    let stdout = '';
    let stderr = '';
    child.stdin.end();
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.on('error', reject);
    child.on('close', (code, signal) => resolve({ code, signal, stdout, stderr }));
  });
}

/** A socket, as a pipe is. */
class Output extends Socket {
  text = '';

  write(text) {
    this.text += text;
    return true;
  }
}

let isRunning = false;

/**
 * Runs an entry point in this process, with the folder, the variables and the outputs that a process of its own would
 * have. `process` is the test file's own copy, so Node's modules still see the real variables: `TMPDIR` needs `runNode`.
 */
export async function runHere(main, { cwd = ROOT, env = {} } = {}) {
  if (isRunning) throw new Error('Only one entry point can run here at a time. Spawn the other.');
  const given = Object.entries({ ...process.env, ...env }).filter(([, value]) => value !== undefined);
  const own = {
    env: Object.fromEntries(given.map(([name, value]) => [name, String(value)])),
    stdout: new Output(),
    stderr: new Output(),
    exitCode: 0,
  };
  const [folder, usual] = [process.cwd(), Object.getOwnPropertyDescriptors(process)];
  process.chdir(cwd);
  isRunning = true;
  for (const [name, value] of Object.entries(own)) Object.defineProperty(process, name, { value, writable: true });
  try {
    await main();
    return { code: process.exitCode, signal: null, stdout: own.stdout.text, stderr: own.stderr.text };
  } finally {
    for (const name of Object.keys(own)) Object.defineProperty(process, name, usual[name]);
    isRunning = false;
    process.chdir(folder);
  }
}

/**
 * Runs the command line from its source. `spawned` runs the bundle in a process of its own, which takes longer:
 * it is for signals, memory limits and workers.
 */
export async function benchlint(args, { nodeFlags = [], spawned = nodeFlags.length > 0, ...options } = {}) {
  if (spawned) return runNode([...nodeFlags, join(ROOT, 'dist/cli.js'), ...args], options);
  const { runProgram } = await import('../../src/cli/program.ts');
  return runHere(() => runProgram([process.execPath, 'benchlint', ...args]), options);
}
