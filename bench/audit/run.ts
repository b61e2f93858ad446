// Times the bundled audit beside the floor and DuckDB. Exits 1 if a figure is missed, and 2 if it could not measure.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, type } from 'node:os';
import { Command } from 'commander';
import { type Count, requireEachToFail, requireEqualCounts } from './compare.ts';
import { DUCKDB, installDuckDb } from './install-duckdb.ts';
import { contenderPath, measure, medianCost } from './measure.ts';
import { costTable, isMissed, type Result, type Results, ratiosOf, ratioTable } from './tables.ts';
import { bytesIn, prepare, WORKLOADS, type WorkloadName } from './workloads.ts';

const SIZES: readonly string[] = ['base', '10x', 'csv', 'misaligned'] satisfies WorkloadName[];

/** Each program once, in turn, so that a slow spell of the machine falls on all three. */
function runRound(name: WorkloadName, folder: string, duckDbFolder: string) {
  const floor = measure([contenderPath('floor.js'), folder]);
  const duckdb = measure([contenderPath('duckdb.js'), folder, WORKLOADS[name].kind, duckDbFolder]);
  const benchlint = measure(['dist/cli.js', 'check', folder, '--format', 'json'], [0, 1]);
  const counts: Count[] = JSON.parse(duckdb.stdout).checks;
  const { checks } = JSON.parse(benchlint.stdout);
  requireEqualCounts(counts, checks);
  return { floor, duckdb, benchlint, counts, checks };
}

function runWorkload(name: WorkloadName, runs: number, duckDbFolder: string): Result {
  const folder = prepare(name);
  // Brings the files into the page cache, or the first program would pay for the disk alone.
  measure([contenderPath('floor.js'), folder]);
  const rounds = Array.from({ length: runs }, (_, run) => {
    console.error(`${WORKLOADS[name].title}: run ${run + 1} of ${runs}`);
    return runRound(name, folder, duckDbFolder);
  });
  const { counts, checks } = rounds[0]!;
  return {
    bytes: bytesIn(folder),
    floor: medianCost(rounds.map(({ floor }) => floor)),
    duckdb: { ...medianCost(rounds.map(({ duckdb }) => duckdb)), checks: counts.length },
    benchlint: { ...medianCost(rounds.map(({ benchlint }) => benchlint)), checks: checks.length },
  };
}

function conditions(runs: number): string {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}`;
  return [
    `Medians of ${runs} on synthetic data. ${machine}, ${DUCKDB.name} ${DUCKDB.version} on two threads.`,
    "Each of DuckDB's counts equals benchlint's. It hashes nothing, reads no pickle and compares no file set with another.",
  ].join('\n');
}

function main({ sizes, runs }: { sizes: string; runs: string }): void {
  const names = sizes.split(',');
  if (!names.every((name) => SIZES.includes(name))) throw new Error(`--sizes takes any of ${SIZES.join(',')}.`);
  if (!/^[1-9]\d*$/.test(runs)) throw new Error('--runs takes a whole number above 0.');
  execFileSync(process.execPath, ['scripts/bundle.js'], { stdio: ['ignore', 2, 2] });
  const duckDbFolder = installDuckDb();
  requireEachToFail(runRound('faulty', prepare('faulty'), duckDbFolder).counts);
  const results: Results = {};
  for (const name of names as WorkloadName[]) results[name] = runWorkload(name, Number(runs), duckDbFolder);
  const ratios = ratiosOf(results);
  console.log([costTable(results), ratioTable(ratios), conditions(Number(runs))].join('\n\n'));
  if (ratios.some(isMissed)) process.exitCode = 1;
}

const program = new Command('npm run bench --')
  .description('Rebuilds dist/, and times it beside DuckDB. The data (2 GB for all sizes) and DuckDB go under .bench/.')
  .option('--sizes <names>', `any of ${SIZES.join(',')}`, 'base,10x,csv')
  .option('--runs <count>', 'runs of each program at each size', '5')
  .parse();

try {
  main(program.opts());
} catch (error) {
  program.error(`error: ${(error as Error).message}`, { exitCode: 2 });
}
