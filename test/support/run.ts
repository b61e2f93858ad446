import { spawn } from 'node:child_process';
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

/** Runs the bundled command line. */
export function benchlint(args, { nodeFlags = [], ...options } = {}) {
  return runNode([...nodeFlags, join(ROOT, 'dist/cli.js'), ...args], options);
}
