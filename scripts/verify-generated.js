// Builds dist/, the generated docs and the schemas again, and fails if that changes any of them.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

function snapshot() {
  const inFolders = ['dist', 'docs', 'schemas'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const paths = ['README.md', ...inFolders].filter((path) => statSync(path).isFile());
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}

const before = snapshot();
execSync('npm run --silent bundle && npm run --silent docs', { stdio: 'inherit' });
const after = snapshot();
const stale = [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
if (stale.length > 0) {
  console.error(
    `These were stale, and have been built again. Commit them:\n${stale.map((path) => `  ${path}`).join('\n')}`,
  );
  process.exitCode = 1;
}
