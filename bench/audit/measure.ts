import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Cost {
  cpuSeconds: number;
  wallSeconds: number;
  peakBytes: number;
}

export function contenderPath(name: string): string {
  return fileURLToPath(new URL(`contenders/${name}`, import.meta.url));
}

/** Runs a script in a fresh Node process, start-up included. */
export function measure(args: readonly string[], okCodes: readonly number[] = [0]): Cost & { stdout: string } {
  const started = performance.now();
  const { status, signal, error, output } = spawnSync(
    process.execPath,
    ['--require', contenderPath('probe.cjs'), ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const wallSeconds = (performance.now() - started) / 1000;
  if (error) throw error;
  const [, stdout, stderr, usage] = output;
  if (status === null || !okCodes.includes(status) || !stdout) {
    throw new Error(`node ${args.join(' ')} ended with ${signal ?? status}.\n${stderr || stdout?.slice(0, 2000)}`);
  }
  return { ...JSON.parse(usage!), wallSeconds, stdout };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function medianCost(costs: readonly Cost[]): Cost {
  const of = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  return { cpuSeconds: of('cpuSeconds'), wallSeconds: of('wallSeconds'), peakBytes: of('peakBytes') };
}
