// Runs the checks of sql.js in memory on two threads, and prints their counts.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { PLANS } from './sql.js';

const [installedIn, plan, folder, base = folder] = process.argv.slice(2);
const { DuckDBInstance } = createRequire(resolve(installedIn, 'package.json'))('@duckdb/node-api');
const basePath = resolve(base).replaceAll("'", "''");
process.chdir(folder);

const instance = await DuckDBInstance.create(':memory:', { threads: '2', autoinstall_known_extensions: 'false' });
const connection = await instance.connect();
await connection.run(`SET VARIABLE base = '${basePath}'`);
const results = [];
for (const { set, tables, checks } of PLANS[plan]) {
  for (const table of tables) await connection.run(`CREATE OR REPLACE TABLE ${table}`);
  for (const query of checks) {
    const [counts] = (await connection.runAndReadAll(query)).getRowObjects();
    for (const [check, count] of Object.entries(counts)) {
      const [, rule, subject] = check.match(/^(\S+) (.*)$/);
      results.push({ rule, set, subject, violations: Number(count) });
    }
  }
}
console.log(JSON.stringify(results));
