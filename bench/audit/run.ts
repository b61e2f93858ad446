// Times the bundled audit beside DuckDB and beside itself. Exits 1 if a figure is missed, and 2 if it could not measure.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, type } from 'node:os';
import { Command } from 'commander';
import { countsIn, requireEachToFail, requireEqualCounts } from './compare.ts';
import { bytesIn } from './data.ts';
import { DUCKDB } from './install-duckdb.ts';
import { type Cost, measure, medianCost } from './measure.ts';
import { folderOf, PROGRAMS, type ProgramName, programsOf, type Setup } from './programs.ts';
import { costTable, isMissed, type Result, ratiosOf, ratioTable } from './tables.ts';
import { FAULTY, GROWTH, WORKLOADS, type Workload } from './workloads.ts';

interface Options extends Omit<Setup, 'cli'> {
  workloads: string;
  runs: number;
  tenfold?: boolean;
  cli?: string;
  prepare?: boolean;
}

type Round = Map<ProgramName, Cost & { stdout: string }>;

/** Each program once. An audit that is incomplete exits with 2, which ends the benchmark. */
function runRound(workload: Workload, programs: readonly ProgramName[], setup: Setup): Round {
  const round: Round = new Map();
  for (const name of programs)
    round.set(
      name,
      measure(PROGRAMS[name].argsFor(workload, setup), name === 'floor' || name === 'duckdb' ? [0] : [0, 1]),
    );
  const duckdb = round.get('duckdb');
  if (duckdb) requireEqualCounts(JSON.parse(duckdb.stdout), countsIn(JSON.parse(round.get('benchlint')!.stdout)));
  return round;
}

/** The workloads take turns, as the programs do, so that a slow spell of the machine falls on both sides of a ratio. */
function runInTurns(workloads: readonly Workload[], runs: number, setup: Setup): Result[] {
  const turns = Array.from({ length: runs }, (_, run) =>
    workloads.map((workload) => {
      console.error(`${workload.title}: run ${run + 1} of ${runs}`);
      return runRound(workload, programsOf(workload), setup);
    }),
  );
  return workloads.map((workload, at) => ({
    workload,
    bytes: bytesIn(folderOf(workload.data, setup)),
    costs: new Map(programsOf(workload).map((name) => [name, medianCost(turns.map((turn) => turn[at]!.get(name)!))])),
  }));
}

function conditions({ runs, scale }: Options): string {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}`;
  return [
    `Medians of ${runs} on synthetic data at scale ${scale}. The targets are set for scale 1. ${machine}.`,
    `${DUCKDB.name} ${DUCKDB.version} runs on two threads, and its counts equal benchlint's.`,
    'It hashes nothing, reads no pickle and compares no file set with another.',
  ].join('\n');
}

function workloadsOf({ workloads, tenfold }: Options): Workload[] {
  return workloads.split(',').map((name) => {
    if (!Object.hasOwn(WORKLOADS, name)) throw new Error(`--workloads takes any of ${Object.keys(WORKLOADS)}.`);
    const workload = WORKLOADS[name]!;
    return tenfold ? { ...workload, figures: [...workload.figures, GROWTH] } : workload;
  });
}

function main(options: Options): void {
  const workloads = workloadsOf(options);
  if (!Number.isInteger(options.runs) || options.runs < 1) throw new Error('--runs takes a whole number above 0.');
  if (!(options.scale >= 0.005 && options.scale <= 50)) throw new Error('--scale takes a number from 0.005 to 50.');
  if (!options.cli) execFileSync(process.execPath, ['scripts/bundle.js'], { stdio: ['ignore', 2, 2] });
  const setup = { ...options, cli: options.cli ?? 'dist/cli.js' };
  for (const workload of workloads) {
    console.error(`${workload.title}: preparing`);
    const commands = programsOf(workload).map((name) => `node ${PROGRAMS[name].argsFor(workload, setup).join(' ')}`);
    if (options.prepare) console.log(commands.join('\n'));
  }
  if (options.prepare) return;
  if (workloads.some(({ plan }) => plan === FAULTY.plan))
    requireEachToFail(JSON.parse(runRound(FAULTY, ['duckdb', 'benchlint'], setup).get('duckdb')!.stdout));
  const results = runInTurns(workloads, options.runs, setup);
  const ratios = results.flatMap(ratiosOf);
  console.log([costTable(results), ratioTable(ratios), conditions(options)].join('\n\n'));
  if (ratios.some(isMissed)) process.exitCode = 1;
}

const program = new Command('npm run bench --')
  .description('Rebuilds dist/, and times it beside DuckDB. The data is kept for the next run.')
  .option('--workloads <names>', 'which to run, with commas between', Object.keys(WORKLOADS).join(','))
  .option('--scale <factor>', 'of the size of each workload', Number, 1)
  .option('--runs <count>', 'runs of each program on each workload', Number, 5)
  .option('--tenfold', 'also run each workload at ten times its size')
  .option('--folder <path>', 'where the data and DuckDB go', '.bench')
  .option('--cli <path>', 'time this bundle, and rebuild nothing')
  .option('--prepare', 'only write the data, and print the commands that would be timed')
  .parse();

try {
  main(program.opts());
} catch (error) {
  program.error(`error: ${(error as Error).message}`, { exitCode: 2 });
}
