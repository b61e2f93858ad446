import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const DUCKDB = { name: '@duckdb/node-api', version: '2.0.0-r.1' };

/** Installs DuckDB in a folder of its own, so that neither tests nor users depend on it, and returns that folder. */
export function installDuckDb(root: string): string {
  const folder = join(root, `duckdb-${DUCKDB.version}`);
  // npm writes this file last.
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return folder;
  console.error(`Installing ${DUCKDB.name} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: { [DUCKDB.name]: DUCKDB.version } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}
