// Audits the synthetic example, repairs it and audits the result. Exits 0 if each step behaves as the README says.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const EXAMPLE = 'examples/huggingbench-like';
const MISALIGNED = 'kg/1hop kg/2hop kg/publish';

function benchlint(args, stdio) {
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: ROOT, stdio, encoding: 'utf8' });
}

function step(title, args, exitCode) {
  console.log(`\n== ${title}\n$ benchlint ${args.join(' ')}\n`);
  const { status } = benchlint(args, 'inherit');
  if (status !== exitCode) throw new Error(`It exited with ${status}, and should have with ${exitCode}.`);
}

function failingSets(folder) {
  const { checks } = JSON.parse(benchlint(['check', folder, '--format', 'json'], 'pipe').stdout);
  return checks.flatMap(({ status, set }) => (status === 'failed' ? set : [])).join(' ');
}

const scratch = mkdtempSync(join(tmpdir(), 'benchlint-demo-'));
const fixed = join(scratch, 'fixed');
try {
  step('The audit fails: three graphs of this synthetic release are misaligned', ['check', EXAMPLE], 1);
  if (failingSets(EXAMPLE) !== MISALIGNED) throw new Error(`Exactly ${MISALIGNED} should fail.`);
  step('The repair writes a corrected copy', ['fix', EXAMPLE, '--out', fixed], 0);
  step('The copy passes, also against the original', ['check', fixed, '--base', EXAMPLE], 0);
  console.log('\nThe demo behaved as described.');
} catch (error) {
  console.error(`\nThe demo did not behave as described. ${error.message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
